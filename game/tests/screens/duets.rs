//! Two people at one machine.

use crate::home::{Home, Stage};
use crate::player::{DUET, OPTIONS, Player, TITLE};
use refrain::rules::FAST;
use tierce::prelude::*;

/// A control is held for this many ticks.
const TICKS: u32 = 5;

fn duet(home: &Home, pads: usize) -> Player {
    let mut player = home.start();
    player.game.set_pad_count(pads);
    player.pick(&TITLE, "Duet");
    player.tap(Key::Enter);
    player
}

fn hold_on_pad(player: &mut Player, pad: usize, control: Pad) {
    player.game.move_on_pad(pad, control, 1.0);
    player.wait(TICKS);
    player.game.move_on_pad(pad, control, 0.0);
}

/// Quits, and returns how far each ship is from its start, in holds of a control.
fn moves(home: &Home, player: Player) -> Vec<Vec2> {
    player.quit();
    let mut moves = Vec::new();
    for player in &home.last_state().players {
        let way = player.ship.position - player.home;
        moves.push((way / FAST / TICKS as f32).round());
    }
    moves
}

#[test]
fn at_one_keyboard_each_has_keys_and_the_score_goes_to_the_duets_table() {
    let home = Home::with(Stage::Long);
    let mut player = duet(&home, 0);
    player.assert_shows("P1: Arrows   fire Period   echo Slash");
    player.assert_shows("P2: W A S D   fire G   echo J");
    player.hold(Key::Up, TICKS);
    player.hold(Key::A, TICKS);
    player.hold(Key::G, 150);
    assert_eq!(moves(&home, player), [Vec2::NEG_Y, Vec2::NEG_X]);
    assert_eq!(home.scores()[0].partner.as_deref(), Some("inversion"));

    let mut player = home.start();
    player.pick(&TITLE, "High scores");
    player.assert_shows("None yet.");
    player.tap_times(Key::Right, 2);
    assert_eq!(player.value_of("Table"), "◂ Arcade duet ▸");
    player.tap(Key::Up);
    player.assert_shows("Canon and Inversion");
    player.tap(Key::Escape);
    player.tap(Key::Up);
    player.tap(Key::Enter);
    player.wait_for_verdicts();
    player.assert_shows("Duet E\n");
}

#[test]
fn a_lone_pad_is_the_second_players_and_two_pads_are_one_each() {
    let home = Home::with(Stage::Long);
    let mut player = duet(&home, 1);
    player.hold(Key::Up, TICKS);
    hold_on_pad(&mut player, 0, Pad::DpadRight);
    assert_eq!(moves(&home, player), [Vec2::NEG_Y, Vec2::X]);

    let home = Home::with(Stage::Long);
    let mut player = duet(&home, 2);
    hold_on_pad(&mut player, 0, Pad::DpadRight);
    hold_on_pad(&mut player, 1, Pad::DpadUp);
    assert_eq!(moves(&home, player), [Vec2::X, Vec2::NEG_Y]);
}

#[test]
fn a_player_who_is_alone_has_every_pad() {
    let home = Home::with(Stage::Long);
    let mut player = home.play(&[]);
    player.game.set_pad_count(2);
    hold_on_pad(&mut player, 0, Pad::DpadRight);
    hold_on_pad(&mut player, 1, Pad::DpadUp);
    assert_eq!(moves(&home, player), [vec2(1.0, -1.0)]);
}

#[test]
fn saved_bindings_that_use_wasd_keep_it_and_the_second_player_gets_the_arrows() {
    let home = Home::with(Stage::Long);
    let wasd = "[[player]]\nUp = ['W']\nLeft = ['A']\nDown = ['S']\nRight = ['D']";
    home.write("bindings.toml", format!("version = 1\n{wasd}"));
    let mut player = duet(&home, 0);
    player.hold(Key::W, TICKS);
    player.hold(Key::Left, TICKS);
    assert_eq!(moves(&home, player), [Vec2::NEG_Y, Vec2::NEG_X]);
}

#[test]
fn the_second_players_key_and_ship_are_changed_and_remembered() {
    let home = Home::with(Stage::Long);
    let mut player = home.start();
    player.pick(&TITLE, "Duet");
    player.pick(&DUET, "Second ship");
    player.tap(Key::Escape);
    player.move_cursor(&TITLE, "Duet", "Options");
    player.tap(Key::Enter);
    player.pick(&OPTIONS, "Keys and pad");
    player.tap(Key::Right);
    player.tap(Key::Down);
    player.tap(Key::Enter);
    player.tap(Key::Q);
    player.quit();

    let mut player = duet(&home, 0);
    player.hold(Key::Q, TICKS);
    assert_eq!(moves(&home, player), [Vec2::ZERO, Vec2::NEG_X]);
    assert_eq!(home.replays()[0].header.tags["partner"], "Canon");
}
