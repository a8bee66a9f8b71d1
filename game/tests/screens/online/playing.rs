//! Steering, and what each side is shown while the game goes on.

use super::pair::{GUEST, HOST, NEWS_FRAMES, Pair, last_run};
use crate::home::{Home, Stage};
use crate::player::{FOUR_TICKS, OFFER};
use refrain::rules::{Difficulty, FAST, Mode, Partner, Plan};
use tierce::prelude::*;

/// A control is held for this many ticks.
const TICKS: u32 = 10;

#[test]
fn each_steers_their_own_ship_with_either_set_of_keys_or_a_pad() {
    let homes = [Stage::Long; 2].map(Home::with);
    let mut pair = Pair::meet(&homes);
    pair.sides[HOST].assert_shows("You are player 1, on the left.\nArrows   fire Z   echo X");
    pair.sides[GUEST].assert_shows("You are player 2, on the right.\nArrows   fire Z   echo X");
    pair.sides[HOST].assert_shows("YOU\nREADY\nPLAYER 2\n");
    pair.sides[GUEST].assert_shows("PLAYER 1\nREADY\nYOU\n");

    pair.sides[HOST].game.set_pad_count(1);
    pair.hold(HOST, Key::A, TICKS);
    pair.hold(HOST, Pad::DpadUp, TICKS);
    pair.hold(GUEST, Key::Right, TICKS);
    pair.hold(GUEST, Key::D, TICKS);
    pair.wait(NEWS_FRAMES);
    pair.quit();
    for home in &homes {
        let mut moves = Vec::new();
        for player in &home.last_state().players {
            let way = player.ship.position - player.home;
            moves.push((way / FAST / TICKS as f32).round());
        }
        assert_eq!(moves, [vec2(-1.0, -1.0), vec2(2.0, 0.0)]);
    }
}

#[test]
fn the_offer_names_the_keys_that_each_has_used_and_either_can_take_it() {
    let homes = [Stage::Lethal; 2].map(Home::with);
    let mut pair = Pair::meet(&homes);
    pair.tap(HOST, Key::H);
    pair.tap(HOST, Key::Up);
    pair.wait_for_the_offer();
    pair.sides[HOST].assert_shows("G\n flies on");
    pair.sides[GUEST].assert_shows("\nZ\n flies on");
    pair.tap(GUEST, Key::Z);
    pair.wait(NEWS_FRAMES);
    for side in &pair.sides {
        side.assert_hides(OFFER);
        assert_eq!(side.value_of("CONTINUES"), "1");
    }
}

#[test]
fn neither_deliberate_slowdown_nor_a_lost_focus_holds_the_game_up() {
    const FRAMES: u32 = 100;
    let homes = [Stage::Crowded; 2].map(Home::with);
    homes[HOST].set_options("slowdown = true");
    let mut pair = Pair::meet(&homes);
    pair.sides[GUEST].game.lose_focus();
    pair.set_frame_cost(FOUR_TICKS);
    pair.wait(FRAMES);
    pair.sides[GUEST].assert_hides("PAUSED");
    pair.quit();
    let run = last_run(&homes[HOST]);
    assert!(run.state().bullets.len() > 1600);
    assert!(run.ticks() > 4 * FRAMES - NEWS_FRAMES, "{}", run.ticks());
}

#[test]
fn wild_play_in_the_real_first_stage_is_rolled_back_and_shown() {
    const KEYS: [Key; 7] = [
        Key::Up,
        Key::Down,
        Key::Left,
        Key::Right,
        Key::Z,
        Key::X,
        Key::H,
    ];
    const FRAMES: u32 = 180;
    let homes = [Home::empty(), Home::empty()];
    for home in &homes {
        home.set_options("");
    }
    let plan = Plan {
        mode: Mode::PRACTICE,
        difficulty: Difficulty::Hard,
        invulnerable: true,
        partner: Some(Partner::default()),
        ..Plan::default()
    };
    let mut pair = Pair::meet_with_plan(&homes, plan);
    pair.tap(HOST, Key::F3);
    pair.set_frame_cost(FOUR_TICKS);
    let mut rng = Rng::new(1);
    let mut frames_with_rollback = 0;
    for _ in 0..FRAMES {
        for side in &mut pair.sides {
            let key = KEYS[rng.below(KEYS.len() as u32) as usize];
            if side.game.context().devices().held(key) {
                side.game.release(key);
            } else {
                side.game.press(key);
            }
        }
        pair.wait(1);
        let host = &pair.sides[HOST];
        frames_with_rollback += u32::from(host.shows("rollback") && !host.shows("rollback 0"));
    }
    pair.quit();
    assert!(frames_with_rollback > FRAMES / 2, "{frames_with_rollback}");

    let mut playbacks = homes.each_ref().map(Home::last_replay);
    let [hosts_ticks, guests_ticks] = playbacks.each_ref().map(|each| each.info().ticks);
    let last_common_tick = hosts_ticks.min(guests_ticks);
    assert!(last_common_tick > 3 * FRAMES, "{last_common_tick}");
    for playback in &mut playbacks {
        playback.seek(last_common_tick).unwrap();
    }
    let [hosts_run, guests_run] = playbacks.each_ref().map(|each| each.run());
    assert!(hosts_run.state().tally.score() > 0);
    assert_eq!(hosts_run.hash().unwrap(), guests_run.hash().unwrap());
}
