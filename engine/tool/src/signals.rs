//! Keeps Unix's signals from ending the tool while its files are half written.
//!
//! Signals are caught and never ignored, since Cargo and the compilers would inherit the ignoring.

#[cfg(unix)]
pub use unix::{postpone_interruptions, survive_file_size_limit};

#[cfg(not(unix))]
pub fn survive_file_size_limit() {}

#[cfg(not(unix))]
pub fn postpone_interruptions<T>(work: impl FnOnce() -> T) -> T {
    work()
}

#[cfg(unix)]
mod unix {
    use libc::{SIGHUP, SIGINT, SIGTERM, SIGXFSZ, c_int, raise, sighandler_t, signal};
    use std::sync::atomic::{AtomicI32, Ordering};

    const INTERRUPTIONS: [c_int; 3] = [SIGHUP, SIGINT, SIGTERM];
    const NO_SIGNAL: c_int = 0;

    static POSTPONED: AtomicI32 = AtomicI32::new(NO_SIGNAL);

    extern "C" fn do_nothing(_: c_int) {}

    extern "C" fn postpone(number: c_int) {
        POSTPONED.store(number, Ordering::SeqCst);
    }

    /// Makes a write past `ulimit -f` an ordinary error.
    pub fn survive_file_size_limit() {
        // SAFETY: The handler has the type that C expects, and does nothing.
        unsafe { signal(SIGXFSZ, do_nothing as *const () as sighandler_t) };
    }

    /// Ctrl+C and its like take effect only once the work is done, so it must be brief.
    pub fn postpone_interruptions<T>(work: impl FnOnce() -> T) -> T {
        let mut earlier_handlers = Vec::new();
        for number in INTERRUPTIONS {
            // SAFETY: The handler has the type that C expects, and only stores to an atomic.
            let earlier = unsafe { signal(number, postpone as *const () as sighandler_t) };
            earlier_handlers.push((number, earlier));
        }

        let result = work();

        for (number, handler) in earlier_handlers {
            // SAFETY: `signal` itself gave this handler, for this number.
            unsafe { signal(number, handler) };
        }
        let postponed = POSTPONED.swap(NO_SIGNAL, Ordering::SeqCst);
        if postponed != NO_SIGNAL {
            // SAFETY: It takes no pointer, and only delivers a signal that has come already.
            unsafe { raise(postponed) };
        }
        result
    }
}
