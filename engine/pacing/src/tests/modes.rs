//! Smooth pacing, low latency and changes of speed.

use super::rig::{Driver, Rig, Screen, screen};
use crate::TickRate;
use crate::{Mode, Options, Policy, Reason};

fn smooth(screens: &[Screen], seed: u64) -> Rig {
    Rig::new(Options::default().policy(Policy::Smooth), screens, seed).play(600)
}

/// How far the drawn moment moved in each of the last frames, in ticks.
fn motion(rig: &Rig) -> Vec<f32> {
    let step = |a: f32, b: f32, ticks: u32| ticks as f32 + b - a;
    rig.ending()
        .windows(2)
        .map(|f| step(f[0].frame.blend, f[1].frame.blend, f[1].frame.ticks))
        .collect()
}

#[test]
fn the_timer_policy_never_asks_for_vsync() {
    let rig = Rig::new(Options::default().policy(Policy::Timer), &[screen(60.0)], 1).play(360);
    assert!(
        rig.frames
            .iter()
            .all(|shown| !shown.vsync && shown.status.reason == Reason::Requested)
    );
}

#[test]
fn the_timer_shows_frames_evenly_however_the_work_varies() {
    let rig = Rig::new(
        Options::default(),
        &[Screen {
            work: 0.0015,
            ..screen(144.0)
        }],
        1,
    )
    .play(360);
    assert!(
        rig.ending()
            .windows(2)
            .all(|f| (f[1].swapped - f[0].swapped - 1.0 / 60.0).abs() < 1e-6)
    );
    assert!(rig.ending().iter().all(|f| f.visible - f.polled < 0.003));
}

#[test]
fn smooth_draws_every_refresh_and_moves_evenly_at_any_rate() {
    for hz in [24.0, 50.0, 60.0, 75.0, 100.0, 144.0, 165.0, 360.0, 500.0] {
        for seed in 0..5 {
            let rig = smooth(
                &[Screen {
                    jitter: 0.0004,
                    queue: seed as usize % 3,
                    ..screen(hz)
                }],
                seed,
            );
            assert_eq!(
                (rig.pacer.status().mode, rig.mode_changes()),
                (Mode::Vsync, 1),
                "{hz}"
            );
            assert!(
                (rig.present_hz() / hz - 1.0).abs() < 0.01 && (rig.tick_hz() - 60.0).abs() < 0.4,
                "{hz}"
            );
            assert!(
                motion(&rig)
                    .iter()
                    .all(|step| (step * hz as f32 / 60.0 - 1.0).abs() < 0.02),
                "{hz}"
            );
        }
    }
}

#[test]
fn smooth_locks_an_even_cadence_on_multiples_of_the_tick_rate() {
    for (hz, refreshes) in [(119.88, 2), (120.0, 2), (180.0, 3), (239.76, 4)] {
        let rig = smooth(
            &[Screen {
                jitter: 0.001,
                ..screen(hz)
            }],
            1,
        );
        assert!(
            rig.ending()
                .windows(refreshes)
                .all(|f| f.iter().map(|f| f.frame.ticks).sum::<u32>() == 1)
        );
        assert!(
            motion(&rig)
                .iter()
                .all(|step| (step * refreshes as f32 - 1.0).abs() < 1e-4),
            "{hz}"
        );
    }
}

#[test]
fn smooth_falls_back_when_swaps_do_not_wait_even_if_the_work_is_as_steady_as_a_display() {
    for work in [0.0003, 0.004, 0.007] {
        let rig = smooth(
            &[Screen {
                driver: Driver::Ignores,
                work,
                ..screen(144.0)
            }],
            1,
        );
        assert_eq!(
            (rig.pacer.status().reason, rig.mode_changes()),
            (Reason::NotWaiting, 0)
        );
        assert!(
            (rig.tick_hz() - 60.0).abs() < 0.2 && rig.present_hz() < 70.0,
            "{}",
            rig.present_hz()
        );
    }
}

#[test]
fn smooth_follows_a_change_of_display_and_leaves_a_hidden_window() {
    let rig = smooth(
        &[
            screen(144.0),
            Screen {
                at: 3.0,
                ..screen(75.0)
            },
        ],
        1,
    );
    assert!((rig.present_hz() - 75.0).abs() < 0.1 && (rig.tick_hz() - 60.0).abs() < 0.2);
    let rig = smooth(
        &[
            screen(144.0),
            Screen {
                at: 3.0,
                ..screen(6.0)
            },
        ],
        1,
    );
    assert_eq!(rig.pacer.status().reason, Reason::TooSlow);
}

#[test]
fn low_latency_polls_just_before_the_refresh() {
    let age = |low| {
        let rig = Rig::new(Options::default().low_latency(low), &[screen(60.0)], 1).play(360);
        assert!(
            rig.frames[60..]
                .iter()
                .all(|shown| shown.frame.ticks == 1 && shown.vsync)
        );
        rig.ending()
            .iter()
            .map(|f| f.visible - f.polled)
            .fold(0.0, f64::max)
    };
    assert!(age(false) > 0.015 && age(true) < 0.003);
}

#[test]
fn low_latency_backs_off_after_a_missed_refresh() {
    let screens = [
        screen(60.0),
        Screen {
            at: 2.0,
            cost: 0.005,
            ..screen(60.0)
        },
    ];
    let rig = Rig::new(Options::default().low_latency(true), &screens, 1).play(1200);
    let missed = rig.frames[60..]
        .iter()
        .filter(|shown| shown.frame.ticks > 1)
        .count();
    assert!(
        (1..=6).contains(&missed) && rig.mode_changes() == 1,
        "{missed}"
    );
}

#[test]
fn another_tick_rate_locks_to_its_own_display() {
    let play = |hz| Rig::new(Options::new(TickRate::of(50, 1)), &[screen(hz)], 1).play(500);
    assert_eq!(
        (play(50.0).mode(), play(60.0).mode()),
        (Some(Mode::Vsync), Some(Mode::Timer))
    );
    assert!((play(60.0).tick_hz() - 50.0).abs() < 0.1);
}

#[test]
fn speed_scales_the_tick_rate_in_every_mode() {
    for (policy, hz) in [
        (Policy::Auto, 60.0),
        (Policy::Auto, 144.0),
        (Policy::Smooth, 144.0),
    ] {
        for speed in [0.25, 0.5, 0.8, 2.0, 16.0] {
            let mut rig = Rig::new(Options::default().policy(policy), &[screen(hz)], 1).play(120);
            rig.pacer.set_speed(speed).unwrap();
            rig.frames.clear();
            let rig = rig.play((600.0 * speed) as u32);
            assert!(
                (rig.tick_hz() / speed - 60.0).abs() < 0.5,
                "{policy} {hz} {speed}: {}",
                rig.tick_hz()
            );
        }
    }
}

#[test]
fn mild_slowdown_under_the_timer_shows_each_tick_once() {
    let mut rig = Rig::new(Options::default(), &[screen(144.0)], 1).play(60);
    rig.pacer.set_speed(0.8).unwrap();
    assert!((0..100).all(|_| rig.frame().frame.ticks == 1));
}

#[test]
fn at_speed_zero_frames_go_on_and_only_steps_tick() {
    let mut rig = Rig::new(Options::default(), &[screen(60.0)], 1).play(60);
    rig.pacer.set_speed(0.0).unwrap();
    assert!((0..30).all(|_| rig.frame().frame.ticks == 0));
    rig.pacer.step();
    assert_eq!([rig.frame().frame.ticks, rig.frame().frame.ticks], [1, 0]);
    assert!(
        [-1.0, f64::NAN, f64::INFINITY]
            .iter()
            .all(|&speed| rig.pacer.set_speed(speed).is_err())
    );
}
