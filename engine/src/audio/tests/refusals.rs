//! Formats that are not read, and files that are damaged.

use super::files::{file, refusal};
use crate::audio::Sound;
use crate::notices;
use tierce_core::sim::Rng;

/// How many damaged copies are made of each file.
const COPIES: usize = 40;

#[test]
fn a_format_that_is_not_read_is_named_with_what_to_do() {
    let module = [&[0; 1080][..], b"M.K."].concat();
    let cases: [(&[u8], &str, &str); 13] = [
        (&file("sweep.opus"), "Ogg Opus", "ffmpeg"),
        (b"\0\0\0\x1cftypM4A ", "M4A", "ffmpeg"),
        (b"\xff\xf1\x50\x80", "AAC", "ffmpeg"),
        (b"ID3\x04\0\0\0\0\0\0\xff\xf1\x50\x80", "AAC", "ffmpeg"),
        (b"\xff\xfd\x90\x04", "MP2", "ffmpeg"),
        (b"FORM\0\0\0\0AIFF", "AIFF", "ffmpeg"),
        (b"\x30\x26\xb2\x75\x8e\x66", "WMA", "ffmpeg"),
        (b"MThd\0\0\0\x06", "MIDI", "export it"),
        (b"Extended Module: tune", "(XM)", "export it"),
        (&module, "(MOD)", "export it"),
        (
            b"version https://git-lfs.github.com/spec/v1\n",
            "Git LFS",
            "git lfs pull",
        ),
        (b"", "empty", "again"),
        (b"Dear diary", "not a WAV", "ffmpeg"),
    ];
    for (bytes, name, advice) in cases {
        let said = refusal(bytes);
        assert!(said.contains(name) && said.contains(advice), "{said}");
    }
}

#[test]
fn a_format_whose_feature_is_off_names_the_feature() {
    for (name, feature, is_on) in [
        ("sweep-tagged.mp3", "`mp3`", cfg!(feature = "mp3")),
        ("sweep-tagged.flac", "`flac`", cfg!(feature = "flac")),
        ("sweep-flac.ogg", "`flac`", cfg!(feature = "flac")),
    ] {
        match Sound::from_bytes(&file(name)) {
            Ok(_) => assert!(is_on, "{name}"),
            Err(error) => assert!(!is_on && error.cause().contains(feature), "{error}"),
        }
    }
}

/// Half of the changes fall among the first bytes, where the headers are.
fn damage(bytes: &mut Vec<u8>, rng: &mut Rng) {
    for _ in 0..rng.int(1, 5) {
        let reach = if rng.chance(0.5) { 64 } else { u32::MAX };
        let place = rng.below(reach.min(bytes.len() as u32)) as usize;
        let end_of_run = bytes.len().min(place + 40);
        match rng.below(8) {
            0 => bytes.truncate(place + 1),
            1 => bytes.insert(place, 0),
            // In ADPCM, this makes the step grow as fast as it can.
            2 => bytes[place..end_of_run].fill(0x88),
            3 => bytes[place] = 0xff,
            4 => bytes[place] = 0,
            _ => bytes[place] ^= 1 << rng.below(8),
        }
    }
}

#[test]
fn a_damaged_file_of_any_kind_is_an_error_or_a_sound() {
    notices::keep_warnings_on_this_thread();
    let mut names = vec!["clean.wav", "sweep-ms.wav", "sweep-ima.wav", "chained.ogg"];
    if cfg!(feature = "mp3") {
        names.extend(["sweep-tagged.mp3", "sweep-piped.mp3"]);
    }
    if cfg!(feature = "flac") {
        names.extend(["sweep-tagged.flac", "sweep-piped.flac"]);
    }
    let mut rng = Rng::new(1);
    for name in names {
        let mut sounds = 0;
        for _ in 0..COPIES {
            let mut bytes = file(name);
            damage(&mut bytes, &mut rng);
            if let Ok(sound) = Sound::from_bytes(&bytes) {
                assert!(sound.frames.iter().all(|frame| frame.left.is_finite()));
                sounds += 1;
            }
        }
        assert!((1..COPIES).contains(&sounds), "{name}: {sounds}");
    }
}
