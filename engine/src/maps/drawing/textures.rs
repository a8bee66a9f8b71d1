//! The textures of one map, and the placeholder for art that is not there.

use crate::graphics::{Color, Filter, Image, Sprite, Texture};
use crate::maps::data::Art;
use crate::maps::layer::Layer;

/// That of a usual tile, on which the placeholder's border is then one pixel wide.
const PLACEHOLDER_SIDE: u32 = 16;

/// Layers take these in turn, so that walls stand out from the floor behind them.
const LAYER_COLORS: [Color; 3] = [
    Color::hex(0x4060ff),
    Color::hex(0x40e080),
    Color::hex(0xff40ff),
];

/// The tile may have been a faint shadow, so its placeholder must not hide what is behind it. The
/// steps tell most tiles of one layer apart.
const OPACITIES: [f32; 5] = [0.3, 0.4, 0.5, 0.6, 0.7];

pub(super) struct Textures {
    /// One for each of the map's pictures. There is none if its file could not be read.
    pub pictures: Vec<Option<Texture>>,
    pub placeholder: Texture,
}

impl Textures {
    pub fn has(&self, art: Art) -> bool {
        self.pictures[art.picture as usize].is_some()
    }

    /// Makes a sprite of this layer show the art, or a placeholder if its picture is gone.
    pub fn show(&self, layer: Layer, art: Art, sprite: Sprite) -> (&Texture, Sprite) {
        match &self.pictures[art.picture as usize] {
            Some(texture) => (texture, sprite.region(art.rect())),
            None => (&self.placeholder, sprite.tint(placeholder_tint(layer, art))),
        }
    }
}

/// A white box with a darker border, to be tinted.
pub(super) fn placeholder() -> Texture {
    let inside = 1..PLACEHOLDER_SIDE - 1;
    let image = Image::from_fn(PLACEHOLDER_SIDE, PLACEHOLDER_SIDE, |x, y| {
        if inside.contains(&x) && inside.contains(&y) {
            Color::WHITE
        } else {
            Color::hex(0x999999)
        }
    });
    Texture::new(image.expect("the size is valid")).with_filter(Filter::Nearest)
}

fn placeholder_tint(layer: Layer, art: Art) -> Color {
    let [x, y, width, height] = art.region.map(u64::from);
    let tile_number = art.picture as u64 + x / width.max(1) + 2 * (y / height.max(1));
    let opacity = OPACITIES[(tile_number % OPACITIES.len() as u64) as usize];
    LAYER_COLORS[layer.index() % LAYER_COLORS.len()].fade(opacity)
}
