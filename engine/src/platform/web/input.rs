//! From what the page's scripts have seen of the player's devices to the state of [`Devices`].

use crate::input::{Devices, Key, Mouse, Pad, PadAxis, TouchPad};
use crate::platform::backend::WindowEvents;
use tierce_core::math::{Vec2, vec2};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
#[derive(Clone, Copy)]
enum ChangeKind {
    Key = "key",
    Mouse = "mouse",
    PadButton = "padButton",
    PadAxis = "padAxis",
    PadUnplugged = "padUnplugged",
    TouchButton = "touchButton",
    TouchStick = "touchStick",
}

#[wasm_bindgen(raw_module = "./tierce/input.js")]
extern "C" {
    type Change;

    #[wasm_bindgen(js_name = nextChange)]
    fn next_change() -> Option<Change>;

    #[wasm_bindgen(method, getter)]
    fn kind(this: &Change) -> ChangeKind;

    #[wasm_bindgen(method, getter)]
    fn code(this: &Change) -> u32;

    #[wasm_bindgen(method, getter)]
    fn level(this: &Change) -> f32;

    #[wasm_bindgen(method, getter)]
    fn slot(this: &Change) -> usize;

    #[wasm_bindgen(method, getter)]
    fn x(this: &Change) -> f32;

    #[wasm_bindgen(method, getter)]
    fn y(this: &Change) -> f32;
}

#[wasm_bindgen(raw_module = "./tierce/focus.js")]
extern "C" {
    #[wasm_bindgen(js_name = takeLostFocus)]
    fn take_lost_focus() -> bool;
}

#[wasm_bindgen(raw_module = "./tierce/keyboard.js")]
extern "C" {
    #[wasm_bindgen(js_name = takeAltEnter)]
    fn take_alt_enter() -> bool;
}

#[wasm_bindgen(raw_module = "./tierce/typing.js")]
extern "C" {
    #[wasm_bindgen(js_name = wantText)]
    pub(super) fn want_text(on: bool);

    #[wasm_bindgen(js_name = takeText)]
    fn take_text() -> Option<String>;
}

#[wasm_bindgen(raw_module = "./tierce/mouse.js")]
extern "C" {
    #[wasm_bindgen(js_name = pointerX)]
    fn pointer_x() -> f32;

    #[wasm_bindgen(js_name = pointerY)]
    fn pointer_y() -> f32;
}

#[wasm_bindgen(raw_module = "./tierce/pads.js")]
extern "C" {
    /// Adds the pads' changes to the others, and returns how many pads there are.
    #[wasm_bindgen(js_name = readPads)]
    fn read_pads() -> usize;
}

#[wasm_bindgen(raw_module = "./tierce/touch-mode.js")]
extern "C" {
    #[wasm_bindgen(js_name = isTouch)]
    fn is_touch() -> bool;
}

/// Applies all that has happened since the last call, apart from the pointer's movement.
pub(super) fn poll(devices: &mut Devices, touch_pad: &mut TouchPad) -> WindowEvents {
    devices.begin_frame();
    devices.pads = read_pads();
    devices.is_touch = is_touch();
    while let Some(change) = next_change() {
        apply(&change, devices, touch_pad);
    }
    if let Some(text) = take_text() {
        devices.text.push_str(&text);
    }
    WindowEvents {
        lost_focus: take_lost_focus(),
        toggle_fullscreen: take_alt_enter(),
        ..WindowEvents::default()
    }
}

/// As shares of the canvas's width and height.
pub(super) fn pointer() -> Vec2 {
    vec2(pointer_x(), pointer_y())
}

fn apply(change: &Change, devices: &mut Devices, touch_pad: &mut TouchPad) {
    match change.kind() {
        ChangeKind::Key => {
            if let Some(key) = Key::from_code(change.code()) {
                devices.set(key, 0, change.level());
            }
        }
        ChangeKind::Mouse => {
            if let Some(button) = Mouse::from_code(change.code()) {
                devices.set(button, 0, change.level());
            }
        }
        ChangeKind::PadButton => {
            if let Some(button) = Pad::from_code(change.code()) {
                devices.set(button, change.slot(), change.level());
            }
        }
        ChangeKind::PadAxis => {
            if let Some(&axis) = PadAxis::ALL.get(change.code() as usize) {
                devices.set_axis(change.slot(), axis, change.level());
            }
        }
        ChangeKind::PadUnplugged => devices.release_pad(change.slot()),
        ChangeKind::TouchButton => {
            touch_pad.set_button(change.code() as usize, change.level() > 0.0, devices);
        }
        ChangeKind::TouchStick => touch_pad.tilt_stick(vec2(change.x(), change.y()), devices),
        // wasm-bindgen adds a variant for any other string.
        _ => {}
    }
}
