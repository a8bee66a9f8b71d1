//! Sounds to play, and ways to listen to them.

use crate::audio::{Audio, Mixer, Sound};
use std::time::Duration;

/// One second of a stereo sweep at 48 kHz, made by `tests/data/make`. No part of it is like another.
pub const SWEEP: &[u8] = include_bytes!("../../../tests/data/sweep.ogg");
pub const AT_ONCE: Duration = Duration::ZERO;
pub const TENTH_OF_A_SECOND: Duration = Duration::from_millis(100);

/// A sound whose every sample is `level`.
pub fn steady(level: f32, frames: usize) -> Sound {
    Sound::from_samples(Mixer::SAMPLE_RATE, vec![[level; 2]; frames]).unwrap()
}

/// The mixer's next frames, taken in buffers of about a device's size.
pub fn take(mixer: &mut Mixer, frames: usize) -> Vec<[f32; 2]> {
    let mut out = vec![[0.0; 2]; frames];
    for buffer in out.chunks_mut(500) {
        mixer.mix(buffer);
    }
    out
}

/// The first frames that a new mixer gives after `play`.
pub fn mixed(frames: usize, play: impl FnOnce(&mut Audio)) -> Vec<[f32; 2]> {
    let (mut audio, mut mixer) = Audio::with_mixer();
    play(&mut audio);
    take(&mut mixer, frames)
}

pub fn hundredths(frame: [f32; 2]) -> [i32; 2] {
    frame.map(|sample| (sample * 100.0).round() as i32)
}

/// A mono, 16-bit WAV file at 48 kHz.
pub fn wav(samples: &[i16]) -> Vec<u8> {
    const SAMPLE_BYTES: u16 = 2;
    const FORMAT_BYTES: u32 = 16;
    /// What follows the file's size, before the samples.
    const HEADER_BYTES: u32 = 36;
    const PCM: u16 = 1;
    const CHANNELS: u16 = 1;
    let data_bytes = samples.len() as u32 * u32::from(SAMPLE_BYTES);
    let bytes_a_second = Mixer::SAMPLE_RATE * u32::from(SAMPLE_BYTES);

    let mut file = b"RIFF".to_vec();
    file.extend((HEADER_BYTES + data_bytes).to_le_bytes());
    file.extend(b"WAVEfmt ");
    file.extend(FORMAT_BYTES.to_le_bytes());
    file.extend(PCM.to_le_bytes());
    file.extend(CHANNELS.to_le_bytes());
    file.extend(Mixer::SAMPLE_RATE.to_le_bytes());
    file.extend(bytes_a_second.to_le_bytes());
    file.extend(SAMPLE_BYTES.to_le_bytes());
    file.extend((8 * SAMPLE_BYTES).to_le_bytes());
    file.extend(b"data");
    file.extend(data_bytes.to_le_bytes());
    for sample in samples {
        file.extend(sample.to_le_bytes());
    }
    file
}
