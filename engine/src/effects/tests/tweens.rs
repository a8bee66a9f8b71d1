//! Easing curves, tweens, transitions and the strength of a shake.

use super::stage::Stage;
use crate::effects::ease::Ease::{self, *};
use crate::effects::shake::Shake;
use crate::effects::transition::Transition;
use crate::effects::tween::Tween;
use crate::graphics::Color;
use glam::{Vec2, vec2};

/// Each curve, and its customary value after a quarter of the time.
const QUARTERS: [(Ease, f32); 20] = [
    (Linear, 0.25),
    (InSine, 0.076),
    (OutSine, 0.383),
    (InOutSine, 0.146),
    (InQuad, 0.063),
    (OutQuad, 0.438),
    (InOutQuad, 0.125),
    (InCubic, 0.016),
    (OutCubic, 0.578),
    (InOutCubic, 0.063),
    (InExpo, 0.005),
    (OutExpo, 0.823),
    (InOutExpo, 0.015),
    (InBack, -0.064),
    (OutBack, 0.817),
    (InOutBack, -0.044),
    (InElastic, -0.005),
    (OutElastic, 0.912),
    (InBounce, 0.027),
    (OutBounce, 0.473),
];

#[test]
fn every_curve_has_its_shape_and_goes_from_0_to_1_without_a_jump() {
    for (ease, quarter) in QUARTERS {
        assert!((ease.apply(0.25) - quarter).abs() < 0.002, "{ease:?}");
        assert_eq!(ease.apply(f32::NAN), 0.0);
        let mut last = 0.0;
        for step in -1..=1001 {
            let share = ease.apply(step as f32 / 1000.0);
            assert!((share - last).abs() < 0.02, "{ease:?} at {step}");
            last = share;
        }
        assert_eq!(last, 1.0);
    }
}

#[test]
fn a_tween_mixes_numbers_points_and_colours() {
    assert_eq!(Tween::new(2.0, 10.0, 4).ease(InQuad).at(2.0), 4.0);
    assert_eq!(
        Tween::new(Vec2::ZERO, Vec2::ONE, 4).at(1.0),
        vec2(0.25, 0.25)
    );
    let fade = Tween::new(Color::BLACK, Color::hex(0xc80000), 4);
    assert_eq!(fade.at(2.0), Color::hex(0x640000));
    assert_eq!(fade.at(99.0), Color::hex(0xc80000));
}

/// A transition of 10 ticks that is halfway from 0 to 100.
fn halfway() -> (Stage, Transition<f32>) {
    let mut stage = Stage::new();
    let mut bar = Transition::new(10).ease(Linear);
    assert_eq!(bar.follow(&stage.frame(), 0.0), 0.0);
    stage.wait(20);
    assert_eq!(bar.follow(&stage.frame(), 100.0), 0.0);
    stage.wait(5);
    assert_eq!(bar.follow(&stage.frame(), 100.0), 50.0);
    (stage, bar)
}

#[test]
fn a_transition_turns_towards_a_new_target_from_where_it_is() {
    let (mut stage, mut bar) = halfway();
    stage.wait(1);
    assert!((bar.follow(&stage.frame_between(0.5), 0.0) - 55.0).abs() < 0.01);
    stage.wait(5);
    assert!((bar.follow(&stage.frame(), 0.0) - 30.0).abs() < 0.01);
}

#[test]
fn a_transition_shows_its_target_at_once_after_a_seek() {
    let (mut stage, mut bar) = halfway();
    stage.ticks = 500;
    assert_eq!(bar.follow(&stage.frame_between(0.5), 7.0), 7.0);
}

#[test]
fn a_transition_forgets_a_change_that_was_rolled_back() {
    let (mut stage, mut bar) = halfway();
    stage.ticks = 18;
    stage.wait(8);
    assert_eq!(bar.follow(&stage.frame(), 0.0), 0.0);
}

#[test]
fn a_transition_still_eases_after_a_long_rest() {
    let (mut stage, mut bar) = halfway();
    for _ in 0..100 {
        stage.wait(100);
        assert_eq!(bar.follow(&stage.frame(), 100.0), 100.0);
    }
    stage.wait(1);
    assert_eq!(bar.follow(&stage.frame(), 0.0), 100.0);
}

#[test]
fn a_shake_is_as_strong_as_its_strongest_jolt_and_dies_away() {
    let mut stage = Stage::new();
    let mut shake = Shake::new(20);
    stage.wait(1);
    let now = stage.tick();
    for strength in [3.0, 8.0, f32::NAN].into_iter().chain([1.0; 500]) {
        shake.start(&now, strength);
    }
    assert!((shake.offset(&stage.frame()).length() - 8.0).abs() < 0.01);
    stage.wait(10);
    assert!((shake.offset(&stage.frame()).length() - 2.0).abs() < 0.01);
}
