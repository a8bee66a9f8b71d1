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

impl Pond {
    fn new(assets: &Assets) -> Result<Self> {
        Ok(Self {
            trail: Target::new(640, 480, Filter::Linear)?,
            ripple: assets.shader("ripple.glsl")?,
        })
    }
}

/// A target keeps its picture between frames, so a thin coat of the background fades the old one.
fn extend_trail(seconds: f32, canvas: &mut Canvas) {
    canvas.rect(canvas.bounds(), Color::hex(0x141828).fade(0.03));

    let x = 320.0 + 250.0 * math::sin(seconds * 2.0);
    let y = 240.0 + 170.0 * math::sin(seconds * 3.1);
    canvas.circle(vec2(x, y), 18.0, Color::hsv(seconds / 3.0, 0.7, 1.0));
}

impl View<Clock> for Pond {
    fn draw(&mut self, run: &Run<Clock>, canvas: &mut Canvas) {
        let seconds = run.ticks() as f32 / 60.0;
        canvas.with_target(&self.trail, |canvas| extend_trail(seconds, canvas));

        let uniforms = [("time", seconds.into())];
        canvas.post_process(&self.ripple, &uniforms, |canvas| {
            canvas.sprite(self.trail.texture(), Vec2::ZERO);
            let style = TextStyle::new(80.0).align(Align::Center);
            canvas.text("Ripple", vec2(320.0, 190.0), style);
        });
    }
}

fn main() -> ExitCode {
    App::new("Shaders", Pond::new)
        .assets(tierce::embed!("$CARGO_MANIFEST_DIR/examples/assets"))
        .run()
}
