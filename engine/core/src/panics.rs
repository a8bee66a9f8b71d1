//! Turns a panic in a game's code into an error.

use std::panic::{AssertUnwindSafe, catch_unwind};
use tierce_pacing::{Error, ErrorKind, Result};

/// Runs a game's code. A panic in it becomes an error of the kind [`ErrorKind::Panicked`].
pub fn catch_panic<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    let payload = match catch_unwind(AssertUnwindSafe(work)) {
        Ok(result) => return result,
        Err(payload) => payload,
    };
    let message = if let Some(text) = payload.downcast_ref::<String>() {
        text.as_str()
    } else if let Some(text) = payload.downcast_ref::<&str>() {
        text
    } else {
        "no message"
    };
    let cause = format!("the game panicked: {message}");
    Err(Error::new(ErrorKind::Panicked, cause))
}
