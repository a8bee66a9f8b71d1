//! The enemies of waves.

use super::stage::{Route, Side, Wave};
use super::{FIELD, Game, Kind, Look};
use serde::{Deserialize, Serialize};
use tierce::{bullets::Emitter, prelude::*};

/// Enemies hold their fire below this, where a shot could not be dodged.
const LOWEST_SHOT: f32 = 330.0;
const MOST_ENEMIES: usize = 300;
const ENTRANCE_TICKS: u16 = 40;

impl Kind {
    pub fn radius(self) -> f32 {
        [9.0, 13.0, 20.0, 28.0][self as usize]
    }

    pub fn health(self) -> i32 {
        [12, 70, 420, 1200][self as usize]
    }

    pub(super) fn points(self) -> u32 {
        [100, 300, 1500, 4000][self as usize]
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Enemy {
    pub kind: Kind,
    pub position: Vec2,
    pub previous: Vec2,
    pub health: i32,
    /// Ticks for which it still shows a strike.
    pub flash: u8,
    pub age: u16,
    route: Route,
    entry: f32,
    mirrored: bool,
    /// Until it starts firing.
    pattern: Option<u16>,
    pub(super) emitter: Option<Emitter>,
}

impl Enemy {
    fn place(&self) -> Vec2 {
        let (x, time) = (self.entry, f32::from(self.age));
        let eased =
            |ticks: f32| 1.0 - (1.0 - (time / ticks).min(1.0)) * (1.0 - (time / ticks).min(1.0));
        let place = match self.route {
            Route::Dive => vec2(x, -20.0 + 1.9 * time),
            Route::Swoop => vec2(x + 0.009 * time * time, -20.0 + 230.0 * eased(150.0)),
            Route::Weave => vec2(x + 45.0 * math::sin(time / 28.0), -20.0 + 1.15 * time),
            Route::Cross => vec2(-20.0 + 1.7 * time, x + 22.0 * math::sin(time / 35.0)),
            Route::Hover => vec2(
                x,
                -30.0 + 140.0 * eased(70.0) - 1.2 * (time - 380.0).max(0.0),
            ),
            Route::Drift => vec2(x, -30.0 + 0.5 * time + 1.5 * (time - 480.0).max(0.0)),
        };
        if self.mirrored {
            vec2(FIELD.max.x - place.x, place.y)
        } else {
            place
        }
    }

    /// Only then can it be struck, so that no enemy dies before it is seen.
    pub fn is_in_sight(&self) -> bool {
        FIELD.contains(self.position) && self.age >= ENTRANCE_TICKS
    }
}

impl Game {
    /// Lets in the enemies that are due this long into a list of waves. Returns whether all are in.
    pub(super) fn send_waves(&mut self, waves: &[Wave], time: u32, tick: &Tick<Self>) -> bool {
        let due =
            |wave: &Wave, index: u8| u32::from(wave.at) + u32::from(index) * u32::from(wave.every);
        for wave in waves
            .iter()
            .filter(|wave| (due(wave, 0)..=due(wave, wave.more)).contains(&time))
        {
            let sides = [(false, Side::Right), (true, Side::Left)]
                .into_iter()
                .filter(|&(_, unless)| wave.side != unless);
            for (mirrored, _) in sides {
                for index in (0..=wave.more).filter(|&index| due(wave, index) == time) {
                    self.enemies.push(Enemy {
                        kind: wave.enemy,
                        position: -Vec2::ONE,
                        previous: -Vec2::ONE,
                        health: wave.enemy.health(),
                        flash: 0,
                        age: 0,
                        route: wave.route,
                        entry: f32::from(wave.x) + f32::from(wave.step) * f32::from(index),
                        mirrored,
                        pattern: tick
                            .setup()
                            .pattern(&wave.pattern)
                            .map(|index| index as u16),
                        emitter: None,
                    });
                }
            }
            self.enemies.truncate(MOST_ENEMIES);
        }
        waves.iter().all(|wave| due(wave, wave.more) <= time)
    }

    pub(super) fn move_enemies(&mut self, tick: &Tick<Self>) {
        let (bullets, rank) = (&mut self.bullets, self.course.rank());
        self.enemies.retain_mut(|enemy| {
            let place = enemy.place();
            (enemy.previous, enemy.position) = (
                if enemy.age == 0 {
                    place
                } else {
                    enemy.position
                },
                place,
            );
            (enemy.age, enemy.flash) = (enemy.age + 1, enemy.flash.saturating_sub(1));
            let may_fire = FIELD.grown(-12.0).contains(place) && place.y < LOWEST_SHOT;
            if let Some(pattern) = enemy.pattern.take_if(|_| may_fire) {
                enemy.emitter = bullets.start(
                    &tick.setup().patterns,
                    pattern.into(),
                    place,
                    rank,
                    Look::PELLET,
                );
            }
            if let Some(emitter) = enemy
                .emitter
                .take_if(|&mut emitter| !may_fire || !bullets.move_emitter(emitter, place))
            {
                bullets.stop(emitter);
            }
            // Every route leaves the field, so a wave cannot hold the stage up.
            FIELD.grown(45.0).contains(place)
        });
    }
}
