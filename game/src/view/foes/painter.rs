//! Draws all the foes of a scene, from the back to the front.

use super::clock::Clock;
use super::{bosses, enemies, locks};
use crate::scene::Scene;
use tierce::prelude::*;

/// Draws the enemies and the boss of one frame.
pub struct EnemyPainter {
    /// The stage's colour for enemies.
    pub color: Color,
    /// Whether nothing pulses, and strikes flash more softly.
    pub calm: bool,
    /// In ticks.
    pub time: f32,
}

impl EnemyPainter {
    pub fn draw_all(&self, canvas: &mut Canvas, scene: &Scene) {
        let clock = Clock {
            ticks: self.time,
            tick_fraction: canvas.tick_fraction(),
            calm: self.calm,
        };
        if let Some(boss) = &scene.boss {
            bosses::draw(canvas, scene, boss, self.color, clock);
        }
        locks::draw_chains(canvas, scene, clock);
        for enemy in &scene.enemies {
            enemies::draw(canvas, enemy, self.color, clock);
        }
    }
}
