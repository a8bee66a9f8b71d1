//! The browser's clock for frames. That of the standard library panics in a page.

use std::time::Duration;
use tierce_pacing::Clock;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds_since_loading() -> f64;
}

pub(super) fn from_milliseconds(milliseconds: f64) -> Duration {
    Duration::try_from_secs_f64(milliseconds / 1000.0).unwrap_or_default()
}

pub(super) struct PageClock;

impl Clock for PageClock {
    fn now(&self) -> Duration {
        from_milliseconds(milliseconds_since_loading())
    }

    /// A page may not wait: the browser does, between two frames.
    fn wait_until(&mut self, _: Duration) {}
}
