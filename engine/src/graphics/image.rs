//! Pixels in memory, and PNG files.

use super::Color;
use crate::{Error, ErrorKind, Result};
use std::{fs::File, io::BufWriter, io::Cursor, path::Path};

/// Pixels in memory, the top row first. Each side is from 1 to 8192.
#[derive(Clone, PartialEq, Eq)]
pub struct Image {
    width: u32,
    height: u32,
    pub(crate) pixels: Vec<[u8; 4]>,
}

impl Image {
    pub(crate) fn check_size(width: u32, height: u32) -> Result<()> {
        /// Desktop GPUs with OpenGL 3.3 all take this much, and it fits a sprite's 14-bit fields.
        const LONGEST_SIDE: u32 = 8192;
        if [width, height]
            .iter()
            .all(|side| (1..=LONGEST_SIDE).contains(side))
        {
            return Ok(());
        }
        let cause = format_args!(
            "it is {width}×{height} pixels; each side must be from 1 to {LONGEST_SIDE}"
        );
        Err(Error::new(ErrorKind::Limit, cause))
    }

    /// An image whose pixel at `(x, y)` is `paint(x, y)`.
    ///
    /// # Errors
    /// If a side is zero or too long.
    pub fn from_fn(
        width: u32,
        height: u32,
        mut paint: impl FnMut(u32, u32) -> Color,
    ) -> Result<Self> {
        Self::check_size(width, height)?;
        let pixels =
            (0..width * height).map(|index| paint(index % width, index / width).to_bytes());
        Ok(Self {
            width,
            height,
            pixels: pixels.collect(),
        })
    }

    /// Decodes a PNG of any colour type and depth.
    ///
    /// # Errors
    /// If it is not a valid PNG, or is too large.
    pub fn from_png(bytes: &[u8]) -> Result<Self> {
        let bad = |error| Error::invalid(format_args!("it is not a valid PNG: {error}"));
        let mut decoder = png::Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(
            png::Transformations::normalize_to_color8() | png::Transformations::ALPHA,
        );
        let mut reader = decoder.read_info().map_err(bad)?;
        let (width, height) = reader.info().size();
        Self::check_size(width, height)?;
        let mut buffer = vec![0; reader.output_buffer_size().unwrap_or(0)];
        let frame = reader.next_frame(&mut buffer).map_err(bad)?;
        let pixels = match frame.color_type {
            png::ColorType::Rgba => buffer.as_chunks().0.to_vec(),
            _ => buffer
                .as_chunks()
                .0
                .iter()
                .map(|&[grey, alpha]| [grey, grey, grey, alpha])
                .collect(),
        };
        Ok(Self {
            width,
            height,
            pixels,
        })
    }

    /// Writes a PNG file, replacing any that is there.
    ///
    /// # Errors
    /// If the file cannot be written.
    pub fn save_png(&self, path: impl AsRef<Path>) -> Result<()> {
        let write = || -> std::io::Result<()> {
            let mut encoder = png::Encoder::new(
                BufWriter::new(File::create(&path)?),
                self.width,
                self.height,
            );
            encoder.set_color(png::ColorType::Rgba);
            encoder.set_compression(png::Compression::Fast);
            let mut writer = encoder.write_header()?;
            writer.write_image_data(self.pixels.as_flattened())?;
            Ok(writer.finish()?)
        };
        write().map_err(Error::io(path.as_ref()))
    }

    /// The width and the height.
    pub fn size(&self) -> (u32, u32) {
        (self.width, self.height)
    }

    /// The pixel at `(x, y)`; transparent outside the image.
    pub fn pixel(&self, x: u32, y: u32) -> Color {
        let inside = x < self.width && y < self.height;
        if inside {
            Color::from_bytes(self.pixels[(y * self.width + x) as usize])
        } else {
            Color::CLEAR
        }
    }
}

impl std::fmt::Debug for Image {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Image({}×{})", self.width, self.height)
    }
}
