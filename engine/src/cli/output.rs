//! What a command prints or writes, and the status that it exits with.

use std::fmt::Display;
use std::io::{ErrorKind, Write};
use tierce_core::internal::Printable;
use tierce_core::{Error, Result};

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

/// Prints a line. A reader that has gone, as `head` does, is no error.
pub(super) fn print_line(text: impl Display) -> Result<()> {
    let line = format!("{text}\n");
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
