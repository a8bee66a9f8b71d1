//! Feeds the mixer's output to Web Audio.

use crate::audio::{Feeder, Mixer};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(raw_module = "./tierce/speaker.js")]
extern "C" {
    /// Starts the sound at the player's first key, click or touch.
    #[wasm_bindgen(js_name = openSpeaker)]
    fn open(sample_rate: u32);

    /// In seconds, or `None` while nothing can be heard.
    #[wasm_bindgen(js_name = speakerClock)]
    fn clock() -> Option<f64>;

    /// `samples` are left and right in turn.
    #[wasm_bindgen(js_name = playSamples)]
    fn play(samples: &[f32], start_seconds: f64);

    /// Why the sound has ended for good, once.
    #[wasm_bindgen(js_name = takeSpeakerFailure)]
    fn take_failure() -> Option<String>;
}

pub(super) struct Speaker {
    feeder: Feeder,
}

impl Speaker {
    pub fn open(mixer: Mixer) -> Self {
        open(Mixer::SAMPLE_RATE);
        Self {
            feeder: Feeder::new(mixer),
        }
    }

    /// Call it in every frame, after the ticks.
    pub fn update(&mut self) {
        if let Some(buffer) = self.feeder.feed(clock()) {
            play(buffer.frames.as_flattened(), buffer.start_seconds);
        }
        if let Some(cause) = take_failure() {
            log::warn!("there is no sound: {cause}");
        }
    }
}
