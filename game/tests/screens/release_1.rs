//! The files that the first release wrote, under version 1 of the rules. These tests hold whatever
//! today's version is.

use crate::home::Home;
use crate::player::{FOUR_TICKS, OPTIONS, Player, TITLE};
use refrain::rules::RULES;
use std::path::Path;
use tierce::prelude::*;

/// The release's files: the folder that each is in, and its name there.
const FILES: [(&str, &str); 6] = [
    ("config", "bindings.toml"),
    ("config", "options.toml"),
    ("config", "video.toml"),
    ("data", "scores.toml"),
    ("data", "replays/run-01798365534497.replay"),
    ("data", "replays/run-01798365568744.replay"),
];

fn old_home() -> Home {
    let release = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/releases/f1b47aa");
    let home = Home::empty();
    for (folder, name) in FILES {
        let file = release.join(folder).join("refrain").join(name);
        home.write(name, std::fs::read(file).unwrap());
    }
    home
}

/// Starts the game, and moves from the lesson to Arcade.
fn at_arcade(home: &Home) -> Player {
    let mut player = home.start();
    player.assert_shows("Start here");
    player.tap(Key::Down);
    player
}

#[test]
fn its_settings_are_in_force() {
    let home = old_home();
    let mut player = at_arcade(&home);
    player.pick(&TITLE, "Options");
    assert_eq!(player.value_of("Music"), "■■■■■·····");
    assert_eq!(player.value_of("Less flash and shake"), "On");
    assert_eq!(player.value_of("Pacing"), "◂ timer ▸");
    assert_eq!(player.value_of("Low latency"), "On");
    player.pick(&OPTIONS, "Keys and pad");
    assert_eq!(player.value_of("Fire"), "C / A");
}

#[test]
fn its_scores_are_in_their_tables_and_lead_to_their_replays() {
    let home = old_home();
    let mut player = at_arcade(&home);
    player.pick(&TITLE, "High scores");
    player.tap(Key::Down);
    player.tap_times(Key::Right, 2);
    player.assert_shows("None yet.");
    player.tap(Key::Up);
    player.tap(Key::Left);
    assert_eq!(player.value_of("Table"), "◂ Arcade, rules 1 ▸");
    player.assert_shows(" 1 Zoë\n100\n");
    player.tap(Key::Down);
    player.tap(Key::Right);
    player.assert_shows(" 1 Zoë\n1,455\n");
    player.tap(Key::Right);
    player.assert_shows("There are scores on Hard and Virtuoso.");
    player.tap(Key::Left);

    player.tap(Key::Down);
    player.tap(Key::Enter);
    player.tap(Key::End);
    assert_eq!(player.score(), 1455);
    player.assert_hides("desync");
    player.assert_hides("T take over");
}

#[test]
fn its_replays_verify_in_the_browser_and_can_be_watched() {
    let home = old_home();
    let mut player = at_arcade(&home);
    player.pick(&TITLE, "Replays");
    player.wait_for_verdicts();
    player.assert_shows("Arcade H\n100\n0.0%\nok\nv1\n");
    player.assert_shows("Arcade V\n1,455\n0.0%\nok\nv1\n");
    player.tap(Key::Enter);
    player.tap(Key::End);
    assert_eq!(player.score(), 100);
}

#[test]
fn its_best_run_is_not_raced_through_other_stages() {
    let home = old_home();
    home.set_options("difficulty = 'virtuoso'");
    let mut player = home.start();
    player.pick(&TITLE, "Arcade");
    assert_eq!(player.value_of("Race your best"), "No run yet");
}

#[test]
fn a_new_score_joins_its_scores_in_a_file_that_it_could_still_read() {
    let home = old_home();
    let mut player = home.play(&[("difficulty", "hard")]);
    player.game.press(Key::C);
    player.game.set_frame_cost(FOUR_TICKS);
    player.wait(100);
    player.quit();

    let rules: Vec<_> = home.scores().iter().map(|score| score.rules).collect();
    assert_eq!(rules, [None, None, Some(RULES)]);
    // It refuses a higher version, and any other field at the top.
    assert!(
        home.read("scores.toml")
            .starts_with("version = 1\n[[score]]\n")
    );
}
