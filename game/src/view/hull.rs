//! The look that ships, enemies and bosses share: a dark hull with glowing edges.

use super::frame::halo;
use super::palette::INK;
use std::f32::consts::TAU;
use std::ops::Deref;
use tierce::prelude::*;

/// Enough for a few curves on each side of a boss.
const MOST_CORNERS: usize = 48;
/// A curve is made of this many straight pieces.
const CURVE_STEPS: u32 = 6;
/// The most radians that one straight piece of an arc spans.
const ARC_STEP: f32 = 0.26;

/// How a hull is painted.
#[derive(Clone, Copy)]
pub struct Coat {
    pub color: Color,
    /// How much more of the colour than usual shows between the edges.
    pub light: f32,
}

impl Coat {
    pub fn draw(self, canvas: &mut Canvas, corners: &[Vec2]) {
        let [.., alpha] = self.color.to_bytes();
        let opacity = f32::from(alpha) / 255.0;
        let fill = INK.mix(self.color, 0.14 + self.light).fade(0.92 * opacity);
        canvas.polygon(corners, fill);

        // Small things get finer lines, or they would be all glow.
        let size = corners[0].distance(corners[corners.len() / 2]);
        let weight = (size / 30.0).clamp(0.5, 1.0);
        let pen = Paint::stroke(self.color, 1.3 * weight).glow(halo(canvas, 6.0 * weight));
        for (index, &corner) in corners.iter().enumerate() {
            let next = corners[(index + 1) % corners.len()];
            canvas.line(corner, next, pen);
        }
    }
}

/// The corners of a hull.
pub struct Outline {
    corners: [Vec2; MOST_CORNERS],
    count: usize,
}

impl Outline {
    /// A whole outline from its right half, which runs from nose to tail.
    pub fn mirrored(right_half: &[Vec2], place: Vec2, angle: f32, scale: f32) -> Self {
        let turn = Vec2::from_angle(angle) * scale;
        let mut outline = Self::default();
        for &corner in right_half {
            outline.push(place + turn.rotate(corner));
        }
        for corner in right_half.iter().rev() {
            if corner.x != 0.0 {
                outline.push(place + turn.rotate(vec2(-corner.x, corner.y)));
            }
        }
        outline
    }

    /// A regular polygon.
    pub fn polygon(place: Vec2, radius: f32, points: u32, angle: f32) -> Self {
        Self::star(place, radius, points, 1.0, angle)
    }

    /// The notches between its points are at `inner` times the radius. From 1 up there are none.
    pub fn star(place: Vec2, radius: f32, points: u32, inner: f32, angle: f32) -> Self {
        let direction = |half_steps: u32| {
            Vec2::from_angle(angle + half_steps as f32 * TAU / 2.0 / points as f32)
        };
        let mut outline = Self::default();
        for point in 0..points {
            outline.push(place + direction(point * 2) * radius);
            if inner < 1.0 {
                outline.push(place + direction(point * 2 + 1) * inner * radius);
            }
        }
        outline
    }

    /// Corners past the most that it holds are left out.
    pub fn push(&mut self, corner: Vec2) {
        if let Some(slot) = self.corners.get_mut(self.count) {
            *slot = corner;
            self.count += 1;
        }
    }

    /// Adds a curve between two points, which bends towards a third.
    pub fn push_curve(&mut self, from: Vec2, bend: Vec2, to: Vec2) {
        for step in 0..=CURVE_STEPS {
            let share = step as f32 / CURVE_STEPS as f32;
            self.push(from.lerp(bend, share).lerp(bend.lerp(to, share), share));
        }
    }

    /// Adds a piece of a circle, between two angles.
    pub fn push_arc(&mut self, center: Vec2, radius: f32, from: f32, to: f32) {
        let steps = ((to - from).abs() / ARC_STEP).ceil().max(1.0);
        for step in 0..=steps as u32 {
            let angle = from + (to - from) * step as f32 / steps;
            self.push(center + Vec2::from_angle(angle) * radius);
        }
    }
}

impl Default for Outline {
    fn default() -> Self {
        Self {
            corners: [Vec2::ZERO; MOST_CORNERS],
            count: 0,
        }
    }
}

impl Deref for Outline {
    type Target = [Vec2];

    fn deref(&self) -> &[Vec2] {
        &self.corners[..self.count]
    }
}
