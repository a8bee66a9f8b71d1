//! What a rasteriser is asked for, and what it gives. Lengths are in pixels, from the pen, which is on
//! the baseline. As on the canvas, y points down.

use crate::graphics::color::Color;
use crate::graphics::image::Image;
use glam::{IVec2, Vec2, Vec4, ivec2};
use skrifa::instance::LocationRef;
use skrifa::{FontRef, GlyphId};

/// A glyph that is larger, or reaches further from its pen, is left out. It comes from a damaged font,
/// and could take seconds to fill.
const MOST_EMS: f32 = 16.0;

/// Gives `None` for a glyph that is blank or cannot be drawn.
pub(super) type Rasterizer = fn(&SizedGlyph) -> Option<GlyphPicture>;

pub(super) struct SizedGlyph<'a> {
    pub font: FontRef<'a>,
    /// Where on the axes of a variable font it lies.
    pub location: LocationRef<'a>,
    pub id: GlyphId,
    pub pixels_per_em: f32,
    /// The size of the unit in which the font gives lengths.
    pub pixels_per_unit: f32,
}

impl SizedGlyph<'_> {
    /// The pixels that a part of the glyph touches, or `None` if no sound glyph would reach them.
    pub fn area_between(&self, min: Vec2, max: Vec2) -> Option<Area> {
        let most = Vec2::splat(MOST_EMS * self.pixels_per_em);
        let lengths = [min, max, max - min];
        if !lengths.iter().all(|length| length.abs().cmple(most).all()) {
            return None;
        }
        Some(Area {
            min: min.floor().as_ivec2(),
            max: max.ceil().as_ivec2(),
        })
    }
}

/// A rectangle of whole pixels, which includes `min` but not `max`.
#[derive(Clone, Copy, Default)]
pub(super) struct Area {
    pub min: IVec2,
    pub max: IVec2,
}

impl Area {
    pub fn size(self) -> IVec2 {
        (self.max - self.min).max(IVec2::ZERO)
    }

    pub fn pixel_count(self) -> usize {
        self.size().x as usize * self.size().y as usize
    }

    /// The top row first.
    pub fn pixels(self) -> impl Iterator<Item = IVec2> {
        let row = move |y| (self.min.x..self.max.x).map(move |x| ivec2(x, y));
        (self.min.y..self.max.y).flat_map(row)
    }

    /// Where one of its pixels comes in [`Self::pixels`].
    pub fn index_of(self, pixel: IVec2) -> usize {
        let width = self.max.x - self.min.x;
        ((pixel.y - self.min.y) * width + pixel.x - self.min.x) as usize
    }

    pub fn intersection(self, other: Self) -> Self {
        Self {
            min: self.min.max(other.min),
            max: self.max.min(other.max),
        }
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            min: self.min.min(other.min),
            max: self.max.max(other.max),
        }
    }
}

/// A shape: how much of each pixel of an area it covers.
#[derive(Default)]
pub(super) struct Mask {
    pub area: Area,
    pub coverage: Vec<u8>,
}

pub(in crate::graphics) struct GlyphPicture {
    pub image: Image,
    /// The image's top left corner.
    pub corner: IVec2,
    /// Whether it has colours of its own, as an emoji does.
    pub is_colored: bool,
}

impl GlyphPicture {
    /// It is white, so that a tint gives it any colour.
    pub(super) fn plain(mask: &Mask) -> Option<Self> {
        let pixel_at = |index: usize| [255, 255, 255, mask.coverage[index]];
        Some(Self {
            image: image_of(mask.area, &pixel_at)?,
            corner: mask.area.min,
            is_colored: false,
        })
    }

    /// `pixels` are as [`premultiplied`] gives them.
    pub(super) fn colored(area: Area, pixels: &[Vec4]) -> Option<Self> {
        let pixel_at = |index: usize| {
            let bytes = (255.0 * unmultiplied(pixels[index])).round();
            bytes.to_array().map(|channel| channel as u8)
        };
        Some(Self {
            image: image_of(area, &pixel_at)?,
            corner: area.min,
            is_colored: true,
        })
    }
}

fn image_of(area: Area, pixel_at: &dyn Fn(usize) -> [u8; 4]) -> Option<Image> {
    let width = area.size().x as u32;
    let height = area.size().y as u32;
    let paint = |x, y| Color::from_bytes(pixel_at((y * width + x) as usize));
    Image::from_fn(width, height, paint).ok()
}

/// Channels from 0 to 1, with the colour multiplied by the opacity. In this form colours can be mixed.
pub(super) fn premultiplied(rgba: [u8; 4]) -> Vec4 {
    let color = Vec4::from_array(rgba.map(f32::from)) / 255.0;
    (color.truncate() * color.w).extend(color.w)
}

pub(super) fn unmultiplied(color: Vec4) -> Vec4 {
    if color.w <= 0.0 {
        return Vec4::ZERO;
    }
    (color.truncate() / color.w).extend(color.w)
}
