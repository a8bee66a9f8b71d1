//! Pacing for a loop of your own, with no window and no SDL.

use std::time::Instant;
use tierce::TickRate;
use tierce::pacing::{Limiter, Meter};

fn main() {
    let rate = TickRate::of(60_000, 1001);
    let (mut limiter, mut meter) = (Limiter::new(rate), Meter::new(rate, 120));
    limiter.wait();
    let mut last = Instant::now();
    for _ in 0..120 {
        let ticks = limiter.wait();
        let now = Instant::now();
        meter.record(now - std::mem::replace(&mut last, now), ticks);
    }
    let (median, longest) = (meter.percentile(50.0), meter.percentile(100.0));
    println!(
        "{:.4} ticks a second; the median interval is {median:?} and the longest {longest:?}",
        meter.tick_hz()
    );
}
