//! The timer's rule, against sequences that follow from it by arithmetic.

use super::simulated::SimulatedClock;
use crate::{Limiter, Options, Policy, TickRate};
use std::num::NonZeroU32;
use std::time::Duration;

const NO_OVERSLEEP: Duration = Duration::ZERO;
const MILLISECOND: Duration = Duration::from_millis(1);

/// A frame's work, and what the wait after it must do.
struct Step {
    work_ms: f64,
    returns_at_ms: f64,
    ticks: u32,
}

fn step(work_ms: f64, returns_at_ms: f64, ticks: u32) -> Step {
    Step {
        work_ms,
        returns_at_ms,
        ticks,
    }
}

#[track_caller]
fn assert_sequence(options: Options, oversleep: Duration, steps: &[Step]) {
    let clock = SimulatedClock::oversleeping(oversleep);
    let mut limiter = Limiter::with_clock(options, clock.clone());
    assert_eq!(limiter.wait(), 1);
    assert_eq!(clock.seconds(), 0.0, "the first wait returns at once");

    for (index, step) in steps.iter().enumerate() {
        clock.pass(step.work_ms / 1000.0);
        assert_eq!(limiter.wait(), step.ticks, "step {index}");
        let ms_to_two_places = (clock.seconds() * 1e5).round() / 100.0;
        assert_eq!(ms_to_two_places, step.returns_at_ms, "step {index}");
    }
}

#[test]
fn the_timer_waits_catches_up_and_resyncs() {
    // Deadlines fall at 16.67, 33.33, 50, 66.67, 83.33... until the stall moves them to 583.33.
    let steps = [
        step(1.0, 16.67, 1),
        step(20.0, 36.67, 1),
        step(40.0, 76.67, 2),
        step(1.0, 83.33, 1),
        step(500.0, 583.33, 5),
        step(1.0, 600.0, 1),
    ];
    assert_sequence(Options::default(), NO_OVERSLEEP, &steps);
}

#[test]
fn exactly_five_intervals_are_caught_up_without_a_resync() {
    let steps = [step(95.0, 95.0, 5), step(1.0, 100.0, 1)];
    assert_sequence(Options::default(), NO_OVERSLEEP, &steps);
}

#[test]
fn the_catch_up_limit_can_be_any_number() {
    let one = Options::default().catch_up(NonZeroU32::MIN);
    let steps = [step(40.0, 40.0, 1), step(1.0, 56.67, 1)];
    assert_sequence(one, NO_OVERSLEEP, &steps);

    let hundred = Options::default().catch_up(NonZeroU32::new(100).unwrap());
    let steps = [step(505.0, 505.0, 30), step(1.0, 516.67, 1)];
    assert_sequence(hundred, NO_OVERSLEEP, &steps);
}

#[test]
fn classic_counts_whole_milliseconds_and_absorbs_oversleep() {
    // The clock reads 3 at 3.5, so the delay is 13 and ends at 16.5, plus 1 of oversleep.
    let steps = [
        step(3.5, 17.5, 1),
        step(3.0, 33.5, 1),
        step(40.0, 73.5, 2),
        step(1.0, 81.5, 1),
        step(200.0, 281.5, 5),
        step(2.0, 298.5, 1),
    ];
    let classic = Options::default().policy(Policy::Classic);
    assert_sequence(classic, MILLISECOND, &steps);
}

#[test]
fn accframe_adds_up_oversleep_and_never_skips_a_frame() {
    let steps = [
        step(3.0, 17.0, 1),
        step(3.0, 34.0, 1),
        step(40.0, 74.0, 1),
        step(1.0, 91.0, 1),
        step(200.0, 291.0, 1),
    ];
    let accframe = Options::default().policy(Policy::Accframe);
    assert_sequence(accframe, MILLISECOND, &steps);
}

#[test]
fn a_day_drifts_by_less_than_a_tick() {
    const DAY: f64 = 86_400.0;
    const USUAL_WORK: f64 = 0.002;
    /// The work of one frame in a thousand, and of the very first, before the timer starts.
    const HICCUP: f64 = 0.05;

    for rate in [TickRate::SIXTY, TickRate::of(60_000, 1001)] {
        let clock = SimulatedClock::oversleeping(Duration::from_micros(900));
        let mut limiter = Limiter::with_clock(rate, clock.clone());
        let mut ticks = 0_u32;
        while clock.seconds() < DAY {
            let has_hiccup = ticks.is_multiple_of(1000);
            clock.pass(if has_hiccup { HICCUP } else { USUAL_WORK });
            ticks += limiter.wait();
        }
        let intervals_passed = (clock.seconds() - HICCUP) * rate.hz();
        let drift = f64::from(ticks - 1) - intervals_passed;
        assert!(drift.abs() < 1.0, "{drift} ticks");
    }
}
