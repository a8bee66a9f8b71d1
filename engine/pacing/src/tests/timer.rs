//! The timer's rule, against sequences worked by hand.

use super::rig::Time;
use crate::TickRate;
use crate::{Limiter, Options, Policy};
use std::{num::NonZeroU32, time::Duration};

/// For each frame's work in ms: when the next `wait` returned, in ms, and the ticks it gave.
fn sequence(options: Options, oversleep_ms: u64, work_ms: &[f64]) -> Vec<(f64, u32)> {
    let mut time = Time::default();
    time.oversleep = Duration::from_millis(oversleep_ms);
    let mut limiter = Limiter::with_clock(options, time.clone());
    assert_eq!((limiter.wait(), time.seconds()), (1, 0.0));
    let frames = work_ms.iter().map(|work| {
        time.pass(work / 1000.0);
        let ticks = limiter.wait();
        ((time.seconds() * 1e5).round() / 100.0, ticks)
    });
    frames.collect()
}

#[test]
fn the_timer_waits_catches_up_and_resyncs() {
    // Deadlines fall at 16.67, 33.33, 50, 66.67, 83.33... until the stall moves them to 583.33.
    let frames = sequence(Options::default(), 0, &[1.0, 20.0, 40.0, 1.0, 500.0, 1.0]);
    assert_eq!(
        frames,
        [
            (16.67, 1),
            (36.67, 1),
            (76.67, 2),
            (83.33, 1),
            (583.33, 5),
            (600.0, 1)
        ]
    );
}

#[test]
fn exactly_five_intervals_are_caught_up_without_a_resync() {
    assert_eq!(
        sequence(Options::default(), 0, &[95.0, 1.0]),
        [(95.0, 5), (100.0, 1)]
    );
}

#[test]
fn the_catch_up_limit_can_be_any_number() {
    let limit = |ticks| Options::default().catch_up(NonZeroU32::new(ticks).unwrap());
    assert_eq!(sequence(limit(1), 0, &[40.0, 1.0]), [(40.0, 1), (56.67, 1)]);
    assert_eq!(
        sequence(limit(100), 0, &[505.0, 1.0]),
        [(505.0, 30), (516.67, 1)]
    );
}

#[test]
fn classic_counts_whole_milliseconds_and_absorbs_oversleep() {
    // The clock reads 3 at 3.5, so the delay is 13 and ends at 16.5, plus 1 of oversleep.
    let frames = sequence(
        Options::default().policy(Policy::Classic),
        1,
        &[3.5, 3.0, 40.0, 1.0, 200.0, 2.0],
    );
    assert_eq!(
        frames,
        [
            (17.5, 1),
            (33.5, 1),
            (73.5, 2),
            (81.5, 1),
            (281.5, 5),
            (298.5, 1)
        ]
    );
}

#[test]
fn accframe_adds_up_oversleep_and_never_skips_a_frame() {
    let frames = sequence(
        Options::default().policy(Policy::Accframe),
        1,
        &[3.0, 3.0, 40.0, 1.0, 200.0],
    );
    assert_eq!(
        frames,
        [(17.0, 1), (34.0, 1), (74.0, 1), (91.0, 1), (291.0, 1)]
    );
}

#[test]
fn a_day_drifts_by_less_than_a_tick() {
    for rate in [TickRate::SIXTY, TickRate::of(60_000, 1001)] {
        let mut time = Time::default();
        time.oversleep = Duration::from_micros(900);
        let mut limiter = Limiter::with_clock(rate, time.clone());
        let mut ticks = 0_u32;
        while time.seconds() < 86_400.0 {
            time.pass(if ticks.is_multiple_of(1000) {
                0.05
            } else {
                0.002
            });
            ticks += limiter.wait();
        }
        let drift = f64::from(ticks - 1) - (time.seconds() - 0.05) * rate.hz();
        assert!(drift.abs() < 1.0, "{drift} ticks");
    }
}
