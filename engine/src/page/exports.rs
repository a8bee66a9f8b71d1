//! The functions that the page calls. Its `program.js` describes them again for its type checker.

use super::running::RunningGame;
use crate::platform::web::messages::show_error;
use std::cell::{Cell, RefCell};
use tierce_core::Result;
use wasm_bindgen::prelude::wasm_bindgen;

type Start = Box<dyn FnOnce() -> Result<RunningGame>>;

thread_local! {
    static GAME_ID: Cell<Option<&'static str>> = const { Cell::new(None) };
    static START: Cell<Option<Start>> = const { Cell::new(None) };
    static RUNNING: RefCell<Option<RunningGame>> = const { RefCell::new(None) };
}

pub(super) fn leave_for_page(game_id: &'static str, start: Start) {
    GAME_ID.set(Some(game_id));
    START.set(Some(start));
}

/// `None` if `main` ended without running an `App`.
#[wasm_bindgen(js_name = gameId)]
pub fn game_id() -> Option<String> {
    GAME_ID.get().map(String::from)
}

/// Returns whether the game has started.
#[wasm_bindgen(js_name = startGame)]
pub fn start_game() -> bool {
    let Some(start) = START.take() else {
        return false;
    };
    let running = value_or_show_error(start());
    let has_started = running.is_some();
    RUNNING.set(running);
    has_started
}

/// Returns whether the game goes on.
#[wasm_bindgen(js_name = runFrame)]
pub fn run_frame() -> bool {
    RUNNING.with_borrow_mut(|running| match running {
        Some(running) => value_or_show_error(running.frame()).unwrap_or(false),
        None => false,
    })
}

/// Ends the game as closing its window would.
#[wasm_bindgen(js_name = closeGame)]
pub fn close_game() {
    if let Some(running) = RUNNING.take() {
        value_or_show_error(running.close());
    }
}

fn value_or_show_error<T>(result: Result<T>) -> Option<T> {
    match result {
        Ok(value) => Some(value),
        Err(error) => {
            show_error(&error.to_string());
            None
        }
    }
}
