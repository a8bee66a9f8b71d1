//! Finds *graphemes*: what a reader takes for one character, such as a letter with its accents.

use icu_segmenter::GraphemeClusterSegmenter;

/// A longer heap of accents counts as several graphemes, so that a limit on them bounds the bytes.
/// The longest emoji has 35.
const MOST_BYTES: usize = 64;

/// The length in bytes of a text's first grapheme, which is 0 only if the text is empty.
pub(super) fn first_length(text: &str) -> usize {
    let start = &text[..text.floor_char_boundary(MOST_BYTES)];
    let mut boundaries = GraphemeClusterSegmenter::new().segment_str(start);
    boundaries.nth(1).unwrap_or(0)
}

/// The offset at which each grapheme starts, and then the text's length.
pub(super) fn boundaries(text: &str) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(0), |&start| match first_length(&text[start..]) {
        0 => None,
        length => Some(start + length),
    })
}

pub(super) fn count(text: &str) -> usize {
    boundaries(text).count() - 1
}

/// The first `most` graphemes.
pub(super) fn prefix(text: &str, most: usize) -> &str {
    &text[..boundaries(text).nth(most).unwrap_or(text.len())]
}

/// Where the grapheme before `offset` starts, or 0.
pub(super) fn start_before(text: &str, offset: usize) -> usize {
    let earlier = boundaries(text).take_while(|&start| start < offset);
    earlier.last().unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn accents_flags_and_joined_emoji_are_one_grapheme_each() {
        for one in ["e\u{301}", "🇯🇵", "👨‍👩‍👧", "👍🏽", "❤\u{fe0f}", "한", "कि"]
        {
            let text = format!("{one}{one}!");
            assert_eq!(count(&text), 3, "{one}");
            assert_eq!(prefix(&text, 1), one);
            assert_eq!(start_before(&text, 2 * one.len()), one.len());
        }
        assert_eq!(count(""), 0);
    }

    #[test]
    fn a_heap_of_accents_counts_as_several_so_a_limit_bounds_the_bytes() {
        let heap = format!("e{}", "\u{301}".repeat(1000));
        assert!(prefix(&heap, 2).len() <= 128);
    }
}
