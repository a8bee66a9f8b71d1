//! Sound files for tests, and ways to check what they decode to.

use crate::audio::decoder::Encoded;
use crate::audio::formats::SoundFile;
use crate::audio::frame::Frame;
use crate::audio::looping_decoder::LoopingDecoder;
use crate::audio::{Music, Sound};
use crate::notices;
use std::ops::Range;

/// A file of `tests/data/sounds`.
pub fn file(name: &str) -> Vec<u8> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/sounds");
    std::fs::read(format!("{folder}/{name}")).unwrap()
}

pub struct Loaded {
    pub frames: Vec<Frame>,
    pub sample_rate: u32,
    pub warnings: Vec<String>,
}

/// Loads it as a sound, and checks that as music it is as long.
#[track_caller]
pub fn load(bytes: &[u8]) -> Loaded {
    notices::keep_warnings_on_this_thread();
    let sound = Sound::from_bytes(bytes).unwrap();
    let warnings = notices::take_warnings();
    let music = Music::from_bytes(bytes).unwrap();
    assert_eq!(notices::take_warnings().len(), warnings.len());
    assert!(format!("{music:?}").starts_with(&format!("Music({} frames", sound.length())));
    Loaded {
        frames: sound.frames.to_vec(),
        sample_rate: sound.sample_rate,
        warnings,
    }
}

/// The frames of a file that must load without a warning.
#[track_caller]
pub fn frames_of(bytes: &[u8]) -> Vec<Frame> {
    let loaded = load(bytes);
    assert_eq!(loaded.warnings, [""; 0]);
    loaded.frames
}

/// The frames of a file that must load with the warning that it is cut short.
#[track_caller]
pub fn frames_of_incomplete(bytes: &[u8]) -> Vec<Frame> {
    let loaded = load(bytes);
    assert_eq!(loaded.warnings.len(), 1);
    assert!(loaded.warnings[0].contains("cut short"));
    loaded.frames
}

/// Why it is refused, both as a sound and as music.
#[track_caller]
pub fn refusal(bytes: &[u8]) -> String {
    let error = Sound::from_bytes(bytes).unwrap_err();
    assert_eq!(error.cause(), Music::from_bytes(bytes).unwrap_err().cause());
    error.cause().to_owned()
}

/// Checks that a file is the sweep of `tests/data/sounds/make`, from its first frame, by the root
/// of the mean square of the error.
#[track_caller]
pub fn assert_is_sweep(frames: &[Frame], sample_rate: u32, tolerance: f64) {
    let mut squares = 0.0;
    for (index, frame) in frames.iter().enumerate() {
        let t = index as f64 / f64::from(sample_rate);
        squares += (f64::from(frame.left) - 0.5 * (4000.0 * t * t).sin()).powi(2);
        squares += (f64::from(frame.right) - 0.3 * (900.0 * t + 2000.0 * t * t).sin()).powi(2);
    }
    let error = (squares / (2 * frames.len()) as f64).sqrt();
    assert!(error < tolerance, "the error is {error}");
}

/// Checks that as music, each of these loops repeats just the frames that the sound has there.
#[track_caller]
pub fn assert_loops_exactly(bytes: &[u8], loops: &[Range<usize>]) {
    let whole = Sound::from_bytes(bytes).unwrap().frames;
    let file = SoundFile::read(bytes).unwrap();
    for repeat in loops {
        let in_frames = repeat.start as u64..repeat.end as u64;
        let mut music = LoopingDecoder::new(file.decoder().unwrap(), Some(in_frames));
        let twice = whole[..repeat.end].iter().chain(&whole[repeat.clone()]);
        for (index, &frame) in twice.chain([&whole[repeat.start]]).enumerate() {
            assert_eq!(music.next_frame(), Some(frame), "{index} of {repeat:?}");
        }
    }
}
