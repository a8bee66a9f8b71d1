//! What the player's shots and lasers do to enemies and bosses.

use super::boss::Fight;
use super::enemy::Enemy;
use super::event::{Event, Events};
use super::field::FIELD;
use super::look::Look;
use super::ship::Ship;
use super::tally::Tally;
use super::weapon::Weapon;
use std::cell::RefCell;
use tierce::bullets::{Arena, Bullet, Pool};
use tierce::prelude::*;

/// The wide shot fires on every tick whose number is a multiple of this.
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
const LASER_RADIUS: f32 = 6.0;
/// Where a laser that meets nothing ends, above the field.
const LASER_REACH: f32 = -20.0;
/// For how many ticks a target shows a strike.
pub const FLASH_TICKS: u8 = 4;
const STRIKE_POINTS: u32 = 1;
/// A circle with a negative radius touches nothing.
const UNTOUCHABLE: f32 = -1.0;

/// The parts of the game that the player's fire acts on, for the length of one tick.
///
/// A target is an index: each enemy's own, and one past the last for the boss.
pub struct Attack<'a> {
    pub shots: &'a mut Pool,
    pub targets: Targets<'a>,
    pub tick_number: u32,
}

/// What can be struck, and what is told of a strike.
pub struct Targets<'a> {
    pub enemies: &'a mut Vec<Enemy>,
    pub boss: Option<&'a mut Fight>,
    pub tally: &'a mut Tally,
    pub events: &'a mut dyn Events,
}

impl Attack<'_> {
    /// Fires the weapon of the player or of the echo.
    pub fn fire(&mut self, ship: &mut Ship) {
        let is_volley = self.tick_number.is_multiple_of(VOLLEY_EVERY);
        if is_volley && ship.weapon != Weapon::None {
            self.targets.events.emit(Event::Fired(ship.weapon));
        }
        ship.laser_end = LASER_REACH;
        match ship.weapon {
            Weapon::Wide if is_volley => self.fire_fan(ship.position),
            Weapon::Laser => self.fire_laser(ship),
            Weapon::Wide | Weapon::None => {}
        }
    }

    fn fire_fan(&mut self, from: Vec2) {
        for velocity in FAN {
            let muzzle = from + vec2(velocity.x * 2.0, 0.0);
            let shot = Bullet::new(muzzle, velocity, SHOT_RADIUS, ());
            self.shots.spawn(shot);
        }
    }

    /// The laser strikes the nearest target above the ship, and ends there.
    fn fire_laser(&mut self, ship: &mut Ship) {
        let from = ship.position;
        let mut nearest = None;
        for target in 0..self.targets.count() {
            let (center, radius) = self.targets.circle(target);
            let is_in_line = (center.x - from.x).abs() < radius + LASER_RADIUS;
            if radius > 0.0 && center.y < from.y && is_in_line {
                let end = math::min(center.y + radius * 0.7, from.y);
                if nearest.is_none() || end.total_cmp(&ship.laser_end).is_ge() {
                    nearest = Some(target);
                    ship.laser_end = end;
                }
            }
        }
        if let Some(target) = nearest {
            let place = vec2(from.x, ship.laser_end);
            self.targets.strike(target, LASER_DAMAGE, place);
        }
    }

    /// Moves the shots. Each that meets a target strikes it and is spent.
    pub fn move_shots(&mut self) {
        if self.shots.is_empty() {
            return;
        }
        self.shots.step(Arena::new(FIELD.grown(SHOT_MARGIN)));
        // The pool reads every circle before the first strike, so the two borrows never overlap.
        let count = self.targets.count();
        let targets = RefCell::new(&mut self.targets);
        let circles = (0..count).map(|target| targets.borrow().circle(target));
        self.shots.collide(circles, |target, shot| {
            let mut targets = targets.borrow_mut();
            targets.strike(target, SHOT_DAMAGE, shot.position);
            true
        });
    }
}

impl Targets<'_> {
    fn count(&self) -> usize {
        match self.boss {
            Some(_) => self.enemies.len() + 1,
            None => self.enemies.len(),
        }
    }

    /// A target's centre and radius. An enemy that is out of sight cannot be struck.
    #[inline]
    fn circle(&self, target: usize) -> (Vec2, f32) {
        match (self.enemies.get(target), &self.boss) {
            (Some(enemy), _) if enemy.is_in_sight() => (enemy.position, enemy.radius()),
            (Some(enemy), _) => (enemy.position, UNTOUCHABLE),
            (None, Some(fight)) => (fight.position, fight.radius()),
            (None, None) => (Vec2::ZERO, UNTOUCHABLE),
        }
    }

    fn strike(&mut self, target: usize, damage: i32, place: Vec2) {
        if let Some(enemy) = self.enemies.get_mut(target) {
            enemy.health -= damage;
            enemy.flash = FLASH_TICKS;
        } else if let Some(fight) = &mut self.boss
            && !fight.is_resting()
        {
            fight.health -= damage;
            fight.flash = FLASH_TICKS;
        } else {
            // A resting boss is shielded, but firing at it keeps the chain.
            self.tally.keep_chain();
            return;
        }
        self.tally.earn(STRIKE_POINTS);
        self.events.emit(Event::Struck(place));
    }

    /// Removes the enemies that have no health left, stops their fire, and scores them.
    pub fn remove_destroyed(&mut self, bullets: &mut Pool<Look>) {
        for enemy in self.enemies.extract_if(.., |enemy| enemy.health <= 0) {
            if let Some(emitter) = enemy.emitter {
                bullets.stop(emitter);
            }
            self.tally.earn(enemy.points());
            self.tally.add_link();
            self.events.emit(Event::Destroyed {
                place: enemy.position,
                radius: enemy.radius(),
            });
        }
    }
}
