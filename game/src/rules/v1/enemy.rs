//! The enemies of waves: when they enter, how they fly and when they fire.

use super::field::FIELD;
use super::guns::Guns;
use super::setup::Setup;
use super::stage::{Kind, Route, Side, Wave};
use serde::{Deserialize, Serialize};
use tierce::bullets::Emitter;
use tierce::prelude::*;

pub const MOST_ENEMIES: usize = 300;
/// Enemies hold their fire below this, where a shot could not be dodged.
const LOWEST_SHOT: f32 = 330.0;
/// They also hold it this near an edge.
const FIRING_MARGIN: f32 = 12.0;
/// An enemy this far outside the field has left. Every route starts nearer.
const EXIT_MARGIN: f32 = 45.0;
/// For this long an enemy cannot be struck, so that none dies before it is seen.
const ENTRANCE_TICKS: u16 = 40;

#[derive(Clone, Serialize, Deserialize)]
pub struct Enemy {
    pub kind: Kind,
    pub position: Vec2,
    /// Its position a tick ago.
    pub previous: Vec2,
    pub health: i32,
    /// Ticks for which it still shows a strike.
    pub flash: u8,
    pub age: u16,
    route: Route,
    /// Where along its edge of the field it entered.
    entry: f32,
    mirrored: bool,
    /// The index of its pattern, until it starts firing.
    pattern: Option<u16>,
    pub emitter: Option<Emitter>,
}

impl Enemy {
    /// The enemy with this index in a wave, before its first move.
    fn new(wave: &Wave, index: u8, setup: &Setup) -> Self {
        let health = match wave.enemy {
            Kind::Dart => 12,
            Kind::Kite => 70,
            Kind::Hive => 420,
            Kind::Tower => 1200,
        };
        let pattern = setup.pattern_index(&wave.pattern);
        Self {
            kind: wave.enemy,
            position: -Vec2::ONE,
            previous: -Vec2::ONE,
            health,
            flash: 0,
            age: 0,
            route: wave.route,
            entry: f32::from(wave.x) + f32::from(wave.step) * f32::from(index),
            mirrored: false,
            pattern: pattern.map(|index| index as u16),
            emitter: None,
        }
    }

    pub fn radius(&self) -> f32 {
        match self.kind {
            Kind::Dart => 9.0,
            Kind::Kite => 13.0,
            Kind::Hive => 20.0,
            Kind::Tower => 28.0,
        }
    }

    /// What destroying it earns, before the multiplier.
    pub fn points(&self) -> u32 {
        match self.kind {
            Kind::Dart => 100,
            Kind::Kite => 300,
            Kind::Hive => 1500,
            Kind::Tower => 4000,
        }
    }

    /// Only then can it be struck.
    pub fn is_in_sight(&self) -> bool {
        FIELD.contains(self.position) && self.age >= ENTRANCE_TICKS
    }

    /// Every route leaves the field, so a wave cannot hold the stage up.
    fn has_left(&self) -> bool {
        !FIELD.grown(EXIT_MARGIN).contains(self.position)
    }

    fn place_on_route(&self) -> Vec2 {
        let entry = self.entry;
        let time = f32::from(self.age);
        let mut place = match self.route {
            Route::Dive => vec2(entry, -20.0 + 1.9 * time),
            Route::Swoop => {
                let descent = 230.0 * ease_out(time / 150.0);
                vec2(entry + 0.009 * time * time, -20.0 + descent)
            }
            Route::Weave => vec2(entry + 45.0 * math::sin(time / 28.0), -20.0 + 1.15 * time),
            Route::Cross => vec2(-20.0 + 1.7 * time, entry + 22.0 * math::sin(time / 35.0)),
            Route::Hover => {
                let descent = 140.0 * ease_out(time / 70.0);
                let retreat = 1.2 * math::max(time - 380.0, 0.0);
                vec2(entry, -30.0 + descent - retreat)
            }
            Route::Drift => {
                let hurry = 1.5 * math::max(time - 480.0, 0.0);
                vec2(entry, -30.0 + 0.5 * time + hurry)
            }
        };
        if self.mirrored {
            place.x = FIELD.max.x - place.x;
        }
        place
    }

    fn fly(&mut self) {
        let place = self.place_on_route();
        self.previous = if self.age == 0 { place } else { self.position };
        self.position = place;
        self.age += 1;
        self.flash = self.flash.saturating_sub(1);
    }

    /// It fires its pattern once, for as long as it is where it may.
    fn fire(&mut self, guns: &mut Guns) {
        let place = self.position;
        let may_fire = FIELD.grown(-FIRING_MARGIN).contains(place) && place.y < LOWEST_SHOT;
        if may_fire && let Some(pattern) = self.pattern.take() {
            self.emitter = guns.start(pattern.into(), place);
        }
        let Some(emitter) = self.emitter else {
            return;
        };
        let goes_on = may_fire && guns.bullets.move_emitter(emitter, place);
        if !goes_on {
            guns.bullets.stop(emitter);
            self.emitter = None;
        }
    }
}

/// Rises from 0 to 1 as `progress` does, slowing to a stop, and stays there.
fn ease_out(progress: f32) -> f32 {
    let left = 1.0 - math::min(progress, 1.0);
    1.0 - left * left
}

/// Moves every enemy, lets it fire, and removes those that have left.
pub fn move_all(enemies: &mut Vec<Enemy>, guns: &mut Guns) {
    enemies.retain_mut(|enemy| {
        enemy.fly();
        enemy.fire(guns);
        !enemy.has_left()
    });
}

/// Lets in the enemies that are due this long into a list of waves. Returns whether all are in.
pub fn send_waves(enemies: &mut Vec<Enemy>, waves: &[Wave], time: u32, setup: &Setup) -> bool {
    let mut all_in = true;
    for wave in waves {
        let last_due = due(wave, wave.more);
        if (due(wave, 0)..=last_due).contains(&time) {
            send_wave(enemies, wave, time, setup);
        }
        if time < last_due {
            all_in = false;
        }
    }
    all_in
}

fn send_wave(enemies: &mut Vec<Enemy>, wave: &Wave, time: u32, setup: &Setup) {
    for side in [Side::Left, Side::Right] {
        if wave.side != side && wave.side != Side::Both {
            continue;
        }
        for index in 0..=wave.more {
            if due(wave, index) == time && enemies.len() < MOST_ENEMIES {
                let mut enemy = Enemy::new(wave, index, setup);
                enemy.mirrored = side == Side::Right;
                enemies.push(enemy);
            }
        }
    }
}

/// When the enemy with this index in a wave enters.
fn due(wave: &Wave, index: u8) -> u32 {
    u32::from(wave.at) + u32::from(index) * u32::from(wave.every)
}
