//! A render target that keeps a trail, and a shader over the whole picture. With
//! `--assets engine/examples/assets`, saving `ripple.glsl` reloads it.

mod common;

use common::Clock;
use tierce::graphics::{Filter, Shader, Target};
use tierce::prelude::*;

struct Pond {
    trail: Target,
    ripple: Shader,
}

impl View<Clock> for Pond {
    fn draw(&mut self, run: &Run<Clock>, canvas: &mut Canvas) {
        let time = run.ticks() as f32 / 60.0;
        canvas.with_target(&self.trail, |canvas| {
            let pen = vec2(
                320.0 + 250.0 * math::sin(time * 2.0),
                240.0 + 170.0 * math::sin(time * 3.1),
            );
            canvas.rect(canvas.bounds(), Color::hex(0x141828).fade(0.03));
            canvas.circle(pen, 18.0, Color::hsv(time / 3.0, 0.7, 1.0));
        });
        canvas.post_process(&self.ripple, &[("time", time.into())], |canvas| {
            canvas.sprite(self.trail.texture(), Vec2::ZERO);
            canvas.text(
                "Ripple",
                vec2(320.0, 190.0),
                TextStyle::new(80.0).align(Align::Center),
            );
        });
    }
}

fn main() -> ExitCode {
    let view = |assets: &Assets| {
        Ok(Pond {
            trail: Target::new(640, 480, Filter::Linear)?,
            ripple: assets.shader("ripple.glsl")?,
        })
    };
    App::new("Shaders", view)
        .assets(tierce::embed!("$CARGO_MANIFEST_DIR/examples/assets"))
        .run()
}
