//! Pacing for a loop of your own, with no window and no SDL.
//!
//! The same types are in the small crate `tierce-pacing`, for a program that needs nothing else.

use std::time::Instant;
use tierce::TickRate;
use tierce::pacing::{Limiter, Meter};

/// Two seconds' worth.
const FRAMES: usize = 120;

fn main() {
    let rate = TickRate::of(60_000, 1001);
    let mut limiter = Limiter::new(rate);
    let mut meter = Meter::new(rate, FRAMES);

    // The first wait returns at once, and starts the schedule.
    limiter.wait();
    let mut previous_frame = Instant::now();
    for _ in 0..FRAMES {
        let ticks = limiter.wait();
        let now = Instant::now();
        meter.record(now - previous_frame, ticks);
        previous_frame = now;
    }

    let tick_hz = meter.tick_hz();
    let median = meter.percentile(50.0);
    let longest = meter.percentile(100.0);
    println!(
        "{tick_hz:.4} ticks a second; the median interval is {median:?} and the longest {longest:?}"
    );
}
