//! The life of a forked child: one thread does the work, and the other watches over it.
//!
//! The child ends only by a signal or by `_exit`, so it never runs its parent's destructors or exit
//! handlers, and never writes out what its parent had buffered.

use super::runaway::Cause;
use super::work::{STACK_BYTES, Work};
use libc::c_int;
use std::io::{Read, Write};
use std::os::unix::net::UnixStream;
use std::os::unix::process::{ExitStatusExt, parent_id};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::process::ExitStatus;
use std::time::Duration;
use std::{mem, ptr, thread};

/// It goes before each packet.
pub(super) type Length = usize;

/// A loop that allocates takes some tens of megabytes in this time.
const WATCH_INTERVAL: Duration = Duration::from_millis(5);

/// The child's exit statuses. One that crashes adds the signal's number to the last, as shells do.
const GAVE_UP: c_int = 101;
const CALLED_EXIT: c_int = 124;
const TOOK_TOO_MUCH_MEMORY: c_int = 125;
const CRASHED: c_int = 128;

/// The signals of a crash. Left alone they would dump a core, or bring up a crash reporter.
const CRASHES: [c_int; 6] = [
    libc::SIGSEGV,
    libc::SIGBUS,
    libc::SIGABRT,
    libc::SIGILL,
    libc::SIGTRAP,
    libc::SIGFPE,
];

pub(super) fn live(work: Work, socket: UnixStream, parent: u32, memory_bytes: u64) -> ! {
    // A panic must not unwind into the parent's frames.
    let _ = catch_unwind(AssertUnwindSafe(|| {
        end_quietly_from_now_on();
        let most_bytes = peak_memory_bytes() + memory_bytes;
        // The thread that forked only sleeps. On macOS it could not wait for another, since the
        // semaphore that it may have for that does not survive a fork.
        let builder = thread::Builder::new().stack_size(STACK_BYTES);
        let Ok(worker) = builder.spawn(move || do_work(work, socket, most_bytes)) else {
            return;
        };
        // An orphan gets another parent.
        while parent_id() == parent && !worker.is_finished() {
            check_memory(most_bytes);
            thread::sleep(WATCH_INTERVAL);
        }
    }));
    exit(GAVE_UP)
}

fn do_work(work: Work, mut socket: UnixStream, most_bytes: u64) {
    send(&mut socket, &[]);
    if socket.read_exact(&mut [0]).is_err() {
        return;
    }
    work(&mut |packet| {
        // So that the result does not depend on when the other thread last looked.
        check_memory(most_bytes);
        send(&mut socket, &packet);
    });
}

fn send(socket: &mut UnixStream, packet: &[u8]) {
    let length: Length = packet.len();
    let bytes = [&length.to_ne_bytes(), packet].concat();
    if socket.write_all(&bytes).is_err() {
        exit(GAVE_UP);
    }
}

fn end_quietly_from_now_on() {
    extern "C" fn on_crash(signal: c_int) {
        exit(CRASHED + signal);
    }
    extern "C" fn on_exit() {
        exit(CALLED_EXIT);
    }
    let no_core = libc::rlimit {
        rlim_cur: 0,
        rlim_max: 0,
    };
    // SAFETY: a `sigaction` of zeros is valid, each pointer is to a live value, and the handlers
    // call only `_exit`, which is allowed in them.
    unsafe {
        let mut action: libc::sigaction = mem::zeroed();
        action.sa_sigaction = on_crash as *const () as libc::sighandler_t;
        // Rust gives each thread a spare stack, for when its own has overflowed.
        action.sa_flags = libc::SA_ONSTACK;
        for signal in CRASHES {
            libc::sigaction(signal, &action, ptr::null_mut());
        }
        libc::setrlimit(libc::RLIMIT_CORE, &no_core);
        // The last handler to be added runs first.
        libc::atexit(on_exit);
        // What the game prints must not mix with the program's results.
        libc::dup2(libc::STDERR_FILENO, libc::STDOUT_FILENO);
    }
}

fn check_memory(most_bytes: u64) {
    if peak_memory_bytes() > most_bytes {
        exit(TOOK_TOO_MUCH_MEMORY);
    }
}

fn peak_memory_bytes() -> u64 {
    // SAFETY: a `rusage` of zeros is valid, and the call only writes to it.
    let usage = unsafe {
        let mut usage: libc::rusage = mem::zeroed();
        libc::getrusage(libc::RUSAGE_SELF, &mut usage);
        usage
    };
    let bytes_per_unit = if cfg!(target_vendor = "apple") {
        1
    } else {
        1024
    };
    usage.ru_maxrss as u64 * bytes_per_unit
}

fn exit(status: c_int) -> ! {
    // SAFETY: it has no conditions.
    unsafe { libc::_exit(status) }
}

/// What it means that a child ended before its work was done.
pub(super) fn cause_of_end(status: ExitStatus) -> Cause {
    let signal = match status.code() {
        Some(TOOK_TOO_MUCH_MEMORY) => return Cause::Memory,
        Some(CALLED_EXIT) => return Cause::Death("it makes the program exit".into()),
        Some(code) if code > CRASHED => Some(code - CRASHED),
        _ => status.signal(),
    };
    Cause::Death(match signal {
        Some(libc::SIGSEGV | libc::SIGBUS) => {
            "it overflows the stack, or touches memory that is not its own".into()
        }
        Some(libc::SIGABRT) => "it aborts the program".into(),
        Some(signal) => format!("its process is ended by signal {signal}"),
        None => "its process ended".into(),
    })
}
