//! Warnings: printed, and passed on to the window, since a player may have no terminal.

use std::cell::RefCell;
use std::fmt::Display;
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use tierce_core::internal::Printable;

/// More than this many at once could not be read anyway.
pub(crate) const MAX_NOTICES: usize = 4;

/// Warnings that the window has not taken yet.
static WARNINGS: Mutex<Vec<String>> = Mutex::new(Vec::new());

thread_local! {
    /// If it is set, this thread's warnings wait here instead, and it takes no others.
    static OWN_WARNINGS: RefCell<Option<Arc<Mutex<Vec<String>>>>> = const { RefCell::new(None) };
}

/// Lends the list that this thread's warnings go to and are taken from.
fn with_warnings<T>(work: impl FnOnce(&mut Vec<String>) -> T) -> T {
    OWN_WARNINGS.with_borrow(|own| {
        let list = own.as_deref().unwrap_or(&WARNINGS);
        work(&mut list.lock().unwrap_or_else(PoisonError::into_inner))
    })
}

/// Starts a thread whose warnings go where this thread's do.
pub(crate) fn spawn_sharing_warnings(work: impl FnOnce() + Send + 'static) -> JoinHandle<()> {
    let own = OWN_WARNINGS.with_borrow(Clone::clone);
    thread::spawn(move || {
        OWN_WARNINGS.set(own);
        work();
    })
}

struct Logger;

impl log::Log for Logger {
    fn enabled(&self, metadata: &log::Metadata) -> bool {
        // What the decoder has to say reaches the player as one error of ours.
        let is_from_decoder = metadata.target().starts_with("symphonia");
        // The typesetter misses word lists, which only a few scripts need for their line breaks.
        let is_from_typesetter = metadata.target().starts_with("icu_");
        metadata.level() <= log::Level::Warn && !is_from_decoder && !is_from_typesetter
    }

    fn log(&self, record: &log::Record) {
        if !self.enabled(record.metadata()) {
            return;
        }
        print_warning(Printable(record.args()));
        let text = record.args().to_string();
        with_warnings(|warnings| {
            warnings.truncate(MAX_NOTICES - 1);
            warnings.push(text);
        });
    }

    fn flush(&self) {}
}

/// Only prints it, for what the window already shows in another way.
#[cfg(not(web))]
pub(crate) fn print_warning(warning: impl Display) {
    use std::io::Write;
    let _ = writeln!(std::io::stderr(), "warning: {warning}");
}

#[cfg(web)]
fn print_warning(warning: impl Display) {
    #[wasm_bindgen::prelude::wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_namespace = console)]
        fn warn(text: &str);
    }
    warn(&warning.to_string());
}

/// Leaves a logger that the game has set up in place.
pub(crate) fn install_logger() {
    if log::set_logger(&Logger).is_ok() {
        log::set_max_level(log::LevelFilter::Warn);
    }
}

/// For tests, which run side by side on threads of their own and must not see each other's warnings.
pub(crate) fn keep_warnings_on_this_thread() {
    install_logger();
    OWN_WARNINGS.set(Some(Arc::default()));
}

pub(crate) fn take_warnings() -> Vec<String> {
    with_warnings(std::mem::take)
}
