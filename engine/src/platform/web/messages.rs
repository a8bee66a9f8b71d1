//! Plain messages on the page, for when the game cannot draw them.

use std::panic::PanicHookInfo;
use tierce_core::internal::take_saved_run;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(raw_module = "./tierce/messages.js")]
extern "C" {
    /// Covers the game with an error that has ended it.
    #[wasm_bindgen(js_name = showError)]
    pub(crate) fn show_error(cause: &str);

    #[wasm_bindgen(js_name = showCrash)]
    fn show_crash(details: &str, replay: Option<String>);
}

/// In a page a panic cannot be caught, and would only freeze the picture.
pub(crate) fn show_panics() {
    let earlier_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic: &PanicHookInfo| {
        // The hook that saves the run may have been set before this one, or after it.
        earlier_hook(panic);
        let replay = take_saved_run().and_then(Result::ok);
        let replay = replay.map(|file| file.display().to_string());
        show_crash(&format!("The game {panic}"), replay);
    }));
}
