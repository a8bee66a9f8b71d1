//! A replay that flies as the second player.

use crate::home::{Home, Stage};
use crate::player::{DUET, FOUR_TICKS, PAUSE, Player, TITLE};
use refrain::rules::{Game, ShipKind, Weapon, v1};
use std::path::{Path, PathBuf};
use tierce::prelude::*;
use tierce::replay::Playback;

/// By this tick a partner has come from its own start to the replay's ship.
const JOINED: u32 = 30;

/// Records a flight of about 110 ticks, with both weapons and an echo.
fn record_flight(home: &Home) -> PathBuf {
    let mut player = home.play(&[("ship", "retrograde")]);
    player.wait(JOINED);
    player.game.press(Key::Z);
    player.hold(Key::Left, 20);
    player.tap(Key::X);
    player.game.press(Key::LeftShift);
    player.game.press(Key::Right);
    player.hold(Key::Up, 55);
    player.quit();
    home.replay_files().remove(0)
}

fn play_beside(home: &Home, replay: &Path) -> Player {
    home.play(&[("partner-replay", replay.to_str().unwrap())])
}

/// Checks that the newest replay's second player flew and fired as `flight`'s ship did, to its end.
#[track_caller]
fn assert_follows(home: &Home, flight: &Path) {
    let mut original = Playback::<Game>::open(flight).unwrap();
    let mut duet = home.last_replay();
    let end = original.info().ticks;
    for tick in JOINED..=end {
        original.seek(tick).unwrap();
        duet.seek(tick).unwrap();
        let leader = original.run().state().players[0];
        let follower = duet.run().state().players[1];
        let gap = leader.ship.position.distance(follower.ship.position);
        assert!(gap < 0.5, "{gap} at tick {tick}");
        assert!(leader.ship.weapon == follower.ship.weapon, "tick {tick}");
        assert_eq!(
            leader.loyal_echoes().count(),
            follower.loyal_echoes().count()
        );
    }
    let follower = duet.run().state().players[1];
    assert!(follower.ship.weapon == Weapon::Laser);
    assert_eq!(follower.loyal_echoes().count(), 1);
    assert_eq!(follower.kind, ShipKind::Retrograde);
    assert!(follower.is_recorded);
}

#[test]
fn one_from_the_library_flies_its_path_on_its_seed_and_sets_no_score() {
    let home = Home::with(Stage::Long);
    let flight = record_flight(&home);
    let scores = home.scores().len();
    let mut player = home.start();
    player.pick(&TITLE, "Duet");
    player.pick(&DUET, "Player two");
    player.assert_shows("CHOOSE A PARTNER");
    player.tap(Key::Enter);
    assert_eq!(player.value_of("Player two"), "◂ A replay ▸");
    player.tap_times(Key::Up, 3);
    player.tap(Key::Enter);
    // The second player's keys do not steer it.
    player.game.press(Key::W);
    player.hold(Key::Z, 160);
    assert!(player.score() > 0);
    player.quit();

    assert_follows(&home, &flight);
    assert_eq!(home.scores().len(), scores);
    std::fs::remove_file(flight).unwrap();
    assert_eq!(home.replays()[0].header.seed, 7);
}

#[test]
fn it_stays_on_its_path_through_a_retry_and_a_rewind() {
    let home = Home::with(Stage::Long);
    let flight = record_flight(&home);
    let mut player = play_beside(&home, &flight);
    player.wait(70);
    player.tap(Key::R);
    player.wait(90);
    player.hold(Key::Backspace, 25);
    player.wait(100);
    player.quit();
    assert_follows(&home, &flight);
    assert_eq!(home.replays().len(), 3);
}

#[test]
fn at_its_end_it_starts_again() {
    let home = Home::with(Stage::Long);
    let flight = record_flight(&home);
    let mut original = Playback::<Game>::open(&flight).unwrap();
    let mut player = play_beside(&home, &flight);
    player.wait(original.info().ticks + 70);
    player.quit();

    let duet = home.last_state();
    original
        .seek(duet.timers.clock - original.info().ticks)
        .unwrap();
    let leader = original.run().state().players[0].ship.position;
    assert!(leader.distance(duet.players[1].ship.position) < 0.5);
}

#[test]
fn it_flies_on_when_its_duet_is_taken_over() {
    let home = Home::with(Stage::Long);
    let flight = record_flight(&home);
    let mut player = play_beside(&home, &flight);
    player.wait(130);
    player.quit();

    let mut player = home.start();
    player.pick(&TITLE, "Replays");
    player.tap(Key::Enter);
    player.wait(40);
    player.tap(Key::T);
    player.pick(&PAUSE, "Go on");
    player.wait(90);
    player.quit();
    assert_eq!(home.replays().len(), 3);
    assert_follows(&home, &flight);
}

#[test]
fn one_of_rules_1_flies_too() {
    let tests = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests");
    let flight = tests.join("replays/practice-hard.replay");
    let home = Home::with(Stage::Long);
    let mut player = play_beside(&home, &flight);
    player.game.set_frame_cost(FOUR_TICKS);
    player.wait(100);
    player.quit();

    let duet = home.last_state();
    let mut original = Playback::<v1::game::Game>::open(&flight).unwrap();
    original.seek(duet.timers.clock).unwrap();
    let leader = original.run().state().player.position;
    assert!(leader.distance(duet.players[1].home) > 20.0);
    assert!(leader.distance(duet.players[1].ship.position) < 0.5);
}

#[test]
fn a_file_that_is_no_replay_cannot_be_chosen() {
    let home = Home::with(Stage::Long);
    home.write("replays/junk.replay", "This is a letter, and not a replay.");
    let mut player = home.start();
    player.pick(&TITLE, "Duet");
    player.pick(&DUET, "Player two");
    player.tap(Key::Enter);
    player.assert_shows("junk.replay: ");
    player.tap(Key::Escape);
    assert_eq!(player.value_of("Player two"), "◂ A person ▸");
}
