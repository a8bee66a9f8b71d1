//! From what the page's scripts have seen of the player's devices to the state of [`Devices`].

use crate::input::{Devices, Key, Mouse, Pad, PadAxis, TouchPad};
use crate::platform::backend::WindowEvents;
use glam::{Affine2, vec2};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
#[derive(Clone, Copy)]
enum ChangeKind {
    Key = "key",
    Label = "label",
    Mouse = "mouse",
    Pointer = "pointer",
    Wheel = "wheel",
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
    /// Adds the pointer's present position to the changes.
    #[wasm_bindgen(js_name = reportPointer)]
    fn report_pointer();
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

/// Applies all that has happened since the last call. `to_logical` takes a position as shares of the
/// canvas's width and height.
pub(super) fn poll(
    devices: &mut Devices,
    touch_pad: &mut TouchPad,
    to_logical: Affine2,
) -> WindowEvents {
    devices.begin_frame();
    devices.pads = read_pads();
    devices.is_touch = is_touch();
    report_pointer();
    while let Some(change) = next_change() {
        apply(&change, devices, touch_pad, to_logical);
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

fn apply(change: &Change, devices: &mut Devices, touch_pad: &mut TouchPad, to_logical: Affine2) {
    match change.kind() {
        ChangeKind::Key => {
            if let Some(key) = Key::from_code(change.code()) {
                devices.set(key, 0, change.level());
            }
        }
        ChangeKind::Label => {
            if let Some(key) = Key::from_code(change.code()) {
                devices
                    .key_labels
                    .set(key, char::from_u32(change.level() as u32));
            }
        }
        ChangeKind::Pointer => {
            devices.pointer = to_logical.transform_point2(vec2(change.x(), change.y()));
        }
        ChangeKind::Wheel => devices.turn_wheel(change.level() as i32),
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
