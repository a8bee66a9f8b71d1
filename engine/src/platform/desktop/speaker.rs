//! Feeds the mixer's output to SDL's audio device.

use crate::audio::{Audio, Mixer};
use sdl2::audio::{AudioCallback, AudioDevice, AudioSpecDesired};

/// About 11 ms: quick enough for shots, and long enough not to crackle.
const BUFFER_FRAMES: u16 = 512;

/// SDL calls it on a thread of its own whenever the device wants samples.
struct Callback {
    mixer: Mixer,
}

impl AudioCallback for Callback {
    type Channel = f32;

    fn callback(&mut self, out: &mut [f32]) {
        let (frames, _) = out.as_chunks_mut();
        self.mixer.mix_without_waiting(frames);
    }
}

/// Plays until it is dropped.
pub(super) struct Speaker {
    _device: AudioDevice<Callback>,
}

impl Speaker {
    pub fn open(sdl: &sdl2::Sdl) -> Result<(Self, Audio), String> {
        let (audio, mixer) = Audio::with_mixer();
        // `sdl2` allows the device no change of format, so SDL converts if it must.
        let wanted = AudioSpecDesired {
            freq: Some(Mixer::SAMPLE_RATE as i32),
            channels: Some(2),
            samples: Some(BUFFER_FRAMES),
        };
        let device = sdl
            .audio()?
            .open_playback(None, &wanted, |_| Callback { mixer })?;
        device.resume();
        Ok((Self { _device: device }, audio))
    }
}
