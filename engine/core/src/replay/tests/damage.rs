//! Files that are cut, flipped, forged or too large.

use super::forge::{Chunk, assemble, assemble_version, chunks, with_setup_tokens};
use super::toy::{Toy, assert_mentions, record};
use crate::replay::{MAX_TICKS, Playback, Report, Verdict, verify_bytes};
use proptest::prelude::*;
use proptest::sample::Index;

fn verdict(replay: &[u8]) -> Verdict {
    verify_bytes::<Toy>(replay).verdict
}

/// Whether the file was taken for sound, and run.
fn is_believed(replay: &[u8]) -> bool {
    matches!(verdict(replay), Verdict::Ok | Verdict::Desync)
}

/// The report on a replay whose JSON has been edited.
fn forge(from: &str, to: &str) -> Report {
    let mut chunks = chunks(&record::<()>(100));
    for chunk in &mut chunks {
        if let Ok(json) = str::from_utf8(&chunk.payload) {
            chunk.payload = json.replace(from, to).into_bytes();
        }
    }
    verify_bytes::<Toy>(&assemble(&chunks))
}

#[test]
fn no_flipped_bit_passes_or_looks_like_a_desync() {
    let mut replay = record::<()>(70);
    for bit in 0..replay.len() * 8 {
        replay[bit / 8] ^= 1 << (bit % 8);
        assert!(!is_believed(&replay), "bit {bit}");
        replay[bit / 8] ^= 1 << (bit % 8);
    }
    assert_eq!(verdict(&replay), Verdict::Ok);
}

#[test]
fn every_cut_is_truncated_and_plays_its_whole_chunks() {
    let replay = record::<()>(70);
    let mut lengths = Vec::new();
    for length in 0..replay.len() {
        let cut = &replay[..length];
        assert_eq!(verdict(cut), Verdict::Truncated, "cut at {length}");
        if let Ok(mut playback) = Playback::<Toy>::from_bytes("cut", cut) {
            playback.seek(u32::MAX).unwrap();
            lengths.push(playback.run().ticks());
        }
    }
    lengths.dedup();
    assert_eq!(lengths, [0, 30, 60, 70]);
}

#[test]
fn a_forged_score_is_a_desync() {
    let report = forge("\"score\":", "\"score\":9");
    assert_eq!(report.verdict, Verdict::Desync);
    assert_mentions(report.cause.unwrap(), &["its inputs give"]);
}

#[test]
fn other_games_and_rules_are_unsupported_and_their_text_stays_text() {
    let report = forge("\"toy\"", "\"\\u001b[2Jpong\\n\"");
    assert_eq!(report.verdict, Verdict::Unsupported);
    assert!(!report.to_string().contains(['\x1b', '\n']));
    assert_mentions(report, &["pong"]);
    assert_eq!(
        forge("\"rules\":1", "\"rules\":2").verdict,
        Verdict::Unsupported
    );
}

#[test]
fn a_newer_format_is_unsupported() {
    let replay = assemble_version(3, &chunks(&record::<()>(10)));
    let report = verify_bytes::<Toy>(&replay);
    assert_mentions(report, &["unsupported: it has format 3, not 2"]);
}

#[test]
fn too_many_ticks_are_refused() {
    let checks_and_digests = [0; 255 * 6 + 5 * 2];
    let waits = [0xbf, 0xbf, 0xbf, 0xbe];
    let idle = Chunk {
        kind: b'T',
        payload: [&[255][..], &checks_and_digests, &waits].concat(),
    };
    let mut chunks = chunks(&record::<()>(0));
    chunks.truncate(2);
    chunks.extend(std::iter::repeat_n(idle, MAX_TICKS as usize / 255 + 1));
    let report = verify_bytes::<Toy>(&assemble(&chunks));
    assert_eq!(report.verdict, Verdict::Unsupported);
    assert_mentions(report, &["10000000 ticks"]);
}

#[test]
fn a_setup_that_unpacks_too_far_nests_too_deep_or_is_no_value_is_damaged() {
    const SOME: u8 = 0x02;
    const LIST: u8 = 0x0a;
    const MAP: u8 = 0x0b;
    const END: u8 = 0x0c;
    let cases = [
        (vec![0; 17 << 20], "its setup is not valid"),
        (vec![LIST; 1 << 20], "nests deeper than 128"),
        (vec![SOME; 1 << 20], "nests deeper than 128"),
        (vec![MAP, 0, END], "ends in place of a value"),
        (vec![0, 0], "something follows"),
        (vec![LIST], "its setup is not valid"),
    ];
    let replay = record::<()>(0);
    for (tokens, cause) in cases {
        let report = verify_bytes::<Toy>(&with_setup_tokens(&replay, &tokens));
        assert_eq!(report.verdict, Verdict::Damaged);
        assert_mentions(report, &[cause]);
    }
}

proptest! {
    #[test]
    fn splices_and_bursts_of_noise_never_pass(
        at: Index,
        removed in 0..40_usize,
        noise in prop::collection::vec(any::<u8>(), 0..40),
    ) {
        let replay = record::<()>(100);
        let start = at.index(replay.len());
        let end = replay.len().min(start + removed);
        let mut changed = replay.clone();
        changed.splice(start..end, noise);
        prop_assert!(changed == replay || !is_believed(&changed));
    }

    #[test]
    fn nonsense_under_right_checksums_gets_a_verdict_that_playback_agrees_with(
        which: Index,
        at: Index,
        byte: u8,
    ) {
        let mut chunks = chunks(&record::<()>(100));
        let payload = &mut which.get_mut(&mut chunks).payload;
        *at.get_mut(payload) = byte;
        let replay = assemble(&chunks);
        let playback = Playback::<Toy>::from_bytes("forged", &replay);
        let plays = playback.and_then(|mut playback| playback.seek(100));
        prop_assert_eq!(plays.is_ok(), is_believed(&replay));
    }
}
