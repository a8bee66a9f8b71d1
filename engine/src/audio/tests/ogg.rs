//! Ogg files that are chained, cut short or start late.

use super::files::{
    assert_is_sweep, assert_loops_exactly, file, frames_of, frames_of_incomplete, load, refusal,
};
use super::support::SWEEP;
use crate::app::Assets;
use crate::notices;

/// Where the second link of `chained.ogg` starts.
const SECOND_LINK: usize = 3076;

#[test]
fn the_links_of_a_chain_play_one_after_the_other() {
    let chain = file("chained.ogg");
    let first = frames_of(&chain[..SECOND_LINK]);
    let second = frames_of(&chain[SECOND_LINK..]);
    assert_eq!([first.len(), second.len()], [4000, 4000]);
    assert!(first != second);
    assert!(frames_of(&chain) == [first, second].concat());
    assert_loops_exactly(&chain, &[0..8000, 3000..5000, 4000..8000, 100..200]);
}

#[test]
fn a_file_joined_to_itself_plays_twice() {
    let link = &file("chained.ogg")[..SECOND_LINK];
    assert!(frames_of(&link.repeat(2)) == frames_of(link).repeat(2));
}

#[test]
fn a_chain_of_several_rates_and_channels_has_the_highest_rate() {
    let mono_at_8_khz = &file("chained.ogg")[..SECOND_LINK];
    let chain = [mono_at_8_khz, SWEEP].concat();
    let loaded = load(&chain);
    assert_eq!(loaded.sample_rate, 48_000);
    assert!(loaded.frames[24_000..] == frames_of(SWEEP));
    for (index, frame) in frames_of(mono_at_8_khz)[..3950].iter().enumerate().skip(50) {
        assert!((loaded.frames[6 * index].right - frame.right).abs() < 0.01);
    }
    assert_loops_exactly(&chain, &[23_000..25_000, 24_000..24_500]);
}

#[test]
fn a_file_that_is_cut_short_has_its_whole_pages() {
    let cut = file("cut-short.ogg");
    let frames = frames_of_incomplete(&cut);
    assert_eq!(frames.len(), 11_008);
    assert_loops_exactly(&cut, &[0..11_008, 9000..11_008]);
    assert!(refusal(&cut[..2000]).contains("it ends before any sound"));

    let chain = file("chained.ogg");
    assert_eq!(frames_of_incomplete(&chain[..SECOND_LINK + 99]).len(), 4000);
    let cut_and_chained = [cut, chain].concat();
    assert_eq!(frames_of_incomplete(&cut_and_chained).len(), 11_008 + 8000);
}

#[test]
fn the_warning_names_the_asset() {
    notices::keep_warnings_on_this_thread();
    let assets = Assets::folder(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data"));
    assets.music("sounds/cut-short.ogg").unwrap();
    assert!(notices::take_warnings()[0].starts_with("sounds/cut-short.ogg: it is cut short"));
}

#[test]
fn a_file_that_starts_late_counts_from_its_first_sample() {
    let late = file("sweep-late.ogg");
    let frames = frames_of(&late);
    assert_eq!(frames.len(), 8000);
    assert_is_sweep(&frames, 8000, 0.02);
    assert_loops_exactly(&late, &[0..8000, 5000..7000]);
}

/// Its one time stamp cannot tell both where it starts and where it ends, so the last packet is whole.
#[test]
fn a_late_file_of_one_page_is_half_a_second_to_the_end_of_its_packet() {
    let late = file("starts-late.ogg");
    let frames = frames_of(&late);
    assert_eq!(frames.len(), 4096);
    assert!(frames[3].left > 0.5);
    assert_loops_exactly(&late, &[0..4000, 1000..4000]);
}
