//! What the default policy promises on any display at all, tried on random ones.

use super::rig::{Rig, assert_near};
use super::simulated::{Driver, Screen, Wait, screen};
use crate::{Mode, Options};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const TICKS: u32 = 1200;
/// Seconds into each run at which it may stall.
const STALL_AT: f64 = 8.0;

prop_compose! {
    /// Half are near 60 Hz, where the decision is hard.
    fn any_screen()(
        hz in prop_oneof![24.0..500.0, 55.0..65.0],
        false_report in prop_oneof![Just(None), Just(Some(0.0)), Just(Some(60.0))],
        driver in prop::sample::select(vec![
            Driver::Obeys,
            Driver::Obeys,
            Driver::Ignores,
            Driver::Forces,
            Driver::Refuses,
        ]),
        queue_depth in 0..3usize,
        wait in prop::sample::select(vec![Wait::InSwap, Wait::AtNextDraw]),
        jitter in 0.0..0.0015,
        work in 0.0001..0.008,
    ) -> Screen {
        let honest = screen(hz);
        let reported_hz = false_report.unwrap_or(honest.reported_hz);
        Screen { reported_hz, driver, queue_depth, wait, jitter, work, ..honest }
    }
}

/// Before the stall, the ticks so far are always within three of the clock, and 1.2%.
fn assert_ticks_follow_the_clock(rig: &Rig) {
    let first = rig.frames[0];
    let mut ticks = 0.0;
    for frame in &rig.frames {
        if frame.swapped_at - first.swapped_at >= STALL_AT - 0.1 {
            break;
        }
        ticks += f64::from(frame.ticks);
        let due = (frame.polled_at - first.polled_at) * 60.0 + 1.0;
        assert_near(ticks, due, 3.0 + due * 0.012);
    }
}

/// Four or five ticks of a stall are caught up, and the rest of it is given up.
fn assert_stall_is_given_up(rig: &Rig, stall: f64) {
    let given_up = (stall - 4.5 / 60.0).max(0.0);
    let expected = f64::from(TICKS) / 60.0;
    assert_near(rig.seconds() - given_up, expected, expected * 0.015);
    assert!(rig.frames.iter().all(|frame| frame.ticks <= 5));
}

/// Near the edge of the 1% tolerance, either mode is right.
fn assert_mode_suits(rig: &Rig, display: Screen) {
    let rate_error = (display.hz / 60.0 - 1.0).abs();
    let swaps_wait = matches!(display.driver, Driver::Obeys | Driver::Forces);
    if swaps_wait && rate_error < 0.008 {
        assert_eq!(rig.pacer.status().mode, Mode::Vsync);
        assert_eq!(rig.mode_changes(), 1);
    } else if !swaps_wait || rate_error > 0.015 {
        assert_eq!(rig.mode_changes(), 0);
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1500,
        rng_seed: RngSeed::Fixed(60),
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_display_gives_the_right_speed_from_the_first_frame(
        display in any_screen(),
        stall in prop_oneof![Just(0.0), 0.0..3.0],
        seed: u64,
    ) {
        let screens = [display, display.starting_at(STALL_AT).after_stall(stall)];
        let rig = Rig::new(Options::default(), &screens, seed).play(TICKS);
        assert_ticks_follow_the_clock(&rig);
        assert_stall_is_given_up(&rig, stall);
        assert_mode_suits(&rig, display);
    }
}
