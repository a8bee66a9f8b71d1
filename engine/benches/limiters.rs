//! Frame limiters at 60 Hz, on an idle machine, with every core busy, and then with work in each frame too.
//!
//! It prints a line of JSON for each round of each limiter. `peers/limiters/compare.py` makes the
//! tables and the chart from those.

use cpu_time::ThreadTime;
use serde::Serialize;
use spin_sleep::{SpinSleeper, SpinStrategy};
use std::error::Error;
use std::io::{self, Write};
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};
use tierce_pacing::{Limiter, TickRate};

/// A round keeps its place against the scheduler's ticks, and some places are luckier than others.
/// So there are many short rounds.
const ROUNDS: usize = 10;
/// The intervals in one round, which lasts two and a half seconds.
const FRAMES: usize = 150;
/// 125 µs is `spin_sleep`'s default. The steps are finest where its best setting usually lies.
const SPINS_US: [u32; 8] = [62, 125, 180, 250, 350, 500, 1000, 4000];
/// Fewer are tried with work in each frame, to save time.
const WORKING_SPINS_US: [u32; 3] = [62, 250, 1000];
/// About what a light game spends on a frame.
const WORK: Duration = Duration::from_millis(2);

#[derive(Clone, Copy, Serialize)]
#[serde(tag = "limiter", rename_all = "snake_case")]
enum Contender {
    Tierce,
    SpinSleep { spin_us: u32 },
    Sleep,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
enum Load {
    Idle,
    Busy,
    /// Every core is busy, and each frame has work to do.
    Working,
}

impl Load {
    fn work(self) -> Duration {
        match self {
            Self::Idle | Self::Busy => Duration::ZERO,
            Self::Working => WORK,
        }
    }

    fn spins_us(self) -> &'static [u32] {
        match self {
            Self::Idle | Self::Busy => &SPINS_US,
            Self::Working => &WORKING_SPINS_US,
        }
    }
}

#[derive(Serialize)]
struct Round {
    load: Load,
    #[serde(flatten)]
    contender: Contender,
    #[serde(flatten)]
    timing: Timing,
}

#[derive(Serialize)]
struct Timing {
    /// The CPU time of the limiter's thread.
    cpu_us: f64,
    intervals_us: Vec<f64>,
}

/// Starts a fresh limiter, so that the second in which it learns the machine counts too.
fn run_round(contender: Contender, load: Load) -> Round {
    let timing = match contender {
        Contender::Tierce => {
            let mut limiter = Limiter::new(TickRate::SIXTY);
            time_frames(load, || {
                limiter.wait();
            })
        }
        Contender::SpinSleep { spin_us } => {
            remove_timer_slack();
            // By default it yields while it spins, which hands a busy core to another thread.
            let sleeper =
                SpinSleeper::new(spin_us * 1000).with_spin_strategy(SpinStrategy::SpinLoopHint);
            time_deadlines(load, |deadline| sleeper.sleep_until(deadline))
        }
        Contender::Sleep => time_deadlines(load, |deadline| {
            thread::sleep(deadline.saturating_duration_since(Instant::now()));
        }),
    };
    Round {
        load,
        contender,
        timing,
    }
}

/// `spin_sleep` does not do this itself, but a careful user would.
fn remove_timer_slack() {
    #[cfg(target_os = "linux")]
    {
        let slack_ns: libc::c_ulong = 1;
        // SAFETY: this operation takes one `unsigned long`, and touches no memory of ours.
        unsafe { libc::prctl(libc::PR_SET_TIMERSLACK, slack_ns) };
    }
}

/// Hands absolute deadlines to `wait_until`, so that its errors never add up.
fn time_deadlines(load: Load, wait_until: impl Fn(Instant)) -> Timing {
    let start = Instant::now();
    let mut frame = 0;
    time_frames(load, || {
        frame += 1;
        wait_until(start + TickRate::SIXTY.duration(frame));
    })
}

/// Each limiter gets a loop compiled for it, as it would in a game.
fn time_frames(load: Load, mut wait: impl FnMut()) -> Timing {
    let work = load.work();
    let mut times = Vec::with_capacity(FRAMES + 2);
    let cpu_start = ThreadTime::now();
    for _ in 0..FRAMES + 2 {
        wait();
        let now = Instant::now();
        times.push(now);
        while now.elapsed() < work {}
    }
    let cpu_us = microseconds(cpu_start.elapsed());

    // A limiter's first call may return at once, so the intervals start from its second.
    let mut intervals_us = Vec::new();
    for pair in times[1..].windows(2) {
        intervals_us.push(microseconds(pair[1] - pair[0]));
    }
    Timing {
        cpu_us,
        intervals_us,
    }
}

fn microseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1e6
}

/// The contenders take turns, so that a noisy spell of the machine's falls on all of them.
fn measure(load: Load) -> Result<(), Box<dyn Error>> {
    let mut contenders = vec![Contender::Tierce, Contender::Sleep];
    for &spin_us in load.spins_us() {
        contenders.push(Contender::SpinSleep { spin_us });
    }
    for _ in 0..ROUNDS {
        for &contender in &contenders {
            // On a thread of its own, no round inherits what another has asked of the scheduler.
            let thread = thread::spawn(move || run_round(contender, load));
            let round = thread.join().map_err(|_| "a round panicked")?;
            writeln!(io::stdout(), "{}", serde_json::to_string(&round)?)?;
        }
    }
    Ok(())
}

/// Starts a spinning thread for each core. They stop when the result is dropped.
fn keep_every_core_busy() -> io::Result<Arc<()>> {
    let wanted = Arc::new(());
    for _ in 0..thread::available_parallelism()?.get() {
        let still_wanted = Arc::downgrade(&wanted);
        thread::spawn(move || while still_wanted.strong_count() > 0 {});
    }
    Ok(wanted)
}

fn main() -> Result<(), Box<dyn Error>> {
    measure(Load::Idle)?;
    let _busy = keep_every_core_busy()?;
    measure(Load::Busy)?;
    measure(Load::Working)
}
