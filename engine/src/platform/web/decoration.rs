//! The tab's icon and the mouse's cursor.

use crate::graphics::Image;
use crate::input::{CursorLook, CursorShape};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(raw_module = "./tierce/screen.js")]
extern "C" {
    #[wasm_bindgen(js_name = setIcon)]
    fn set_icon_pixels(pixels: &[u8], width: u32);

    #[wasm_bindgen(js_name = setCursor)]
    fn set_cursor_name(name: &str);

    #[wasm_bindgen(js_name = setCursorPicture)]
    fn set_cursor_pixels(pixels: &[u8], width: u32, x: u32, y: u32);
}

pub(super) fn set_icon(image: &Image) {
    let (width, _) = image.size();
    set_icon_pixels(image.pixels.as_flattened(), width);
}

pub(super) fn set_cursor(look: &CursorLook) {
    match look {
        CursorLook::Hidden => set_cursor_name("none"),
        CursorLook::Shape(shape) => set_cursor_name(css_name(*shape)),
        CursorLook::Picture { image, hot_spot } => {
            let (width, _) = image.size();
            let [x, y] = *hot_spot;
            set_cursor_pixels(image.pixels.as_flattened(), width, x, y);
        }
    }
}

fn css_name(shape: CursorShape) -> &'static str {
    match shape {
        CursorShape::Arrow => "default",
        CursorShape::Hand => "pointer",
        CursorShape::Text => "text",
        CursorShape::Crosshair => "crosshair",
        CursorShape::Wait => "wait",
        CursorShape::Forbidden => "not-allowed",
        CursorShape::Move => "move",
        CursorShape::ResizeHorizontal => "ew-resize",
        CursorShape::ResizeVertical => "ns-resize",
    }
}
