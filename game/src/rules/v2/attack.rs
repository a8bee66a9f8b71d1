//! Fires the weapons of ships and echoes, and finds the foes that their fire reaches.

use super::craft::CraftId;
use super::event::Event;
use super::field::FIELD;
use super::game::{Game, MOST_FOES};
use super::strikes::{Strike, Targets};
use super::weapon::Weapon;
use super::{kills, locks};
use tierce::bullets::{Arena, Bullet, Pool};
use tierce::prelude::*;

/// The wide shot fires once in so many ticks.
const VOLLEY_EVERY: u32 = 4;
const SHOT_RADIUS: f32 = 4.0;
const SHOT_DAMAGE: i32 = 4;
/// Shots are removed this far outside the field.
const SHOT_MARGIN: f32 = 12.0;
/// The wide shot's five velocities.
const FAN: [Vec2; 5] = [
    vec2(-3.4, -11.5),
    vec2(-1.3, -12.0),
    vec2(0.0, -12.0),
    vec2(1.3, -12.0),
    vec2(3.4, -11.5),
];
/// On every tick.
const LASER_DAMAGE: i32 = 5;
pub const LASER_RADIUS: f32 = 6.0;
/// Where a laser that meets nothing ends, above the field.
const LASER_REACH: f32 = -20.0;
/// A circle with a negative radius touches nothing.
const UNTOUCHABLE: f32 = -1.0;

pub fn fire_all(game: &mut Game, tick: &mut Tick<Game>) {
    locks::open_groups(&mut game.foes, tick);
    let is_volley = game.timers.clock.is_multiple_of(VOLLEY_EVERY);
    let mut targets = Targets {
        fleet: game.fleet(),
        foes: &mut game.foes,
        tally: &mut game.tally,
        events: tick,
    };
    for id in CraftId::all() {
        if targets.fleet.place(id).is_none() {
            continue;
        }
        let player = &mut game.players[id.player()];
        let craft = match id.echo_slot().and_then(|slot| player.echoes[slot].as_mut()) {
            Some(echo) => &mut echo.craft,
            None => &mut player.ship,
        };
        if is_volley && craft.weapon != Weapon::None && !id.is_echo() {
            targets.events.emit(Event::Fired(craft.weapon));
        }
        match craft.weapon {
            Weapon::Wide if is_volley => fire_fan(&mut game.shots, id, craft.position),
            Weapon::Laser => craft.laser_end = fire_laser(&mut targets, id, craft.position),
            Weapon::Wide | Weapon::None => {}
        }
    }
    move_shots(&mut targets, &mut game.shots);
    kills::remove_destroyed(game, tick);
}

fn fire_fan(shots: &mut Pool<CraftId>, shooter: CraftId, from: Vec2) {
    for velocity in FAN {
        let muzzle = from + vec2(velocity.x * 2.0, 0.0);
        shots.spawn(Bullet::new(muzzle, velocity, SHOT_RADIUS, shooter));
    }
}

/// The laser strikes the nearest foe above the craft. Returns how far up it reaches.
fn fire_laser(targets: &mut Targets, shooter: CraftId, from: Vec2) -> f32 {
    let mut nearest = None;
    let mut reach = LASER_REACH;
    for (index, foe) in targets.foes.iter().enumerate() {
        let is_in_line = (foe.position.x - from.x).abs() < foe.radius + LASER_RADIUS;
        let is_target = foe.can_be_struck() && !foe.guard.ignores(shooter);
        let end = math::min(foe.position.y + foe.radius * 0.7, from.y);
        if is_target && is_in_line && foe.position.y < from.y && end > reach {
            nearest = Some(index);
            reach = end;
        }
    }
    if let Some(index) = nearest {
        let strike = Strike {
            shooter,
            place: vec2(from.x, reach),
            heading: Vec2::NEG_Y,
            damage: LASER_DAMAGE,
        };
        targets.strike(index, &strike);
    }
    reach
}

/// Moves the shots. Each that meets a foe strikes it and is spent.
fn move_shots(targets: &mut Targets, shots: &mut Pool<CraftId>) {
    if shots.is_empty() {
        return;
    }
    shots.step(Arena::new(FIELD.grown(SHOT_MARGIN)));
    let mut circles = [(Vec2::ZERO, UNTOUCHABLE); MOST_FOES];
    for (circle, foe) in circles.iter_mut().zip(targets.foes.iter()) {
        if foe.can_be_struck() {
            *circle = (foe.position, foe.radius);
        }
    }
    let circles = circles.into_iter().take(targets.foes.len());
    shots.collide(circles, |index, shot| {
        if targets.foes[index].guard.ignores(shot.data) {
            return false;
        }
        let strike = Strike {
            shooter: shot.data,
            place: shot.position,
            heading: shot.velocity,
            damage: SHOT_DAMAGE,
        };
        targets.strike(index, &strike);
        true
    });
}
