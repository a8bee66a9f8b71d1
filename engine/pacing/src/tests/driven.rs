//! The pacer for a host's loop, on the timestamps that browsers give.

use crate::{DrivenPacer, Frame, Reason, TickRate};
use std::time::Duration;

const RATES: [f64; 13] = [
    20.0, 24.0, 30.0, 50.0, 59.94, 60.0, 75.0, 90.0, 100.0, 120.0, 144.0, 165.0, 240.0,
];

/// How a browser spoils its timestamps. The times are in seconds.
#[derive(Clone, Copy, Debug)]
enum Rounding {
    Down(f64),
    /// Up or down, about a point that is chosen at random in each step.
    Random(f64),
    /// Up to this much late, and then down to a millisecond.
    Late(f64),
}

const CHROMIUM: Rounding = Rounding::Random(0.0001);
const FINE: [Rounding; 4] = [
    CHROMIUM,
    Rounding::Down(0.001),
    Rounding::Random(0.001),
    Rounding::Late(0.0015),
];
/// Firefox, when it resists fingerprinting.
const COARSE: [Rounding; 4] = [
    Rounding::Down(0.016_667),
    Rounding::Random(0.016_667),
    Rounding::Down(0.1),
    Rounding::Random(0.1),
];

/// From 0 to 1, and always the same for the same number.
fn scatter(number: f64) -> f64 {
    ((number * 12.9898).sin() * 43_758.545).rem_euclid(1.0)
}

impl Rounding {
    fn apply(self, time: f64) -> f64 {
        match self {
            Self::Down(step) => (time / step).floor() * step,
            Self::Random(step) => {
                let steps = time / step;
                let goes_up = steps.fract() >= scatter(steps.floor());
                (steps.floor() + f64::from(goes_up)) * step
            }
            Self::Late(most) => Self::Down(0.001).apply(time + most * scatter(time)),
        }
    }
}

struct Host {
    pacer: DrivenPacer,
    rounding: Rounding,
    now: f64,
}

impl Host {
    fn new(rounding: Rounding) -> Self {
        Self::with_rate(TickRate::SIXTY, rounding)
    }

    fn with_rate(rate: TickRate, rounding: Rounding) -> Self {
        let mut host = Self {
            pacer: DrivenPacer::new(rate),
            rounding,
            now: 12.3456,
        };
        host.frame(0.0);
        host
    }

    fn frame(&mut self, gap: f64) -> Frame {
        self.now += gap;
        let timestamp = self.rounding.apply(self.now);
        self.pacer.begin(Duration::from_secs_f64(timestamp))
    }

    fn run(&mut self, hz: f64, seconds: f64) -> Vec<Frame> {
        let frames = (hz * seconds).round() as usize;
        (0..frames).map(|_| self.frame(hz.recip())).collect()
    }
}

fn total_ticks(frames: &[Frame]) -> u32 {
    frames.iter().map(|frame| frame.ticks).sum()
}

/// Asserts that each frame moves the picture on by `ticks`, within a share of that.
#[track_caller]
fn assert_even_motion(frames: &[Frame], ticks: f64, share: f64, case: &str) {
    for (index, pair) in frames.windows(2).enumerate() {
        let moved = f64::from(pair[1].ticks) + f64::from(pair[1].blend - pair[0].blend);
        let error = (moved / ticks - 1.0).abs();
        assert!(error <= share, "{case}: frame {index} moved by {moved}");
    }
}

#[test]
fn near_the_tick_rate_every_frame_has_one_tick_from_the_start() {
    for rounding in FINE {
        for hz in [59.5, 59.94, 60.0, 60.05, 60.5] {
            for frame in Host::new(rounding).run(hz, 60.0) {
                assert_eq!((frame.ticks, frame.blend), (1, 1.0), "{hz}, {rounding:?}");
            }
        }
    }
}

#[test]
fn a_whole_multiple_or_fraction_of_the_tick_rate_has_an_exact_cadence() {
    for rounding in FINE {
        for (hz, ticks) in [(20.0, 3.0), (29.97, 2.0), (119.88, 0.5), (240.0, 0.25)] {
            let mut host = Host::new(rounding);
            host.run(hz, 1.0);
            let frames = host.run(hz, 30.0);
            let case = format!("{hz}, {rounding:?}");
            assert_even_motion(&frames, ticks, 1e-5, &case);
            assert!(frames.iter().any(|frame| frame.blend == 1.0), "{case}");
        }
    }
}

#[test]
fn at_any_rate_the_ticks_keep_theirs_and_motion_is_even() {
    for rounding in FINE {
        for hz in RATES {
            let case = format!("{hz}, {rounding:?}");
            let mut host = Host::new(rounding);
            assert!(total_ticks(&host.run(hz, 2.0)).abs_diff(120) <= 2, "{case}");
            let frames = host.run(hz, 10.0);
            assert!(total_ticks(&frames).abs_diff(600) <= 1, "{case}");
            assert_even_motion(&frames, 60.0 / hz, 0.025, &case);

            let status = host.pacer.status();
            assert_eq!(status.reason, Reason::Driven);
            assert!((status.measured_hz.unwrap() / hz - 1.0).abs() < 0.005);
        }
    }
}

#[test]
fn a_clock_with_steps_of_a_frame_or_more_keeps_the_rate_within_one_and_a_half_percent() {
    for rounding in COARSE {
        for hz in RATES {
            let mut host = Host::new(rounding);
            host.run(hz, 2.0);
            let ticks = total_ticks(&host.run(hz, 30.0));
            assert!(ticks.abs_diff(1800) <= 27, "{hz}, {rounding:?}: {ticks}");
        }
    }
}

#[test]
fn such_a_clock_shows_neither_in_the_motion_nor_in_the_intervals() {
    for rounding in COARSE {
        for hz in [60.0, 120.0] {
            let case = format!("{hz}, {rounding:?}");
            let mut host = Host::new(rounding);
            host.run(hz, 10.0);
            assert_even_motion(&host.run(hz, 30.0), 60.0 / hz, 0.0, &case);
            let interval = host.pacer.timing(Duration::ZERO).interval;
            assert!((interval.as_secs_f64() * hz - 1.0).abs() < 0.02, "{case}");
        }
    }
}

#[test]
fn dropped_frames_are_caught_up_to_the_limit_and_the_rest_is_given_up() {
    for rounding in FINE {
        let mut host = Host::new(rounding);
        host.run(60.0, 1.0);
        for (refreshes, ticks) in [(2.0, 2), (5.0, 5), (6.0, 5), (600.4, 5)] {
            assert_eq!(host.frame(refreshes / 60.0).ticks, ticks, "{rounding:?}");
            let interval = host.pacer.timing(Duration::ZERO).interval;
            assert!((interval.as_secs_f64() - refreshes / 60.0).abs() < 0.003);
            assert!(host.run(60.0, 0.5).iter().all(|frame| frame.ticks == 1));
        }
    }
}

#[test]
fn a_machine_that_misses_refreshes_at_random_keeps_the_rate() {
    for rounding in FINE {
        for (hz, most_missed) in [(60.0, 1.3), (60.0, 3.0), (144.0, 2.0), (144.0, 6.0)] {
            let mut host = Host::new(rounding);
            let start = host.now;
            let mut ticks = 0;
            for frame in 0..5000 {
                let missed = (most_missed * scatter(frame.into())).floor();
                ticks += host.frame((1.0 + missed) / hz).ticks;
            }
            let speed = f64::from(ticks) / 60.0 / (host.now - start);
            let case = format!("{hz}, {most_missed}, {rounding:?}");
            assert!((speed - 1.0).abs() < 0.005, "{case}: {speed}");
        }
    }
}

#[test]
fn a_change_of_rate_costs_no_time_and_motion_is_soon_even_again() {
    for rounding in FINE {
        for before in RATES {
            for after in RATES {
                let case = format!("{before} to {after}, {rounding:?}");
                let mut host = Host::new(rounding);
                host.run(before, 3.0);
                let ticks = total_ticks(&host.run(after, 3.0));
                assert!(ticks.abs_diff(180) <= 3, "{case}: {ticks}");
                assert_even_motion(&host.run(after, 1.0), 60.0 / after, 0.03, &case);
            }
        }
    }
}

#[test]
fn a_coarse_clock_follows_a_change_of_rate_within_seconds() {
    for rounding in COARSE {
        let mut host = Host::new(rounding);
        host.run(60.0, 5.0);
        for hz in [30.0, 144.0, 60.0] {
            host.run(hz, 10.0);
            let ticks = total_ticks(&host.run(hz, 20.0));
            assert!(ticks.abs_diff(1200) <= 12, "{hz}, {rounding:?}: {ticks}");
        }
    }
}

#[test]
fn a_rate_on_the_border_of_an_even_cadence_does_not_gain_time() {
    for rounding in FINE {
        for hundredths in 5925..5945 {
            let hz = f64::from(hundredths) / 100.0;
            let ticks = total_ticks(&Host::new(rounding).run(hz, 20.0));
            assert!(
                (1184..=1201).contains(&ticks),
                "{hz}, {rounding:?}: {ticks}"
            );
        }
    }
}

#[test]
fn other_tick_rates_hold_too_even_beyond_the_catch_up_limit() {
    for tick_hz in [1, 10, 50, 144, 500] {
        for hz in [30.0, 60.0, 144.0] {
            let mut host = Host::with_rate(TickRate::of(tick_hz, 1), CHROMIUM);
            let ticks = total_ticks(&host.run(hz, 20.0));
            let allowed = 1 + tick_hz / 5;
            assert!(ticks.abs_diff(20 * tick_hz) <= allowed, "{tick_hz} at {hz}");
        }
    }
}

#[test]
fn the_speed_scales_the_ticks() {
    for hz in [30.0, 60.0, 144.0] {
        for (speed, expected) in [(0.0, 0), (0.25, 30), (0.75, 90), (16.0, 1920)] {
            let mut host = Host::new(CHROMIUM);
            host.run(hz, 1.0);
            host.pacer.set_speed(speed).unwrap();
            let ticks = total_ticks(&host.run(hz, 2.0));
            assert!(ticks.abs_diff(expected) <= 1, "{speed} at {hz}: {ticks}");
        }
    }
    assert!(Host::new(CHROMIUM).pacer.set_speed(f64::NAN).is_err());
}

#[test]
fn a_clock_that_stands_still_or_goes_back_runs_no_more_than_a_few_ticks() {
    for gap in [0.0, -0.01] {
        let mut host = Host::new(CHROMIUM);
        host.run(60.0, 1.0);
        let frames: Vec<_> = (0..1000).map(|_| host.frame(gap)).collect();
        assert!(total_ticks(&frames) <= 2);
    }
}
