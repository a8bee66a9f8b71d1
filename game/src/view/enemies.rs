//! Enemies and bosses.

use super::frame::halo;
use super::hull::{Coat, Outline};
use super::palette::ALARM;
use crate::scene::{Boss, Enemy, EnemyKind, Scene};
use std::f32::consts::FRAC_PI_2;
use tierce::prelude::*;

/// The right half of its outline.
const DART: [Vec2; 3] = [vec2(0.0, -11.0), vec2(9.0, 8.0), vec2(0.0, 3.0)];
/// The right half of its outline.
const KITE: [Vec2; 5] = [
    vec2(0.0, -15.0),
    vec2(6.0, -4.0),
    vec2(16.0, -7.0),
    vec2(12.0, 8.0),
    vec2(0.0, 12.0),
];
/// The factors for x that put something on the left and on the right.
const SIDES: [f32; 2] = [-1.0, 1.0];

/// One of the turning shapes that a boss's body is made of.
struct Wheel {
    /// As a share of the boss's radius.
    size: f32,
    /// In radians a tick, in the first phase.
    speed: f32,
}

/// From the outermost in.
const WHEELS: [Wheel; 3] = [
    Wheel {
        size: 1.25,
        speed: 0.006,
    },
    Wheel {
        size: 0.86,
        speed: -0.012,
    },
    Wheel {
        size: 0.52,
        speed: 0.025,
    },
];

/// Draws the enemies of one frame.
pub struct EnemyPainter {
    pub color: Color,
    /// Whether strikes flash more softly.
    pub calm: bool,
    /// In ticks.
    pub time: f32,
}

impl EnemyPainter {
    fn coat(&self, flash: f32) -> Coat {
        let flash = if self.calm { flash * 0.3 } else { flash };
        Coat {
            color: self.color.mix(Color::WHITE, flash * 0.7),
            light: flash * 0.22,
        }
    }

    pub fn draw_all(&self, canvas: &mut Canvas, scene: &Scene) {
        if let Some(boss) = &scene.boss {
            self.draw_boss(canvas, boss);
        }
        for part in &scene.boss_parts {
            let outline = Outline::polygon(part.motion.position, part.radius, 6, 0.0);
            self.coat(part.flash).draw(canvas, &outline);
        }
        for enemy in &scene.enemies {
            self.draw_enemy(canvas, enemy);
        }
    }

    fn draw_enemy(&self, canvas: &mut Canvas, enemy: &Enemy) {
        let place = enemy.motion.at(canvas.tick_fraction());
        let radius = enemy.radius;
        let heading = enemy.motion.velocity().to_angle() + FRAC_PI_2;
        let spin = (enemy.age as f32 + canvas.tick_fraction()) / 45.0;
        let coat = self.coat(enemy.flash);
        let mut draw = |outline: Outline| coat.draw(canvas, &outline);
        match enemy.kind {
            EnemyKind::Dart => draw(Outline::mirrored(&DART, place, heading, 1.0)),
            EnemyKind::Kite => {
                draw(Outline::mirrored(&KITE, place, heading, 1.0));
                draw(Outline::polygon(place, 4.5, 4, heading));
            }
            EnemyKind::Hive => {
                draw(Outline::polygon(place, radius * 1.15, 6, spin));
                draw(Outline::star(place, radius * 0.7, 3, 0.45, -spin * 2.0));
            }
            _ => {
                draw(Outline::star(place, radius * 1.25, 8, 0.75, spin / 2.0));
                draw(Outline::polygon(place, radius * 0.75, 4, -spin));
                draw(Outline::polygon(place, radius * 0.36, 4, spin * 2.0));
            }
        }
    }

    /// Its feathers and wheels all come from the seed of its shape.
    fn draw_boss(&self, canvas: &mut Canvas, boss: &Boss) {
        let mut rng = Rng::new(boss.shape.into());
        self.draw_feathers(canvas, boss, &mut rng);
        self.draw_wing_guns(canvas, boss);
        self.draw_wheels(canvas, boss, &mut rng);

        let place = boss.motion.at(canvas.tick_fraction());
        let color = self.coat(boss.flash).color;
        let heart = Paint::fill(color.mix(ALARM, 1.0 - boss.health)).glow(halo(canvas, 22.0));
        let beat = 0.17 + 0.02 * math::sin(self.time / 8.0);
        canvas.circle(place, boss.radius * beat, heart);
        if let Some(shield) = boss.rest {
            let pen = Paint::stroke(color.fade(shield), 2.0).glow(halo(canvas, 12.0));
            canvas.circle(place, boss.radius * 1.5, pen);
        }
    }

    fn draw_feathers(&self, canvas: &mut Canvas, boss: &Boss, rng: &mut Rng) {
        let place = boss.motion.at(canvas.tick_fraction());
        let mut coat = self.coat(boss.flash);
        coat.color = coat.color.fade(0.7);
        let mut count = rng.int(2, 3);
        if boss.is_major {
            count += 2;
        }
        let angle_between = rng.between(0.3, 0.5);
        let middle_angle = rng.between(-0.5, 0.25);
        let middle = (count - 1) as f32 / 2.0;
        for feather in (0..count).rev() {
            let feather = feather as f32;
            let flutter = 0.07 * math::sin(self.time / 35.0 + feather);
            let angle = middle_angle + (feather - middle) * angle_between + flutter;
            let turn = Vec2::from_angle(angle);
            let outline = feather_outline(rng);
            for side in SIDES {
                let scale = vec2(side, 1.0) * boss.radius;
                let placed = outline.map(|corner| place + turn.rotate(corner) * scale);
                coat.draw(canvas, &placed);
            }
        }
    }

    fn draw_wing_guns(&self, canvas: &mut Canvas, boss: &Boss) {
        let Some(wing) = boss.wing else {
            return;
        };
        let place = boss.motion.at(canvas.tick_fraction());
        let mut coat = self.coat(boss.flash);
        coat.light = 0.2;
        for side in SIDES {
            let gun = place + wing * vec2(side, 1.0);
            let angle = side * self.time / 20.0;
            coat.draw(canvas, &Outline::star(gun, 11.0, 4, 0.6, angle));
        }
    }

    fn draw_wheels(&self, canvas: &mut Canvas, boss: &Boss, rng: &mut Rng) {
        let place = boss.motion.at(canvas.tick_fraction());
        let haste = 1.0 + f32::from(boss.phase) / 2.0;
        for (layer, wheel) in (0..).zip(WHEELS) {
            let points = rng.int(4, 9) as u32 - layer / 2;
            let inner = rng.between(0.55, 1.15);
            let angle = self.time * (wheel.speed * haste);
            let outline = Outline::star(place, boss.radius * wheel.size, points, inner, angle);
            let mut coat = self.coat(boss.flash);
            coat.light += layer as f32 * 0.05;
            coat.draw(canvas, &outline);
        }
    }
}

/// A feather that points to the right, measured in the boss's radius.
fn feather_outline(rng: &mut Rng) -> [Vec2; 4] {
    let length = rng.between(1.9, 2.9);
    let width = rng.between(0.13, 0.27);
    let widest_at = length * rng.between(0.5, 0.85);
    [
        vec2(0.7, 0.0),
        vec2(widest_at, -width),
        vec2(length, 0.0),
        vec2(widest_at, width),
    ]
}
