//! A pen draws a foe's shapes in the foe's own coordinates, in which y points down.

use crate::view::frame::halo;
use crate::view::hull::Outline;
use crate::view::palette::{ECHO, INK};
use std::f32::consts::TAU;
use tierce::prelude::*;

/// The share of each edge that a ghostly pen leaves out at either end.
const GHOSTLY_GAP: f32 = 0.16;
/// How far short of a joint a halo stops, as a share of its size.
const HALO_GAP: f32 = 0.25;
/// A ghostly circle is a polygon with this many corners, so that it has gaps too.
const GHOSTLY_CORNERS: u32 = 12;

#[derive(Clone, Copy)]
pub struct Pen {
    origin: Vec2,
    x_axis: Vec2,
    y_axis: Vec2,
    color: Color,
    /// How much of the colour shows between a hull's edges.
    light: f32,
    /// The width of lines, and the size of their halo. Scaling changes neither.
    width: f32,
    glow: f32,
    is_ghostly: bool,
}

impl Pen {
    pub fn new(origin: Vec2, color: Color) -> Self {
        Self {
            origin,
            x_axis: Vec2::X,
            y_axis: Vec2::Y,
            color,
            light: 0.2,
            width: 1.3,
            glow: 4.5,
            is_ghostly: false,
        }
    }

    pub fn color(self) -> Color {
        self.color
    }

    /// Moves the origin to this point.
    pub fn at(mut self, point: Vec2) -> Self {
        self.origin = self.on_field(point);
        self
    }

    /// Turns what it draws clockwise.
    pub fn turned(self, angle: f32) -> Self {
        let turn = Vec2::from_angle(angle);
        Self {
            x_axis: self.x_axis * turn.x + self.y_axis * turn.y,
            y_axis: self.y_axis * turn.x - self.x_axis * turn.y,
            ..self
        }
    }

    pub fn scaled(self, factor: f32) -> Self {
        self.stretched(factor, factor)
    }

    /// Circles stay round, and take the factor for y.
    pub fn stretched(mut self, x: f32, y: f32) -> Self {
        self.x_axis *= x;
        self.y_axis *= y;
        self
    }

    /// Its mirror image and itself, for what is the same on the left and on the right.
    pub fn sides(self) -> [Self; 2] {
        [self.stretched(-1.0, 1.0), self]
    }

    pub fn colored(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// Keeps this share of the colour's brightness.
    pub fn dimmed(self, share: f32) -> Self {
        self.colored(INK.mix(self.color, share))
    }

    pub fn faded(self, opacity: f32) -> Self {
        self.colored(self.color.fade(opacity))
    }

    /// Lets this much more of the colour show between a hull's edges.
    pub fn lit(mut self, light: f32) -> Self {
        self.light += light;
        self
    }

    pub fn wide(self, width: f32) -> Self {
        Self { width, ..self }
    }

    pub fn glowing(self, glow: f32) -> Self {
        Self { glow, ..self }
    }

    /// For the lines inside a hull.
    pub fn fine(self) -> Self {
        self.wide(0.8).glowing(0.0)
    }

    /// Whitens it after a strike. `flash` is from 0 to 1.
    pub fn flashed(self, flash: f32) -> Self {
        let color = self.color.mix(Color::WHITE, flash * 0.7);
        self.colored(color).lit(flash * 0.25)
    }

    /// For a phantom: broken edges in the echoes' colour, around hulls that can be seen through.
    pub fn ghostly(mut self) -> Self {
        self.is_ghostly = true;
        self.colored(ECHO)
    }

    pub fn line(self, canvas: &mut Canvas, from: Vec2, to: Vec2) {
        canvas.line(self.on_field(from), self.on_field(to), self.stroke(canvas));
    }

    pub fn polyline(self, canvas: &mut Canvas, points: &[Vec2]) {
        let ends = points.iter().skip(1);
        self.edges(canvas, points.iter().zip(ends));
    }

    /// A line between two points that bends towards a third.
    pub fn curve(self, canvas: &mut Canvas, from: Vec2, bend: Vec2, to: Vec2) {
        let mut points = Outline::default();
        points.push_curve(from, bend, to);
        self.polyline(canvas, &points);
    }

    /// A piece of a circle around the origin, between two angles.
    pub fn arc(self, canvas: &mut Canvas, radius: f32, from: f32, to: f32) {
        let mut points = Outline::default();
        points.push_arc(Vec2::ZERO, radius, from, to);
        self.polyline(canvas, &points);
    }

    /// A circle of dashes around the origin.
    pub fn dashed_ring(self, canvas: &mut Canvas, radius: f32, dashes: u32) {
        let step = TAU / dashes as f32;
        for dash in 0..dashes {
            let from = Vec2::from_angle(step * dash as f32);
            let to = Vec2::from_angle(step * (dash as f32 + 0.5));
            self.line(canvas, from * radius, to * radius);
        }
    }

    pub fn ring(self, canvas: &mut Canvas, center: Vec2, radius: f32) {
        let radius = radius * self.y_axis.length();
        canvas.circle(self.on_field(center), radius, self.stroke(canvas));
    }

    /// A circle that is filled with the colour itself.
    pub fn spot(self, canvas: &mut Canvas, center: Vec2, radius: f32) {
        let paint = Paint::fill(self.color).glow(halo(canvas, self.glow));
        canvas.circle(self.on_field(center), radius * self.y_axis.length(), paint);
    }

    /// A polygon that is filled with the colour itself, and has no edges.
    pub fn patch(self, canvas: &mut Canvas, corners: &[Vec2]) {
        let mut placed = Outline::default();
        for &corner in corners {
            placed.push(self.on_field(corner));
        }
        canvas.polygon(&placed, self.color);
    }

    /// A dark polygon with edges.
    pub fn hull(self, canvas: &mut Canvas, corners: &[Vec2]) {
        self.colored(self.filling()).patch(canvas, corners);
        let ends = corners.iter().cycle().skip(1);
        let edges = corners.iter().zip(ends);
        if !self.is_ghostly {
            self.edges(canvas, edges);
            return;
        }
        for (&from, &to) in edges {
            self.line(
                canvas,
                from.lerp(to, GHOSTLY_GAP),
                to.lerp(from, GHOSTLY_GAP),
            );
        }
    }

    /// A whole hull from its right half.
    pub fn mirrored_hull(self, canvas: &mut Canvas, right_half: &[Vec2]) {
        self.hull(canvas, &Outline::mirrored(right_half, Vec2::ZERO, 0.0, 1.0));
    }

    /// A round hull.
    pub fn disc(self, canvas: &mut Canvas, center: Vec2, radius: f32) {
        if self.is_ghostly {
            let corners = Outline::polygon(center, radius, GHOSTLY_CORNERS, 0.0);
            self.hull(canvas, &corners);
            return;
        }
        let inside = self.colored(self.filling()).glowing(0.0);
        inside.spot(canvas, center, radius);
        self.ring(canvas, center, radius);
    }

    /// A rectangular hull, with corners of this radius.
    pub fn slab(self, canvas: &mut Canvas, center: Vec2, size: Vec2, rounding: f32) {
        let scale = vec2(self.x_axis.length(), self.y_axis.length());
        let area = Rect::around(self.on_field(center), size * scale);
        let angle = self.x_axis.to_angle();
        canvas.rounded_rect(area, rounding, angle, self.filling());
        canvas.rounded_rect(area, rounding, angle, self.stroke(canvas));
    }

    /// Lines that meet end to end. Their halos go under them, and stop short of the joints, where
    /// they would add up to beads. A software renderer is spared the halos.
    fn edges<'a>(
        self,
        canvas: &mut Canvas,
        edges: impl Iterator<Item = (&'a Vec2, &'a Vec2)> + Clone,
    ) {
        if self.glow > 0.0 && !canvas.is_slow() {
            for (&from, &to) in edges.clone() {
                let length = self.on_field(from).distance(self.on_field(to));
                let strength = (length / self.glow).min(1.0);
                let gap = (HALO_GAP * self.glow / length).min(0.5);
                self.faded(strength)
                    .line(canvas, from.lerp(to, gap), to.lerp(from, gap));
            }
        }
        for (&from, &to) in edges {
            self.glowing(0.0).line(canvas, from, to);
        }
    }

    fn on_field(self, point: Vec2) -> Vec2 {
        self.origin + self.x_axis * point.x + self.y_axis * point.y
    }

    fn stroke(self, canvas: &Canvas) -> Paint {
        Paint::stroke(self.color, self.width).glow(halo(canvas, self.glow))
    }

    fn filling(self) -> Color {
        let opacity = if self.is_ghostly { 0.5 } else { 0.94 };
        let tint = deepened(self.color).mix(self.color, self.light);
        INK.mix(tint, self.light).fade(opacity)
    }
}

/// A richer colour of the same hue. A pale one would turn grey when it is darkened.
fn deepened(color: Color) -> Color {
    let [red, green, blue, _] = color.to_bytes().map(|byte| f32::from(byte) / 255.0);
    let brightest = red.max(green).max(blue).max(f32::EPSILON);
    let deepen = |channel: f32| channel * (channel / brightest) * (channel / brightest);
    Color::rgb(deepen(red), deepen(green), deepen(blue))
}
