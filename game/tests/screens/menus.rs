//! The title, the choices before a run, the options and the controls.

use crate::home::{Home, Stage};
use crate::player::{ARCADE, OPTIONS, TITLE};
use tierce::prelude::*;

const TAGLINE: &str = "Fly a path worth repeating";

#[test]
fn a_pad_alone_reaches_every_page_of_the_title_and_comes_back() {
    let home = Home::with(Stage::Short);
    let mut player = home.start();
    for heading in [
        "ARCADE",
        "DUET",
        "PUZZLES",
        "ENDLESS",
        "PRACTICE",
        "REPLAYS",
        "HIGH SCORES",
        "HOW TO PLAY",
        "OPTIONS",
    ] {
        player.tap(Pad::A);
        player.assert_shows(heading);
        player.tap(Pad::B);
        player.assert_shows(TAGLINE);
        player.tap(Pad::DpadDown);
    }
    player.tap(Pad::A);
    assert!(!player.game.is_running());
}

#[test]
fn escape_at_the_title_only_moves_to_quit() {
    let home = Home::with(Stage::Short);
    let mut player = home.start();
    player.tap_times(Key::Escape, 2);
    assert!(player.game.is_running());
    player.tap(Key::Enter);
    assert!(!player.game.is_running());
}

#[test]
fn the_title_runs_on_past_the_end_of_its_replay() {
    let home = Home::with(Stage::Long);
    let mut player = home.play(&[]);
    player.wait(10);
    player.quit();
    let short = home.path("replays").read_dir().unwrap().next().unwrap();
    home.set_attract_replay(&short.unwrap().path());

    let mut player = home.start();
    player.wait(40);
    player.assert_shows(TAGLINE);
}

#[test]
fn a_ship_is_described_flown_and_remembered() {
    let home = Home::with(Stage::Long);
    let mut player = home.start();
    player.pick(&TITLE, "Arcade");
    player.assert_shows("as you flew it");
    player.pick(&ARCADE, "Ship");
    player.assert_shows("backwards");
    player.quit();

    let mut player = home.start();
    player.pick(&TITLE, "Arcade");
    assert_eq!(player.value_of("Ship"), "◂ Retrograde ▸");
    player.tap(Key::Enter);
    player.hold(Key::Z, 120);
    player.quit();
    assert_eq!(home.replays()[0].header.tags["ship"], "Retrograde");
    assert_eq!(home.scores()[0].ship.as_deref(), Some("retrograde"));
}

#[test]
fn practice_starts_the_chosen_part_of_the_chosen_stage() {
    let home = Home::empty();
    home.set_options("");
    let mut player = home.start();
    player.pick(&TITLE, "Practice");
    player.tap(Key::Down);
    player.tap(Key::Left);
    assert_eq!(player.value_of("Difficulty"), "◂ Virtuoso ▸");
    player.tap_times(Key::Down, 2);
    player.tap(Key::Left);
    assert_eq!(player.value_of("Stage"), "◂ 5 Coda ▸");
    player.tap(Key::Right);
    player.tap(Key::Down);
    player.tap(Key::Left);
    assert_eq!(player.value_of("Part"), "◂ Boss 3: Accelerando ▸");
    player.tap(Key::Down);
    player.tap(Key::Enter);
    assert_eq!(player.value_of("Invulnerable"), "On");
    player.tap(Key::Down);
    player.tap(Key::Enter);
    player.wait(2);
    assert!(player.game.text().to_lowercase().contains("accelerando"));
    player.assert_shows("0 hits");
    assert_eq!(player.value_of("PRACTICE"), "Virtuoso");
    player.quit();
    assert!(home.read("options.toml").contains("virtuoso"));
}

#[test]
fn endless_offers_todays_seed_and_plays_a_typed_one() {
    let home = Home::with(Stage::Short);
    let mut player = home.start();
    player.pick(&TITLE, "Endless");
    player.assert_shows("Today's, ");
    player.tap_times(Key::Down, 3);
    player.tap(Key::Enter);
    player.type_text("12x3456789012345678901234");
    player.tap(Key::Enter);
    assert_eq!(player.value_of("Seed"), "◂ 1234567890123456789 ▸");
    player.tap_times(Key::Up, 3);
    player.tap(Key::Enter);
    player.wait(2);
    player.quit();
    assert_eq!(home.replays()[0].header.seed, 1_234_567_890_123_456_789);
}

#[test]
fn every_option_is_changed_and_is_still_so_after_a_restart() {
    let changes = [
        ("Music", Key::Left, "■■■■■■····"),
        ("Sounds", Key::Right, "■■■■■■■■■·"),
        ("Fullscreen", Key::Enter, "On"),
        ("Rotation", Key::Left, "270°"),
        ("Pacing", Key::Right, "◂ timer ▸"),
        ("Low latency", Key::Enter, "On"),
        ("Deliberate slowdown", Key::Right, "On"),
        ("Less flash and shake", Key::Enter, "On"),
    ];
    let home = Home::with(Stage::Short);
    let mut player = home.start();
    player.pick(&TITLE, "Options");
    player.tap(Key::Down);
    for (label, key, value) in changes {
        player.tap(Key::Down);
        player.tap(key);
        assert_eq!(player.value_of(label), value);
    }
    player.quit();

    let mut player = home.start();
    player.pick(&TITLE, "Options");
    for (label, _, value) in changes {
        assert_eq!(player.value_of(label), value);
    }
}

#[test]
fn a_volume_stops_at_both_ends() {
    let home = Home::with(Stage::Short);
    home.set_options("music = 0\neffects = 10");
    let mut player = home.start();
    player.pick(&TITLE, "Options");
    player.move_cursor(&OPTIONS, "Name", "Music");
    player.tap(Key::Left);
    assert_eq!(player.value_of("Music"), "··········");
    player.tap(Key::Down);
    player.tap(Key::Right);
    player.tap(Key::Left);
    assert_eq!(player.value_of("Sounds"), "■■■■■■■■■·");
}

#[test]
fn a_key_is_rebound_exchanged_or_left_and_the_defaults_come_back() {
    let home = Home::with(Stage::Short);
    let mut player = home.start();
    player.pick(&TITLE, "Options");
    player.pick(&OPTIONS, "Keys and pad");
    player.tap_times(Key::Down, 5);
    player.tap(Key::Enter);
    assert_eq!(player.value_of("Fire"), "Press a key or a button");
    player.tap(Key::Escape);
    assert_eq!(player.value_of("Fire"), "Z / A");

    player.tap(Key::Enter);
    player.tap(Key::X);
    assert_eq!(player.value_of("Fire"), "X / A");
    assert_eq!(player.value_of("Refrain"), "/ / B");

    player.tap_times(Key::Down, 3);
    player.tap(Key::Enter);
    assert_eq!(player.value_of("Fire"), "Z / A");
}
