//! Tells a picture's format from its first bytes, whatever the file is called.

use tierce_core::{Error, Result};

/// Formats that are not read: where their mark is, the mark, and what to call them.
const FOREIGN_MARKS: [(usize, &[u8], &str); 21] = [
    (0, b"GIF8", "a GIF picture"),
    (0, b"BM", "a BMP picture"),
    (8, b"WEBP", "a WebP picture"),
    (0, b"II*\0", "a TIFF picture"),
    (0, b"MM\0*", "a TIFF picture"),
    (0, b"8BPS", "a Photoshop (PSD) file"),
    (0, b"gimp xcf", "a GIMP (XCF) file"),
    (4, b"ftypavi", "an AVIF picture"),
    (4, b"ftyphei", "a HEIC picture"),
    (4, b"ftypmif1", "a HEIF picture"),
    (0, b"qoif", "a QOI picture"),
    (0, b"\xff\x0a", "a JPEG XL picture"),
    (4, b"JXL ", "a JPEG XL picture"),
    (4, b"jP  ", "a JPEG 2000 picture"),
    (0, b"DDS ", "a DDS texture"),
    (0, b"\xabKTX", "a KTX texture"),
    (0, b"\x76\x2f\x31\x01", "an OpenEXR picture"),
    (0, b"#?RADIANCE", "a Radiance HDR picture"),
    (0, b"\0\0\x01\0", "an ICO icon"),
    (0, b"%PDF", "a PDF document"),
    (
        0,
        b"PK\x03\x04",
        "a ZIP archive, as Krita and OpenRaster files are",
    ),
];
/// A TGA file has no mark at its start, but most end with this.
const TGA_ENDING: &[u8] = b"TRUEVISION-XFILE.\0";
/// An SVG file's first tag comes within this many bytes, after any declaration and comments.
const SVG_SEARCH_BYTES: usize = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PictureFormat {
    Png,
    Jpeg,
    Aseprite,
}

impl PictureFormat {
    /// The format of a file. For any other kind of file, the error says what it is and what to do.
    pub fn of(bytes: &[u8]) -> Result<Self> {
        if has_mark(bytes, 0, b"\x89PNG") {
            return Ok(Self::Png);
        }
        if has_mark(bytes, 0, b"\xff\xd8\xff") {
            return Ok(Self::Jpeg);
        }
        if has_mark(bytes, 4, b"\xe0\xa5") {
            return Ok(Self::Aseprite);
        }
        if bytes.is_empty() {
            return Err(Error::invalid("it is empty"));
        }
        if has_mark(bytes, 0, b"version https://git-lfs") {
            let cause = "it is a Git LFS pointer and not the picture itself; run `git lfs pull`";
            return Err(Error::invalid(cause));
        }
        let cause = match foreign_name(bytes) {
            Some(name) => format!("it is {name}, which cannot be read; export it as a PNG"),
            None => "it is not a valid PNG, JPEG or Aseprite file; export it as a PNG".to_owned(),
        };
        Err(Error::invalid(cause))
    }

    /// Fails, and says what the file is, unless it has this format.
    pub fn refuse_others(self, bytes: &[u8]) -> Result<()> {
        let found = Self::of(bytes)?;
        if found == self {
            return Ok(());
        }
        let cause = format!("it is {}, and not {}", found.name(), self.name());
        Err(Error::invalid(cause))
    }

    /// The error for a file of this format in a game that was built without its cargo feature.
    #[cfg(not(all(feature = "aseprite", feature = "jpeg")))]
    pub fn needs_feature(self, feature: &str) -> Error {
        let name = self.name();
        Error::invalid(format_args!(
            "it is {name}; turn on tierce's feature `{feature}` in Cargo.toml, or export it as a PNG"
        ))
    }

    fn name(self) -> &'static str {
        match self {
            Self::Png => "a PNG picture",
            Self::Jpeg => "a JPEG picture",
            Self::Aseprite => "an Aseprite file",
        }
    }
}

fn has_mark(bytes: &[u8], offset: usize, mark: &[u8]) -> bool {
    bytes.get(offset..offset + mark.len()) == Some(mark)
}

fn foreign_name(bytes: &[u8]) -> Option<&'static str> {
    for (offset, mark, name) in FOREIGN_MARKS {
        if has_mark(bytes, offset, mark) {
            return Some(name);
        }
    }
    if bytes.ends_with(TGA_ENDING) {
        return Some("a TGA picture");
    }
    let start = &bytes[..bytes.len().min(SVG_SEARCH_BYTES)];
    if start.windows(4).any(|tag| tag == b"<svg") {
        return Some("an SVG drawing");
    }
    None
}
