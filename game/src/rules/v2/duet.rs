//! What only two players can do: strike chords, shelter each other and revive each other.

use super::card::Source;
use super::craft::{CraftId, MOST_ECHOES};
use super::echo::ECHO_RADIUS;
use super::event::Event;
use super::game::Game;
use super::player::{BEADS, Life, Player};
use super::trail::TRAIL_TICKS;
use tierce::prelude::*;

/// A chord sweeps away the bullets this near to where the trails cross.
pub const CHORD_RADIUS: f32 = 48.0;
const CHORD_WAIT_TICKS: u8 = 150;
const CHORD_POINTS: u32 = 200;
const POINTS_PER_SWEPT_BULLET: u32 = 20;
const CHORD_LINKS: u32 = 20;
/// A trail is tested for a crossing in pieces of this many ticks.
const PIECE_TICKS: u16 = 3;
/// A ship this near to a bead takes it.
pub const BEAD_RADIUS: f32 = 24.0;
/// Beads can be taken only on every so many ticks, so that a short path still takes a moment.
const BEAD_TICKS: u16 = 8;
const REVIVED_SHIELD_TICKS: u16 = 120;
/// A player can be revived only once in so many ticks. Without this, two ships that sit side by side
/// would take each other's beads for ever.
const REVIVAL_WAIT_TICKS: u16 = 20 * 60;
/// A sheltered ship is safe for this long, which is time enough to step out of a laser.
const SHELTERED_TICKS: u16 = 60;

pub fn play_together(game: &mut Game, tick: &mut Tick<Game>) {
    if game.players.len() < 2 {
        return;
    }
    game.timers.chord_wait = game.timers.chord_wait.saturating_sub(1);
    for player in &mut game.players {
        player.revival_wait = player.revival_wait.saturating_sub(1);
    }
    for index in 0..2 {
        if game.players[index].life == Life::Flying {
            strike_chord(game, index, tick);
            take_bead(game, index, tick);
        }
    }
}

pub fn partner_of(index: usize) -> usize {
    1 - index
}

fn strike_chord(game: &mut Game, index: usize, tick: &mut Tick<Game>) {
    let player = &game.players[index];
    let partner = &game.players[partner_of(index)];
    let can_strike = game.timers.chord_wait == 0 && partner.life == Life::Flying;
    if !can_strike || !has_crossed_trail(player, partner) {
        return;
    }
    let place = player.ship.position;
    game.timers.chord_wait = CHORD_WAIT_TICKS;
    tick.emit(Event::Chord(place));
    let swept = game.sweep(place, CHORD_RADIUS, tick);
    // With nothing to fight it only sounds, or the pauses between stages would be for farming.
    if !game.foes.is_empty() {
        let points = CHORD_POINTS + POINTS_PER_SWEPT_BULLET * swept;
        game.tally.earn(Source::Chord, points, place, tick);
        game.tally.add_links(CHORD_LINKS, tick);
    }
}

/// Whether the player's last step went across the partner's trail.
fn has_crossed_trail(player: &Player, partner: &Player) -> bool {
    let step = [player.ship.previous, player.ship.position];
    for start in (0..TRAIL_TICKS).step_by(PIECE_TICKS.into()) {
        let end = (start + PIECE_TICKS).min(TRAIL_TICKS - 1);
        let piece = [start, end].map(|ticks| partner.trail.step(ticks).position);
        if straddles(step, piece) && straddles(piece, step) {
            return true;
        }
    }
    false
}

/// Whether a segment's two ends are on different sides of the line through another's.
fn straddles(segment: [Vec2; 2], line: [Vec2; 2]) -> bool {
    let is_left = |point: Vec2| (line[1] - line[0]).perp_dot(point - line[0]) > 0.0;
    is_left(segment[0]) != is_left(segment[1])
}

/// Takes the next bead on a fallen partner's path, and with the last one revives the partner.
fn take_bead(game: &mut Game, index: usize, tick: &mut Tick<Game>) {
    let ship = game.players[index].ship.position;
    let partner = &mut game.players[partner_of(index)];
    let Life::Fallen {
        ticks_waited,
        beads_taken,
    } = partner.life
    else {
        return;
    };
    let place = partner.bead(beads_taken);
    let is_time = partner.revival_wait == 0 && ticks_waited.is_multiple_of(BEAD_TICKS);
    if !is_time || ship.distance(place) > BEAD_RADIUS {
        return;
    }
    tick.emit(Event::BeadTaken {
        place,
        index: beads_taken,
    });
    if beads_taken + 1 == BEADS {
        partner.launch(place, REVIVED_SHIELD_TICKS);
        partner.revival_wait = REVIVAL_WAIT_TICKS;
        tick.emit(Event::Revived(place));
    } else {
        partner.life = Life::Fallen {
            ticks_waited,
            beads_taken: beads_taken + 1,
        };
    }
}

/// The partner's echo that a player's ship is inside, if any.
pub fn shelter_of(game: &Game, index: usize) -> Option<CraftId> {
    let ship = game.players[index].ship.position;
    for slot in 0..MOST_ECHOES {
        let id = CraftId::echo(partner_of(index), slot);
        if let Some(echo) = game.loyal_echo(id)
            && echo.strength > 0
            && echo.craft.position.distance(ship) < ECHO_RADIUS
        {
            return Some(id);
        }
    }
    None
}

/// Lets a partner's echo take a hit of any kind for this player. Returns whether one did.
///
/// That wears the echo out. If it could take several, two ships that sit in each other's echoes
/// would never be hit.
pub fn shelter(game: &mut Game, index: usize, tick: &mut Tick<Game>) -> bool {
    let Some(echo) = shelter_of(game, index).and_then(|id| game.echo_mut(id)) else {
        return false;
    };
    echo.wear(echo.strength);
    let player = &mut game.players[index];
    player.shield = SHELTERED_TICKS;
    tick.emit(Event::Sheltered(player.ship.position));
    true
}
