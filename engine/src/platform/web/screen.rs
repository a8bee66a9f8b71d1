//! The page's canvas: its WebGL2 context, its size and fullscreen.

use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

#[wasm_bindgen(raw_module = "./tierce/screen.js")]
extern "C" {
    /// Makes the context, which will read and write `memory`. Returns whether there is WebGL2.
    #[wasm_bindgen(js_name = openScreen)]
    pub(super) fn open(memory: JsValue) -> bool;

    #[wasm_bindgen(js_name = rendererName)]
    pub(super) fn renderer_name() -> String;

    #[wasm_bindgen(js_name = pixelWidth)]
    pub(super) fn pixel_width() -> u32;

    #[wasm_bindgen(js_name = pixelHeight)]
    pub(super) fn pixel_height() -> u32;

    #[wasm_bindgen(js_name = askForFullscreen)]
    pub(super) fn ask_for_fullscreen(on: bool);

    /// `None` while the browser has not answered a request.
    #[wasm_bindgen(js_name = isFullscreen)]
    pub(super) fn is_fullscreen() -> Option<bool>;
}
