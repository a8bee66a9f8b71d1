//! Turns a panic in a game's code into an error.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};
use tierce_pacing::{Error, ErrorKind, Result};

/// Runs a game's code. A panic in it becomes an error of the kind [`ErrorKind::Panicked`].
pub fn catch_panic<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    match catch_unwind(AssertUnwindSafe(work)) {
        Ok(result) => result,
        Err(payload) => Err(panic_error(payload)),
    }
}

fn panic_error(payload: Box<dyn Any + Send>) -> Error {
    let message = if let Some(text) = payload.downcast_ref::<String>() {
        text.as_str()
    } else if let Some(text) = payload.downcast_ref::<&str>() {
        text
    } else {
        "no message"
    };
    let cause = format!("the game panicked: {message}");
    Error::new(ErrorKind::Panicked, cause)
}
