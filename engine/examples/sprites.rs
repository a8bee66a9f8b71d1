//! Textures, regions and animation. With `--assets engine/examples/assets`, saving the PNG
//! reloads it.

mod common;

use common::Clock;
use tierce::graphics::{Animation, Filter, Scaling};
use tierce::prelude::*;

/// The sheet has its frames side by side, starting with this one.
const FIRST_FRAME: Rect = Rect::new(0.0, 0.0, 8.0, 8.0);
const FRAMES: u32 = 4;
const TICKS_PER_FRAME: u32 = 8;

const PARADE_WALKERS: u32 = 20;
const PARADE_SPACING: u32 = 9;

struct Walkers {
    sheet: Texture,
}

impl Walkers {
    fn new(assets: &Assets) -> Result<Self> {
        let sheet = assets.texture("walker.png")?.with_filter(Filter::Nearest);
        Ok(Self { sheet })
    }
}

/// The parade is a little longer than the screen is wide, so walkers wrap around out of sight.
fn place_in_parade(walker: u32, ticks: u32) -> Vec2 {
    let walked = walker * PARADE_SPACING + ticks / 4;
    let x = walked % (PARADE_WALKERS * PARADE_SPACING);
    vec2(x as f32 - 10.0, 95.0)
}

impl View<Clock> for Walkers {
    fn draw(&mut self, run: &Run<Clock>, canvas: &mut Canvas) {
        let ticks = run.ticks();
        canvas.clear(Color::hex(0x2a3552));

        // A position alone draws the whole texture.
        canvas.sprite(&self.sheet, vec2(64.0, 20.0));

        // A `Sprite` picks a region, and can flip, tint and turn it.
        let frame = Animation::new(FIRST_FRAME, FRAMES, TICKS_PER_FRAME).frame(ticks);
        let walker = |x: f32| Sprite::centered(vec2(x, 60.0)).region(frame).scale(2.0);
        canvas.sprite(&self.sheet, walker(30.0));
        canvas.sprite(&self.sheet, walker(60.0).flip(true, false));
        canvas.sprite(&self.sheet, walker(90.0).tint(Color::hex(0x80c0ff)));
        canvas.sprite(&self.sheet, walker(125.0).rotation(ticks as f32 / 30.0));

        // Many sprites of one texture take one call.
        let parade = (0..PARADE_WALKERS)
            .map(|walker| place_in_parade(walker, ticks))
            .map(|place| Sprite::at(place).region(frame));
        canvas.sprites(&self.sheet, parade);
    }
}

fn main() -> ExitCode {
    App::new("Sprites", Walkers::new)
        .assets(tierce::embed!("$CARGO_MANIFEST_DIR/examples/assets"))
        .layout(Layout::new(160, 120).scaling(Scaling::Integer))
        .run()
}
