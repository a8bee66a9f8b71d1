//! Waking on time under Linux.
//!
//! A wake is late for two reasons. The timer may fire late by the thread's *timer slack*, 50 µs
//! unless changed, which lets Linux group wake-ups. And on a busy core, a woken thread that the
//! scheduler does not choose at once waits for the scheduler's next tick, often 4 ms away.
//!
//! The scheduler chooses by two things: a thread's *slice*, which is how long it asks to run at a
//! time, and its *lag*, which is the CPU time that it is owed. A short slice and a positive lag
//! both put a thread first. Neither gives it more than its fair share. A thread may set its slice
//! since Linux 6.12.
//!
//! The thread is the caller's, so each setting is put back before a function here returns. If a
//! call is refused, the thread simply goes without, and the waiter learns a wider margin.

use std::thread;
use std::time::{Duration, Instant};

/// The shortest slice that Linux grants.
const SHORTEST_SLICE_NS: u64 = 100_000;
/// A yield gives up one slice, and another thread runs only once those have used up our lag. So many
/// slices of this length outlast any lag, and each is still short beside a turn.
const YIELDING_SLICE_NS: u64 = 500_000;
const MOST_YIELDS: u32 = 32;

pub(crate) fn sleep(time: Duration) {
    let _slack = NoTimerSlack::begin();
    let _slice = ShortSlice::begin(SHORTEST_SLICE_NS);
    thread::sleep(time);
}

/// Lets any other thread that wants this core have it for `turn` or a little more. Waiting for
/// the core earns lag, which lasts through a sleep. Sleeping alone earns none. On an idle core it
/// returns in microseconds.
pub(crate) fn give_way(turn: Duration) {
    let Some(_slice) = ShortSlice::begin(YIELDING_SLICE_NS) else {
        return;
    };
    let start = Instant::now();
    for _ in 0..MOST_YIELDS {
        thread::yield_now();
        if start.elapsed() >= turn {
            break;
        }
    }
}

/// While it lives, the thread's timers fire as early as they can.
struct NoTimerSlack {
    callers_slack_ns: libc::c_ulong,
}

impl NoTimerSlack {
    fn begin() -> Self {
        let callers_slack_ns = timer_slack_ns();
        set_timer_slack_ns(1);
        Self { callers_slack_ns }
    }
}

impl Drop for NoTimerSlack {
    fn drop(&mut self) {
        set_timer_slack_ns(self.callers_slack_ns);
    }
}

/// The calling thread's timer slack, or 0 if Linux will not say.
fn timer_slack_ns() -> libc::c_ulong {
    // SAFETY: this operation takes no argument, and touches no memory of ours.
    let slack = unsafe { libc::prctl(libc::PR_GET_TIMERSLACK) };
    slack.try_into().unwrap_or(0)
}

/// 0 stands for the thread's default.
fn set_timer_slack_ns(slack: libc::c_ulong) {
    // SAFETY: this operation takes one `unsigned long`, and touches no memory of ours.
    unsafe { libc::prctl(libc::PR_SET_TIMERSLACK, slack) };
}

/// While it lives, the thread has a short slice.
struct ShortSlice {
    callers_attributes: libc::sched_attr,
}

impl ShortSlice {
    fn begin(slice_ns: u64) -> Option<Self> {
        let callers_attributes = attributes()?;
        // Whoever chose another policy, such as real time or idle, knows best.
        let is_ordinary = callers_attributes.sched_policy == libc::SCHED_OTHER as u32;
        // A kernel without settable slices reports none.
        let has_slice = callers_attributes.sched_runtime != 0;
        if !is_ordinary || !has_slice {
            return None;
        }
        set_attributes(&libc::sched_attr {
            sched_runtime: slice_ns,
            ..callers_attributes
        });
        Some(Self { callers_attributes })
    }
}

impl Drop for ShortSlice {
    fn drop(&mut self) {
        // Someone may have changed the thread's priority while it slept, and that must stand.
        if let Some(mut current) = attributes()
            && current.sched_policy == self.callers_attributes.sched_policy
        {
            current.sched_runtime = self.callers_attributes.sched_runtime;
            set_attributes(&current);
        }
    }
}

/// In a scheduler call, this stands for the calling thread.
const THIS_THREAD: libc::c_long = 0;
const NO_FLAGS: libc::c_long = 0;

/// The calling thread's policy, priority and slice.
fn attributes() -> Option<libc::sched_attr> {
    // SAFETY: the struct holds only integers, for which zero is valid.
    let mut found: libc::sched_attr = unsafe { std::mem::zeroed() };
    let size = size_of::<libc::sched_attr>();
    let target = &raw mut found;
    // SAFETY: the kernel writes at most `size` bytes to `target`, which is that large.
    let status =
        unsafe { libc::syscall(libc::SYS_sched_getattr, THIS_THREAD, target, size, NO_FLAGS) };
    if status != 0 {
        return None;
    }
    Some(found)
}

fn set_attributes(attributes: &libc::sched_attr) {
    let source = &raw const *attributes;
    // SAFETY: the kernel only reads the struct, up to the size that it wrote there itself.
    unsafe { libc::syscall(libc::SYS_sched_setattr, THIS_THREAD, source, NO_FLAGS) };
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each test changes its thread, so it needs a new one even when tests run one at a time.
    fn on_a_new_thread(test: fn()) {
        thread::spawn(test).join().unwrap();
    }

    fn change_attributes(change: impl Fn(&mut libc::sched_attr)) {
        let mut changed = attributes().unwrap();
        change(&mut changed);
        set_attributes(&changed);
    }

    #[test]
    fn a_wait_leaves_the_callers_thread_as_it_was() {
        on_a_new_thread(|| {
            set_timer_slack_ns(70_000);
            change_attributes(|attributes| {
                attributes.sched_nice = 19;
                attributes.sched_runtime = 5_000_000;
            });
            let before = attributes().unwrap();

            give_way(Duration::ZERO);
            sleep(Duration::from_micros(1));

            let after = attributes().unwrap();
            assert_eq!(timer_slack_ns(), 70_000);
            assert_eq!(after.sched_nice, 19);
            assert_eq!(after.sched_runtime, before.sched_runtime);
        });
    }

    #[test]
    fn an_ordinary_thread_gets_a_short_slice_wherever_the_kernel_has_slices() {
        on_a_new_thread(|| {
            let before = attributes().unwrap();
            let mut expected = before.sched_runtime;
            if before.sched_runtime != 0 && before.sched_policy == libc::SCHED_OTHER as u32 {
                expected = SHORTEST_SLICE_NS;
            }
            let _slice = ShortSlice::begin(SHORTEST_SLICE_NS);
            assert_eq!(attributes().unwrap().sched_runtime, expected);
        });
    }

    #[test]
    fn a_priority_that_is_changed_during_a_sleep_stands() {
        on_a_new_thread(|| {
            let slice = ShortSlice::begin(SHORTEST_SLICE_NS);
            change_attributes(|attributes| attributes.sched_nice = 19);
            drop(slice);
            assert_eq!(attributes().unwrap().sched_nice, 19);
        });
    }

    #[test]
    fn a_thread_with_another_policy_is_left_alone() {
        on_a_new_thread(|| {
            change_attributes(|attributes| attributes.sched_policy = libc::SCHED_BATCH as u32);
            assert!(ShortSlice::begin(SHORTEST_SLICE_NS).is_none());
        });
    }
}
