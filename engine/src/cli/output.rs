//! What a command prints or writes, and the status that it exits with.

use std::fmt::Display;
use std::io::{ErrorKind, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use tierce_core::internal::Printable;
use tierce_core::{Error, Result};

static IS_STANDARD_OUTPUT_TAKEN: AtomicBool = AtomicBool::new(false);

/// An exit status. Of several failures, the one with the lowest number is reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Exit {
    Success = 0,
    /// A desync, a fault, or a difference that `diff` found.
    Different = 1,
    Usage = 2,
    /// A bad file, or any other error.
    Failure = 3,
    Truncated = 4,
    /// `explore` found no fault, but did not reach its goal.
    #[cfg(not(target_family = "wasm"))]
    GoalMissed = 5,
}

/// Sends what is printed to standard error, since it would damage a file that goes to `/dev/stdout`.
pub(super) fn leave_standard_output_to_file() {
    IS_STANDARD_OUTPUT_TAKEN.store(true, Ordering::Relaxed);
}

/// Prints a line. A reader that has gone, as `head` does, is no error.
pub(super) fn print_line(text: impl Display) -> Result<()> {
    let line = format!("{text}\n");
    if IS_STANDARD_OUTPUT_TAKEN.load(Ordering::Relaxed) {
        let _ = std::io::stderr().write_all(line.as_bytes());
        return Ok(());
    }
    match std::io::stdout().write_all(line.as_bytes()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Error::from(error).in_file("standard output"))
        }
        _ => Ok(()),
    }
}

pub(super) fn print_error(error: &Error) {
    let _ = writeln!(std::io::stderr(), "error: {}", Printable(error));
}
