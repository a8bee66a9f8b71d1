//! Decodes a picture of any format that the game was built to read.

use super::image::Image;
use super::picture_format::PictureFormat;
use tierce_core::Result;

impl Image {
    /// Decodes a PNG; with the feature `jpeg`, a JPEG; and with the feature `aseprite`, the visible
    /// layers of an Aseprite file's first frame. The bytes tell which it is.
    ///
    /// # Errors
    /// If it is damaged or too large. For another format, the error names it and says what to do.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        match PictureFormat::of(bytes)? {
            PictureFormat::Png => Self::from_png(bytes),
            #[cfg(feature = "jpeg")]
            PictureFormat::Jpeg => Self::from_jpeg(bytes),
            #[cfg(not(feature = "jpeg"))]
            PictureFormat::Jpeg => Err(PictureFormat::Jpeg.needs_feature("jpeg")),
            #[cfg(feature = "aseprite")]
            PictureFormat::Aseprite => super::aseprite::first_frame(bytes),
            #[cfg(not(feature = "aseprite"))]
            PictureFormat::Aseprite => Err(PictureFormat::Aseprite.needs_feature("aseprite")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cause(bytes: &[u8]) -> String {
        Image::from_bytes(bytes).unwrap_err().cause().to_owned()
    }

    #[test]
    fn a_format_that_is_not_read_is_named_with_what_to_do() {
        let starts: [(&[u8], &str); 10] = [
            (b"GIF89a\x10\0\x10\0", "GIF"),
            (b"BM\x36\x03\0\0\0\0", "BMP"),
            (b"RIFF\x24\0\0\0WEBPVP8 ", "WebP"),
            (b"II*\0\x08\0\0\0", "TIFF"),
            (b"8BPS\0\x01", "PSD"),
            (b"<?xml version=\"1.0\"?>\n<!-- art -->\n<svg/>", "SVG"),
            (b"\0\0\0\x20ftypavif", "AVIF"),
            (b"qoif\0\0\0\x10", "QOI"),
            (b"\0\0\x02\0\0TRUEVISION-XFILE.\0", "TGA"),
            (b"Not found", "PNG, JPEG or Aseprite"),
        ];
        for (start, name) in starts {
            let cause = cause(start);
            assert!(cause.contains(name), "{cause}");
            assert!(cause.contains("export it as a PNG"), "{cause}");
        }
        let pointer = b"version https://git-lfs.github.com/spec/v1\n";
        assert!(cause(pointer).contains("git lfs pull"));
        assert_eq!(cause(b""), "it is empty");
    }

    #[test]
    fn a_feature_is_named_only_when_it_is_off() {
        let names_jpeg = cause(b"\xff\xd8\xff\xe0").contains("feature `jpeg`");
        assert_eq!(names_jpeg, cfg!(not(feature = "jpeg")));
        let names_aseprite = cause(b"\x80\0\0\0\xe0\xa5").contains("feature `aseprite`");
        assert_eq!(names_aseprite, cfg!(not(feature = "aseprite")));
    }

    #[test]
    fn the_decoder_of_one_format_names_another() {
        let error = Image::from_png(b"\xff\xd8\xff\xe0").unwrap_err();
        assert_eq!(error.cause(), "it is a JPEG picture, and not a PNG picture");
    }
}
