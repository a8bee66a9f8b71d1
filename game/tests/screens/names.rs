//! The name editor, in the options and after a high score, and where a name goes from there.

use crate::home::{Home, Stage};
use crate::player::{PAUSE, Player, TITLE};
use tierce::prelude::*;

fn editing(home: &Home) -> Player {
    let mut player = home.start();
    player.pick(&TITLE, "Options");
    player.tap(Key::Enter);
    player
}

#[test]
fn typing_replaces_the_name_and_stops_at_eight_characters() {
    let home = Home::with(Stage::Short);
    let mut player = editing(&home);
    assert_eq!(player.value_of("Name"), "[P]LAYER");
    player.type_text("Zo\u{7}\në子456789");
    assert_eq!(player.value_of("Name"), "Zoë子4567[ ]");
    player.tap_times(Key::Backspace, 4);
    player.tap(Key::Enter);
    assert_eq!(player.value_of("Name"), "Zoë子");
}

#[test]
fn the_menu_keys_that_are_letters_type_and_do_not_close_the_editor() {
    let home = Home::with(Stage::Short);
    let mut player = editing(&home);
    for (key, letter) in [(Key::Z, "z"), (Key::Space, " "), (Key::X, "x")] {
        player.game.press(key);
        player.type_text(letter);
        player.game.release(key);
    }
    assert_eq!(player.value_of("Name"), "z x[ ]");
}

#[test]
fn a_pad_alone_changes_adds_and_blanks_characters() {
    let home = Home::with(Stage::Short);
    home.set_options("name = 'AB'");
    let mut player = editing(&home);
    player.tap(Pad::DpadLeft);
    player.tap(Pad::DpadDown);
    assert_eq!(player.value_of("Name"), "[ ]B");
    player.tap(Pad::DpadRight);
    player.tap(Pad::DpadUp);
    player.tap_times(Pad::DpadRight, 3);
    player.tap(Pad::DpadDown);
    assert_eq!(player.value_of("Name"), " C[9]");
    player.tap(Pad::A);
    player.quit();
    assert!(home.read("options.toml").contains("name = \"C9\""));
}

#[test]
fn a_pad_cannot_make_a_name_longer_than_eight_characters() {
    let home = Home::with(Stage::Short);
    home.set_options("name = 'ABCDEFGHIJKL'");
    let mut player = editing(&home);
    player.tap_times(Pad::DpadRight, 10);
    player.tap(Pad::DpadUp);
    assert_eq!(player.value_of("Name"), "ABCDEFG[I]");
}

#[test]
fn a_name_of_quotes_and_braces_stays_text_in_the_options_the_score_and_the_replay() {
    let name = r#"{}"'\]=#"#;
    let home = Home::with(Stage::Long);
    let mut player = editing(&home);
    player.type_text(name);
    player.tap(Key::Enter);
    player.quit();

    let mut player = home.play(&[("difficulty", "easy")]);
    player.hold(Key::Z, 120);
    player.quit();
    assert_eq!(home.scores()[0].name, name);
    assert_eq!(home.replays()[0].header.player, name);

    let mut player = home.start();
    player.pick(&TITLE, "High scores");
    player.assert_shows(&format!(" 1 {name}\n"));
}

/// Scores some points and leaves, which sets a high score.
fn after_a_high_score(home: &Home) -> Player {
    let mut player = home.play(&[("difficulty", "easy")]);
    player.hold(Key::Z, 120);
    player.tap(Key::Escape);
    player.pick(&PAUSE, "Leave");
    player
}

#[test]
fn a_high_score_asks_for_a_name_which_becomes_the_saved_one() {
    let home = Home::with(Stage::Long);
    let mut player = after_a_high_score(&home);
    player.wait_for("Your name");
    assert_eq!(player.value_of("Your name"), "[P]LAYER");
    player.type_text("Ada");
    player.tap(Key::Enter);
    player.tap(Key::Enter);
    player.assert_shows("STAGE 1");
    player.assert_hides("Your name");
    player.quit();
    assert_eq!(home.scores().len(), 1);
    assert_eq!(home.scores()[0].name, "Ada");

    let mut player = after_a_high_score(&home);
    player.wait_for("Your name");
    player.tap(Pad::DpadUp);
    player.tap(Pad::A);
    player.quit();
    let names: Vec<_> = home.scores().into_iter().map(|score| score.name).collect();
    assert_eq!(names, ["Ada", "Bda"]);
}

#[test]
fn closing_the_window_while_naming_keeps_the_score_under_the_last_name() {
    let home = Home::with(Stage::Long);
    let mut player = after_a_high_score(&home);
    player.wait_for("Your name");
    player.type_text("Ad");
    player.quit();
    assert_eq!(home.scores().len(), 1);
    assert_eq!(home.scores()[0].name, "PLAYER");
}

#[test]
fn the_entry_waits_until_the_key_that_fires_is_let_go() {
    let home = Home::with(Stage::Long);
    let mut player = after_a_high_score(&home);
    player.game.press(Key::Z);
    player.wait_for("Your name");
    player.type_text("zzz");
    assert_eq!(player.value_of("Your name"), "PLAYER");
    player.game.release(Key::Z);
    player.wait(2);
    assert_eq!(player.value_of("Your name"), "[P]LAYER");
}
