//! What the fire of ships and echoes does to foes.

use super::card::Source;
use super::craft::{CraftId, Fleet, MOST_CRAFT};
use super::enemies;
use super::enemy::traits;
use super::event::{Event, Events};
use super::field::FIELD;
use super::foe::{FLASH_TICKS, Foe, Role};
use super::game::{Game, MOST_FOES};
use super::spec::Kind;
use super::tally::Tally;
use super::weapon::Weapon;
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

const STRIKE_POINTS: u32 = 1;
const PART_POINTS: u32 = 500;
/// Two craft that strike one foe make crossfire if they are at least this far apart.
pub const CROSSFIRE_DISTANCE: f32 = 40.0;
/// Strikes and kills in crossfire earn this many times as much.
const CROSSFIRE_FACTOR: u32 = 2;
/// Crossfire on one foe adds this many links, once in so many ticks.
const CROSSFIRE_LINKS: u32 = 2;
const CROSSFIRE_WAIT_TICKS: u8 = 20;
/// For destroying a lock, a warden or a phantom.
const ENCOUNTER_LINKS: u32 = 20;
/// Destroying a foe of at least this radius makes everything stand still for so long.
const HEAVY_RADIUS: f32 = 17.0;
const KILL_FREEZE_TICKS: u8 = 3;

pub fn fire_all(game: &mut Game, tick: &mut Tick<Game>) {
    open_locks(&mut game.foes, tick);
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
            Weapon::Laser => craft.laser_end = targets.fire_laser(id, craft.position),
            Weapon::Wide | Weapon::None => {}
        }
    }
    targets.move_shots(&mut game.shots);
    remove_destroyed(game, tick);
}

fn fire_fan(shots: &mut Pool<CraftId>, shooter: CraftId, from: Vec2) {
    for velocity in FAN {
        let muzzle = from + vec2(velocity.x * 2.0, 0.0);
        shots.spawn(Bullet::new(muzzle, velocity, SHOT_RADIUS, shooter));
    }
}

/// Opens each group of locks whose every lock is being struck, by as many craft as it has locks.
fn open_locks(foes: &mut [Foe], events: &mut dyn Events) {
    for index in 0..foes.len() {
        let Some(mut lock) = foes[index].guard.lock else {
            continue;
        };
        let was_open = lock.is_open;
        lock.is_open = is_group_held(foes, lock.group);
        foes[index].guard.lock = Some(lock);
        if lock.is_open && !was_open {
            events.emit(Event::Unlocked(foes[index].position));
        }
    }
}

fn is_group_held(foes: &[Foe], group: u32) -> bool {
    let mut locks = 0;
    let mut is_striking = [false; MOST_CRAFT];
    for foe in foes {
        if foe.guard.lock_group() != Some(group) {
            continue;
        }
        if !foe.is_being_struck() {
            return false;
        }
        locks += 1;
        for striker in foe.strikers() {
            is_striking[striker.index()] = true;
        }
    }
    is_striking.iter().filter(|&&is| is).count() >= locks
}

/// A shot, or one tick of a laser, as it reaches a foe.
struct Strike {
    shooter: CraftId,
    place: Vec2,
    /// The direction in which the fire flies.
    heading: Vec2,
    damage: i32,
}

/// What can be struck, and what is told of a strike, for the length of one tick.
struct Targets<'a> {
    fleet: Fleet,
    foes: &'a mut [Foe],
    tally: &'a mut Tally,
    events: &'a mut dyn Events,
}

impl Targets<'_> {
    /// The laser strikes the nearest foe above the craft. Returns how far up it reaches.
    fn fire_laser(&mut self, shooter: CraftId, from: Vec2) -> f32 {
        let mut nearest = None;
        let mut reach = LASER_REACH;
        for (index, foe) in self.foes.iter().enumerate() {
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
            self.strike(index, &strike);
        }
        reach
    }

    /// Moves the shots. Each that meets a foe strikes it and is spent.
    fn move_shots(&mut self, shots: &mut Pool<CraftId>) {
        if shots.is_empty() {
            return;
        }
        shots.step(Arena::new(FIELD.grown(SHOT_MARGIN)));
        let mut circles = [(Vec2::ZERO, UNTOUCHABLE); MOST_FOES];
        for (circle, foe) in circles.iter_mut().zip(self.foes.iter()) {
            if foe.can_be_struck() {
                *circle = (foe.position, foe.radius);
            }
        }
        let circles = circles.into_iter().take(self.foes.len());
        shots.collide(circles, |index, shot| {
            if self.foes[index].guard.ignores(shot.data) {
                return false;
            }
            let strike = Strike {
                shooter: shot.data,
                place: shot.position,
                heading: shot.velocity,
                damage: SHOT_DAMAGE,
            };
            self.strike(index, &strike);
            true
        });
    }

    fn strike(&mut self, index: usize, strike: &Strike) {
        let foe = &mut self.foes[index];
        if foe.health <= 0 {
            return;
        }
        // From close beside a foe, fire that flies straight up would slip in behind its shield.
        let shooter = self.fleet.place(strike.shooter);
        let faces_shooter = shooter.is_some_and(|from| foe.guard.shields_from(foe.position - from));
        let is_shielded = faces_shooter || foe.guard.shields_from(strike.heading);
        if foe.kind() == Some(Kind::Post) || is_shielded {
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
        let group = self.foes[index].guard.lock_group();
        for other in 0..self.foes.len() {
            let is_linked = group.is_some() && self.foes[other].guard.lock_group() == group;
            if other == index || is_linked {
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
        let group = self.foes[index].guard.lock_group();
        for (other, foe) in self.foes.iter().enumerate() {
            let is_linked = group.is_some() && foe.guard.lock_group() == group;
            if other != index && !is_linked {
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

/// Removes the enemies and parts that have no health left. A boss's middle ends its phase instead.
fn remove_destroyed(game: &mut Game, tick: &mut Tick<Game>) {
    let is_gone = |foe: &Foe| foe.is_destroyed() && !matches!(foe.role, Role::Core);
    while let Some(index) = game.foes.iter().position(is_gone) {
        let mut foe = game.foes.remove(index);
        foe.gun.stop(&mut game.bullets);
        let place = foe.position;
        let radius = foe.radius;
        if foe.guard.is_any() {
            game.tally.add_links(ENCOUNTER_LINKS, tick);
        }
        let Some(kind) = foe.kind() else {
            tick.emit(Event::PartBroken { place, radius });
            game.freeze(KILL_FREEZE_TICKS);
            continue;
        };
        tick.emit(Event::Destroyed { place, radius });
        game.tally.card.enemies.done += 1;
        if foe.guard.is_any() {
            game.tally.card.encounters.done += 1;
        }
        if radius >= HEAVY_RADIUS {
            game.freeze(KILL_FREEZE_TICKS);
        }
        if kind == Kind::Pod {
            enemies::burst_pod(game, place);
        }
    }
}
