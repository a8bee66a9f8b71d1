//! What the commands make of a replay's claims, and what a score board can take from them.

use crate::desk::{Desk, assert_contains};
use serde_json::{Value, json};

/// An invulnerable run on Easy, of rules 1, whose tags were edited to say Virtuoso and no practice.
const RELABELLED: &[u8] = include_bytes!("data/relabelled.replay");
const RECORD: &str = "play --headless --autopilot --seed 1 --ticks 60 --record";
const FIRES_NOTHING: &str = "<bulletml><action label='top'/></bulletml>";

fn with_relabelled() -> Desk {
    let desk = Desk::headless();
    desk.write("a.replay", RELABELLED);
    desk
}

#[track_caller]
fn json_of(desk: &Desk, status: i32, arguments: &str) -> Value {
    desk.run(status, arguments).parse().unwrap()
}

#[track_caller]
fn own_content(desk: &Desk, arguments: &str) -> Value {
    json_of(desk, 0, &format!("verify --json {arguments}"))["proved"]["own_content"].clone()
}

#[test]
fn no_command_plays_a_relabelled_replay() {
    let desk = with_relabelled();
    let cause = r#"mislabelled: its tag difficulty says "Virtuoso", but its setup gives "Easy""#;
    assert_contains(&desk.run(1, "verify a.replay"), cause);
    for command in [
        "watch a.replay",
        "dump a.replay --tick 1",
        "shrink a.replay --output b.replay",
        "play --headless --partner-replay a.replay",
    ] {
        assert_contains(&desk.run(3, command), cause);
    }
    let report = json_of(&desk, 1, "verify --json a.replay");
    assert_eq!(report["verdict"], "mislabelled");
    assert_eq!(report["proved"], Value::Null);
}

#[test]
fn info_and_dump_show_the_real_setup_of_a_relabelled_replay() {
    let desk = with_relabelled();
    let printed = desk.run(1, "info a.replay");
    assert_contains(&printed, "setup     difficulty = Easy, invulnerable = true");
    assert_contains(&printed, "Virtuoso (MISLABELLED: the setup gives Easy)");

    let info = json_of(&desk, 1, "info --json a.replay");
    assert_eq!(info["setup"]["tags"]["difficulty"], "Easy");
    assert_eq!(info["false_tags"], json!(["difficulty", "practice"]));

    let setup = json_of(&desk, 0, "dump a.replay --setup");
    assert_eq!(setup["plan"]["invulnerable"], true);
    assert_eq!(setup["stages"].as_array().unwrap().len(), 5);
    desk.run(2, "dump a.replay");
    desk.run(2, "dump a.replay --setup --tick 1");
}

#[test]
fn rerecording_a_relabelled_replay_gives_it_true_tags() {
    let desk = with_relabelled();
    desk.run(0, "rerecord a.replay --output b.replay");
    let tags = &json_of(&desk, 0, "verify --json b.replay")["recording"]["tags"];
    assert_eq!(tags["difficulty"], "Easy");
    assert_eq!(tags["practice"], "true");
}

#[test]
fn verify_proves_the_result_the_choices_and_the_content() {
    let desk = Desk::headless();
    desk.run(0, &format!("{RECORD} a.replay --difficulty hard"));
    let report = json_of(&desk, 0, "verify --json a.replay");
    let expected = json!({
        "game": "refrain",
        "rules": 2,
        "seed": 1,
        "ticks": 60,
        "score": report["result"]["score"],
        "ending": null,
        "tags": {
            "difficulty": "Hard",
            "invulnerable": "false",
            "mode": "Arcade",
            "players": "1",
            "ship": "Canon",
        },
        "own_content": true,
    });
    assert_eq!(report["proved"], expected);
    let printed = desk.run(0, "verify a.replay");
    assert_contains(&printed, "setup: difficulty = Hard");
}

#[test]
fn disarmed_enemies_are_not_the_games_own_whatever_assets_verify_is_given() {
    let desk = Desk::headless();
    desk.write("mod/patterns/pick.xml", FIRES_NOTHING);
    desk.run(0, &format!("{RECORD} honest.replay"));
    desk.run(0, &format!("{RECORD} disarmed.replay --assets mod"));
    for assets in ["", "--assets mod"] {
        assert_eq!(own_content(&desk, &format!("honest.replay {assets}")), true);
        assert_eq!(
            own_content(&desk, &format!("disarmed.replay {assets}")),
            false
        );
    }
    for command in ["verify", "info"] {
        let printed = desk.run(0, &format!("{command} disarmed.replay"));
        assert_contains(&printed, "NOT the game's own content");
    }
    let info = json_of(&desk, 0, "info --json disarmed.replay");
    assert!(info.to_string().contains(r#""practice":"true""#), "{info}");
    // With no display, it ends after its warnings.
    let warning = "its levels are not the game's own";
    assert_contains(&desk.run(3, "watch disarmed.replay"), warning);
    assert!(!desk.run(3, "watch honest.replay").contains(warning));
}

#[test]
fn a_missing_replay_is_called_missing() {
    let desk = Desk::headless();
    for command in [
        "verify",
        "watch",
        "info",
        "dump --setup",
        "rerecord --output b",
    ] {
        let printed = desk.run(3, &format!("{command} gone.replay"));
        assert_contains(&printed, "gone.replay: missing: there is no such file");
    }
}

#[test]
fn json_has_no_raw_character_that_could_take_over_a_terminal() {
    let desk = Desk::headless();
    let raw = "\u{9b}\u{2028}\u{202e}\u{200e}\u{200f}\u{61c}";
    let escaped = r"\u009b\u2028\u202e\u200e\u200f\u061c";
    desk.write(
        "mod/patterns/pick.xml",
        format!("<!--{raw}-->{FIRES_NOTHING}"),
    );
    let mut record = desk.game(&format!("{RECORD} a.replay --assets mod --player"));
    crate::process::succeed(record.arg(raw));
    for command in ["verify --json", "info --json", "dump --setup"] {
        assert_contains(&desk.run(0, &format!("{command} a.replay")), escaped);
    }
}
