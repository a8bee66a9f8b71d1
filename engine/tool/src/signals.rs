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
    use std::ffi::c_int;
    use std::sync::atomic::{AtomicI32, Ordering};

    /// SIGHUP, SIGINT and SIGTERM, whose numbers POSIX fixes.
    const INTERRUPTIONS: [c_int; 3] = [1, 2, 15];
    /// Its number on Linux, macOS and the BSDs.
    const SIGXFSZ: c_int = 25;
    const NO_SIGNAL: c_int = 0;

    static POSTPONED: AtomicI32 = AtomicI32::new(NO_SIGNAL);

    /// A function's address, or one of the small numbers that stand for the system's own handling.
    type Handler = usize;

    unsafe extern "C" {
        fn signal(number: c_int, handler: Handler) -> Handler;
        safe fn raise(number: c_int) -> c_int;
    }

    extern "C" fn do_nothing(_: c_int) {}

    extern "C" fn postpone(number: c_int) {
        POSTPONED.store(number, Ordering::SeqCst);
    }

    /// Makes a write past `ulimit -f` an ordinary error.
    pub fn survive_file_size_limit() {
        // SAFETY: The handler has the type that C expects, and does nothing.
        unsafe { signal(SIGXFSZ, do_nothing as *const () as Handler) };
    }

    /// Ctrl+C and its like take effect only once the work is done, so it must be brief.
    pub fn postpone_interruptions<T>(work: impl FnOnce() -> T) -> T {
        let mut earlier_handlers = Vec::new();
        for number in INTERRUPTIONS {
            // SAFETY: The handler has the type that C expects, and only stores to an atomic.
            let earlier = unsafe { signal(number, postpone as *const () as Handler) };
            earlier_handlers.push((number, earlier));
        }

        let result = work();

        for (number, handler) in earlier_handlers {
            // SAFETY: `signal` itself gave this handler, for this number.
            unsafe { signal(number, handler) };
        }
        let postponed = POSTPONED.swap(NO_SIGNAL, Ordering::SeqCst);
        if postponed != NO_SIGNAL {
            raise(postponed);
        }
        result
    }
}
