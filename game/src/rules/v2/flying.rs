//! Moves the players' ships and echoes, and calls new echoes.

use super::action::Act;
use super::craft::{CraftId, MOST_ECHOES};
use super::echo::{Echo, LAPS, ROOM_LAPS};
use super::event::Event;
use super::game::Game;
use super::player::Life;
use super::rooms;
use tierce::prelude::*;

/// How many bullets an echo absorbs at the lowest rank.
const LEAST_STRENGTH: u16 = 24;
/// For how long asking too early rules out undoing a hit.
const FUMBLE_TICKS: u8 = 20;

/// Remembers who asks for an echo, so that a press while everything stands still is not lost.
pub fn note_calls(game: &mut Game, tick: &Tick<Game>) {
    for (index, player) in game.players.iter_mut().enumerate() {
        if player.life == Life::Flying && tick.input().player(index).pressed(Act::Refrain) {
            player.wants_echo = true;
        }
    }
}

pub fn fly_all(game: &mut Game, tick: &mut Tick<Game>) {
    for index in 0..game.players.len() {
        if game.players[index].life == Life::Flying {
            fly_ship(game, index, tick);
        }
        for slot in 0..MOST_ECHOES {
            let id = CraftId::echo(index, slot);
            let Some(echo) = game.echo_mut(id) else {
                continue;
            };
            echo.fly();
            if echo.is_over() {
                game.end_echo(id, tick);
            }
        }
    }
}

fn fly_ship(game: &mut Game, index: usize, tick: &mut Tick<Game>) {
    let charge = rooms::charge(game, tick.setup()).unwrap_or(1);
    let player = &mut game.players[index];
    player.steer(&tick.input().player(index));
    player.shield = player.shield.saturating_sub(1);
    player.fumble = player.fumble.saturating_sub(1);
    if player.charge(charge) {
        let player = index as u8;
        tick.emit(Event::MeterFull { player });
    }
    if std::mem::take(&mut player.wants_echo) {
        call_echo(game, index, tick);
    }
}

fn call_echo(game: &mut Game, index: usize, tick: &mut Tick<Game>) {
    let player = index as u8;
    if game.room.echoes_left == Some(0) {
        rooms::ask_for_restart(game, tick);
        return;
    }
    if !game.players[index].is_ready() {
        game.players[index].fumble = FUMBLE_TICKS;
        tick.emit(Event::Denied { player });
        return;
    }
    rooms::note_call(game);
    let slot = game.players[index].slot_for_echo();
    let id = CraftId::echo(index, slot);
    game.end_echo(id, tick);
    game.bullets.forget_grazes(id.index());

    let has_rooms = tick.setup().plan.mode.has_rooms();
    let laps = if has_rooms { ROOM_LAPS } else { LAPS };
    let strength = strength_at(game.course.eighths);
    let caller = &mut game.players[index];
    let echo = Echo::new(caller.trail, caller.kind, strength, laps);
    caller.meter = 0;
    caller.echoes[slot] = Some(echo);
    let place = echo.craft.position;
    tick.emit(Event::Refrain { place, player });
}

/// A pattern's bullets grow with the square of the rank, since it fires more at once and more often.
/// So does an echo's strength, which is 24 on Easy, 48 on Normal, 108 on Hard and 168 on Virtuoso.
fn strength_at(eighths: u16) -> u16 {
    LEAST_STRENGTH + 2 * eighths * (eighths + 1)
}
