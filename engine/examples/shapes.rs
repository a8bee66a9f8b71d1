//! Shapes, paths and blending.

mod common;

use tierce::{graphics::Path, prelude::*};

fn draw(clock: &common::Clock, canvas: &mut Canvas) {
    let (angle, mint, amber) = (
        clock.ticks as f32 / 60.0,
        Color::hex(0x5fe0a0),
        Color::hex(0xffb347),
    );
    canvas.clear(Color::hex(0x141828));
    canvas.circle(vec2(90.0, 90.0), 50.0, mint);
    canvas.circle(
        vec2(240.0, 90.0),
        50.0,
        Paint::stroke(amber, 3.0).glow(20.0),
    );
    canvas.rounded_rect(
        Rect::around(vec2(400.0, 90.0), vec2(100.0, 60.0)),
        12.0,
        angle,
        mint,
    );
    canvas.line(
        vec2(510.0, 140.0),
        vec2(600.0, 40.0),
        Paint::stroke(amber, 8.0),
    );

    let spike =
        |i: usize| Vec2::from_angle(angle + i as f32 * 36_f32.to_radians()) * [70.0, 28.0][i % 2];
    canvas.polygon(
        &std::array::from_fn::<_, 10, _>(|i| vec2(110.0, 240.0) + spike(i)),
        amber,
    );
    let wave = Path::new(vec2(230.0, 280.0)).curve_to(
        vec2(340.0, 80.0),
        vec2(480.0, 400.0),
        vec2(600.0, 200.0),
    );
    canvas.path(&wave, Paint::stroke(mint, 4.0));

    canvas.rect(Rect::new(0.0, 390.0, 640.0, 90.0), Color::hex(0xc8c8c8));
    for (blend, x) in [
        (Blend::Alpha, 100.0),
        (Blend::Add, 300.0),
        (Blend::Multiply, 500.0),
    ] {
        canvas.with_blend(blend, |canvas| {
            canvas.circle(vec2(x, 390.0), 45.0, Color::hex(0xff4060).fade(0.8));
            canvas.circle(vec2(x + 45.0, 390.0), 45.0, Color::hex(0x40a0ff).fade(0.8));
        });
    }
}

fn main() -> ExitCode {
    App::drawing("Shapes", draw).run()
}
