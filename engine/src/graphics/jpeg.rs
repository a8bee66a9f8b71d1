//! JPEG files, turned upright as their EXIF data says.

use super::color::Color;
use super::image::Image;
use super::picture_format::PictureFormat;
use std::fmt::Display;
use tierce_core::{Error, Result};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

/// A block of 8 by 8 pixels takes at least one bit.
const MOST_PIXELS_PER_BYTE: usize = 8 * 8 * 8;
/// The EXIF tag that says how the camera was held.
const ORIENTATION_TAG: u16 = 0x0112;
/// The size of an EXIF entry: its tag, its type, its count and, from byte 8 on, its value.
const ENTRY_BYTES: usize = 12;
/// EXIF's number for a picture that is stored the right way up.
const UPRIGHT: u16 = 1;

impl Image {
    /// Decodes a JPEG: baseline or progressive, in colour, grey or CMYK. A photograph is turned as
    /// its EXIF orientation says. It needs the feature `jpeg`.
    ///
    /// # Errors
    /// If it is not a valid JPEG, or is too large.
    pub fn from_jpeg(bytes: &[u8]) -> Result<Self> {
        PictureFormat::Jpeg.refuse_others(bytes)?;
        // The size is checked below, with the same message as for any picture.
        let options = DecoderOptions::default()
            .set_max_width(u16::MAX.into())
            .set_max_height(u16::MAX.into())
            .jpeg_set_out_colorspace(ColorSpace::RGB);
        let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
        decoder.decode_headers().map_err(invalid_jpeg)?;
        let (width, height) = decoder.output_dimensions().unwrap_or_default();
        Self::check_size(width as u32, height as u32)?;
        if width * height / MOST_PIXELS_PER_BYTE > bytes.len() {
            return Err(invalid_jpeg("it is too short for its size"));
        }

        let channels = decoder.decode().map_err(invalid_jpeg)?;
        let (colors, _) = channels.as_chunks();
        let opaque = |&[red, green, blue]: &[u8; 3]| [red, green, blue, u8::MAX];
        let pixels = colors.iter().map(opaque).collect();
        let stored = Self::from_pixels(width as u32, height as u32, pixels)?;
        match decoder.exif().and_then(|exif| orientation(exif)) {
            None | Some(UPRIGHT) => Ok(stored),
            Some(orientation) => turned_upright(&stored, orientation),
        }
    }
}

fn invalid_jpeg(cause: impl Display) -> Error {
    let cause = cause.to_string();
    Error::invalid(format_args!("it is not a valid JPEG: {}", cause.trim()))
}

/// Looks through the first directory of EXIF data, which has the layout of a TIFF file.
fn orientation(exif: &[u8]) -> Option<u16> {
    let is_big_endian = exif.starts_with(b"MM");
    let number = |offset: usize, length: usize| {
        let bytes = exif.get(offset..)?.get(..length)?.iter();
        let append = |number: usize, &byte: &u8| (number << 8) | usize::from(byte);
        if is_big_endian {
            Some(bytes.fold(0, append))
        } else {
            Some(bytes.rfold(0, append))
        }
    };
    let directory = number(4, 4)?;
    for index in 0..number(directory, 2)? {
        let entry = directory + 2 + index * ENTRY_BYTES;
        if number(entry, 2)? == usize::from(ORIENTATION_TAG) {
            return Some(number(entry + 8, 2)? as u16);
        }
    }
    None
}

/// EXIF numbers the eight ways to mirror and turn a picture. Any other number changes nothing.
fn turned_upright(stored: &Image, orientation: u16) -> Result<Image> {
    let (width, height) = stored.size();
    let reverses_columns = matches!(orientation, 2 | 3 | 7 | 8);
    let reverses_rows = matches!(orientation, 3 | 4 | 6 | 7);
    let mirrored = |x: u32, y: u32| -> Color {
        let column = if reverses_columns { width - 1 - x } else { x };
        let row = if reverses_rows { height - 1 - y } else { y };
        stored.pixel(column, row)
    };
    let swaps_axes = matches!(orientation, 5..=8);
    if swaps_axes {
        Image::from_fn(height, width, |x, y| mirrored(y, x))
    } else {
        Image::from_fn(width, height, mirrored)
    }
}
