//! Keeps quads or poses on the GPU, in a 2D texture that the vertex shader reads.
//!
//! WebGL2 has no buffer textures, and macOS is reported to crash when the buffer behind one is
//! replaced. A plain texture of whole numbers works everywhere. Its storage is never replaced.

use super::texture::{GlTexture, PixelFormat};
use crate::graphics::{Filter, Pose, Quad};
use crate::platform::gl;
use tierce_core::Result;

/// With this many in a row, no texture is wider than the 2048 texels that WebGL2 guarantees, and the
/// largest layer is as tall as the largest page.
pub(super) const RECORDS_PER_ROW: usize = 512;
/// The texture unit that records are read from.
pub(super) const RECORD_UNIT: u32 = 1;

/// How one kind of record is laid out in texels.
#[derive(Clone, Copy)]
pub(super) struct RecordFormat {
    pixel_format: PixelFormat,
    texels: usize,
    bytes: usize,
}

impl RecordFormat {
    /// Two texels of four words.
    pub const QUAD: Self = Self {
        pixel_format: PixelFormat {
            stored_as: gl::RGBA32UI,
            channels: gl::RGBA_INTEGER,
            channel_type: gl::UNSIGNED_INT,
        },
        texels: 2,
        bytes: size_of::<Quad>(),
    };
    /// Three texels of one word. Many drivers would pad a texel of three words as they copied it.
    pub const POSE: Self = Self {
        pixel_format: PixelFormat {
            stored_as: gl::R32UI,
            channels: gl::RED_INTEGER,
            channel_type: gl::UNSIGNED_INT,
        },
        texels: 3,
        bytes: size_of::<Pose>(),
    };

    pub fn bytes(self) -> usize {
        self.bytes
    }
}

pub(super) struct RecordTexture {
    texture: GlTexture,
    format: RecordFormat,
    rows: usize,
}

impl RecordTexture {
    /// With room for at least this many records.
    pub fn new(format: RecordFormat, capacity: usize) -> Result<Self> {
        let rows = capacity.div_ceil(RECORDS_PER_ROW);
        let size = [(RECORDS_PER_ROW * format.texels) as u32, rows as u32];
        // A texture of whole numbers reads as zeros under any other filter.
        let texture = GlTexture::new(size, format.pixel_format, Filter::Nearest, RECORD_UNIT)?;
        Ok(Self {
            texture,
            format,
            rows,
        })
    }

    pub fn capacity(&self) -> usize {
        self.rows * RECORDS_PER_ROW
    }

    /// Copies records in, from the index `first` on. It takes at most three rectangles: the rest of
    /// a row, whole rows, and the start of a row.
    pub fn write(&self, first: usize, mut records: &[u8]) {
        let RecordFormat { texels, bytes, .. } = self.format;
        let mut next = first;
        while records.len() >= bytes {
            let left = records.len() / bytes;
            let column = next % RECORDS_PER_ROW;
            let width = left.min(RECORDS_PER_ROW - column);
            let height = if column == 0 { left / width } else { 1 };
            let (rectangle, rest) = records.split_at(width * height * bytes);
            let corner = [(column * texels) as u32, (next / RECORDS_PER_ROW) as u32];
            let size = [(width * texels) as u32, height as u32];
            // SAFETY: the rectangle has width × height records, each of `texels` texels.
            unsafe { self.texture.write(corner, size, rectangle) };
            next += width * height;
            records = rest;
        }
    }

    /// Makes these the records that are drawn.
    pub fn bind(&self) {
        self.texture.bind();
    }
}
