//! Files that are cut, flipped, forged or too large.

use super::*;
use proptest::prelude::*;

fn verdict(replay: &[u8]) -> Verdict {
    verify_bytes::<Toy>(replay).verdict
}

/// Each chunk's kind and payload.
fn chunks(replay: &[u8]) -> Vec<(u8, Vec<u8>)> {
    let (mut rest, mut chunks) = (&replay[10..], vec![]);
    while let [kind, a, b, c, d, after @ ..] = rest {
        let (payload, after) = after.split_at(u32::from_le_bytes([*a, *b, *c, *d]) as usize);
        chunks.push((*kind, payload.to_vec()));
        rest = &after[4..];
    }
    chunks
}

/// A file with right checksums, as a forger would make it from `docs/replay-format.md`.
fn assemble(chunks: impl IntoIterator<Item = (u8, Vec<u8>)>) -> Vec<u8> {
    let (mut file, mut crc) = (b"\x89TIERCE\n\x01\0".to_vec(), crc32fast::Hasher::new());
    crc.update(&file);
    for (kind, payload) in chunks {
        let chunk = [&[kind][..], &(payload.len() as u32).to_le_bytes(), &payload].concat();
        crc.update(&chunk);
        file.extend(
            chunk
                .into_iter()
                .chain(crc.clone().finalize().to_le_bytes()),
        );
    }
    file
}

fn forge(from: &str, to: &str) -> Report {
    let edit = |(kind, payload): (u8, Vec<u8>)| match String::from_utf8(payload.clone()) {
        Ok(json) => (kind, json.replace(from, to).into_bytes()),
        Err(_) => (kind, payload),
    };
    verify_bytes::<Toy>(&assemble(chunks(&record::<()>(100)).into_iter().map(edit)))
}

#[test]
fn no_flipped_bit_passes_or_looks_like_a_desync() {
    let mut replay = record::<()>(70);
    for bit in 0..replay.len() * 8 {
        replay[bit / 8] ^= 1 << (bit % 8);
        assert!(
            !matches!(verdict(&replay), Verdict::Ok | Verdict::Desync),
            "bit {bit}"
        );
        replay[bit / 8] ^= 1 << (bit % 8);
    }
    assert_eq!(verdict(&replay), Verdict::Ok);
}

#[test]
fn every_cut_is_truncated_and_plays_its_whole_chunks() {
    let (replay, mut lengths) = (record::<()>(70), vec![]);
    for length in 0..replay.len() {
        assert_eq!(
            verdict(&replay[..length]),
            Verdict::Truncated,
            "cut at {length}"
        );
        if let Ok(mut playback) = Playback::<Toy>::from_bytes("cut", &replay[..length]) {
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
    assert!(report.cause.unwrap().contains("its inputs give"));
}

#[test]
fn other_games_and_rules_are_unsupported_and_their_text_stays_text() {
    let report = forge("\"toy\"", "\"\\u001b[2Jpong\\n\"");
    assert_eq!(report.verdict, Verdict::Unsupported);
    assert!(!report.to_string().contains(['\x1b', '\n']) && report.to_string().contains("pong"));
    assert_eq!(
        forge("\"rules\":1", "\"rules\":2").verdict,
        Verdict::Unsupported
    );
}

#[test]
fn too_many_ticks_and_a_setup_that_unpacks_too_far_are_refused() {
    let start = || chunks(&record::<()>(0)).into_iter().take(2);
    let idle = [&[255][..], &[0; 255 * 6 + 5 * 2], &[0xbf, 0xbf, 0xbf, 0xbe]].concat();
    let long = assemble(start().chain(std::iter::repeat_n(
        (b'T', idle),
        MAX_TICKS as usize / 255 + 1,
    )));
    let report = verify_bytes::<Toy>(&long);
    assert!(
        report.verdict == Verdict::Unsupported && report.cause.unwrap().contains("10000000 ticks")
    );
    let bomb = (
        b'S',
        miniz_oxide::deflate::compress_to_vec_zlib(&vec![0; 17 << 20], 1),
    );
    assert_eq!(
        verdict(&assemble(start().take(1).chain([bomb]))),
        Verdict::Damaged
    );
}

proptest! {
    #[test]
    fn splices_and_bursts_of_noise_never_pass(at: prop::sample::Index, removed in 0..40usize, noise in prop::collection::vec(any::<u8>(), 0..40)) {
        let replay = record::<()>(100);
        let (mut changed, start) = (replay.clone(), at.index(replay.len()));
        changed.splice(start..replay.len().min(start + removed), noise);
        prop_assert!(changed == replay || !matches!(verdict(&changed), Verdict::Ok | Verdict::Desync));
    }

    #[test]
    fn nonsense_under_right_checksums_gets_a_verdict_that_playback_agrees_with(chunk: prop::sample::Index, at: prop::sample::Index, byte: u8) {
        let mut chunks = chunks(&record::<()>(100));
        *at.get_mut(&mut chunk.get_mut(&mut chunks).1) = byte;
        let replay = assemble(chunks);
        let plays = Playback::<Toy>::from_bytes("forged", &replay).and_then(|mut playback| playback.seek(100));
        prop_assert_eq!(plays.is_ok(), matches!(verdict(&replay), Verdict::Ok | Verdict::Desync));
    }
}
