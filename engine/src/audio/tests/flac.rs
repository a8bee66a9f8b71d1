//! FLAC files.

use super::files::{assert_is_sweep, assert_loops_exactly, file, frames_of, frames_of_incomplete};

/// Half a step of 16 bits.
const ROUNDING: f64 = 0.5 / 32_768.0;

#[test]
fn tagged_piped_and_ogg_files_are_lossless() {
    for (name, length) in [
        ("sweep-tagged.flac", 4000),
        ("sweep-piped.flac", 800),
        ("sweep-flac.ogg", 800),
    ] {
        let bytes = file(name);
        let frames = frames_of(&bytes);
        assert_eq!(frames.len(), length, "{name}");
        assert_is_sweep(&frames, 8000, ROUNDING);
        assert_loops_exactly(&bytes, &[0..length, length - 99..length - 1]);
    }
}

#[test]
fn id3_tags_at_both_ends_are_passed_over() {
    let plain = file("sweep-piped.flac");
    let tagged = [
        b"ID3\x03\0\0\0\0\0\x02\0\0",
        &plain[..],
        b"TAG",
        &[b' '; 125],
    ]
    .concat();
    assert!(frames_of(&tagged) == frames_of(&plain));
}

#[test]
fn a_file_that_is_cut_short_has_its_whole_packets() {
    let whole = file("sweep-tagged.flac");
    let frames = frames_of_incomplete(&whole[..whole.len() - 10]);
    assert!(frames == frames_of(&whole)[..15 * 256]);
}
