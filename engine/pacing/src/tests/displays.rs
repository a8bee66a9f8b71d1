//! The default policy on every kind of display.

use super::rig::{Rig, assert_near};
use super::simulated::{Driver, Screen, Wait, screen};
use crate::{Mode, Options, Reason};
use std::ops::RangeInclusive;

/// Ticks a second, over a short run with its trials.
const RIGHT_SPEED: RangeInclusive<f64> = 59.5..=60.5;
/// The same with more upheaval, such as a change of display.
const NEARLY_RIGHT_SPEED: RangeInclusive<f64> = 59.3..=60.8;

fn play(screens: &[Screen], seed: u64, ticks: u32) -> Rig {
    Rig::new(Options::default(), screens, seed).play(ticks)
}

/// Runs of 360 ticks, which is six seconds, that start at many points of a refresh.
fn runs(screens: &[Screen]) -> impl Iterator<Item = Rig> {
    (0..25).map(|seed| play(screens, seed, 360))
}

/// Checks every run's final mode, its ticks a second, and how many frames it showed.
#[track_caller]
fn expect(
    screens: &[Screen],
    mode: Mode,
    speed: RangeInclusive<f64>,
    frames: RangeInclusive<usize>,
) {
    for rig in runs(screens) {
        assert_eq!(rig.mode(), Some(mode), "{}", rig.pacer.status());
        let tick_hz = rig.tick_hz();
        assert!(speed.contains(&tick_hz), "{tick_hz} ticks a second");
        let shown = rig.frames.len();
        assert!(frames.contains(&shown), "{shown} frames");
    }
}

/// Checks that the pacer locks, and then runs one tick a refresh for a minute without waiting.
#[track_caller]
fn expect_lock(display: Screen) {
    expect(&[display], Mode::Vsync, 59.4..=60.6, 354..=366);
    for seed in 0..5 {
        let rig = play(&[display], seed, 3600);
        assert_eq!(rig.pacer.status().reason, Reason::Locked);
        for frame in rig.settled() {
            assert_eq!(frame.ticks, 1);
            assert_eq!(frame.waited, 0.0);
            assert!(frame.vsync);
        }
    }
}

#[test]
fn sixty_hertz_gets_one_tick_a_refresh_and_no_timer_wait() {
    expect_lock(screen(60.0));
}

#[test]
fn ntsc_reported_as_59_locks_without_a_hitch() {
    expect_lock(screen(59.94).reporting(59.0));
}

#[test]
fn a_rate_reported_as_zero_or_wrongly_is_measured() {
    expect_lock(screen(60.0).reporting(0.0));
    expect_lock(screen(60.0).reporting(144.0));
}

#[test]
fn a_drivers_queue_is_allowed_for() {
    for depth in 1..=4 {
        expect_lock(screen(60.0).with_queue(depth));
        expect_lock(screen(60.0).with_queue(depth).with_work(0.011));
    }
}

#[test]
fn a_wait_that_lands_in_the_next_gl_call_still_locks() {
    expect_lock(screen(60.0).waiting(Wait::AtNextDraw));
}

#[test]
fn healthy_jitter_stays_locked() {
    expect_lock(screen(60.0).with_jitter(0.0025));
}

#[test]
fn forced_vsync_at_the_tick_rate_locks() {
    expect_lock(screen(60.0).with_driver(Driver::Forces));
}

#[test]
fn the_edge_of_the_tolerance_is_one_percent() {
    expect_lock(screen(59.5));
    expect_lock(screen(60.5));
    for hz in [58.0, 59.2, 60.8, 61.0] {
        expect(&[screen(hz)], Mode::Timer, RIGHT_SPEED, 350..=366);
    }
}

#[test]
fn other_rates_get_the_timer_and_say_why() {
    for hz in [50.0, 75.0, 120.0, 144.0] {
        expect(&[screen(hz)], Mode::Timer, RIGHT_SPEED, 350..=366);
        let status = play(&[screen(hz)], 0, 360).pacer.status();
        assert_eq!(status.reason, Reason::OtherRate);
        assert_near(status.measured_hz.unwrap(), hz, hz * 0.02);
    }
}

#[test]
fn a_variable_refresh_rate_gets_the_timer() {
    let variable = Screen {
        variable_refresh: true,
        ..screen(144.0)
    };
    expect(&[variable], Mode::Timer, RIGHT_SPEED, 350..=366);
}

#[test]
fn a_display_that_claims_sixty_is_not_believed() {
    let lying = screen(75.0).reporting(60.0);
    expect(&[lying], Mode::Timer, RIGHT_SPEED, 345..=380);
}

#[test]
fn ignored_or_refused_vsync_keeps_the_speed_and_sleeps() {
    for (driver, reason, most_frames) in [
        (Driver::Ignores, Reason::NotWaiting, 380),
        (Driver::Refuses, Reason::Refused, 366),
    ] {
        let screens = [screen(60.0).with_driver(driver)];
        expect(&screens, Mode::Timer, RIGHT_SPEED, 350..=most_frames);
        for rig in runs(&screens) {
            assert_eq!(rig.pacer.status().reason, reason);
            assert_eq!(rig.mode_changes(), 0);
            let waited: f64 = rig.frames.iter().map(|frame| frame.waited).sum();
            assert!(waited > 0.9 * rig.seconds());
        }
    }
}

#[test]
fn forced_vsync_below_the_tick_rate_keeps_the_speed_and_loses_no_refresh_to_a_second_wait() {
    for rig in runs(&[screen(50.0).with_driver(Driver::Forces)]) {
        assert!(RIGHT_SPEED.contains(&rig.tick_hz()));
        assert_near(rig.frame_hz(), 50.0, 0.1);
        assert!(rig.ending().iter().all(|frame| frame.waited == 0.0));
    }
}

#[test]
fn forced_vsync_above_the_tick_rate_keeps_the_speed_and_shows_every_tick() {
    for hz in [75.0, 144.0] {
        for rig in runs(&[screen(hz).with_driver(Driver::Forces)]) {
            assert!(RIGHT_SPEED.contains(&rig.tick_hz()), "{hz} Hz");
            assert_near(rig.frame_hz(), 60.0, 1.0);
        }
    }
}

#[test]
fn a_slow_gpu_skips_frames_and_keeps_the_speed() {
    let slow = screen(144.0).with_swap_cost(0.025);
    expect(&[slow], Mode::Timer, 59.3..=60.7, 230..=246);
}

#[test]
fn swaps_that_alternate_between_waiting_and_not_are_not_trusted() {
    let alternating = screen(60.0).with_driver(Driver::Alternates);
    expect(&[alternating], Mode::Timer, RIGHT_SPEED, 350..=390);

    let after_a_lock = [screen(60.0), alternating.starting_at(2.0)];
    expect(&after_a_lock, Mode::Timer, NEARLY_RIGHT_SPEED, 350..=390);
}

#[test]
fn a_hidden_window_turns_vsync_off() {
    let hidden = screen(6.0).reporting(60.0);
    expect(&[hidden], Mode::Timer, 55.0..=60.8, 300..=366);
}

#[test]
fn a_change_of_display_is_followed_both_ways() {
    let to_fast = [screen(60.0), screen(144.0).starting_at(2.0)];
    expect(&to_fast, Mode::Timer, NEARLY_RIGHT_SPEED, 350..=370);

    let to_sixty = [screen(144.0), screen(60.0).starting_at(2.0)];
    expect(&to_sixty, Mode::Vsync, NEARLY_RIGHT_SPEED, 350..=370);
}

#[test]
fn a_change_that_nothing_reports_is_found_in_the_end() {
    let unreported = screen(60.0).reporting(144.0).starting_at(2.0);
    let rig = play(&[screen(144.0), unreported], 1, 1200);
    assert_eq!(rig.mode(), Some(Mode::Vsync));
}

#[test]
fn a_covered_window_keeps_the_speed_and_locks_again() {
    let covered = screen(60.0).with_driver(Driver::Ignores).starting_at(1.0);
    for uncovered_at in [2.0, 3.0] {
        let screens = [
            screen(60.0),
            covered,
            screen(60.0).starting_at(uncovered_at),
        ];
        expect(&screens, Mode::Vsync, NEARLY_RIGHT_SPEED, 345..=380);
    }
}

#[test]
fn a_stall_costs_five_ticks_of_catch_up_and_not_the_lock() {
    for depth in [0, 2] {
        let display = screen(60.0).with_queue(depth);
        for rig in runs(&[display, display.starting_at(2.0).after_stall(1.5)]) {
            assert!((7.33..7.55).contains(&rig.seconds()), "{}", rig.seconds());
            let most_ticks = rig.frames.iter().map(|frame| frame.ticks).max();
            assert_eq!(most_ticks, Some(5));
            assert_eq!(rig.mode(), Some(Mode::Vsync));
            assert_eq!(rig.mode_changes(), 1);
        }
    }
}

#[test]
fn a_window_that_keeps_losing_vsync_does_not_flap() {
    let covered = screen(60.0).with_driver(Driver::Ignores);
    let mut screens = Vec::new();
    for second in (0..120).step_by(2).map(f64::from) {
        screens.push(screen(60.0).starting_at(second));
        screens.push(covered.starting_at(second + 1.0));
    }
    let rig = play(&screens, 1, 7200);
    assert!(rig.mode_changes() <= 16, "{}", rig.mode_changes());
    assert!(RIGHT_SPEED.contains(&rig.tick_hz()));
}
