//! Makes the copy of the built-in font that a page downloads.
//!
//! Each glyph of a TrueType font has *hints*: a program that fits it to a grid of pixels. The engine
//! never runs them, and they are a fifteenth of a small game's download. Filled with zeros, they
//! compress to nothing, and all else in the file stays where it is.

use std::ops::Range;

/// A glyph starts with its number of contours and its bounds, which are five 16-bit numbers.
const GLYPH_HEADER_BYTES: usize = 10;

pub fn without_hints(font: &[u8]) -> Vec<u8> {
    let mut copy = font.to_vec();
    let glyphs = table(font, b"glyf").start;
    let offsets: Vec<usize> = table(font, b"loca")
        .step_by(4)
        .map(|place| read_u32(font, place))
        .collect();
    for pair in offsets.windows(2) {
        let is_empty = pair[0] == pair[1];
        if !is_empty && let Some(hints) = hints_of(font, glyphs + pair[0]) {
            copy[hints].fill(0);
        }
    }
    copy
}

/// `None` for a glyph that is made of others, which has a negative number of contours.
fn hints_of(font: &[u8], glyph: usize) -> Option<Range<usize>> {
    let contours = usize::try_from(read_u16(font, glyph) as i16).ok()?;
    // After the header come the last point of each contour, the hints' length, and the hints.
    let length_place = glyph + GLYPH_HEADER_BYTES + 2 * contours;
    let start = length_place + 2;
    Some(start..start + read_u16(font, length_place))
}

/// The file starts with 12 bytes, and then a tag, a checksum, an offset and a length for each table.
fn table(font: &[u8], tag: &[u8; 4]) -> Range<usize> {
    let tables = read_u16(font, 4);
    let mut entries = (0..tables).map(|index| 12 + 16 * index);
    let entry = entries.find(|&entry| font[entry..].starts_with(tag));
    let entry = entry.expect("a TrueType font has this table");
    let start = read_u32(font, entry + 8);
    start..start + read_u32(font, entry + 12)
}

fn read_u16(font: &[u8], place: usize) -> usize {
    usize::from(u16::from_be_bytes([font[place], font[place + 1]]))
}

fn read_u32(font: &[u8], place: usize) -> usize {
    (read_u16(font, place) << 16) | read_u16(font, place + 2)
}
