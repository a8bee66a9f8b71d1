//! Plain messages on the page, for when the game cannot draw them.

use std::panic::PanicHookInfo;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(raw_module = "./tierce/messages.js")]
extern "C" {
    /// Covers the game with an error that has ended it.
    #[wasm_bindgen(js_name = showError)]
    pub(crate) fn show_error(cause: &str);

    #[wasm_bindgen(js_name = showCrash)]
    fn show_crash(details: &str);
}

/// In a page a panic cannot be caught, and would only freeze the picture.
pub(crate) fn show_panics() {
    let earlier_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic: &PanicHookInfo| {
        show_crash(&format!("The game {panic}"));
        earlier_hook(panic);
    }));
}
