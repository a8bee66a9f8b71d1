//! Makes text fit its room: first smaller, and then shorter.

use super::graphemes;
use crate::graphics::{Canvas, TextStyle};
use std::fmt::Write;

/// Text shrinks to no less than this share of its size, below which it is hard to read.
const LEAST_SCALE: f32 = 0.75;
/// No row shows more graphemes than this, so a huge text is never laid out.
const MOST_GRAPHEMES: usize = 256;
/// A text that was shrunk to fit may measure this much too wide, as a factor, from rounding.
const ROUNDING: f32 = 1.001;

/// As much of a text as a row could ever show.
pub(super) fn first_line(text: &str) -> &str {
    let line = text.lines().next().unwrap_or_default();
    if line.len() <= MOST_GRAPHEMES {
        return line;
    }
    graphemes::prefix(line, MOST_GRAPHEMES)
}

/// By how much text of this width or height is shrunk in this room.
pub(super) fn scale_to_fit(needed: f32, room: f32) -> f32 {
    if needed <= room {
        return 1.0;
    }
    (room / needed).max(LEAST_SCALE)
}

/// Whether text of this width needs no shortening in this room.
pub(super) fn fits_if_shrunk(needed: f32, room: f32) -> bool {
    needed * LEAST_SCALE <= room
}

/// The text if it fits, or else as much as fits before an ellipsis, written in `buffer`.
pub(super) fn shorten<'a>(
    canvas: &mut Canvas,
    text: &'a str,
    style: TextStyle,
    room: f32,
    buffer: &'a mut String,
) -> &'a str {
    if canvas.measure(text, style).x <= room * ROUNDING {
        return text;
    }
    let mut fitting = 0;
    let mut too_many = graphemes::count(text);
    while fitting + 1 < too_many {
        let middle = fitting.midpoint(too_many);
        write_shortened(text, middle, buffer);
        if canvas.measure(buffer, style).x <= room {
            fitting = middle;
        } else {
            too_many = middle;
        }
    }
    write_shortened(text, fitting, buffer);
    buffer
}

fn write_shortened(text: &str, length: usize, buffer: &mut String) {
    buffer.clear();
    // Writing to a string cannot fail.
    let _ = write!(buffer, "{}…", graphemes::prefix(text, length).trim_end());
}
