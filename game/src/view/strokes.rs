//! Lines that the canvas has no call for: arcs, dashes and arrowheads.
//!
//! Angles here are in turns, clockwise from straight up, as on a clock.

use std::f32::consts::TAU;
use std::ops::Range;
use tierce::prelude::*;

/// An arc is made of so many straight pieces to the turn, which look round at a ship's size.
const PIECES_PER_TURN: f32 = 40.0;
/// From the start of one dash to the start of the next.
const DASH_SPACING: f32 = 10.0;
/// The field's diagonal. No dash is drawn further along a line than this.
const LONGEST_LINE: f32 = 600.0;

/// The direction of a clock's hand after this many turns.
pub fn clock_hand(turns: f32) -> Vec2 {
    Vec2::from_angle((turns - 0.25) * TAU)
}

/// A line of one colour and width.
#[derive(Clone, Copy)]
pub struct Stroke {
    color: Color,
    width: f32,
}

impl Stroke {
    pub fn new(color: Color, width: f32) -> Self {
        Self { color, width }
    }

    /// A line with square ends, so that two in a row do not overlap.
    pub fn bar(self, canvas: &mut Canvas, from: Vec2, to: Vec2) {
        let along = to - from;
        let area = Rect::around(from.midpoint(to), vec2(along.length(), self.width));
        // Corners with no radius at all would snap to whole pixels.
        canvas.rounded_rect(area, 0.05, along.to_angle(), self.color);
    }

    pub fn arc(self, canvas: &mut Canvas, center: Vec2, radius: f32, turns: Range<f32>) {
        let span = turns.end - turns.start;
        let pieces = (span * PIECES_PER_TURN).ceil();
        let mut from = center + clock_hand(turns.start) * radius;
        for piece in 1..=pieces as u32 {
            let to = center + clock_hand(turns.start + span * piece as f32 / pieces) * radius;
            self.bar(canvas, from, to);
            from = to;
        }
    }

    /// A circle of `count` dashes, the first of which starts at `turn`.
    pub fn dashed_circle(
        self,
        canvas: &mut Canvas,
        center: Vec2,
        radius: f32,
        count: u8,
        turn: f32,
    ) {
        let spacing = 1.0 / f32::from(count);
        for dash in 0..count {
            let start = turn + f32::from(dash) * spacing;
            self.arc(canvas, center, radius, start..start + spacing / 2.0);
        }
    }

    /// A dashed line whose dashes have moved `travel` units towards `to`.
    pub fn dashes(self, canvas: &mut Canvas, from: Vec2, to: Vec2, travel: f32) {
        let length = from.distance(to).min(LONGEST_LINE);
        let direction = (to - from).normalize_or_zero();
        let mut start = travel.rem_euclid(DASH_SPACING) - DASH_SPACING;
        while start < length {
            let near = start.max(0.0);
            let far = (start + DASH_SPACING / 2.0).min(length);
            if far > near {
                self.bar(canvas, from + direction * near, from + direction * far);
            }
            start += DASH_SPACING;
        }
    }

    /// An open arrowhead that reaches from `place` to `place + reach`.
    pub fn chevron(self, canvas: &mut Canvas, place: Vec2, reach: Vec2) {
        let paint = Paint::stroke(self.color, self.width);
        canvas.line(place + reach.perp(), place + reach, paint);
        canvas.line(place - reach.perp(), place + reach, paint);
    }

    /// The outline of a regular polygon, with a corner at `center + to_corner`.
    pub fn polygon(self, canvas: &mut Canvas, center: Vec2, to_corner: Vec2, corners: u8) {
        let step = Vec2::from_angle(TAU / f32::from(corners));
        let mut from = to_corner;
        for _ in 0..corners {
            let to = step.rotate(from);
            self.bar(canvas, center + from, center + to);
            from = to;
        }
    }
}
