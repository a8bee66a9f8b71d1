//! What foes, their bullets and their lasers do to ships and echoes.

use super::card::Source;
use super::craft::{CraftId, MOST_CRAFT, MOST_PLAYERS};
use super::echo::{ECHO_GRAZE_RADIUS, ECHO_RADIUS};
use super::event::{Event, Events};
use super::field::FIELD;
use super::game::Game;
use super::look::Look;
use super::player::{GRAZE_RADIUS, HIT_RADIUS, Player};
use super::tally::Tally;
use super::{beams, duet, lives};
use tierce::bullets::Target;
use tierce::prelude::*;

/// Bullets are removed this far outside the field.
const BULLET_MARGIN: f32 = 24.0;
const GRAZE_POINTS: u32 = 10;
/// What a ship's graze adds to its meter.
const GRAZE_CHARGE: u16 = 12;
const ECHO_GRAZE_POINTS: u32 = 20;
const ABSORBING_POINTS: u32 = 30;

pub fn face_all(game: &mut Game, tick: &mut Tick<Game>) {
    let targets = targets(game);
    let mut is_hit = [false; MOST_PLAYERS];
    move_bullets(game, &targets, &mut is_hit, tick);
    move_lasers(game, &targets, &mut is_hit, tick);
    absorb_bullets(game, tick);
    for (index, is_shot) in is_hit.into_iter().enumerate().take(game.players.len()) {
        if (is_shot || is_rammed(game, index)) && !duet::shelter(game, index, tick) {
            lives::take_hit(game, index, tick);
        }
    }
}

fn is_exposed(game: &Game, player: usize) -> bool {
    game.players[player].can_be_hit() && game.tally.ending.is_none()
}

/// Ships can be hit and grazed. Echoes can only be grazed here, since they absorb only some bullets.
fn targets(game: &Game) -> [Target; MOST_CRAFT] {
    let mut targets = [Target::ABSENT; MOST_CRAFT];
    for id in CraftId::all() {
        let Some(craft) = game.craft(id) else {
            continue;
        };
        let target = Target::new(craft.previous, craft.position);
        if id.is_echo() {
            targets[id.index()] = target.graze_radius(ECHO_GRAZE_RADIUS);
        } else if is_exposed(game, id.player()) {
            targets[id.index()] = target.hit_radius(HIT_RADIUS).graze_radius(GRAZE_RADIUS);
        }
    }
    targets
}

fn move_bullets(
    game: &mut Game,
    targets: &[Target; MOST_CRAFT],
    is_hit: &mut [bool; MOST_PLAYERS],
    tick: &mut Tick<Game>,
) {
    let bounds = FIELD.grown(BULLET_MARGIN);
    let aim = game.quarry().ship.position;
    let patterns = &tick.setup().patterns;
    let mut last_fired = None;
    let bullets = &mut game.bullets;
    let contacts =
        bullets.step_scripted_among(bounds, targets, aim, patterns, &mut game.rng, |shot| {
            let look = Look::of_label(shot.label);
            last_fired = Some(look);
            (look.radius(), look)
        });
    for contact in contacts {
        let id = CraftId::from_index(contact.target);
        if contact.hit {
            is_hit[id.player()] = true;
        } else {
            let player = &mut game.players[id.player()];
            graze(id, contact.bullet.position, player, &mut game.tally, tick);
        }
    }
    if let Some(look) = last_fired {
        tick.emit(Event::EnemyFired(look));
    }
}

fn move_lasers(
    game: &mut Game,
    targets: &[Target; MOST_CRAFT],
    is_hit: &mut [bool; MOST_PLAYERS],
    tick: &mut Tick<Game>,
) {
    let middle = game.fight.map_or(Vec2::ZERO, |fight| fight.position);
    beams::carry(&mut game.lasers, &game.foes, middle, tick);
    let fleet = game.fleet();
    for contact in game.lasers.step(targets) {
        let id = CraftId::from_index(contact.target);
        // A fence never ends, so grazing one would be points for nothing.
        let is_fence = contact.data.mount == beams::Mount::Fence;
        if contact.hit {
            is_hit[id.player()] = true;
        } else if !is_fence && let Some(place) = fleet.place(id) {
            let player = &mut game.players[id.player()];
            graze(id, place, player, &mut game.tally, tick);
        }
    }
}

/// A ship's graze feeds its meter, and an echo's feeds the multiplier.
fn graze(id: CraftId, place: Vec2, owner: &mut Player, tally: &mut Tally, events: &mut dyn Events) {
    let player = id.player() as u8;
    if id.is_echo() {
        events.emit(Event::EchoGrazed { place, player });
        tally.earn(Source::EchoGraze, ECHO_GRAZE_POINTS, place, events);
        tally.add_links(1, events);
        return;
    }
    events.emit(Event::Grazed { place, player });
    tally.grazes = tally.grazes.saturating_add(1);
    tally.earn(Source::Graze, GRAZE_POINTS, place, events);
    if owner.charge(GRAZE_CHARGE) {
        events.emit(Event::MeterFull { player });
    }
}

/// Each echo turns the bullets inside it into score, for as long as it has strength.
fn absorb_bullets(game: &mut Game, tick: &mut Tick<Game>) {
    for (player, owner) in (0..).zip(&mut game.players) {
        for echo in owner.echoes.iter_mut().flatten() {
            if echo.turned.is_some() {
                continue;
            }
            let center = echo.craft.position;
            game.bullets.retain(|bullet| {
                let place = bullet.position;
                let reach = ECHO_RADIUS + bullet.radius;
                if place.distance_squared(center) > reach * reach || echo.strength == 0 {
                    return true;
                }
                let Some(weight) = bullet.data.weight() else {
                    return true;
                };
                echo.wear(weight);
                tick.emit(Event::Absorbed { place, player });
                let tally = &mut game.tally;
                tally.earn(Source::Absorb, ABSORBING_POINTS, place, tick);
                false
            });
        }
    }
}

/// Whether the player is hit by flying into a foe.
fn is_rammed(game: &Game, player: usize) -> bool {
    if !is_exposed(game, player) {
        return false;
    }
    let ship = game.players[player].ship.position;
    for foe in &game.foes {
        if let Some(radius) = foe.solid_radius()
            && foe.position.distance(ship) < radius
        {
            return true;
        }
    }
    false
}
