//! Hits and undoing them, the ships that replace lost ones, and continues.
//!
//! A hit that is not undone is a miss.

use super::action::Act;
use super::craft::{CraftId, MOST_ECHOES};
use super::duet::partner_of;
use super::event::Event;
use super::game::{Game, starting_lives};
use super::plan::{Difficulty, Mode, Plan};
use super::player::Life;
use super::weapon::Weapon;
use tierce::prelude::*;

/// Undoing a hit sweeps away the bullets this near, and shields the ship for so long.
pub const UNDO_RADIUS: f32 = 70.0;
const UNDO_SHIELD_TICKS: u16 = 60;
/// A miss that costs no ship shields it for this long.
const FORGIVEN_SHIELD_TICKS: u16 = 60;
/// A new ship takes this long to come, and is then shielded.
const RETURN_TICKS: u8 = 45;
const NEW_SHIP_SHIELD_TICKS: u16 = 150;
/// A fallen ship waits this long for its partner before it takes one from the reserve.
pub const RESCUE_TICKS: u16 = 600;
/// For how long a continue is offered.
const OFFER_TICKS: u16 = 600;
/// At first the offer takes no answer, since the keys are still being hammered.
pub const DEAF_TICKS: u16 = 45;

/// For how many ticks a hit can be undone.
pub fn undo_ticks(plan: Plan) -> u8 {
    match plan.difficulty {
        _ if plan.mode == Mode::Lesson => 90,
        Difficulty::Easy => 20,
        Difficulty::Normal => 14,
        Difficulty::Hard => 11,
        Difficulty::Virtuoso => 9,
    }
}

pub fn take_hit(game: &mut Game, index: usize, tick: &mut Tick<Game>) {
    let player = &mut game.players[index];
    // A replay cannot answer a hit, so nothing waits for it.
    if player.is_recorded {
        fall(game, index, tick);
        return;
    }
    // The shield that follows an undo would carry a ship through a puzzle's fences.
    if matches!(tick.setup().plan.mode, Mode::Puzzle { .. }) {
        miss(game, index, tick);
        return;
    }
    let ticks_left = undo_ticks(tick.setup().plan);
    player.life = Life::Hit { ticks_left };
    tick.emit(Event::Hit(player.ship.position));
}

/// Runs one of the ticks in which everything waits for a hit to be undone.
pub fn settle_hits(game: &mut Game, tick: &mut Tick<Game>) {
    for index in 0..game.players.len() {
        let player = &mut game.players[index];
        let Life::Hit { ticks_left } = player.life else {
            continue;
        };
        if tick.input().player(index).pressed(Act::Refrain) && player.can_undo() {
            undo(game, index, tick);
        } else if ticks_left > 1 {
            let ticks_left = ticks_left - 1;
            player.life = Life::Hit { ticks_left };
        } else {
            miss(game, index, tick);
        }
    }
    if !game.is_hit_pending() {
        replace_ships(game, tick);
    }
}

/// It costs the meter and every echo that is on the player's side.
fn undo(game: &mut Game, index: usize, tick: &mut Tick<Game>) {
    for slot in 0..MOST_ECHOES {
        let id = CraftId::echo(index, slot);
        if game.loyal_echo(id).is_some() {
            game.end_echo(id, tick);
        }
    }
    let player = &mut game.players[index];
    player.life = Life::Flying;
    player.meter = 0;
    player.shield = UNDO_SHIELD_TICKS;
    let place = player.ship.position;
    game.sweep(place, UNDO_RADIUS, tick);
    game.room.conduct.has_undone = true;
    tick.emit(Event::Undone(place));
}

fn miss(game: &mut Game, index: usize, tick: &mut Tick<Game>) {
    game.tally.count_miss();
    game.room.conduct.missed_at = Some(game.course.time);
    if let Some(fight) = &mut game.fight {
        fight.flawless = false;
    }
    let player = &mut game.players[index];
    let place = player.ship.position;
    if tick.setup().plan.forgives_misses() {
        player.life = Life::Flying;
        player.shield = FORGIVEN_SHIELD_TICKS;
        tick.emit(Event::Missed(place));
        return;
    }
    fall(game, index, tick);
    game.sweep(place, f32::INFINITY, tick);
}

fn fall(game: &mut Game, index: usize, tick: &mut Tick<Game>) {
    let player = &mut game.players[index];
    player.life = Life::Fallen {
        ticks_waited: 0,
        beads_taken: 0,
    };
    player.ship.weapon = Weapon::None;
    tick.emit(Event::Missed(player.ship.position));
}

/// Whether this player can be revived now, and has a partner who could follow their last path.
pub fn has_rescuer(game: &Game, index: usize) -> bool {
    if game.players[index].revival_wait > 0 {
        return false;
    }
    let partner = game.players.get(partner_of(index));
    partner.is_some_and(|partner| !partner.is_recorded && !partner.is_fallen())
}

/// Brings new ships in. When no person has one left, it offers a continue or ends the run.
pub fn replace_ships(game: &mut Game, tick: &mut Tick<Game>) {
    if game.tally.ending.is_some() {
        return;
    }
    for index in 0..game.players.len() {
        replace_ship(game, index);
    }
    let mut people = game.players.iter().filter(|player| !player.is_recorded);
    if !people.all(|player| player.is_fallen()) {
        return;
    }
    if tick.setup().plan.mode == Mode::Arcade {
        game.timers.offer = Some(OFFER_TICKS);
    } else {
        game.tally.finish(Ending::Lost, tick);
    }
}

fn replace_ship(game: &mut Game, index: usize) {
    let has_rescuer = has_rescuer(game, index);
    let player = &mut game.players[index];
    let returning = Life::Returning {
        ticks_left: RETURN_TICKS,
    };
    match &mut player.life {
        Life::Flying | Life::Hit { .. } => {}
        Life::Returning { ticks_left: 0 } => player.launch(player.home, NEW_SHIP_SHIELD_TICKS),
        Life::Returning { ticks_left } => *ticks_left -= 1,
        Life::Fallen { ticks_waited, .. } => {
            // With no ship in reserve it may wait for ever.
            *ticks_waited = ticks_waited.checked_add(1).unwrap_or(RESCUE_TICKS);
            if has_rescuer && *ticks_waited < RESCUE_TICKS {
                return;
            }
            if player.is_recorded {
                if *ticks_waited >= RESCUE_TICKS {
                    player.life = returning;
                }
            } else if game.tally.lives > 0 {
                game.tally.lives -= 1;
                player.life = returning;
            }
        }
    }
}

/// Whether an offer with these ticks left takes an answer.
pub fn is_offer_listening(ticks_left: u16) -> bool {
    ticks_left <= OFFER_TICKS - DEAF_TICKS
}

/// Runs one of the ticks in which a continue is offered. Fire takes it, and Refrain turns it down.
pub fn offer_continue(game: &mut Game, tick: &mut Tick<Game>) {
    let Some(ticks_left) = game.timers.offer else {
        return;
    };
    let is_listening = is_offer_listening(ticks_left);
    let is_refused = has_anyone_pressed(game, Act::Refrain, tick);
    if is_listening && has_anyone_pressed(game, Act::Fire, tick) {
        game.timers.offer = None;
        game.tally.use_continue(starting_lives(tick.setup().plan));
        for player in &mut game.players {
            if player.is_fallen() {
                player.launch(player.home, NEW_SHIP_SHIELD_TICKS);
            }
        }
        tick.emit(Event::Continued);
    } else if is_refused && !is_listening {
        // It is a late try at undoing the hit, and more may follow.
        game.timers.offer = Some(OFFER_TICKS);
    } else if is_refused || ticks_left == 0 {
        game.timers.offer = None;
        game.tally.finish(Ending::Lost, tick);
    } else {
        game.timers.offer = Some(ticks_left - 1);
    }
}

fn has_anyone_pressed(game: &Game, act: Act, tick: &Tick<Game>) -> bool {
    for (index, player) in game.players.iter().enumerate() {
        if !player.is_recorded && tick.input().player(index).pressed(act) {
            return true;
        }
    }
    false
}
