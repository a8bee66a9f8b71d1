//! The effects of fighting foes, and of the score and progress that it brings.

use super::fireworks::Fireworks;
use crate::scene::{Event, Scene, Source};
use crate::view::palette::{self, ALARM, DIM, GOLD, TEXT};
use tierce::prelude::*;

/// A foe of at least this radius is heavy enough to flash the field as it dies.
const HEAVY_RADIUS: f32 = 17.0;

impl Fireworks {
    pub fn react_to_fighting(&mut self, event: Event, scene: &Scene) {
        let particles = &mut self.particles;
        let foe_color = palette::theme(scene.progress.theme).enemies;
        match event {
            Event::Struck(place) => particles.sparks(place, 1, 3.0, foe_color.fade(0.6)),
            Event::Deflected(place) => particles.ricochet(place, TEXT.fade(0.8)),
            Event::LaserFired(place) => {
                particles.wave(place, 4.0, 30.0, ALARM);
                self.jolt.shake(1.2);
            }
            Event::Unlocked(place) => {
                particles.burst(place, 14.0, GOLD);
                particles.wave(place, 14.0, 44.0, GOLD);
            }
            Event::Crossfire { place, from } => {
                let color = palette::source_style(Source::Crossfire).color;
                for craft in from {
                    particles.tracer(craft, place, color);
                }
                particles.wave(place, 30.0, 12.0, color);
            }
            Event::Destroyed { place, radius } => self.explode(place, radius, foe_color),
            Event::PartBroken { place, radius } => {
                self.explode(place, radius.max(HEAVY_RADIUS) + 4.0, foe_color);
            }
            Event::Cleared(place) => particles.glint(place, TEXT.fade(0.6)),
            _ => {}
        }
    }

    pub fn react_to_progress(&mut self, event: Event, scene: &Scene) {
        let foe_color = palette::theme(scene.progress.theme).enemies;
        match event {
            Event::Scored {
                place,
                source,
                points,
            } => self.labels.score(place, source, points),
            Event::ExtraLife => {
                self.labels
                    .say(scene.players[0].ship.motion.position, "EXTRA SHIP", GOLD)
            }
            Event::PhaseOver { place, bonus: 0 } => {
                self.particles.wave(place, 200.0, 20.0, DIM);
                self.labels.say(place, "TIME UP", TEXT);
            }
            Event::PhaseOver { place, bonus } => {
                // Rules that keep no ledger send no event for points.
                if scene.tally.ledger.is_none() {
                    self.labels.score(place, Source::Bonus, bonus);
                }
                self.explode(place, 34.0, foe_color);
                self.particles.wave(place, 50.0, 260.0, foe_color);
            }
            Event::BossOver(place) => self.destroy_boss(place, foe_color),
            Event::PlatesCovered => {
                for plate in &scene.plates {
                    self.particles
                        .wave(plate.position, plate.radius, 80.0, GOLD);
                    self.particles.sparks(plate.position, 20, 4.0, GOLD);
                }
            }
            _ => {}
        }
    }

    fn explode(&mut self, place: Vec2, radius: f32, color: Color) {
        let particles = &mut self.particles;
        particles.burst(place, radius, color);
        particles.shards(place, radius, (radius * 0.6) as u32, color);
        particles.sparks(place, radius as u32, 2.0 + radius / 5.0, color);
        particles.wave(place, radius, radius * 2.8, color);
        if radius >= HEAVY_RADIUS {
            self.jolt.strike(radius / 6.0, color);
        } else {
            self.jolt.shake(radius / 12.0);
        }
    }

    /// One great burst, and then a string of smaller ones round it.
    fn destroy_boss(&mut self, place: Vec2, color: Color) {
        let particles = &mut self.particles;
        particles.burst(place, 64.0, color);
        particles.shards(place, 75.0, 60, color);
        particles.sparks(place, 160, 13.0, color);
        particles.wave(place, 85.0, 340.0, Color::WHITE);
        for blast in 1..=6 {
            let spot = place + particles.any_direction() * (30.0 + 9.0 * f32::from(blast));
            particles.after(blast * 7, |later| {
                later.wave(spot, 4.0, 60.0, color);
                later.sparks(spot, 18, 5.0, Color::WHITE);
                later.shards(spot, 12.0, 5, color);
            });
        }
        self.jolt.strike(12.0, Color::WHITE);
    }
}
