//! What fire does once it reaches a foe: whether it hurts, and whose points it earns.

use super::card::Source;
use super::craft::{CraftId, Fleet};
use super::enemy::traits;
use super::event::{Event, Events};
use super::foe::{FLASH_TICKS, Foe, Role};
use super::spec::Kind;
use super::tally::Tally;
use tierce::prelude::*;

const STRIKE_POINTS: u32 = 1;
const PART_POINTS: u32 = 500;
/// Two craft that strike one foe make crossfire if they are at least this far apart.
pub const CROSSFIRE_DISTANCE: f32 = 40.0;
/// Strikes and kills in crossfire earn this many times as much.
const CROSSFIRE_FACTOR: u32 = 2;
/// Crossfire on one foe adds this many links, once in so many ticks.
const CROSSFIRE_LINKS: u32 = 2;
const CROSSFIRE_WAIT_TICKS: u8 = 20;

/// A shot, or one tick of a laser, as it reaches a foe.
pub struct Strike {
    pub shooter: CraftId,
    pub place: Vec2,
    /// The direction in which the fire flies.
    pub heading: Vec2,
    pub damage: i32,
}

/// What can be struck, and what is told of a strike, for the length of one tick.
pub struct Targets<'a> {
    pub fleet: Fleet,
    pub foes: &'a mut [Foe],
    pub tally: &'a mut Tally,
    pub events: &'a mut dyn Events,
}

impl Targets<'_> {
    pub fn strike(&mut self, index: usize, strike: &Strike) {
        let foe = &mut self.foes[index];
        if foe.health <= 0 {
            return;
        }
        if foe.kind() == Some(Kind::Post) || is_shielded(foe, strike, &self.fleet) {
            self.events.emit(Event::Deflected(strike.place));
            return;
        }
        foe.remember_strike(strike.shooter);
        if foe.guard.lock.is_some_and(|lock| !lock.is_open) {
            self.events.emit(Event::Deflected(strike.place));
            return;
        }
        self.events.emit(Event::Struck(strike.place));

        let source = self.credit(index, strike.shooter);
        self.earn(source, STRIKE_POINTS, strike.place);
        for other in 0..self.foes.len() {
            if self.foes[other].shares_strikes_with(&self.foes[index]) {
                self.hurt(other, strike.damage, source);
            }
        }
    }

    fn hurt(&mut self, index: usize, damage: i32, source: Source) {
        let foe = &mut self.foes[index];
        if foe.health <= 0 {
            return;
        }
        foe.health -= damage;
        foe.flash = FLASH_TICKS;
        let points = match foe.role {
            _ if foe.health > 0 => return,
            Role::Enemy(enemy) => traits(enemy.kind).points,
            Role::Part(_) => PART_POINTS,
            Role::Core | Role::Wing(_) => return,
        };
        let place = foe.position;
        self.earn(source, points, place);
    }

    fn earn(&mut self, source: Source, mut points: u32, place: Vec2) {
        if source == Source::Crossfire {
            points *= CROSSFIRE_FACTOR;
        }
        self.tally.earn(source, points, place, self.events);
    }

    /// Says whose points a strike earns, and feeds the multiplier if it is crossfire.
    fn credit(&mut self, index: usize, shooter: CraftId) -> Source {
        let Some(from) = self.crossing_craft(index, shooter) else {
            return if shooter.is_echo() {
                Source::EchoFire
            } else {
                Source::Fire
            };
        };
        let foe = &mut self.foes[index];
        if foe.crossfire_wait == 0 {
            foe.crossfire_wait = CROSSFIRE_WAIT_TICKS;
            let place = foe.position;
            self.events.emit(Event::Crossfire { place, from });
            self.tally.add_links(CROSSFIRE_LINKS, self.events);
        }
        Source::Crossfire
    }

    /// The places of the shooter and of a craft far from it that is striking the same foe, or
    /// another lock of its group.
    fn crossing_craft(&self, index: usize, shooter: CraftId) -> Option<[Vec2; 2]> {
        let own_place = self.fleet.place(shooter)?;
        for foe in self.foes.iter() {
            if !foe.shares_strikes_with(&self.foes[index]) {
                continue;
            }
            for striker in foe.strikers() {
                if let Some(place) = self.fleet.place(striker)
                    && place.distance(own_place) >= CROSSFIRE_DISTANCE
                {
                    return Some([own_place, place]);
                }
            }
        }
        None
    }
}

fn is_shielded(foe: &Foe, strike: &Strike, fleet: &Fleet) -> bool {
    let Some(from) = fleet.place(strike.shooter) else {
        return foe.guard.shields_from(strike.heading);
    };
    // A ship that brushes past a foe could outrun its shield, and so would need no decoy.
    let lacks_decoy = foe.guard.shield.is_some() && fleet.count() == 1;
    // From close beside a foe, fire that flies straight up would slip in behind its shield.
    let faces_shooter = foe.guard.shields_from(foe.position - from);
    lacks_decoy || faces_shooter || foe.guard.shields_from(strike.heading)
}
