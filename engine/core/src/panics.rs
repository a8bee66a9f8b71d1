//! Turns a panic in a game's code into an error, or into a fault that knows its place.

use crate::fault::{Fault, FaultKind};
use std::any::Any;
use std::cell::Cell;
use std::panic::{AssertUnwindSafe, Location, PanicHookInfo, catch_unwind};
use std::sync::Once;
use tierce_pacing::{Error, ErrorKind, Result};

thread_local! {
    /// Whether this thread is inside [`catch_fault`].
    static IS_CATCHING: Cell<bool> = const { Cell::new(false) };
    /// Where it last panicked there. Only a panic hook is told that.
    static LAST_PLACE: Cell<Option<String>> = const { Cell::new(None) };
}

/// Runs a game's code. A panic in it becomes an error of the kind [`ErrorKind::Panicked`].
pub fn catch_panic<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    match catch_unwind(AssertUnwindSafe(work)) {
        Ok(result) => result,
        Err(payload) => {
            let cause = panic_fault(&*payload, None).message;
            Err(Error::new(ErrorKind::Panicked, cause))
        }
    }
}

/// Runs a game's code. A panic in it becomes a fault, and prints nothing, since a search may meet
/// one panic a million times.
pub(crate) fn catch_fault<T>(work: impl FnOnce() -> T) -> Result<T, Fault> {
    install_hook();
    let was_catching = IS_CATCHING.replace(true);
    let result = catch_unwind(AssertUnwindSafe(work));
    IS_CATCHING.set(was_catching);
    result.map_err(|payload| panic_fault(&*payload, LAST_PLACE.take()))
}

/// Panics outside [`catch_fault`] go on to the hook that was there before.
pub(crate) fn install_hook() {
    static INSTALLED: Once = Once::new();
    INSTALLED.call_once(|| {
        let earlier_hook = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic: &PanicHookInfo| {
            if IS_CATCHING.get() {
                LAST_PLACE.set(panic.location().map(Location::to_string));
            } else {
                earlier_hook(panic);
            }
        }));
    });
}

/// The place is unknown if the program has put a hook of its own in place of ours.
fn panic_fault(payload: &(dyn Any + Send), place: Option<String>) -> Fault {
    let text = if let Some(text) = payload.downcast_ref::<String>() {
        text.as_str()
    } else if let Some(text) = payload.downcast_ref::<&str>() {
        text
    } else {
        "no message"
    };
    let message = match &place {
        Some(place) => format!("the game panicked at {place}: {text}"),
        None => format!("the game panicked: {text}"),
    };
    Fault::new(FaultKind::Panic, message, place.unwrap_or_default())
}
