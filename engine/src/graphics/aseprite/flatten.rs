//! Draws a frame's layers onto each other, as Aseprite does when it exports.

use super::blend::blend;
use super::cel::{Cel, Pixels};
use super::document::Document;
use super::layers::{ShownLayer, shown_layers};
use crate::graphics::image::Image;
use glam::{IVec2, ivec2};
use tierce_core::{Error, ErrorKind, Result};

/// The most pixels in all frames together, which take 256 MiB, as the largest picture does.
const MOST_FRAME_PIXELS: u64 = 1 << 26;
/// The most pixels in all the cels and groups that are drawn. It bounds the time that a file takes.
const MOST_LAYER_PIXELS: u64 = 1 << 28;
/// The header's flag for layers that have an opacity. Very old files lack it.
const LAYER_OPACITY: u32 = 1;

/// The visible layers of a file's first frame.
pub(in crate::graphics) fn first_frame(bytes: &[u8]) -> Result<Image> {
    let mut images = flatten(&Document::parse(bytes)?, None, 1)?;
    Ok(images.remove(0))
}

/// The first `count` frames, each with the chosen layers, or else the visible ones.
pub(super) fn flatten(
    document: &Document,
    chosen: Option<&[String]>,
    count: usize,
) -> Result<Vec<Image>> {
    let layers = shown_layers(document, chosen)?;
    check_pixels(document.area() * count as u64, MOST_FRAME_PIXELS, "frames")?;
    let mut cost = 0_u64;
    for frame in 0..count {
        cost = cost.saturating_add(Painter { document, frame }.cost(&layers)?);
        check_pixels(cost, MOST_LAYER_PIXELS, "layers")?;
    }

    let mut images = Vec::new();
    for frame in 0..count {
        let pixels = Painter { document, frame }.paint(&layers)?;
        let header = &document.header;
        let image = Image::from_pixels(header.width.into(), header.height.into(), pixels.colors);
        images.push(image?);
    }
    Ok(images)
}

fn check_pixels(pixels: u64, most: u64, what: &str) -> Result<()> {
    if pixels > most {
        let cause =
            format!("its {what} have more than {most} pixels in all; split it into several");
        return Err(Error::new(ErrorKind::Limit, cause));
    }
    Ok(())
}

/// Paints one frame.
struct Painter<'a> {
    document: &'a Document<'a>,
    frame: usize,
}

impl Painter<'_> {
    /// How many pixels painting these layers would unpack.
    fn cost(&self, layers: &[ShownLayer]) -> Result<u64> {
        let mut total = 0_u64;
        for layer in layers {
            if !layer.children.is_empty() {
                total = total.saturating_add(self.document.area());
                total = total.saturating_add(self.cost(&layer.children)?);
            } else if let Some(chunk) = self.document.frames[self.frame].cels.get(&layer.index) {
                total = total.saturating_add(Cel::new(self.document, self.frame, chunk)?.cost()?);
            }
        }
        Ok(total)
    }

    fn paint(&self, layers: &[ShownLayer]) -> Result<Pixels> {
        let cels = &self.document.frames[self.frame].cels;
        let mut picture = Pixels {
            width: self.document.header.width.into(),
            colors: vec![[0; 4]; self.document.area() as usize],
        };
        // A cel's z-index moves it up by that many layers, and past the one that it lands on.
        let mut in_order: Vec<&ShownLayer> = layers.iter().collect();
        in_order.sort_by_key(|layer| {
            let z_index = cels.get(&layer.index).map_or(0, |cel| cel.z_index);
            (layer.index as i32 + i32::from(z_index), z_index)
        });

        for layer in in_order {
            if !layer.children.is_empty() {
                let group = self.paint(&layer.children)?;
                self.draw(&mut picture, &group, layer.index, IVec2::ZERO, u8::MAX);
            } else if let Some(cel) = cels.get(&layer.index) {
                let pixels = Cel::new(self.document, self.frame, cel)?.pixels()?;
                let corner = ivec2(cel.x.into(), cel.y.into());
                self.draw(&mut picture, &pixels, layer.index, corner, cel.opacity);
            }
        }
        Ok(picture)
    }

    /// Draws pixels with a layer's blend mode and opacity, and their own opacity.
    fn draw(&self, picture: &mut Pixels, pixels: &Pixels, layer: usize, corner: IVec2, alpha: u8) {
        let layer = &self.document.layers[layer];
        let header = &self.document.header;
        let mut opacity = f32::from(alpha) / 255.0;
        if header.flags & LAYER_OPACITY != 0 {
            opacity *= f32::from(layer.opacity) / 255.0;
        }
        let columns = 0..i32::from(header.width);
        let rows = 0..i32::from(header.height);
        for (row, y) in pixels.colors.chunks(pixels.width.max(1)).zip(corner.y..) {
            if !rows.contains(&y) {
                continue;
            }
            for (&front, x) in row.iter().zip(corner.x..) {
                if columns.contains(&x) {
                    let back = &mut picture.colors[y as usize * picture.width + x as usize];
                    *back = blend(layer.blend_mode, *back, front, opacity);
                }
            }
        }
    }
}
