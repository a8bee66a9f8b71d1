//! A higher priority for the thread that runs the frames, where the system grants it.
//!
//! Windows grants it to every program. Linux grants it within the user's limits, and most desktops
//! also through the service RealtimeKit, which SDL asks. A refusal costs nothing but the priority.

use sdl2::sys::{SDL_SetThreadPriority, SDL_ThreadPriority};

/// While it lives, the thread that made it runs ahead of ordinary ones.
pub(super) struct HighPriority(());

impl HighPriority {
    pub fn request() -> Option<Self> {
        if prepare_thread() && set_priority(SDL_ThreadPriority::SDL_THREAD_PRIORITY_HIGH) {
            return Some(Self(()));
        }
        None
    }
}

impl Drop for HighPriority {
    fn drop(&mut self) {
        set_priority(SDL_ThreadPriority::SDL_THREAD_PRIORITY_NORMAL);
    }
}

fn set_priority(priority: SDL_ThreadPriority) -> bool {
    // SAFETY: it takes no pointer, and changes only the calling thread.
    unsafe { SDL_SetThreadPriority(priority) == 0 }
}

/// Returns whether to raise the thread's priority. One that the player has chosen, as with `nice`,
/// stands. New threads are kept from inheriting ours, since they do the work that can wait.
/// That setting stays for good: only a privileged thread can undo it.
#[cfg(target_os = "linux")]
fn prepare_thread() -> bool {
    // SAFETY: it takes no pointer, and only reads the calling thread's priority.
    let nice = unsafe { libc::getpriority(libc::PRIO_PROCESS, 0) };
    // SAFETY: it takes no pointer, and only reads the calling thread's policy.
    let policy = unsafe { libc::sched_getscheduler(0) };
    if nice != 0 || policy & !libc::SCHED_RESET_ON_FORK != libc::SCHED_OTHER {
        return false;
    }
    // SAFETY: the struct holds only integers, and zero is the only priority of this policy.
    let parameters: libc::sched_param = unsafe { std::mem::zeroed() };
    let not_inherited = libc::SCHED_OTHER | libc::SCHED_RESET_ON_FORK;
    // SAFETY: it only reads `parameters`, and changes only the calling thread.
    unsafe { libc::sched_setscheduler(0, not_inherited, &parameters) == 0 }
}

/// macOS puts the foreground program first by itself, and SDL's request would opt out of that.
#[cfg(not(target_os = "linux"))]
fn prepare_thread() -> bool {
    cfg!(windows)
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;
    use std::thread;

    fn nice() -> i32 {
        // SAFETY: it takes no pointer.
        unsafe { libc::getpriority(libc::PRIO_PROCESS, 0) }
    }

    #[test]
    fn the_priority_is_neither_inherited_nor_left_behind() {
        let test = || {
            let before = nice();
            // Only some users are granted it.
            let priority = HighPriority::request();
            assert_eq!(nice() < before, priority.is_some());
            assert_eq!(thread::spawn(nice).join().unwrap(), before);
            drop(priority);
            assert_eq!(nice(), before);
        };
        thread::spawn(test).join().unwrap();
    }

    #[test]
    fn a_priority_that_the_player_chose_stands() {
        let test = || {
            // SAFETY: it takes no pointer, and changes only this thread.
            unsafe { libc::setpriority(libc::PRIO_PROCESS, 0, 19) };
            assert!(HighPriority::request().is_none());
            assert_eq!(nice(), 19);
        };
        thread::spawn(test).join().unwrap();
    }
}
