//! Warnings: printed, and passed on to the window, since a player may have no terminal.

use std::io::Write;
use std::sync::{Mutex, MutexGuard, PoisonError};
use tierce_core::internal::Printable;

/// More than this many at once could not be read anyway.
pub(super) const MAX_NOTICES: usize = 4;

/// Warnings that the window has not taken yet.
static WARNINGS: Mutex<Vec<String>> = Mutex::new(Vec::new());

fn lock_warnings() -> MutexGuard<'static, Vec<String>> {
    WARNINGS.lock().unwrap_or_else(PoisonError::into_inner)
}

struct Logger;

impl log::Log for Logger {
    fn enabled(&self, metadata: &log::Metadata) -> bool {
        // What the decoder has to say reaches the player as one error of ours.
        let is_from_decoder = metadata.target().starts_with("symphonia");
        metadata.level() <= log::Level::Warn && !is_from_decoder
    }

    fn log(&self, record: &log::Record) {
        if !self.enabled(record.metadata()) {
            return;
        }
        let _ = writeln!(std::io::stderr(), "warning: {}", Printable(record.args()));
        let mut warnings = lock_warnings();
        warnings.truncate(MAX_NOTICES - 1);
        warnings.push(record.args().to_string());
    }

    fn flush(&self) {}
}

/// Leaves a logger that the game has set up in place.
pub(crate) fn install_logger() {
    if log::set_logger(&Logger).is_ok() {
        log::set_max_level(log::LevelFilter::Warn);
    }
}

pub(super) fn take_warnings() -> Vec<String> {
    std::mem::take(&mut lock_warnings())
}
