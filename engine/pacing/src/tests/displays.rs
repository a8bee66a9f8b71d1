//! The default policy on every kind of display.

use super::rig::{Driver::*, Rig, Screen, screen};
use crate::{Mode, Options, Reason};
use proptest::prelude::*;
use std::ops::RangeInclusive;

const VSYNC: Option<Mode> = Some(Mode::Vsync);
const TIMER: Option<Mode> = Some(Mode::Timer);
const RIGHT_SPEED: RangeInclusive<f64> = 59.5..=60.5;

/// Six seconds of play, starting at many phases of the refresh.
fn runs(screens: &[Screen]) -> impl Iterator<Item = Rig> {
    (0..25).map(|seed| Rig::new(Options::default(), screens, seed).play(360))
}

#[track_caller]
fn expect(
    screens: &[Screen],
    mode: Option<Mode>,
    speed: RangeInclusive<f64>,
    frames: RangeInclusive<usize>,
) {
    for rig in runs(screens) {
        assert!(
            mode.is_none() || rig.mode() == mode,
            "{:?}: {}",
            rig.mode(),
            rig.pacer.status()
        );
        assert!(
            speed.contains(&rig.tick_hz()),
            "{} ticks a second",
            rig.tick_hz()
        );
        assert!(
            frames.contains(&rig.frames.len()),
            "{} frames",
            rig.frames.len()
        );
    }
}

#[track_caller]
fn expect_lock(display: Screen) {
    expect(&[display], VSYNC, 59.4..=60.6, 354..=366);
    for seed in 0..5 {
        let rig = Rig::new(Options::default(), &[display], seed).play(3600);
        assert_eq!(rig.pacer.status().reason, Reason::Locked);
        assert!(
            rig.frames[60..]
                .iter()
                .all(|f| f.frame.ticks == 1 && f.waited == 0.0 && f.vsync)
        );
    }
}

#[test]
fn sixty_hertz_gets_one_tick_a_refresh_and_no_timer_wait() {
    expect_lock(screen(60.0));
}

#[test]
fn ntsc_reported_as_59_locks_without_a_hitch() {
    expect_lock(Screen {
        reports: 59.0,
        ..screen(59.94)
    });
}

#[test]
fn a_rate_reported_as_zero_or_wrongly_is_measured() {
    expect_lock(Screen {
        reports: 0.0,
        ..screen(60.0)
    });
    expect_lock(Screen {
        reports: 144.0,
        ..screen(60.0)
    });
}

#[test]
fn a_drivers_queue_is_allowed_for() {
    (1..=4).for_each(|queue| {
        expect_lock(Screen {
            queue,
            ..screen(60.0)
        })
    });
}

#[test]
fn a_wait_that_lands_in_the_next_gl_call_still_locks() {
    expect_lock(Screen {
        deferred: true,
        ..screen(60.0)
    });
}

#[test]
fn healthy_jitter_stays_locked() {
    expect_lock(Screen {
        jitter: 0.0025,
        ..screen(60.0)
    });
}

#[test]
fn forced_vsync_at_the_tick_rate_locks() {
    expect_lock(Screen {
        driver: Forces,
        ..screen(60.0)
    });
}

#[test]
fn the_edge_of_the_tolerance_is_one_percent() {
    expect_lock(screen(59.5));
    expect_lock(screen(60.5));
    for hz in [58.0, 59.2, 60.8, 61.0] {
        expect(&[screen(hz)], TIMER, RIGHT_SPEED, 350..=366);
    }
}

#[test]
fn other_rates_get_the_timer_and_say_why() {
    for hz in [50.0, 75.0, 120.0, 144.0] {
        expect(&[screen(hz)], TIMER, RIGHT_SPEED, 350..=366);
        let status = runs(&[screen(hz)]).next().unwrap().pacer.status();
        assert_eq!(status.reason, Reason::OtherRate);
        assert!(
            (status.measured_hz.unwrap() / hz - 1.0).abs() < 0.02,
            "{status}"
        );
    }
    expect(
        &[Screen {
            variable: true,
            ..screen(144.0)
        }],
        TIMER,
        RIGHT_SPEED,
        350..=366,
    );
}

#[test]
fn a_display_that_claims_sixty_is_not_believed() {
    expect(
        &[Screen {
            reports: 60.0,
            ..screen(75.0)
        }],
        TIMER,
        RIGHT_SPEED,
        345..=380,
    );
}

#[test]
fn ignored_or_refused_vsync_keeps_the_speed_and_sleeps() {
    for (driver, reason, frames) in [
        (Ignores, Reason::NotWaiting, 380),
        (Refuses, Reason::Refused, 366),
    ] {
        let display = [Screen {
            driver,
            ..screen(60.0)
        }];
        expect(&display, TIMER, RIGHT_SPEED, 350..=frames);
        for rig in runs(&display) {
            assert_eq!((rig.pacer.status().reason, rig.mode_changes()), (reason, 0));
            assert!(rig.frames.iter().map(|f| f.waited).sum::<f64>() > 0.9 * rig.seconds());
        }
    }
}

#[test]
fn forced_vsync_at_another_rate_keeps_the_speed_and_loses_no_refresh_to_a_second_wait() {
    for (hz, presents) in [
        (50.0, 49.9..=50.1),
        (75.0, 59.0..=61.0),
        (144.0, 59.0..=61.0),
    ] {
        for rig in runs(&[Screen {
            driver: Forces,
            ..screen(hz)
        }]) {
            assert!(
                RIGHT_SPEED.contains(&rig.tick_hz()) && presents.contains(&rig.present_hz()),
                "{hz}"
            );
            assert!(hz > 60.0 || rig.ending().iter().all(|f| f.waited == 0.0));
        }
    }
}

#[test]
fn a_slow_gpu_skips_frames_and_keeps_the_speed() {
    expect(
        &[Screen {
            cost: 0.025,
            ..screen(144.0)
        }],
        TIMER,
        59.3..=60.7,
        230..=246,
    );
}

#[test]
fn swaps_that_alternate_between_waiting_and_not_are_not_trusted() {
    let alternating = Screen {
        driver: Alternates,
        ..screen(60.0)
    };
    expect(&[alternating], TIMER, RIGHT_SPEED, 350..=390);
    expect(
        &[
            screen(60.0),
            Screen {
                at: 2.0,
                ..alternating
            },
        ],
        TIMER,
        59.3..=60.8,
        350..=390,
    );
}

#[test]
fn a_hidden_window_turns_vsync_off() {
    expect(
        &[Screen {
            reports: 60.0,
            ..screen(6.0)
        }],
        TIMER,
        55.0..=60.8,
        300..=366,
    );
}

#[test]
fn a_change_of_display_is_followed_both_ways() {
    expect(
        &[
            screen(60.0),
            Screen {
                at: 2.0,
                ..screen(144.0)
            },
        ],
        TIMER,
        59.3..=60.8,
        350..=370,
    );
    expect(
        &[
            screen(144.0),
            Screen {
                at: 2.0,
                ..screen(60.0)
            },
        ],
        VSYNC,
        59.3..=60.8,
        350..=370,
    );
}

#[test]
fn a_change_that_nothing_reports_is_found_in_the_end() {
    let screens = [
        screen(144.0),
        Screen {
            at: 2.0,
            reports: 144.0,
            ..screen(60.0)
        },
    ];
    assert_eq!(
        Rig::new(Options::default(), &screens, 1).play(1200).mode(),
        VSYNC
    );
}

#[test]
fn a_covered_window_keeps_the_speed_and_locks_again() {
    for until in [2.0, 3.0] {
        let covered = Screen {
            at: 1.0,
            driver: Ignores,
            ..screen(60.0)
        };
        expect(
            &[
                screen(60.0),
                covered,
                Screen {
                    at: until,
                    ..screen(60.0)
                },
            ],
            VSYNC,
            59.3..=60.8,
            345..=380,
        );
    }
}

#[test]
fn a_stall_costs_five_ticks_of_catch_up_and_not_the_lock() {
    for queue in [0, 2] {
        let display = Screen {
            queue,
            ..screen(60.0)
        };
        for rig in runs(&[
            display,
            Screen {
                at: 2.0,
                stall: 1.5,
                ..display
            },
        ]) {
            assert!((7.33..7.55).contains(&rig.seconds()), "{}", rig.seconds());
            assert_eq!(rig.frames.iter().map(|f| f.frame.ticks).max(), Some(5));
            assert_eq!((rig.mode(), rig.mode_changes()), (VSYNC, 1));
        }
    }
}

#[test]
fn a_window_that_keeps_losing_vsync_does_not_flap() {
    let flickering: Vec<_> = (0..120)
        .map(|second| Screen {
            at: second.into(),
            driver: [Obeys, Ignores][second as usize % 2],
            ..screen(60.0)
        })
        .collect();
    let rig = Rig::new(Options::default(), &flickering, 1).play(7200);
    assert!(
        rig.mode_changes() <= 16 && RIGHT_SPEED.contains(&rig.tick_hz()),
        "{}",
        rig.mode_changes()
    );
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1500,
        rng_seed: proptest::test_runner::RngSeed::Fixed(60),
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_display_gives_the_right_speed_from_the_first_frame(
        hz in prop_oneof![24.0..500.0, 55.0..65.0],
        reports in prop_oneof![Just(None), Just(Some(0.0)), Just(Some(60.0))],
        driver in prop::sample::select(vec![Obeys, Obeys, Ignores, Forces, Refuses]),
        queue in 0..3usize,
        jitter in 0.0..0.0015,
        work in 0.0001..0.008,
        stall in prop_oneof![Just(0.0), 0.0..3.0],
        seed: u64,
    ) {
        let display = Screen { reports: reports.unwrap_or(f64::round(hz)), driver, queue, jitter, work, ..screen(hz) };
        let rig = Rig::new(Options::default(), &[display, Screen { at: 8.0, stall, ..display }], seed).play(1200);

        let mut ticks = 0.0;
        for shown in rig.frames.iter().take_while(|f| f.swapped - rig.frames[0].swapped < 7.9) {
            ticks += f64::from(shown.frame.ticks);
            let due = (shown.polled - rig.frames[0].polled) * 60.0 + 1.0;
            prop_assert!((ticks - due).abs() <= 3.0 + due * 0.012, "{ticks} ticks when {due} were due");
        }
        let playing = rig.seconds() - (stall - 4.5 / 60.0).max(0.0);
        prop_assert!((playing / 20.0 - 1.0).abs() < 0.015, "{playing} s");
        prop_assert!(rig.frames.iter().all(|f| f.frame.ticks <= 5));

        let off = (hz / 60.0 - 1.0_f64).abs();
        let waits = matches!(driver, Obeys | Forces);
        if waits && off < 0.008 {
            prop_assert_eq!((rig.pacer.status().mode, rig.mode_changes()), (Mode::Vsync, 1));
        } else if !waits || off > 0.015 {
            prop_assert_eq!(rig.mode_changes(), 0);
        }
    }
}
