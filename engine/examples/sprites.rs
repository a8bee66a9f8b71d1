//! Textures, regions and animation. With `--assets engine/examples/assets`, saving the PNG reloads it.

mod common;

use common::Clock;
use tierce::graphics::{Animation, Filter, Scaling};
use tierce::prelude::*;

struct Sheet(Texture);

impl View<Clock> for Sheet {
    fn draw(&mut self, run: &Run<Clock>, canvas: &mut Canvas) {
        let frame = Animation::new(Rect::new(0.0, 0.0, 8.0, 8.0), 4, 8).frame(run.ticks());
        let walker = |x: f32| Sprite::centered(vec2(x, 60.0)).region(frame).scale(2.0);
        canvas.clear(Color::hex(0x2a3552));
        canvas.sprite(&self.0, vec2(64.0, 20.0));
        canvas.sprite(&self.0, walker(30.0));
        canvas.sprite(&self.0, walker(60.0).flip(true, false));
        canvas.sprite(&self.0, walker(90.0).tint(Color::hex(0x80c0ff)));
        canvas.sprite(&self.0, walker(125.0).rotation(run.ticks() as f32 / 30.0));
        let parade = (0..20).map(|i| {
            Sprite::at(vec2(((i * 9 + run.ticks() / 4) % 180) as f32 - 10.0, 95.0)).region(frame)
        });
        canvas.sprites(&self.0, parade);
    }
}

fn main() -> ExitCode {
    App::new("Sprites", |assets| {
        Ok(Sheet(
            assets.texture("walker.png")?.with_filter(Filter::Nearest),
        ))
    })
    .assets(tierce::embed!("$CARGO_MANIFEST_DIR/examples/assets"))
    .layout(Layout::new(160, 120).scaling(Scaling::Integer))
    .run()
}
