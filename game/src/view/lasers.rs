//! The lasers that kill: beams, the solid rods of bosses, and the fences of rooms.
//!
//! Each is drawn a little wider than its hitbox for as long as it is harmful.

use super::frame::halo;
use super::moment::Moment;
use super::palette::{ALARM, INK, TEXT};
use super::strokes::Stroke;
use crate::scene::{Laser, LaserKind};
use tierce::prelude::*;

const BRASS: Color = Color::hex(0xffa028);
/// Over the last so many ticks of its warning, a beam's edges close in on their places.
const CLOSING_TICKS: f32 = 30.0;
/// A beam's white heart narrows over its last so many ticks.
const DYING_TICKS: f32 = 12.0;
/// From one notch of a rod to the next.
const NOTCH_SPACING: f32 = 12.0;
/// From one corner of a fence's wire to the next.
const ZIGZAG_SPACING: f32 = 6.0;
/// From one of an open gate's teeth to the next, and how far each reaches to either side.
const TOOTH_SPACING: f32 = 14.0;
const TOOTH_REACH: f32 = 5.0;
/// The field's diagonal. Nothing is drawn further along a laser than this.
const LONGEST: f32 = 600.0;

pub fn draw(canvas: &mut Canvas, lasers: &[Laser], moment: Moment) {
    for laser in lasers {
        let origin = laser.origin.at(canvas.tick_fraction());
        let way = laser.tip.at(canvas.tick_fraction()) - origin;
        let ray = Ray {
            laser,
            origin,
            direction: way.normalize_or_zero(),
            length: way.length().min(LONGEST),
            moment,
        };
        match laser.kind {
            LaserKind::Rod => ray.draw_rod(canvas),
            LaserKind::Fence | LaserKind::Gate => ray.draw_fence(canvas),
            LaserKind::Beam if laser.is_harmful => ray.draw_beam(canvas),
            LaserKind::Beam => ray.draw_warning(canvas),
        }
    }
}

/// A laser where it is in this frame.
struct Ray<'a> {
    laser: &'a Laser,
    origin: Vec2,
    direction: Vec2,
    length: f32,
    moment: Moment,
}

impl Ray<'_> {
    fn point(&self, along: f32, aside: f32) -> Vec2 {
        self.origin + self.direction * along + self.direction.perp() * aside
    }

    fn stroke(&self, canvas: &mut Canvas, paint: Paint) {
        canvas.line(self.origin, self.point(self.length, 0.0), paint);
    }

    fn draw_warning(&self, canvas: &mut Canvas) {
        let wait = (self.laser.warning_left as f32 / CLOSING_TICKS).min(1.0);
        let urgency = 1.0 - wait;
        let width = self.laser.width;
        self.stroke(
            canvas,
            Paint::stroke(ALARM.fade(0.1 + 0.14 * urgency), width),
        );
        let tip = self.point(self.length, 0.0);
        let travel = self.moment.time * 0.8;
        Stroke::new(ALARM.fade(0.85), 1.1).dashes(canvas, self.origin, tip, travel);
        if urgency > 0.0 {
            let edge = Stroke::new(ALARM.fade(0.7 * urgency), 0.8);
            let spread = width / 2.0 + 12.0 * wait;
            for aside in [-spread, spread] {
                edge.bar(
                    canvas,
                    self.point(0.0, aside),
                    self.point(self.length, aside),
                );
            }
        }
        let charge = Paint::fill(ALARM.mix(Color::WHITE, urgency)).glow(halo(canvas, 10.0));
        canvas.circle(self.origin, 2.0 + 3.0 * urgency, charge);
    }

    fn draw_beam(&self, canvas: &mut Canvas) {
        let width = self.laser.width;
        let vigor = match self.laser.life_left {
            Some(ticks) => (ticks as f32 / DYING_TICKS).min(1.0),
            None => 1.0,
        };
        let glow = halo(canvas, 14.0 * vigor);
        self.stroke(canvas, Paint::stroke(ALARM, width + 2.0).glow(glow));
        let heart = width * vigor * (0.5 + 0.08 * self.moment.pulse(0.9));
        self.stroke(
            canvas,
            Paint::stroke(ALARM.mix(Color::WHITE, 0.5), heart * 1.5),
        );
        self.stroke(canvas, Paint::stroke(Color::WHITE, heart));
        let muzzle = Paint::fill(Color::WHITE).glow(glow);
        canvas.circle(self.origin, width / 2.0 + 2.5, muzzle);
    }

    /// A notched brass arm on a pivot. It is dull until it is harmful.
    fn draw_rod(&self, canvas: &mut Canvas) {
        let width = self.laser.width + 2.0;
        let is_harmful = self.laser.is_harmful;
        let metal = if is_harmful {
            BRASS
        } else {
            INK.mix(BRASS, 0.35)
        };
        let glow = if is_harmful { halo(canvas, 7.0) } else { 0.0 };
        self.stroke(canvas, Paint::stroke(INK, width + 2.5));
        self.stroke(canvas, Paint::stroke(metal, width).glow(glow));
        if is_harmful {
            self.stroke(canvas, Paint::stroke(Color::WHITE, 1.6));
        }
        for notch in 1..=(self.length / NOTCH_SPACING) as u32 {
            let along = notch as f32 * NOTCH_SPACING;
            let left = self.point(along, -width / 2.0);
            Stroke::new(INK.fade(0.75), 1.2).bar(canvas, left, self.point(along, width / 2.0));
        }
        canvas.circle(self.origin, width * 0.8, metal);
        canvas.circle(self.origin, width * 0.35, INK);
    }

    /// A live wire between two posts.
    fn draw_fence(&self, canvas: &mut Canvas) {
        let tip = self.point(self.length, 0.0);
        if self.laser.is_harmful {
            let field = Paint::stroke(ALARM.fade(0.6), self.laser.width + 2.0);
            self.stroke(canvas, field.glow(halo(canvas, 9.0)));
            self.draw_wire(canvas);
        } else if self.laser.kind == LaserKind::Gate {
            self.draw_jaws(canvas);
        } else {
            Stroke::new(ALARM.fade(0.7), 1.1).dashes(canvas, self.origin, tip, 0.0);
        }
        for post in [self.origin, tip] {
            let area = Rect::around(post, Vec2::splat(8.0));
            let angle = self.direction.to_angle();
            canvas.rounded_rect(area, 1.5, angle, INK);
            canvas.rounded_rect(area, 1.5, angle, Paint::stroke(ALARM, 1.6));
        }
    }

    /// An open gate is a set trap: two rows of teeth that face each other across its line.
    fn draw_jaws(&self, canvas: &mut Canvas) {
        let pen = Stroke::new(ALARM.mix(TEXT, 0.35).fade(0.75), 1.1);
        for tooth in 0..(self.length / TOOTH_SPACING) as u32 {
            let start = tooth as f32 * TOOTH_SPACING;
            let middle = start + TOOTH_SPACING / 2.0;
            for root in [-TOOTH_REACH, TOOTH_REACH] {
                let point = self.point(middle, root * 0.3);
                pen.bar(canvas, self.point(middle - 3.0, root), point);
                pen.bar(canvas, self.point(middle + 3.0, root), point);
            }
        }
    }

    fn draw_wire(&self, canvas: &mut Canvas) {
        let pen = Stroke::new(ALARM.mix(Color::WHITE, 0.8), 1.1);
        let pieces = (self.length / ZIGZAG_SPACING).ceil();
        let mut aside = self.laser.width * (0.5 + 0.12 * self.moment.pulse(0.3));
        let mut from = self.origin;
        for piece in 1..=pieces as u32 {
            let to = self.point(self.length * piece as f32 / pieces, aside);
            pen.bar(canvas, from, to);
            from = to;
            aside = -aside;
        }
    }
}
