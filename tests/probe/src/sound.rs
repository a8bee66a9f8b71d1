//! N starts a tone on the left, and M a music file.

use std::time::Duration;
use tierce::app::Context;
use tierce::audio::{Music, Playing};
use tierce::prelude::*;

/// Not the mixer's rate, so that the tone is resampled.
const SAMPLE_RATE: u32 = 32_000;
const TONE_HZ: f32 = 1000.0;

pub fn update(context: &mut Context) -> Result<()> {
    if context.devices().pressed(Key::N) {
        let how = Playing::default().pan(-1.0).looping();
        context.audio().play_with(&tone()?, how);
    }
    if context.devices().pressed(Key::M) {
        let music = Music::from_bytes(include_bytes!("../../../engine/tests/data/sweep.ogg"))?;
        context.audio().music(Some(&music), Duration::ZERO);
    }
    Ok(())
}

fn tone() -> Result<Sound> {
    let mut frames = Vec::new();
    for frame in 0..SAMPLE_RATE / 100 {
        let cycles = frame as f32 * TONE_HZ / SAMPLE_RATE as f32;
        frames.push([0.25 * math::sin(cycles * std::f32::consts::TAU); 2]);
    }
    Sound::from_samples(SAMPLE_RATE, frames)
}
