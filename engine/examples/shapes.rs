//! Shapes, paths and blending.

mod common;

use common::Clock;
use std::f32::consts::TAU;
use tierce::graphics::Path;
use tierce::prelude::*;

const MINT: Color = Color::hex(0x5fe0a0);
const AMBER: Color = Color::hex(0xffb347);

/// A star of five points has as many dents between them.
const STAR_CORNERS: usize = 10;

fn draw(clock: &Clock, canvas: &mut Canvas) {
    let angle = clock.ticks as f32 / 60.0;
    canvas.clear(Color::hex(0x141828));
    draw_simple_shapes(angle, canvas);
    draw_star(vec2(110.0, 240.0), angle, canvas);
    draw_curve(canvas);

    // Half of each pair is over this light strip, to show how the blends differ.
    canvas.rect(Rect::new(0.0, 390.0, 640.0, 90.0), Color::hex(0xc8c8c8));
    draw_blended_pair(Blend::Alpha, 100.0, canvas);
    draw_blended_pair(Blend::Add, 300.0, canvas);
    draw_blended_pair(Blend::Multiply, 500.0, canvas);
}

/// A color alone fills a shape. A `Paint` can also stroke it, or make it glow.
fn draw_simple_shapes(angle: f32, canvas: &mut Canvas) {
    canvas.circle(vec2(90.0, 90.0), 50.0, MINT);

    let neon = Paint::stroke(AMBER, 3.0).glow(20.0);
    canvas.circle(vec2(240.0, 90.0), 50.0, neon);

    let card = Rect::around(vec2(400.0, 90.0), vec2(100.0, 60.0));
    let corner_radius = 12.0;
    canvas.rounded_rect(card, corner_radius, angle, MINT);

    let thick = Paint::stroke(AMBER, 8.0);
    canvas.line(vec2(510.0, 140.0), vec2(600.0, 40.0), thick);
}

fn draw_star(center: Vec2, angle: f32, canvas: &mut Canvas) {
    let mut corners = [Vec2::ZERO; STAR_CORNERS];
    for (index, corner) in corners.iter_mut().enumerate() {
        let turn = index as f32 * TAU / STAR_CORNERS as f32;
        let radius = if index % 2 == 0 { 70.0 } else { 28.0 };
        *corner = center + Vec2::from_angle(angle + turn) * radius;
    }
    canvas.polygon(&corners, AMBER);
}

fn draw_curve(canvas: &mut Canvas) {
    let start = vec2(230.0, 280.0);
    let first_handle = vec2(340.0, 80.0);
    let second_handle = vec2(480.0, 400.0);
    let end = vec2(600.0, 200.0);
    let wave = Path::new(start).curve_to(first_handle, second_handle, end);
    canvas.path(&wave, Paint::stroke(MINT, 4.0));
}

fn draw_blended_pair(blend: Blend, x: f32, canvas: &mut Canvas) {
    canvas.with_blend(blend, |canvas| {
        canvas.circle(vec2(x, 390.0), 45.0, Color::hex(0xff4060).fade(0.8));
        canvas.circle(vec2(x + 45.0, 390.0), 45.0, Color::hex(0x40a0ff).fade(0.8));
    });
}

fn main() -> ExitCode {
    App::drawing("Shapes", draw).run()
}
