//! MP3 files.

use super::files::{assert_is_sweep, assert_loops_exactly, file, frames_of, frames_of_incomplete};

#[test]
fn a_tagged_file_has_just_the_frames_that_were_encoded() {
    let frames = frames_of(&file("sweep-tagged.mp3"));
    assert_eq!(frames.len(), 22_050);
    // One frame early or late would make this 0.025.
    assert_is_sweep(&frames, 44_100, 0.018);
}

#[test]
fn loops_are_exact_however_small_the_packets_are() {
    assert_loops_exactly(&file("sweep-tagged.mp3"), &[0..22_050, 15_001..20_000]);
    assert_loops_exactly(&file("sweep-piped.mp3"), &[3000..4000, 20_001..24_000]);
}

#[test]
fn sound_inside_a_tag_is_not_played() {
    let plain = file("sweep-piped.mp3");
    let packets = &plain[plain.len() - 10 * 24..];
    let id3 = [b"ID3\x04\0\0\0\0\x01\x70", packets].concat();
    let ape_size = (packets.len() as u32 + 32).to_le_bytes();
    let ape = [packets, b"APETAGEX\xd0\x07\0\0", &ape_size, &[0; 16]].concat();
    let tagged = [&id3[..], &plain, &ape].concat();
    assert!(frames_of(&tagged) == frames_of(&plain));
}

#[test]
fn a_file_may_start_or_end_in_the_middle_of_a_packet() {
    let plain = file("sweep-piped.mp3");
    let last_packets = &plain[plain.len() - 10 * 24 - 7..];
    assert_eq!(frames_of(last_packets).len(), 10 * 576);

    let tagged = file("sweep-tagged.mp3");
    let frames = frames_of_incomplete(&tagged[..tagged.len() - 2000]);
    assert!(frames.len() > 10_000);
    assert!(frames == frames_of(&tagged)[..frames.len()]);
}
