//! Keeps signals from ending a command before it has tidied up, or said what went wrong.

use libc::{SIG_DFL, SIG_IGN, SIGINT, SIGTERM, c_int, sighandler_t};
use std::sync::atomic::{AtomicI32, Ordering};

/// No signal has this number.
const NO_SIGNAL: c_int = 0;

static CAUGHT: AtomicI32 = AtomicI32::new(NO_SIGNAL);

/// Ctrl+C, the system's request to end, and the closing of the terminal.
const ENDING_SIGNALS: &[c_int] = &[
    SIGINT,
    SIGTERM,
    #[cfg(unix)]
    libc::SIGHUP,
];

/// Makes a write past `ulimit -f` fail as on a full disk. It would otherwise kill the program.
pub fn survive_file_size_limit() {
    #[cfg(unix)]
    set_action(libc::SIGXFSZ, SIG_IGN);
}

/// Whether a signal waits for an [`Interruption`] to be dropped.
pub fn is_interrupted() -> bool {
    CAUGHT.load(Ordering::Relaxed) != NO_SIGNAL
}

struct Handler {
    signal: c_int,
    action: sighandler_t,
}

/// While it lives, a signal is only noted, so that temporary files can be removed, a replay ended and
/// other players told. The signal has its usual effect when this is dropped, so a shell still sees
/// that the program was interrupted.
pub struct Interruption {
    earlier_handlers: Vec<Handler>,
}

impl Interruption {
    pub fn defer() -> Self {
        let mut earlier_handlers = Vec::new();
        for &signal in ENDING_SIGNALS {
            let action = set_action(signal, note as extern "C" fn(c_int) as sighandler_t);
            if action == SIG_IGN {
                // A shell has asked for that, for a job in the background.
                set_action(signal, SIG_IGN);
            } else {
                earlier_handlers.push(Handler { signal, action });
            }
        }
        Self { earlier_handlers }
    }
}

impl Drop for Interruption {
    fn drop(&mut self) {
        for handler in &self.earlier_handlers {
            set_action(handler.signal, handler.action);
        }
        let signal = CAUGHT.swap(NO_SIGNAL, Ordering::Relaxed);
        if signal != NO_SIGNAL {
            // SAFETY: it takes no pointer, and only delivers a signal that has come already.
            unsafe { libc::raise(signal) };
        }
    }
}

/// A second signal ends the program at once, in case it hangs.
extern "C" fn note(signal: c_int) {
    CAUGHT.store(signal, Ordering::Relaxed);
    set_action(signal, SIG_DFL);
}

/// Returns the action that it replaces.
fn set_action(signal: c_int, action: sighandler_t) -> sighandler_t {
    // SAFETY: the action is one of the system's own, one that it has returned, or `note`. That only
    // stores to an atomic and calls `signal`, both of which a handler may do.
    unsafe { libc::signal(signal, action) }
}
