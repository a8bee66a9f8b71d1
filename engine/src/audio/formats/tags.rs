//! Passes over the tags, with titles and cover art, that music players put around a file.

use tierce_core::{Error, Result};

/// An ID3v2 tag's header, and its footer if it has one, have this many bytes.
const ID3_HEADER_BYTES: usize = 10;
const ID3_HAS_FOOTER: u8 = 0x10;

/// What follows any ID3v2 tags.
pub(super) fn without_leading_tags(mut bytes: &[u8]) -> Result<&[u8]> {
    while let [b'I', b'D', b'3', _, _, flags, a, b, c, d, ..] = *bytes {
        // The size has seven bits in each of four bytes.
        let mut size = 0;
        for byte in [a, b, c, d] {
            size = size << 7 | usize::from(byte & 0x7f);
        }
        if flags & ID3_HAS_FOOTER != 0 {
            size += ID3_HEADER_BYTES;
        }
        bytes = match bytes.get(ID3_HEADER_BYTES + size..) {
            None | Some([]) => return Err(Error::invalid("it has an ID3 tag and no sound")),
            Some(rest) => rest,
        };
    }
    Ok(bytes)
}

/// What comes before any APE tag and ID3v1 tag, which follow the sound in that order.
#[cfg(any(feature = "mp3", feature = "flac"))]
pub(super) fn without_trailing_tags(mut bytes: &[u8]) -> &[u8] {
    const ID3V1_BYTES: usize = 128;
    const APE_FOOTER_BYTES: usize = 32;

    if let Some((before, tag)) = bytes.split_last_chunk::<ID3V1_BYTES>()
        && tag.starts_with(b"TAG")
    {
        bytes = before;
    }
    if let Some(footer) = bytes.last_chunk::<APE_FOOTER_BYTES>()
        && let Some(&[_, _, _, _, a, b, c, d, ..]) = footer.strip_prefix(b"APETAGEX")
    {
        // The size leaves out the header, which is the footer's twin, and may be absent.
        let size = u32::from_le_bytes([a, b, c, d]) as usize;
        bytes = &bytes[..bytes.len().saturating_sub(size)];
        if let Some((before, header)) = bytes.split_last_chunk::<APE_FOOTER_BYTES>()
            && header.starts_with(b"APETAGEX")
        {
            bytes = before;
        }
    }
    bytes
}
