//! Drivers that wait at the next draw, queue frames, or present after the refresh.

use super::rig::{FrameRecord, Rig, assert_near};
use super::simulated::{Driver, Screen, Wait, screen};
use crate::{Mode, Options, Policy};

const SIXTIETH: f64 = 1.0 / 60.0;
/// Long enough for several coasts of full length.
const TICKS: u32 = 900;
/// Frames by which the deepest queue has been surveyed.
const SURVEYED: usize = 150;
const QUEUEING_WAITS: [Wait; 2] = [Wait::InSwap, Wait::AtNextDraw];
const PRESENTING_AFTERWARDS: [Wait; 2] = [Wait::ForFrameCallback, Wait::ForDisplayLink];

fn low_latency() -> Options {
    Options::default().low_latency(true)
}

fn smooth() -> Options {
    Options::default().policy(Policy::Smooth)
}

fn deferring(hz: f64) -> Screen {
    screen(hz).waiting(Wait::AtNextDraw)
}

/// Runs that start at several points of a refresh.
fn runs(options: Options, screens: &[Screen]) -> impl Iterator<Item = Rig> {
    (0..4).map(move |seed| Rig::new(options, screens, seed).play(TICKS))
}

/// The age that this share of the ending's frames keep their input within.
fn latency(rig: &Rig, share: f64) -> f64 {
    let mut ages: Vec<f64> = rig.ending().iter().map(FrameRecord::latency).collect();
    ages.sort_by(f64::total_cmp);
    ages[(share * (ages.len() - 1) as f64) as usize]
}

#[track_caller]
fn assert_latency(rig: &Rig, share: f64, most: f64, display: Screen) {
    let age = latency(rig, share);
    assert!(age < most, "input is {age} s old on {display:?}");
}

/// How many frames after the survey did not follow the one before by one refresh and its game time.
fn hitches(rig: &Rig, hz: f64) -> usize {
    let is_hitch = |pair: &&[FrameRecord]| {
        let refreshes = (pair[1].visible_at - pair[0].visible_at) * hz;
        let ticks = pair[1].ticks as f32 + pair[1].blend - pair[0].blend;
        refreshes.round() != 1.0 || (f64::from(ticks) * hz / 60.0).round() != 1.0
    };
    rig.frames[SURVEYED..].windows(2).filter(is_hitch).count()
}

#[test]
fn a_wait_at_the_next_draw_is_taken_before_input_is_polled() {
    let displays = [
        (Options::default(), 60.0),
        (Options::default(), 59.94),
        (smooth(), 75.0),
        (smooth(), 144.0),
        (smooth(), 240.0),
    ];
    for (options, hz) in displays {
        for share_of_refresh in [0.02, 0.3, 0.7] {
            let display = deferring(hz).with_work(share_of_refresh / hz);
            for rig in runs(options, &[display]) {
                assert_latency(&rig, 1.0, 1.01 / hz, display);
                assert_eq!(hitches(&rig, hz), 0, "{display:?}");
                assert!(rig.pacer.driver().waits_at_next_draw);
                assert_eq!(rig.monitor.finishes, 0, "the GPU is never waited for");
            }
        }
    }
}

#[test]
fn so_it_is_where_vsync_is_forced_at_another_rate() {
    for hz in [30.0, 50.0, 75.0, 144.0] {
        let display = deferring(hz).with_driver(Driver::Forces);
        for rig in runs(Options::default(), &[display]) {
            assert_latency(&rig, 0.5, 1.01 / hz, display);
            assert_near(rig.tick_hz(), 60.0, 0.3);
            assert_near(rig.frame_hz(), hz.min(60.0), 1.0);
        }
    }
}

#[test]
fn a_driver_that_waits_in_the_swap_is_not_said_to_do_otherwise() {
    for rig in runs(low_latency(), &[screen(60.0)]) {
        let report = rig.pacer.driver();
        assert!(!report.waits_at_next_draw && !report.presents_after_refresh);
        assert_eq!(report.queued_frames, Some(0));
    }
}

#[test]
fn a_wait_at_the_next_draw_is_named_where_vsync_is_forced() {
    let display = deferring(144.0).with_driver(Driver::Forces);
    for options in [Options::default(), smooth().low_latency(true)] {
        for rig in runs(options, &[display]) {
            assert!(rig.pacer.driver().waits_at_next_draw);
        }
    }
}

#[test]
fn slow_buffers_are_no_habit_where_the_display_does_not_pace_frames() {
    for driver in [Driver::Refuses, Driver::Ignores] {
        let display = Screen {
            buffer_cost: 0.001,
            ..screen(60.0).with_driver(driver)
        };
        for options in [Options::default(), smooth().low_latency(true)] {
            for rig in runs(options, &[display]) {
                assert!(!rig.pacer.driver().waits_at_next_draw, "{display:?}");
            }
        }
    }
}

#[test]
fn a_game_that_needs_the_cpu_and_the_gpu_at_once_keeps_its_rate() {
    for options in [Options::default(), low_latency()] {
        for (wait, depth) in [
            (Wait::AtNextDraw, 0),
            (Wait::AtNextDraw, 1),
            (Wait::InSwap, 2),
            (Wait::InSwapAndFinish, 2),
        ] {
            let display = screen(60.0).waiting(wait).with_queue(depth);
            let heavy = display.with_work(0.01).with_gpu_work(0.01);
            let rig = Rig::new(options, &[display, heavy.starting_at(3.0)], 1).play(7200);
            assert_eq!(rig.mode_changes(), 1, "{heavy:?}");
            assert_near(rig.tick_hz(), 60.0, 0.1);
            let hitches = hitches(&rig, 60.0);
            assert!(hitches < 72, "{hitches} hitches on {heavy:?}");
        }
    }
}

#[test]
fn a_game_that_is_light_again_gets_its_fresh_input_back() {
    let light = deferring(60.0);
    let heavy = light.with_work(0.01).with_gpu_work(0.01);
    for rig in runs(Options::default(), &[heavy, light.starting_at(4.0)]) {
        assert_latency(&rig, 1.0, 1.01 * SIXTIETH, light);
    }
}

#[test]
fn the_drivers_wait_is_never_counted_as_the_games_work() {
    let heavy = deferring(60.0).with_work(0.008).with_gpu_work(0.012);
    let forced = deferring(50.0).with_driver(Driver::Forces).with_work(0.008);
    for display in [deferring(60.0), heavy, forced] {
        for options in [Options::default(), smooth()] {
            for rig in runs(options, &[display]) {
                for frame in rig.settled() {
                    assert_near(frame.work, display.work, display.work * 0.11);
                }
            }
        }
    }
}

#[test]
fn low_latency_measures_any_queue_and_keeps_it_empty_without_a_hitch() {
    for (options, hz) in [
        (low_latency(), 60.0),
        (low_latency(), 59.94),
        (smooth().low_latency(true), 75.0),
        (smooth().low_latency(true), 144.0),
    ] {
        for wait in QUEUEING_WAITS {
            for depth in 0..=4 {
                for share_of_refresh in [0.02, 0.2, 0.5] {
                    let work = share_of_refresh / hz;
                    let display = screen(hz).waiting(wait).with_queue(depth).with_work(work);
                    for rig in runs(options, &[display]) {
                        let measured = rig.pacer.driver().queued_frames;
                        assert_eq!(measured, Some(depth as u32), "{display:?}");
                        assert_latency(&rig, 0.8, 1.1 * work + 0.0036, display);
                        assert_eq!(hitches(&rig, hz), 0, "{display:?}");
                        assert_eq!(rig.mode_changes(), 1, "{display:?}");
                        assert_near(rig.tick_hz(), 60.0, 0.2);
                    }
                }
            }
        }
    }
}

#[test]
fn a_queue_stays_empty_for_ten_minutes_of_jitter() {
    let display = screen(59.94).with_queue(2).with_jitter(0.002);
    let rig = Rig::new(low_latency(), &[display], 1).play(36_000);
    let is_stale = |frame: &&FrameRecord| frame.latency() > SIXTIETH;
    let stale = rig.frames.iter().filter(is_stale).count();
    assert!(stale < 36_000 / 20, "{stale}");
    assert_eq!(hitches(&rig, 59.94), 0);
}

#[test]
fn a_queue_that_a_finish_empties_needs_no_coasting() {
    let display = screen(60.0).with_queue(2).waiting(Wait::InSwapAndFinish);
    for rig in runs(low_latency(), &[display]) {
        assert_latency(&rig, 1.0, 0.003, display);
        assert_eq!(hitches(&rig, 60.0), 0);
    }
}

#[test]
fn an_empty_queue_leaves_time_for_the_gpu() {
    let display = screen(60.0).with_queue(2).with_gpu_work(0.006);
    for rig in runs(low_latency(), &[display]) {
        assert_latency(&rig, 0.9, 0.0105, display);
        assert_eq!(hitches(&rig, 60.0), 0);
    }
}

#[test]
fn frames_that_a_compositor_takes_early_do_not_fill_the_queue_for_good() {
    for depth in 1..=3 {
        let display = Screen {
            deadline: 0.005,
            ..screen(60.0).with_queue(depth)
        };
        let rig = Rig::new(low_latency(), &[display], 1).play(3600);
        let is_fresh = |frame: &&FrameRecord| frame.latency() < SIXTIETH;
        let fresh = rig.frames.iter().filter(is_fresh).count();
        assert!(fresh > 3600 * 2 / 3, "{fresh} with {depth}");
        let hitches = hitches(&rig, 60.0);
        assert!(hitches < 60, "{hitches} with {depth}");
    }
}

#[test]
fn a_queue_is_emptied_again_after_a_stall_or_a_change_of_its_depth() {
    for (before, after) in [(2, 2), (1, 3), (3, 1), (2, 0), (0, 2)] {
        for stall in [0.0, 0.02, 1.5] {
            let changed = screen(60.0).with_queue(after).after_stall(stall);
            let screens = [screen(60.0).with_queue(before), changed.starting_at(3.0)];
            for rig in runs(low_latency(), &screens) {
                assert_eq!(rig.pacer.driver().queued_frames, Some(after as u32));
                assert_latency(&rig, 0.8, 0.008, changed);
            }
        }
    }
}

#[test]
fn coasting_keeps_the_speed_when_the_display_changes_and_then_notices() {
    let queueing = screen(60.0).with_queue(2);
    for next in [
        screen(50.0),
        screen(75.0),
        screen(144.0),
        screen(60.0).with_driver(Driver::Ignores),
    ] {
        let screens = [queueing, next.with_queue(2).starting_at(3.0)];
        for rig in runs(low_latency(), &screens) {
            assert_eq!(rig.pacer.status().mode, Mode::Timer, "{next:?}");
            assert_near(rig.tick_hz(), 60.0, 0.3);
        }
    }
}

#[test]
fn where_the_swap_presents_after_the_refresh_low_latency_saves_all_but_that_refresh() {
    for wait in PRESENTING_AFTERWARDS {
        for gpu_work in [0.0, 0.005, 0.012] {
            let display = screen(60.0).waiting(wait).with_gpu_work(gpu_work);
            for rig in runs(Options::default(), &[display]) {
                assert_near(latency(&rig, 0.5), 2.0 * SIXTIETH, 0.001);
                assert_eq!(hitches(&rig, 60.0), 0);
            }
            for rig in runs(low_latency(), &[display]) {
                assert_latency(&rig, 1.0, SIXTIETH + 0.003, display);
                assert_eq!(hitches(&rig, 60.0), 0, "{display:?}");
                assert_eq!(rig.monitor.finishes, 0);
                let report = rig.pacer.driver();
                assert!(report.presents_after_refresh);
                assert_eq!(report.queued_frames, None);
            }
        }
    }
}

#[test]
fn such_a_swap_suits_smooth_pacing_and_is_left_for_the_timer_at_other_rates() {
    for wait in PRESENTING_AFTERWARDS {
        let display = screen(144.0).waiting(wait);
        for rig in runs(smooth().low_latency(true), &[display]) {
            assert_latency(&rig, 1.0, 1.0 / 144.0 + 0.003, display);
            assert_eq!(hitches(&rig, 144.0), 0);
        }
        for rig in runs(low_latency(), &[display]) {
            assert_eq!(rig.mode(), Some(Mode::Timer));
            assert_near(rig.tick_hz(), 60.0, 0.2);
        }
    }
}
