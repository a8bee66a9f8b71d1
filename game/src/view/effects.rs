//! What events look like: particles, a shaking field and a flash over it.

use super::palette::{self, ALARM, ECHO, GOLD, SHIP};
use super::particles::{Particles, Words};
use crate::scene::{Event, FIELD, Scene};
use tierce::prelude::*;

/// The share of the shake that is left after a tick.
const SHAKE_DECAY: f32 = 0.88;
/// The share of the flash that is left after a tick.
const FLASH_DECAY: f32 = 0.8;
/// The shake turns by this many radians a tick, so that it never seems to repeat.
const SHAKE_TURN: f32 = 2.4;

pub struct VisualEffects {
    pub particles: Particles,
    /// Whether there is no shake and no flash.
    pub calm: bool,
    /// How far the field is thrown.
    shake: f32,
    flash: Color,
}

impl VisualEffects {
    pub fn new() -> Self {
        Self {
            particles: Particles::new(),
            calm: false,
            shake: 0.0,
            flash: Color::CLEAR,
        }
    }

    pub fn clear(&mut self) {
        self.particles.clear();
        self.shake = 0.0;
        self.flash = Color::CLEAR;
    }

    pub fn tick(&mut self, scene: &Scene) {
        self.shake *= SHAKE_DECAY;
        self.flash = self.flash.fade(FLASH_DECAY);
        self.particles.tick(scene.players[0].ship.motion.position);
        for &event in &scene.events {
            self.react(event, scene);
        }
    }

    fn react(&mut self, event: Event, scene: &Scene) {
        let ship = scene.players[0].ship.motion.position;
        let enemy_color = palette::theme(scene.progress.theme).enemies;
        let particles = &mut self.particles;
        match event {
            Event::Struck(place) => particles.sparks(place, 1, 3.0, SHIP.fade(0.6)),
            Event::Destroyed { place, radius } => {
                particles.sparks(place, radius as u32 * 2, 2.0 + radius / 5.0, enemy_color);
                particles.wave(place, radius * 2.6, enemy_color);
                self.shake(radius / 7.0 - 2.0);
            }
            Event::Grazed { place, .. } => particles.sparks(place.midpoint(ship), 3, 3.5, ECHO),
            Event::MeterFull { .. } => particles.wave(ship, 50.0, ECHO),
            Event::Refrain { .. } => {
                particles.wave(ship, 130.0, ECHO);
                self.jolt(3.0, ECHO);
            }
            Event::Absorbed { place, .. } => particles.mote(place, ECHO),
            Event::Cleared(place) => particles.sparks(place, 1, 1.5, GOLD.fade(0.7)),
            Event::Missed(place) => {
                particles.sparks(place, 90, 9.0, SHIP);
                particles.wave(place, 170.0, ALARM);
                self.jolt(8.0, ALARM);
            }
            Event::ExtraLife => particles.words(ship - vec2(0.0, 40.0), Words::ExtraShip, GOLD),
            Event::PhaseOver { place, bonus } => {
                let words = if bonus > 0 {
                    Words::Bonus(bonus)
                } else {
                    Words::TimeUp
                };
                particles.wave(place, 200.0, enemy_color);
                particles.words(place + vec2(0.0, 60.0), words, GOLD);
                self.jolt(4.0, enemy_color);
            }
            Event::BossOver(place) => {
                particles.sparks(place, 260, 13.0, enemy_color);
                for radius in [70.0, 130.0, 300.0] {
                    particles.wave(place, radius, Color::WHITE);
                }
                self.jolt(10.0, Color::WHITE);
            }
            _ => {}
        }
    }

    fn shake(&mut self, strength: f32) {
        if !self.calm {
            self.shake = self.shake.max(strength);
        }
    }

    /// A shake with a flash.
    fn jolt(&mut self, strength: f32, color: Color) {
        self.shake(strength);
        if !self.calm {
            self.flash = color.fade(strength / 30.0);
        }
    }

    pub fn shaken_camera(&self, ticks: u32) -> Camera {
        let direction = Vec2::from_angle(ticks as f32 * SHAKE_TURN);
        Camera::new(direction * self.shake, Vec2::ZERO)
    }

    pub fn draw_flash(&self, canvas: &mut Canvas) {
        let [.., alpha] = self.flash.to_bytes();
        if alpha > 2 {
            // It is larger than the field, so that the shake uncovers no edge.
            canvas.rect(FIELD.grown(12.0), self.flash);
        }
    }
}
