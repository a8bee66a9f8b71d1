//! Cameras and clipping: one world, seen twice.

mod common;

use tierce::prelude::*;

fn world(canvas: &mut Canvas, runner: Vec2) {
    canvas.clear(Color::hex(0x141828));
    for cell in 0..100 {
        let center = vec2((cell % 10) as f32, (cell / 10) as f32) * 60.0 - 270.0;
        canvas.rect(
            Rect::around(center, vec2(50.0, 50.0)),
            Color::hsv(cell as f32 / 100.0, 0.5, 0.5),
        );
    }
    canvas.circle(runner, 16.0, Color::WHITE);
}

fn draw(clock: &common::Clock, canvas: &mut Canvas) {
    let angle = clock.ticks as f32 / 120.0;
    let runner = Vec2::from_angle(angle) * 200.0;
    let chase = Camera::new(runner, canvas.size() / 2.0)
        .zoom(2.0)
        .rotation(-angle);
    canvas.with_camera(chase, |canvas| world(canvas, runner));

    let map = Rect::new(470.0, 10.0, 160.0, 160.0);
    let overhead = Camera::new(Vec2::ZERO, map.center()).zoom(0.25);
    canvas.with_clip(map, |canvas| {
        canvas.with_camera(overhead, |canvas| world(canvas, runner))
    });
    canvas.rect(map, Paint::stroke(Color::WHITE, 2.0));
}

fn main() -> ExitCode {
    App::drawing("Cameras", draw).run()
}
