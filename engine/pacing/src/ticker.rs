//! A closure called at a steady rate on a thread of its own.

use super::{Clock, Limiter, Meter, SystemClock};
use crate::TickRate;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::{any::Any, fmt, ops::ControlFlow, thread::JoinHandle, time::Duration};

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
/// use tierce::{TickRate, pacing::Ticker};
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
        Self::spawn_on(
            |running| Interruptible {
                clock: SystemClock::new(),
                running,
            },
            rate,
            on_beat,
        )
    }

    fn spawn_on<C: Stoppable, F>(clock: fn(Receiver<()>) -> C, rate: TickRate, on_beat: F) -> Self
    where
        F: FnMut(Beat) -> Result<ControlFlow<()>, E> + Send + 'static,
    {
        let (running, receiver) = mpsc::channel();
        Self {
            running,
            thread: std::thread::spawn(move || tick(clock(receiver), rate, on_beat)),
        }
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
    thread
        .join()
        .map_err(TickerError::Panicked)?
        .map_err(TickerError::Failed)
}

trait Stoppable: Clock + 'static {
    fn is_stopped(&self) -> bool;
}

fn tick<C: Stoppable, E>(
    clock: C,
    rate: TickRate,
    mut on_beat: impl FnMut(Beat) -> Result<ControlFlow<()>, E>,
) -> Result<(), E> {
    let mut limiter = Limiter::with_clock(rate, clock);
    let mut meter = Meter::new(rate, (rate.hz() as usize).min(256));
    let (mut first, mut last) = (None, None);
    loop {
        let ticks = limiter.wait();
        let now = limiter.clock().now();
        if limiter.clock().is_stopped() {
            return Ok(());
        }
        let interval = now - last.replace(now).unwrap_or(now);
        meter.record(interval, ticks);
        let measured_hz = if meter.intervals().len() == 0 {
            rate.hz()
        } else {
            meter.frame_hz()
        };
        if on_beat(Beat {
            elapsed: now - *first.get_or_insert(now),
            interval,
            measured_hz,
            ticks,
        })?
        .is_break()
        {
            return Ok(());
        }
    }
}

/// The system clock, but a slow ticker's long wait ends when the handle goes.
struct Interruptible {
    clock: SystemClock,
    running: Receiver<()>,
}

impl Clock for Interruptible {
    fn now(&self) -> Duration {
        self.clock.now()
    }

    fn wait_until(&mut self, deadline: Duration) {
        /// A channel's timeout may be late by a 15.6 ms Windows tick, so it ends well before.
        const PRECISE_PART: Duration = Duration::from_millis(40);
        let coarse = deadline.saturating_sub(self.now() + PRECISE_PART);
        if self.running.recv_timeout(coarse) == Err(RecvTimeoutError::Timeout) {
            self.clock.wait_until(deadline);
        }
    }
}

impl Stoppable for Interruptible {
    fn is_stopped(&self) -> bool {
        self.running.try_recv() == Err(mpsc::TryRecvError::Disconnected)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A clock whose waits take no real time.
    struct Instant(Duration, Receiver<()>);

    impl Clock for Instant {
        fn now(&self) -> Duration {
            self.0
        }

        fn wait_until(&mut self, deadline: Duration) {
            self.0 = deadline;
        }
    }

    impl Stoppable for Instant {
        fn is_stopped(&self) -> bool {
            self.1.try_recv() == Err(mpsc::TryRecvError::Disconnected)
        }
    }

    fn simulated(
        hz: u32,
        on_beat: impl FnMut(Beat) -> Result<ControlFlow<()>, &'static str> + Send + 'static,
    ) -> Ticker<&'static str> {
        Ticker::spawn_on(
            |running| Instant(Duration::ZERO, running),
            TickRate::of(hz, 1),
            on_beat,
        )
    }

    #[test]
    fn the_closure_gets_the_elapsed_time_and_the_measured_rate_until_it_breaks() {
        for hz in [40, 90] {
            let (sender, beats) = mpsc::channel();
            let ticker = simulated(hz, move |beat| {
                sender.send(beat).unwrap();
                Ok(if beat.elapsed.as_millis() >= 1999 {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                })
            });
            ticker.join().unwrap();
            let beats: Vec<_> = beats.iter().collect();
            assert_eq!(beats.len() as u32, 2 * hz + 1);
            assert!(
                beats
                    .iter()
                    .all(|beat| (beat.measured_hz - f64::from(hz)).abs() < 0.001)
            );
        }
    }

    #[test]
    fn errors_and_panics_reach_the_owner() {
        assert!(matches!(
            simulated(40, |_| Err("no")).join(),
            Err(TickerError::Failed("no"))
        ));
        let Err(TickerError::Panicked(payload)) = simulated(40, |_| panic!("oh")).join() else {
            panic!()
        };
        assert_eq!(payload.downcast_ref(), Some(&"oh"));
    }

    #[test]
    fn the_handle_stops_a_ticker_in_the_middle_of_an_hour_long_wait() {
        let (sender, beats) = mpsc::channel();
        let ticker = Ticker::spawn(TickRate::of(1, 3600), move |_| {
            sender.send(()).map(ControlFlow::Continue)
        });
        beats.recv().unwrap();
        ticker.stop().unwrap();
        assert_eq!(beats.iter().count(), 0);
    }
}
