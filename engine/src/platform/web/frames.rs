//! The browser's animation frames.

use super::clock::from_milliseconds;
use std::time::Duration;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(raw_module = "./tierce/frames.js")]
extern "C" {
    #[wasm_bindgen(js_name = frameTimestamp)]
    fn timestamp_in_milliseconds() -> f64;

    /// Whether the page has been hidden since the last call.
    #[wasm_bindgen(js_name = takeWasHidden)]
    pub(super) fn take_was_hidden() -> bool;
}

/// The time of the refresh that began the present frame.
pub(super) fn timestamp() -> Duration {
    from_milliseconds(timestamp_in_milliseconds())
}
