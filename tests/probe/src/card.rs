//! The test card: a row of squares, each drawn in another of the renderer's ways.

use tierce::graphics::{Filter, Shader, SpriteLayer, Target};
use tierce::prelude::*;

const SIDE: f32 = 80.0;
/// Low enough to be clear of the engine's notices and the page's buttons.
const TOP: f32 = 200.0;
/// Enough like sprites in a row for the renderer to send them as a crowd.
const CROWD: usize = 3000;

pub struct Card {
    red_over_blue: Texture,
    swap: Shader,
    target: Target,
    layer: SpriteLayer,
}

fn square(column: u8) -> Rect {
    Rect::new(f32::from(column) * SIDE, TOP, SIDE, SIDE)
}

fn filling(area: Rect) -> Sprite {
    Sprite::at(area.min).size(area.size())
}

impl Card {
    pub fn new(assets: &Assets) -> Result<Self> {
        let red_over_blue = assets.texture("red over blue #1.png")?;
        let mut layer = SpriteLayer::new();
        layer.push(&red_over_blue, filling(square(3)))?;
        Ok(Self {
            red_over_blue,
            swap: assets.shader("swap.glsl")?,
            target: Target::new(16, 16, Filter::Nearest)?,
            layer,
        })
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(Color::hex(0x202020));
        canvas.sprite(&self.red_over_blue, filling(square(0)));
        canvas.with_shader(&self.swap, &[("brightness", 0.5.into())], |canvas| {
            canvas.sprite(&self.red_over_blue, filling(square(1)));
        });
        self.draw_through_target(canvas, square(2));
        canvas.layer(&self.layer);
        self.draw_crowd(canvas, square(4));
        canvas.circle(square(5).center(), SIDE / 2.0, Color::hex(0xffff00));
        canvas.text("█", square(6).min, TextStyle::new(SIDE));
    }

    fn draw_through_target(&self, canvas: &mut Canvas, area: Rect) {
        canvas.with_target(&self.target, |canvas| {
            canvas.sprite(&self.red_over_blue, filling(canvas.bounds()));
        });
        canvas.sprite(self.target.texture(), filling(area));
    }

    /// All but the last are out of sight, which a renderer with no GPU is thankful for.
    fn draw_crowd(&self, canvas: &mut Canvas, area: Rect) {
        let hidden = Rect::new(-2.0 * SIDE, 0.0, SIDE, SIDE);
        let mut sprites = vec![filling(hidden); CROWD];
        sprites.push(filling(area));
        canvas.sprites(&self.red_over_blue, sprites);
    }
}
