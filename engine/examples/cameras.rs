//! Cameras and clipping: one world, seen twice.

mod common;

use common::Clock;
use tierce::prelude::*;

const CELLS_PER_SIDE: u32 = 10;
const CELL_SPACING: f32 = 60.0;
const CELL_SIZE: Vec2 = vec2(50.0, 50.0);
/// The center of the top left cell, which puts the middle of the grid at the origin.
const FIRST_CELL: Vec2 = vec2(-270.0, -270.0);

/// Where the small overhead map is on the screen.
const MAP: Rect = Rect::new(470.0, 10.0, 160.0, 160.0);

/// Draws in the world's own coordinates, knowing nothing of any camera.
fn draw_world(canvas: &mut Canvas, runner: Vec2) {
    canvas.clear(Color::hex(0x141828));
    let cells = CELLS_PER_SIDE * CELLS_PER_SIDE;
    for cell in 0..cells {
        let column = cell % CELLS_PER_SIDE;
        let row = cell / CELLS_PER_SIDE;
        let center = FIRST_CELL + vec2(column as f32, row as f32) * CELL_SPACING;
        let color = Color::hsv(cell as f32 / cells as f32, 0.5, 0.5);
        canvas.rect(Rect::around(center, CELL_SIZE), color);
    }
    canvas.circle(runner, 16.0, Color::WHITE);
}

fn draw(clock: &Clock, canvas: &mut Canvas) {
    let angle = clock.ticks as f32 / 120.0;
    let runner = Vec2::from_angle(angle) * 200.0;

    // A camera shows a point of the world at a point of the screen.
    let screen_center = canvas.size() / 2.0;
    let chase = Camera::new(runner, screen_center)
        .zoom(2.0)
        .rotation(-angle);
    canvas.with_camera(chase, |canvas| draw_world(canvas, runner));

    // The clip keeps the second view inside its frame, `clear` included.
    let overhead = Camera::new(Vec2::ZERO, MAP.center()).zoom(0.25);
    canvas.with_clip(MAP, |canvas| {
        canvas.with_camera(overhead, |canvas| draw_world(canvas, runner));
    });
    canvas.rect(MAP, Paint::stroke(Color::WHITE, 2.0));
}

fn main() -> ExitCode {
    App::drawing("Cameras", draw).run()
}
