//! Smooth pacing, low latency and changes of speed.

use super::rig::{FrameRecord, Rig, assert_near, total_ticks};
use super::simulated::{Driver, Screen, screen};
use crate::{Mode, Options, Policy, Reason, TickRate};

fn play(options: Options, screens: &[Screen], ticks: u32) -> Rig {
    Rig::new(options, screens, 1).play(ticks)
}

fn play_smooth(screens: &[Screen], seed: u64) -> Rig {
    let options = Options::default().policy(Policy::Smooth);
    Rig::new(options, screens, seed).play(600)
}

/// Checks that in the ending each frame moves the picture on by `ticks`, within a share of that.
#[track_caller]
fn assert_moves_evenly(rig: &Rig, ticks: f64, tolerance: f64) {
    for pair in rig.ending().windows(2) {
        let moved = pair[1].ticks as f32 + pair[1].blend - pair[0].blend;
        assert_near(moved.into(), ticks, ticks * tolerance);
    }
}

#[test]
fn the_timer_policy_never_asks_for_vsync() {
    let options = Options::default().policy(Policy::Timer);
    for frame in play(options, &[screen(60.0)], 360).frames {
        assert!(!frame.vsync);
        assert_eq!(frame.status.reason, Reason::Requested);
    }
}

#[test]
fn the_timer_shows_frames_evenly_however_the_work_varies() {
    let rig = play(Options::default(), &[screen(144.0).with_work(0.0015)], 360);
    for pair in rig.ending().windows(2) {
        assert_near(pair[1].swapped_at - pair[0].swapped_at, 1.0 / 60.0, 1e-6);
    }
    assert!(rig.ending().iter().all(|frame| frame.latency() < 0.003));
}

#[test]
fn smooth_draws_every_refresh_and_moves_evenly_at_any_rate() {
    for hz in [24.0, 50.0, 60.0, 75.0, 100.0, 144.0, 165.0, 360.0, 500.0] {
        for seed in 0..5 {
            let display = screen(hz).with_jitter(0.0004).with_queue(seed as usize % 3);
            let rig = play_smooth(&[display], seed);
            assert_eq!(rig.pacer.status().mode, Mode::Vsync, "{hz} Hz");
            assert_eq!(rig.mode_changes(), 1, "{hz} Hz");
            assert_near(rig.frame_hz(), hz, hz * 0.01);
            assert_near(rig.tick_hz(), 60.0, 0.4);
            assert_moves_evenly(&rig, 60.0 / hz, 0.02);
        }
    }
}

#[test]
fn smooth_locks_an_even_cadence_on_multiples_of_the_tick_rate() {
    for (hz, refreshes_per_tick) in [(119.88, 2), (120.0, 2), (180.0, 3), (239.76, 4)] {
        let rig = play_smooth(&[screen(hz).with_jitter(0.001)], 1);
        for frames in rig.ending().windows(refreshes_per_tick) {
            assert_eq!(total_ticks(frames), 1, "{hz} Hz");
        }
        assert_moves_evenly(&rig, 1.0 / refreshes_per_tick as f64, 1e-4);
    }
}

#[test]
fn smooth_falls_back_when_swaps_do_not_wait_even_if_the_work_is_as_steady_as_a_display() {
    for work in [0.0003, 0.004, 0.007] {
        let display = screen(144.0).with_driver(Driver::Ignores).with_work(work);
        let rig = play_smooth(&[display], 1);
        assert_eq!(rig.pacer.status().reason, Reason::NotWaiting);
        assert_eq!(rig.mode_changes(), 0);
        assert_near(rig.tick_hz(), 60.0, 0.2);
        assert!(rig.frame_hz() < 70.0, "{}", rig.frame_hz());
    }
}

#[test]
fn smooth_follows_a_change_of_display() {
    let rig = play_smooth(&[screen(144.0), screen(75.0).starting_at(3.0)], 1);
    assert_near(rig.frame_hz(), 75.0, 0.1);
    assert_near(rig.tick_hz(), 60.0, 0.2);
}

#[test]
fn smooth_leaves_vsync_in_a_hidden_window() {
    let rig = play_smooth(&[screen(144.0), screen(6.0).starting_at(3.0)], 1);
    assert_eq!(rig.pacer.status().reason, Reason::TooSlow);
}

/// The oldest that input gets on a 60 Hz display, in a run that must keep one tick a refresh.
fn worst_latency(options: Options) -> f64 {
    let rig = play(options, &[screen(60.0)], 360);
    for frame in rig.settled() {
        assert_eq!(frame.ticks, 1);
        assert!(frame.vsync);
    }
    let latencies = rig.ending().iter().map(FrameRecord::latency);
    latencies.fold(0.0, f64::max)
}

#[test]
fn low_latency_polls_just_before_the_refresh() {
    assert!(worst_latency(Options::default()) > 0.015);
    assert!(worst_latency(Options::default().low_latency(true)) < 0.003);
}

#[test]
fn low_latency_backs_off_after_a_missed_refresh() {
    let slower_gpu = screen(60.0).with_swap_cost(0.005).starting_at(2.0);
    let options = Options::default().low_latency(true);
    let rig = play(options, &[screen(60.0), slower_gpu], 1200);
    let missed = rig.settled().iter().filter(|frame| frame.ticks > 1).count();
    assert!((1..=6).contains(&missed), "{missed}");
    assert_eq!(rig.mode_changes(), 1);
}

#[test]
fn another_tick_rate_locks_to_its_own_display() {
    let fifty = Options::new(TickRate::of(50, 1));
    assert_eq!(play(fifty, &[screen(50.0)], 500).mode(), Some(Mode::Vsync));

    let on_sixty = play(fifty, &[screen(60.0)], 500);
    assert_eq!(on_sixty.mode(), Some(Mode::Timer));
    assert_near(on_sixty.tick_hz(), 50.0, 0.1);
}

#[test]
fn speed_scales_the_tick_rate_in_every_mode() {
    for (policy, hz) in [
        (Policy::Auto, 60.0),
        (Policy::Auto, 144.0),
        (Policy::Smooth, 144.0),
    ] {
        for speed in [0.25, 0.5, 0.8, 2.0, 16.0] {
            let mut rig = play(Options::default().policy(policy), &[screen(hz)], 120);
            rig.pacer.set_speed(speed).unwrap();
            rig.frames.clear();
            let tick_hz = rig.play((600.0 * speed) as u32).tick_hz();
            let error = (tick_hz / speed - 60.0).abs();
            assert!(error < 0.5, "{policy} on {hz} Hz at {speed}: {tick_hz}");
        }
    }
}

#[test]
fn mild_slowdown_under_the_timer_shows_each_tick_once() {
    let mut rig = play(Options::default(), &[screen(144.0)], 60);
    rig.pacer.set_speed(0.8).unwrap();
    for _ in 0..100 {
        assert_eq!(rig.frame().ticks, 1);
    }
}

#[test]
fn at_speed_zero_frames_go_on_and_only_steps_tick() {
    let mut rig = play(Options::default(), &[screen(60.0)], 60);
    rig.pacer.set_speed(0.0).unwrap();
    for _ in 0..30 {
        assert_eq!(rig.frame().ticks, 0);
    }
    rig.pacer.step();
    assert_eq!(rig.frame().ticks, 1);
    assert_eq!(rig.frame().ticks, 0);
}

#[test]
fn a_negative_or_non_finite_speed_is_an_error() {
    let mut rig = Rig::new(Options::default(), &[screen(60.0)], 1);
    for speed in [-1.0, f64::NAN, f64::INFINITY] {
        assert!(rig.pacer.set_speed(speed).is_err(), "{speed}");
    }
}
