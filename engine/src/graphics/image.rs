//! Pixels in memory, and PNG files.

use super::color::Color;
use super::picture_format::PictureFormat;
use std::fmt;
use std::io::{self, BufWriter, Cursor};
use std::path::Path;
use tierce_core::internal::host::File;
use tierce_core::{Error, ErrorKind, Result};

/// Desktop GPUs with OpenGL 3.3 all take this much, and it fits a sprite's 14-bit fields.
pub(super) const LONGEST_SIDE: u32 = 8192;

/// Pixels in memory, the top row first. Each side is from 1 to 8192.
#[derive(Clone, PartialEq, Eq)]
pub struct Image {
    width: u32,
    height: u32,
    /// Always `width × height` of them.
    pub(crate) pixels: Vec<[u8; 4]>,
}

impl Image {
    pub(crate) fn check_size(width: u32, height: u32) -> Result<()> {
        let allowed = 1..=LONGEST_SIDE;
        if allowed.contains(&width) && allowed.contains(&height) {
            return Ok(());
        }
        let cause =
            format!("it is {width}×{height} pixels; each side must be from 1 to {LONGEST_SIDE}");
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
        let mut pixels = Vec::with_capacity((width * height) as usize);
        for y in 0..height {
            for x in 0..width {
                pixels.push(paint(x, y).to_bytes());
            }
        }
        Ok(Self {
            width,
            height,
            pixels,
        })
    }

    /// What a decoder has made, for a size that has been checked.
    pub(super) fn from_pixels(width: u32, height: u32, pixels: Vec<[u8; 4]>) -> Result<Self> {
        if pixels.len() != width as usize * height as usize {
            return Err(Error::invalid("its pixels do not match its size"));
        }
        Ok(Self {
            width,
            height,
            pixels,
        })
    }

    /// Room for a screenshot. A window may be longer than a texture can be, so there is no limit,
    /// and such an image must only be saved.
    #[cfg(feature = "window")]
    pub(crate) fn for_screenshot(width: u32, height: u32) -> Self {
        Self {
            width,
            height,
            pixels: vec![[0; 4]; width as usize * height as usize],
        }
    }

    /// Decodes a PNG of any colour type and depth.
    ///
    /// # Errors
    /// If it is not a valid PNG, or is too large.
    pub fn from_png(bytes: &[u8]) -> Result<Self> {
        PictureFormat::Png.refuse_others(bytes)?;
        let mut decoder = png::Decoder::new(Cursor::new(bytes));
        // These leave two colour types: RGBA, and grey with opacity.
        let eight_bits = png::Transformations::normalize_to_color8();
        decoder.set_transformations(eight_bits | png::Transformations::ALPHA);
        let mut reader = decoder.read_info().map_err(invalid_png)?;
        let (width, height) = reader.info().size();
        Self::check_size(width, height)?;

        let mut buffer = vec![0; reader.output_buffer_size().unwrap_or(0)];
        let frame = reader.next_frame(&mut buffer).map_err(invalid_png)?;
        let pixels = match frame.color_type {
            png::ColorType::Rgba => buffer.as_chunks().0.to_vec(),
            _ => grey_to_rgba(&buffer),
        };
        Self::from_pixels(width, height, pixels)
    }

    /// Writes a PNG file, replacing any that is there.
    ///
    /// # Errors
    /// If the file cannot be written.
    pub fn save_png(&self, path: impl AsRef<Path>) -> Result<()> {
        let path = path.as_ref();
        self.write_png(path).map_err(Error::io(path))
    }

    fn write_png(&self, path: &Path) -> io::Result<()> {
        let file = BufWriter::new(File::create(path)?);
        let mut encoder = png::Encoder::new(file, self.width, self.height);
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_compression(png::Compression::Fast);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.pixels.as_flattened())?;
        writer.finish()?;
        Ok(())
    }

    /// The width and the height.
    pub fn size(&self) -> (u32, u32) {
        (self.width, self.height)
    }

    /// The pixel at `(x, y)`; transparent outside the image.
    pub fn pixel(&self, x: u32, y: u32) -> Color {
        if x >= self.width || y >= self.height {
            return Color::CLEAR;
        }
        let index = y * self.width + x;
        Color::from_bytes(self.pixels[index as usize])
    }
}

impl fmt::Debug for Image {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Image({}×{})", self.width, self.height)
    }
}

fn invalid_png(error: png::DecodingError) -> Error {
    Error::invalid(format_args!("it is not a valid PNG: {error}"))
}

/// From pairs of a grey and an opacity.
pub(super) fn grey_to_rgba(bytes: &[u8]) -> Vec<[u8; 4]> {
    let (pairs, _) = bytes.as_chunks();
    pairs
        .iter()
        .map(|&[grey, alpha]| [grey, grey, grey, alpha])
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_side_of_zero_or_past_the_limit_is_refused() {
        for (width, height) in [(0, 1), (1, 0), (8193, 1), (u32::MAX, u32::MAX)] {
            let error = Image::from_fn(width, height, |_, _| Color::WHITE).unwrap_err();
            assert!(error.cause().contains("from 1 to 8192"), "{error}");
        }
    }

    #[test]
    fn pixels_outside_are_transparent() {
        let image = Image::from_fn(2, 2, |_, _| Color::WHITE).unwrap();
        assert_eq!(image.pixel(1, 1), Color::WHITE);
        assert_eq!(image.pixel(2, 0), Color::CLEAR);
        assert_eq!(image.pixel(u32::MAX, u32::MAX), Color::CLEAR);
    }
}
