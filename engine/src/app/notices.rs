//! Warnings: printed, and passed on to the window, since a player may have no terminal.

use std::io::Write;
use std::sync::{Mutex, PoisonError};
use tierce_core::internal::Printable;

/// More than this many at once could not be read anyway.
pub(super) const MOST_SHOWN: usize = 4;

static PENDING: Mutex<Vec<String>> = Mutex::new(Vec::new());

struct Logger;

impl log::Log for Logger {
    fn enabled(&self, metadata: &log::Metadata) -> bool {
        // What the decoder has to say reaches the player as one error of ours.
        metadata.level() <= log::Level::Warn && !metadata.target().starts_with("symphonia")
    }

    fn log(&self, record: &log::Record) {
        if self.enabled(record.metadata()) {
            let _ = writeln!(std::io::stderr(), "warning: {}", Printable(record.args()));
            let mut pending = PENDING.lock().unwrap_or_else(PoisonError::into_inner);
            pending.truncate(MOST_SHOWN - 1);
            pending.push(record.args().to_string());
        }
    }

    fn flush(&self) {}
}

/// Leaves a logger that the game has set up in place.
pub(super) fn install() {
    if log::set_logger(&Logger).is_ok() {
        log::set_max_level(log::LevelFilter::Warn);
    }
}

pub(super) fn take() -> Vec<String> {
    std::mem::take(&mut PENDING.lock().unwrap_or_else(PoisonError::into_inner))
}
