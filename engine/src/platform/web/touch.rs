//! Has the page show the touch pad's buttons.

use crate::input::{Place, TouchPad};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(raw_module = "./tierce/touch.js")]
extern "C" {
    #[wasm_bindgen(js_name = clearButtons)]
    fn clear_buttons(is_playing: bool);

    #[wasm_bindgen(js_name = addButton)]
    fn add_button(label: &str, place: &str);
}

pub(super) fn show_buttons(pad: &TouchPad, is_playing: bool) {
    clear_buttons(is_playing);
    for placed in pad.buttons() {
        let place = match placed.place {
            Place::Thumb => "thumb",
            Place::Idle => "idle",
            Place::Strip => "strip",
        };
        add_button(placed.button.label, place);
    }
}
