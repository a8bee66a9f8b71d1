//! What enemies and their bullets do to the player: grazes and hits. The echo is the defence.

use super::boss::Fight;
use super::echo::{ECHO_RADIUS, Echo};
use super::enemy::Enemy;
use super::event::{Event, Events};
use super::field::FIELD;
use super::look::Look;
use super::ship::{HIT_RADIUS, Ship};
use super::tally::Tally;
use tierce::bullets::{Arena, Pattern, Pool};
use tierce::prelude::*;

const GRAZE_RADIUS: f32 = 18.0;
/// A bullet that would appear nearer to the player than this is a dud.
const FAIR_DISTANCE: f32 = 40.0;
/// Bullets are removed this far outside the field.
const BULLET_MARGIN: f32 = 24.0;
/// Only this share of an enemy's radius is deadly to touch.
const SOLID_SHARE: f32 = 0.6;
/// For each bullet that the echo turns into score.
const CONVERSION_POINTS: u32 = 50;

/// The parts of the game that enemy bullets act on, for the length of one tick.
pub struct Danger<'a> {
    pub bullets: &'a mut Pool<Look>,
    pub player: &'a Ship,
    pub echo: &'a mut Echo,
    pub tally: &'a mut Tally,
    pub events: &'a mut dyn Events,
}

impl Danger<'_> {
    fn is_player_exposed(&self) -> bool {
        self.player.can_be_hit() && self.tally.ending.is_none()
    }

    /// Whether the player is hit by flying into an enemy or the boss.
    pub fn is_player_rammed(&self, enemies: &[Enemy], boss: Option<&Fight>) -> bool {
        if !self.is_player_exposed() {
            return false;
        }
        for enemy in enemies {
            if enemy.is_in_sight() && self.is_player_inside(enemy.position, enemy.radius()) {
                return true;
            }
        }
        boss.is_some_and(|fight| self.is_player_inside(fight.position, fight.radius()))
    }

    fn is_player_inside(&self, center: Vec2, radius: f32) -> bool {
        center.distance(self.player.position) < radius * SOLID_SHARE
    }

    /// Runs the patterns, moves the bullets and counts grazes. Returns whether the player is hit.
    pub fn move_bullets(&mut self, patterns: &[Pattern], rng: &mut Rng) -> bool {
        let player = self.player.position;
        let mut arena = Arena::new(FIELD.grown(BULLET_MARGIN)).target(self.player.previous, player);
        if self.is_player_exposed() {
            arena = arena.hit_radius(HIT_RADIUS).graze_radius(GRAZE_RADIUS);
        }

        let mut last_fired = None;
        let contacts = self.bullets.step_scripted(arena, patterns, rng, |shot| {
            let is_near = shot.position.distance_squared(player) < FAIR_DISTANCE * FAIR_DISTANCE;
            if is_near && !shot.scripted {
                return (Look::DUD.radius(), Look::DUD);
            }
            let look = Look::of_label(shot.label);
            last_fired = Some(look);
            (look.radius(), look)
        });

        let mut is_hit = false;
        for contact in contacts {
            if contact.hit {
                is_hit = true;
            } else {
                self.tally.count_graze();
                self.events.emit(Event::Grazed(contact.bullet.position));
                self.echo.graze(self.events);
            }
        }
        if let Some(look) = last_fired {
            self.events.emit(Event::EnemyFired(look));
        }
        is_hit
    }

    /// Turns the bullets that a flying echo touches into score.
    pub fn convert_bullets(&mut self) {
        if !self.echo.is_flying() {
            return;
        }
        let center = self.echo.ship.position;
        self.bullets.cancel(center, ECHO_RADIUS, |bullet| {
            if bullet.data != Look::DUD {
                self.tally.earn(CONVERSION_POINTS);
                self.tally.add_link();
                self.events.emit(Event::Converted(bullet.position));
            }
        });
    }
}
