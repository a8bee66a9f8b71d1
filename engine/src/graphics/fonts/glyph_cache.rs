//! Glyphs as textures, made at the size at which they are shown.

use super::face::Face;
use crate::graphics::color::Color;
use crate::graphics::image::Image;
use crate::graphics::texture::Texture;
use glam::Vec2;
use std::collections::BTreeMap;

/// Past this many the cache starts afresh, so text that keeps changing size cannot fill the GPU.
const MOST_GLYPHS: usize = 4000;
/// It also starts afresh past this many pixels, or 128 MiB, which large glyphs reach far sooner.
const MOST_PIXELS: usize = 32 << 20;
/// A clear border of this many pixels keeps the edges smooth when the text is turned.
const BORDER: u32 = 1;

#[derive(Clone)]
pub(in crate::graphics) struct GlyphTexture {
    pub texture: Texture,
    /// From the pen, which is on the baseline, to the texture's top left corner, in pixels.
    pub offset: Vec2,
    /// Whether it has colours of its own, as an emoji does. Otherwise it is white.
    pub is_colored: bool,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct GlyphKey {
    face: u64,
    glyph: u32,
    pixels_per_em: u16,
}

#[derive(Default)]
pub(in crate::graphics) struct GlyphCache {
    /// `None` for a glyph that is blank or cannot be drawn.
    textures: BTreeMap<GlyphKey, Option<GlyphTexture>>,
    /// The area of all the textures.
    pixels: usize,
}

impl GlyphCache {
    pub fn get(&mut self, face: &Face, glyph: u32, pixels_per_em: u16) -> Option<GlyphTexture> {
        let key = GlyphKey {
            face: face.id(),
            glyph,
            pixels_per_em,
        };
        if let Some(known) = self.textures.get(&key) {
            return known.clone();
        }
        let made = self.rasterize(face, glyph, f32::from(pixels_per_em));
        self.textures.insert(key, made.clone());
        made
    }

    fn rasterize(&mut self, face: &Face, glyph: u32, pixels_per_em: f32) -> Option<GlyphTexture> {
        let picture = face.rasterize(glyph, pixels_per_em)?;
        let image = with_border(&picture.image)?;
        self.pixels += image.pixels.len();
        Some(GlyphTexture {
            texture: Texture::new(image),
            offset: picture.corner.as_vec2() - BORDER as f32,
            is_colored: picture.is_colored,
        })
    }

    /// Between frames: forgets every glyph if there are too many.
    pub fn sweep(&mut self) {
        if self.textures.len() > MOST_GLYPHS || self.pixels > MOST_PIXELS {
            self.textures.clear();
            self.pixels = 0;
        }
    }
}

fn with_border(inner: &Image) -> Option<Image> {
    let (width, height) = inner.size();
    let columns = BORDER..BORDER + width;
    let rows = BORDER..BORDER + height;
    let image = Image::from_fn(width + 2 * BORDER, height + 2 * BORDER, |x, y| {
        if columns.contains(&x) && rows.contains(&y) {
            inner.pixel(x - BORDER, y - BORDER)
        } else {
            Color::from_bytes([255, 255, 255, 0])
        }
    });
    image.ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graphics::fonts::font::Font;

    /// The built-in font, with its em said to be this many units long instead of 2048.
    fn font_with_em(units: u16) -> Font {
        let mut file = epaint_default_fonts::HACK_REGULAR.to_vec();
        // A table's entry in the directory is its name, a checksum and then its offset.
        let entry = file.windows(4).position(|name| name == b"head").unwrap();
        let table = u32::from_be_bytes(file[entry + 8..entry + 12].try_into().unwrap());
        let units_per_em = table as usize + 18;
        file[units_per_em..units_per_em + 2].copy_from_slice(&units.to_be_bytes());
        Font::from_bytes(file).unwrap()
    }

    fn letter_h(cache: &mut GlyphCache, font: &Font, pixels_per_em: u16) -> Option<GlyphTexture> {
        let face = font.primary_face();
        cache.get(face, face.glyph_for('H').id, pixels_per_em)
    }

    #[test]
    fn a_glyph_of_more_than_sixteen_ems_is_left_out() {
        let mut cache = GlyphCache::default();
        // The letter is 1493 units high, which is 15 ems of 100 units, and 17 ems of 90.
        let large = letter_h(&mut cache, &font_with_em(100), 10).unwrap();
        assert_eq!(large.texture.size().y, 152.0);
        assert!(letter_h(&mut cache, &font_with_em(90), 10).is_none());
    }

    #[test]
    fn a_few_large_glyphs_fill_the_cache_as_many_small_ones_do() {
        let mut cache = GlyphCache::default();
        letter_h(&mut cache, Font::built_in(), 383);
        cache.sweep();
        assert_eq!(cache.textures.len(), 1);

        // Making that many pixels for real would take seconds.
        cache.pixels = MOST_PIXELS;
        letter_h(&mut cache, Font::built_in(), 384);
        cache.sweep();
        assert_eq!(cache.textures.len(), 0);
    }
}
