//! Turns a panic in a game's code into an error, or into a fault that knows its place, and lets the
//! run in which it happened be saved.

use crate::fault::{Fault, FaultKind};
use std::any::Any;
use std::cell::{Cell, RefCell};
use std::panic::{AssertUnwindSafe, Location, PanicHookInfo, catch_unwind};
use std::path::PathBuf;
use std::sync::Once;
use tierce_pacing::{Error, ErrorKind, Result};

/// Saves a run that ends in this fault. It gives the file, or `None` if there was to be none.
pub(crate) type SaveRun<'a> = dyn FnMut(&Fault) -> Option<Result<PathBuf>> + 'a;

thread_local! {
    /// Whether this thread is inside [`catch_fault`].
    static IS_QUIET: Cell<bool> = const { Cell::new(false) };
    /// Where it last panicked. Only a panic hook is told that.
    static LAST_PLACE: RefCell<Option<String>> = const { RefCell::new(None) };
    /// What came of saving the run after that panic.
    static SAVED_RUN: Cell<Option<Result<PathBuf>>> = const { Cell::new(None) };
}

/// Runs a game's code. A panic in it becomes an error of the kind [`ErrorKind::Panicked`].
pub fn catch_panic<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_fault_aloud(work).unwrap_or_else(|fault| Err(panic_error(fault)))
}

fn panic_error(fault: Fault) -> Error {
    let cause = match take_saved_run() {
        Some(saved) => format!("{}; {}", fault.message, saved_run_text(&saved)),
        None => fault.message,
    };
    Error::new(ErrorKind::Panicked, cause)
}

/// Runs a game's code. A panic in it becomes a fault, and prints nothing, since a search may meet
/// one panic a million times.
pub(crate) fn catch_fault<T>(work: impl FnOnce() -> T) -> Result<T, Fault> {
    // A panic that aborts has no other way to be told.
    let was_quiet = IS_QUIET.replace(cfg!(panic = "unwind"));
    let result = catch_fault_aloud(work);
    IS_QUIET.set(was_quiet);
    result
}

/// As [`catch_fault`], but the panic is printed as usual, with a backtrace if one is asked for.
pub(crate) fn catch_fault_aloud<T>(work: impl FnOnce() -> T) -> Result<T, Fault> {
    install_hook();
    let result = catch_unwind(AssertUnwindSafe(work));
    result.map_err(|payload| panic_fault(&*payload, LAST_PLACE.take()))
}

/// Runs a tick. If that panics, `save` is called, and then the panic goes on.
#[cfg(panic = "unwind")]
pub(crate) fn save_on_panic(tick: impl FnOnce(), save: &mut SaveRun) {
    install_hook();
    if let Err(payload) = catch_unwind(AssertUnwindSafe(tick)) {
        let fault = panic_fault(&*payload, LAST_PLACE.with_borrow(Clone::clone));
        SAVED_RUN.set(save(&fault));
        std::panic::resume_unwind(payload);
    }
}

#[cfg(not(panic = "unwind"))]
pub(crate) use aborting::save_on_panic;

/// Where a panic aborts, as in a browser, only the hook runs after it, so the hook saves the run.
#[cfg(not(panic = "unwind"))]
mod aborting {
    use super::*;

    thread_local! {
        /// It is set only while the `save_on_panic` that has borrowed it runs its tick.
        static SAVE: Cell<Option<*mut SaveRun<'static>>> = const { Cell::new(None) };
    }

    pub(crate) fn save_on_panic(tick: impl FnOnce(), save: &mut SaveRun) {
        install_hook();
        // SAFETY: only the lifetime changes. Nothing unwinds, so the pointer is taken back below
        // before the borrow ends.
        let save = unsafe { std::mem::transmute::<*mut SaveRun<'_>, *mut SaveRun<'static>>(save) };
        let outer = SAVE.replace(Some(save));
        tick();
        SAVE.set(outer);
    }

    pub(super) fn save_run(panic: &PanicHookInfo) {
        let Some(save) = SAVE.take() else {
            return;
        };
        // SAFETY: the call that has the only borrow of it is further up this thread's stack, and does
        // not use it.
        let save = unsafe { &mut *save };
        let saved = save(&panic_fault(panic.payload(), LAST_PLACE.take()));
        if let Some(saved) = &saved {
            log::warn!("{}", saved_run_text(saved));
        }
        SAVED_RUN.set(saved);
    }
}

/// What came of saving the run in which this thread has just panicked, if one was to be saved.
pub fn take_saved_run() -> Option<Result<PathBuf>> {
    SAVED_RUN.take()
}

fn saved_run_text(saved: &Result<PathBuf>) -> String {
    match saved {
        Ok(file) => format!("the run is saved as {}", file.display()),
        Err(error) => format!("the crash is not saved: {error}"),
    }
}

/// Panics outside [`catch_fault`] go on to the hook that was there before.
#[inline]
pub(crate) fn install_hook() {
    static INSTALLED: Once = Once::new();
    // A thread that is unwinding may not change the hook.
    if !INSTALLED.is_completed() && !std::thread::panicking() {
        INSTALLED.call_once(put_hook_in_front);
    }
}

fn put_hook_in_front() {
    let earlier_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic: &PanicHookInfo| {
        // A thread that is ending may have lost these two already.
        let place = panic.location().map(Location::to_string);
        let _ = LAST_PLACE.try_with(|last| last.replace(place));
        let _ = SAVED_RUN.try_with(Cell::take);
        #[cfg(not(panic = "unwind"))]
        aborting::save_run(panic);
        if !IS_QUIET.get() {
            earlier_hook(panic);
        }
    }));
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
