//! From what the page's scripts have seen of the player's devices to the state of [`Devices`].

use crate::input::{Devices, Key};
use crate::platform::backend::WindowEvents;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(raw_module = "./tierce/input.js")]
extern "C" {
    type Change;

    #[wasm_bindgen(js_name = nextChange)]
    fn next_change() -> Option<Change>;

    #[wasm_bindgen(method, getter)]
    fn code(this: &Change) -> u32;

    #[wasm_bindgen(method, getter)]
    fn level(this: &Change) -> f32;
}

#[wasm_bindgen(raw_module = "./tierce/keyboard.js")]
extern "C" {
    #[wasm_bindgen(js_name = takeAltEnter)]
    fn take_alt_enter() -> bool;
}

#[wasm_bindgen(raw_module = "./tierce/focus.js")]
extern "C" {
    #[wasm_bindgen(js_name = takeLostFocus)]
    fn take_lost_focus() -> bool;
}

/// Applies all that has happened since the last call.
pub(super) fn poll(devices: &mut Devices) -> WindowEvents {
    devices.begin_frame();
    while let Some(change) = next_change() {
        if let Some(key) = Key::from_code(change.code()) {
            devices.set(key, 0, change.level());
        }
    }
    WindowEvents {
        lost_focus: take_lost_focus(),
        toggle_fullscreen: take_alt_enter(),
        ..WindowEvents::default()
    }
}
