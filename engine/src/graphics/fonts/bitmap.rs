//! Glyphs that a font stores as ready-made pictures, as many emoji fonts do. They are scaled to size.

use super::picture::{Area, GlyphPicture, SizedGlyph, premultiplied};
use crate::graphics::image::Image;
use glam::{Vec2, Vec4, vec2};
use skrifa::MetadataProvider;
use skrifa::bitmap::{BitmapData, Origin};
use skrifa::instance::Size;

/// Emoji are stored at a few hundred pixels a side, at most. A longer side or em is damage.
const MOST_PIXELS: u32 = 1024;

pub(super) fn rasterize(glyph: &SizedGlyph) -> Option<GlyphPicture> {
    let strikes = glyph.font.bitmap_strikes();
    let stored = strikes.glyph_for_size(Size::new(glyph.pixels_per_em), glyph.id)?;
    let BitmapData::Png(file) = stored.data else {
        return None;
    };
    if stored.width.max(stored.height) > MOST_PIXELS || stored.ppem_y > MOST_PIXELS as f32 {
        return None;
    }
    let image = Image::from_png(file).ok()?;
    let (width, height) = image.size();

    let scale = glyph.pixels_per_em / stored.ppem_y;
    let size = vec2(width as f32, height as f32) * scale;
    // In a font, y points up.
    let mut corner = vec2(stored.bearing_x, -stored.bearing_y) * glyph.pixels_per_unit;
    corner += vec2(stored.inner_bearing_x, -stored.inner_bearing_y) * scale;
    if stored.placement_origin == Origin::BottomLeft {
        corner.y -= size.y;
    }

    let area = glyph.area_between(corner, corner + size)?;
    let mut pixels = Vec::with_capacity(area.pixel_count());
    for pixel in area.pixels() {
        let middle = (pixel.as_vec2() + 0.5 - corner) / scale;
        pixels.push(average_around(&image, middle, scale.recip().max(1.0)));
    }
    GlyphPicture::colored(area, &pixels)
}

/// The average of the pixels within `reach` of a place, in which the nearer ones count for more.
fn average_around(image: &Image, place: Vec2, reach: f32) -> Vec4 {
    let near = Area {
        min: (place - reach).round().as_ivec2(),
        max: (place + reach).round().as_ivec2(),
    };
    let mut sum = Vec4::ZERO;
    let mut total_weight = 0.0;
    for pixel in near.pixels() {
        let distance = (pixel.as_vec2() + 0.5 - place).abs();
        let weight = (reach - distance).max(Vec2::ZERO).element_product();
        // Outside the image this is transparent.
        let color = image.pixel(pixel.x as u32, pixel.y as u32);
        sum += premultiplied(color.to_bytes()) * weight;
        total_weight += weight;
    }
    sum / total_weight
}
