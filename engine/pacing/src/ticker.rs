//! A closure called at a steady rate on a thread of its own.

use crate::clock::{Clock, SystemClock};
use crate::limiter::Limiter;
use crate::meter::Meter;
use crate::rate::TickRate;
use std::any::Any;
use std::fmt;
use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, TryRecvError};
use std::thread::JoinHandle;
use std::time::Duration;

/// The rate is measured over a second's beats, but no more than these, since each beat sums them.
const MAX_MEASURED_BEATS: usize = 256;
/// The end of each wait is precise and cannot be interrupted. The rest is a channel's timeout,
/// which may be late by a 15.6 ms Windows tick, so it ends well before.
const PRECISE_WAIT: Duration = Duration::from_millis(40);

/// What a [`Ticker`] tells its closure.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Beat {
    /// The time since the first call.
    pub elapsed: Duration,
    /// The time since the last call. Zero for the first.
    pub interval: Duration,
    /// Calls a second, measured over about the last second. The asked rate, for the first call.
    pub measured_hz: f64,
    /// Ticks due: 1, or more when the closure fell behind. Missed calls are not made up.
    pub ticks: u32,
}

/// Why a [`Ticker`] ended badly.
#[derive(Debug)]
#[non_exhaustive]
pub enum TickerError<E> {
    /// The closure returned this error.
    Failed(E),
    /// The closure panicked with this payload, which `std::panic::resume_unwind` can raise again.
    Panicked(Box<dyn Any + Send>),
}

impl<E: fmt::Display> fmt::Display for TickerError<E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Failed(error) => error.fmt(f),
            Self::Panicked(_) => f.write_str("the ticker's closure panicked"),
        }
    }
}

impl<E: fmt::Display + fmt::Debug> std::error::Error for TickerError<E> {}

/// The handle of a ticking thread. Dropping it stops the thread without waiting for it.
///
/// ```
/// use std::ops::ControlFlow;
/// use tierce_pacing::{TickRate, Ticker};
///
/// let ticker = Ticker::spawn(TickRate::of(90, 1), |beat| {
///     println!("{:?} at {:.1} Hz", beat.elapsed, beat.measured_hz);
///     Ok::<_, std::io::Error>(ControlFlow::Continue(()))
/// });
/// ticker.stop()?;
/// # Ok::<_, Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
#[must_use = "dropping a ticker stops it"]
pub struct Ticker<E> {
    /// Nothing is sent: the thread stops when this is dropped.
    running: Sender<()>,
    thread: JoinHandle<Result<(), E>>,
}

impl<E: Send + 'static> Ticker<E> {
    /// Calls `on_beat` at `rate` until it breaks, fails or panics, or the ticker is stopped.
    pub fn spawn<F>(rate: TickRate, on_beat: F) -> Self
    where
        F: FnMut(Beat) -> Result<ControlFlow<()>, E> + Send + 'static,
    {
        Self::spawn_on(InterruptibleClock::new, rate, on_beat)
    }

    fn spawn_on<C: StoppableClock, F>(
        new_clock: fn(Receiver<()>) -> C,
        rate: TickRate,
        on_beat: F,
    ) -> Self
    where
        F: FnMut(Beat) -> Result<ControlFlow<()>, E> + Send + 'static,
    {
        let (running, receiver) = mpsc::channel();
        let thread = std::thread::spawn(move || run(new_clock(receiver), rate, on_beat));
        Self { running, thread }
    }

    /// Whether the thread has ended, so that [`join`](Self::join) would not wait.
    pub fn is_finished(&self) -> bool {
        self.thread.is_finished()
    }

    /// Stops the thread, after any call in progress.
    ///
    /// # Errors
    /// If the closure failed or panicked.
    pub fn stop(self) -> Result<(), TickerError<E>> {
        drop(self.running);
        outcome(self.thread)
    }

    /// Waits until the closure ends the thread.
    ///
    /// # Errors
    /// If the closure failed or panicked.
    pub fn join(self) -> Result<(), TickerError<E>> {
        outcome(self.thread)
    }
}

fn outcome<E>(thread: JoinHandle<Result<(), E>>) -> Result<(), TickerError<E>> {
    match thread.join() {
        Ok(Ok(())) => Ok(()),
        Ok(Err(error)) => Err(TickerError::Failed(error)),
        Err(payload) => Err(TickerError::Panicked(payload)),
    }
}

/// The body of a ticker's thread.
fn run<C: StoppableClock, E>(
    clock: C,
    rate: TickRate,
    mut on_beat: impl FnMut(Beat) -> Result<ControlFlow<()>, E>,
) -> Result<(), E> {
    let mut limiter = Limiter::with_clock(rate, clock);
    let mut history = BeatHistory::new(rate);
    loop {
        let ticks = limiter.wait();
        let now = limiter.clock().now();
        if limiter.clock().is_stopped() {
            return Ok(());
        }
        let beat = history.next_beat(now, ticks);
        if on_beat(beat)?.is_break() {
            return Ok(());
        }
    }
}

/// What must be remembered of earlier beats to describe the next.
struct BeatHistory {
    rate: TickRate,
    meter: Meter,
    first_at: Option<Duration>,
    latest_at: Option<Duration>,
}

impl BeatHistory {
    fn new(rate: TickRate) -> Self {
        let window = (rate.hz() as usize).min(MAX_MEASURED_BEATS);
        Self {
            rate,
            meter: Meter::new(rate, window),
            first_at: None,
            latest_at: None,
        }
    }

    fn next_beat(&mut self, now: Duration, ticks: u32) -> Beat {
        let first_at = *self.first_at.get_or_insert(now);
        let interval = now - self.latest_at.unwrap_or(now);
        self.latest_at = Some(now);
        self.meter.record(interval, ticks);
        let measured_hz = if self.meter.intervals().len() == 0 {
            self.rate.hz()
        } else {
            self.meter.frame_hz()
        };
        Beat {
            elapsed: now - first_at,
            interval,
            measured_hz,
            ticks,
        }
    }
}

/// A clock that knows whether its ticker's handle has gone.
trait StoppableClock: Clock + 'static {
    fn is_stopped(&self) -> bool;
}

fn is_disconnected(running: &Receiver<()>) -> bool {
    running.try_recv() == Err(TryRecvError::Disconnected)
}

/// The system clock, but a slow ticker's long wait ends when the handle goes.
struct InterruptibleClock {
    clock: SystemClock,
    running: Receiver<()>,
}

impl InterruptibleClock {
    fn new(running: Receiver<()>) -> Self {
        Self {
            clock: SystemClock::new(),
            running,
        }
    }
}

impl Clock for InterruptibleClock {
    fn now(&self) -> Duration {
        self.clock.now()
    }

    fn wait_until(&mut self, deadline: Duration) {
        let rough_wait = deadline.saturating_sub(self.now() + PRECISE_WAIT);
        if self.running.recv_timeout(rough_wait) == Err(RecvTimeoutError::Timeout) {
            self.clock.wait_until(deadline);
        }
    }
}

impl StoppableClock for InterruptibleClock {
    fn is_stopped(&self) -> bool {
        is_disconnected(&self.running)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Far longer than any of these tests takes. Only a ticker that is broken waits this long.
    const PATIENCE: Duration = Duration::from_secs(60);
    /// A simulated ticker that is still running after this many waits stops itself.
    const MAX_WAITS: u32 = 10_000;

    type BeatResult = Result<ControlFlow<()>, &'static str>;

    /// A clock whose waits take no real time.
    struct SimulatedClock {
        now: Duration,
        waits: u32,
        running: Receiver<()>,
    }

    impl SimulatedClock {
        fn new(running: Receiver<()>) -> Self {
            Self {
                now: Duration::ZERO,
                waits: 0,
                running,
            }
        }
    }

    impl Clock for SimulatedClock {
        fn now(&self) -> Duration {
            self.now
        }

        fn wait_until(&mut self, deadline: Duration) {
            self.now = deadline;
            self.waits += 1;
        }
    }

    impl StoppableClock for SimulatedClock {
        fn is_stopped(&self) -> bool {
            self.waits > MAX_WAITS || is_disconnected(&self.running)
        }
    }

    /// Runs `work` on another thread, and fails if it does not return.
    fn within_patience<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
        let (sender, result) = mpsc::channel();
        std::thread::spawn(move || sender.send(work()));
        result
            .recv_timeout(PATIENCE)
            .expect("the ticker's thread should end")
    }

    /// Runs a ticker on simulated time until it ends.
    fn run_simulated(
        hz: u32,
        on_beat: impl FnMut(Beat) -> BeatResult + Send + 'static,
    ) -> Result<(), TickerError<&'static str>> {
        let ticker = Ticker::spawn_on(SimulatedClock::new, TickRate::of(hz, 1), on_beat);
        within_patience(|| ticker.join())
    }

    #[test]
    fn the_closure_gets_the_elapsed_time_and_the_measured_rate_until_it_breaks() {
        for hz in [40, 90] {
            let (sender, beats) = mpsc::channel();
            let for_two_seconds = move |beat: Beat| {
                sender.send(beat).unwrap();
                if beat.elapsed.as_millis() >= 1999 {
                    Ok(ControlFlow::Break(()))
                } else {
                    Ok(ControlFlow::Continue(()))
                }
            };
            run_simulated(hz, for_two_seconds).unwrap();

            let beats: Vec<_> = beats.try_iter().collect();
            assert_eq!(beats.len() as u32, 2 * hz + 1);
            for beat in beats {
                assert!((beat.measured_hz - f64::from(hz)).abs() < 0.001, "{beat:?}");
            }
        }
    }

    #[test]
    fn an_error_reaches_the_owner() {
        let outcome = run_simulated(40, |_| Err("no"));
        assert!(matches!(outcome, Err(TickerError::Failed("no"))));
    }

    #[test]
    fn a_panic_reaches_the_owner() {
        let outcome = run_simulated(40, |_| panic!("oh"));
        let Err(TickerError::Panicked(payload)) = outcome else {
            panic!("the ticker ended with {outcome:?}");
        };
        assert_eq!(payload.downcast_ref(), Some(&"oh"));
    }

    #[test]
    fn the_handle_stops_a_ticker_in_the_middle_of_an_hour_long_wait() {
        let (sender, beats) = mpsc::channel();
        let hourly = TickRate::of(1, 3600);
        let ticker = Ticker::spawn(hourly, move |_| sender.send(()).map(ControlFlow::Continue));
        beats
            .recv_timeout(PATIENCE)
            .expect("the first beat comes at once");

        within_patience(|| ticker.stop()).unwrap();
        assert_eq!(beats.try_recv(), Err(TryRecvError::Disconnected));
    }
}
