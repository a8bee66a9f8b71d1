//! The game's own options, given to the real program with no window.

use crate::home::Home;
use refrain::rules::{Difficulty, Game, Mode, Partner, Plan, ShipKind, v1};
use std::path::Path;
use std::process::Command;
use tierce::replay::{Info, Playback};

/// Runs the program in the home, checks its exit status, and returns what it printed as errors.
#[track_caller]
fn run(home: &Home, status: i32, arguments: &str) -> String {
    let output = Command::new(env!("CARGO_BIN_EXE_refrain"))
        .args(arguments.split(' '))
        .current_dir(home.path(""))
        .output()
        .unwrap();
    let errors = String::from_utf8_lossy(&output.stderr).into_owned();
    assert_eq!(output.status.code(), Some(status), "{errors}");
    errors
}

fn rerecorded_plan(home: &Home, name: &str) -> Plan {
    run(
        home,
        0,
        &format!("rerecord {name} --output new --overwrite"),
    );
    let playback = Playback::<Game>::open(home.path("new")).unwrap();
    playback.run().setup().plan
}

#[test]
fn options_that_make_no_sense_are_told_so() {
    let home = Home::empty();
    for (status, options, cause) in [
        (2, "--puzzle 21", "there are 20 puzzles"),
        (2, "--puzzle 0", "there are 20 puzzles"),
        (2, "--puzzle 300", "there are 20 puzzles"),
        (2, "--puzzle 2 --stage 1", "no other mode"),
        (2, "--ship fugue", "canon, retrograde and inversion"),
        (2, "--mode lesson --partner canon", "for one player"),
        (2, "--partner canon --partner-replay x", "its own ship"),
        (3, "--partner-replay missing.replay", "missing.replay: "),
    ] {
        let errors = run(&home, status, &format!("play --headless {options}"));
        assert!(errors.contains(cause), "{options}: {errors}");
    }
}

#[cfg(feature = "net")]
#[test]
fn what_is_no_duet_of_two_people_cannot_be_hosted() {
    let home = Home::empty();
    for (options, cause) in [
        ("--mode lesson", "for one player, so they cannot be hosted"),
        ("--puzzle 3", "for one player, so they cannot be hosted"),
        ("--partner-replay x", "the guest is the second player"),
    ] {
        let command = format!("host --headless --listen 127.0.0.1:0 {options}");
        let errors = run(&home, 2, &command);
        assert!(errors.contains(cause), "{options}: {errors}");
    }
}

#[test]
fn a_puzzles_replay_names_the_ship_that_the_puzzle_chose() {
    let home = Home::empty();
    run(
        &home,
        0,
        "play --headless --ticks 2 --puzzle 1 --ship inversion --record a",
    );
    let tags = Info::read(home.path("a")).unwrap().header.tags;
    assert_eq!(tags["ship"], "Canon");
    assert_eq!(tags["puzzle"], "1");
}

#[test]
fn rerecording_keeps_a_plan_of_rules_1_in_either_format() {
    let home = Home::empty();
    let tests = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests");
    for file in [
        "releases/f1b47aa/data/refrain/replays/run-01798365568744.replay",
        "replays/format-2.replay",
    ] {
        home.write("old", std::fs::read(tests.join(file)).unwrap());
        let old = Playback::<v1::game::Game>::open(home.path("old")).unwrap();
        let expected = Plan::from(old.run().setup().plan);
        assert_ne!(expected, Plan::default());
        assert_eq!(rerecorded_plan(&home, "old"), expected);
    }
}

#[test]
fn rerecording_keeps_a_plan_of_rules_2_that_a_menu_made() {
    let home = Home::empty();
    // The game's own screen records no options, as if all had been chosen in menus.
    let options = [
        ("mode", "endless"),
        ("difficulty", "hard"),
        ("ship", "inversion"),
        ("partner", "retrograde"),
    ];
    home.play(&options).quit();
    std::fs::rename(&home.replay_files()[0], home.path("old")).unwrap();
    let expected = Plan {
        mode: Mode::Endless,
        difficulty: Difficulty::Hard,
        invulnerable: false,
        ship: ShipKind::Inversion,
        partner: Some(Partner {
            ship: ShipKind::Retrograde,
            is_recorded: false,
        }),
    };
    assert_eq!(rerecorded_plan(&home, "old"), expected);
}

#[test]
fn a_recorded_partner_flies_with_or_without_the_autopilot_and_is_not_needed_afterwards() {
    let home = Home::empty();
    run(&home, 0, "play --headless --ticks 60 --record still");
    let play = "play --headless --ticks 60 --partner-replay still --record duet --overwrite";
    for command in [play.to_owned(), format!("{play} --autopilot")] {
        run(&home, 0, &command);
        let mut duet = Playback::<Game>::open(home.path("duet")).unwrap();
        duet.seek(60).unwrap();
        let partner = duet.run().state().players[1].ship.position;
        let gap = partner.distance(refrain::rules::v2::player::START);
        assert!(gap < 0.1, "{command}: {gap}");
    }

    std::fs::remove_file(home.path("still")).unwrap();
    assert!(rerecorded_plan(&home, "duet").has_recorded_partner());
}
