//! Lasers: their times, their grazes, and their shape as they move.

use crate::bullets::{Laser, Lasers, Target};
use glam::{Vec2, vec2};
use std::f32::consts::PI;
use tierce_core::math;
use tierce_core::sim::Rng;

/// From zero along the x axis, 100 long and 4 wide.
fn beam() -> Laser {
    Laser::new(Vec2::ZERO, 0.0, 100.0, 4.0, ())
}

fn only(laser: Laser) -> Lasers {
    let mut lasers = Lasers::new();
    lasers.insert(laser);
    lasers
}

fn player(x: f32, y: f32) -> Target {
    let place = vec2(x, y);
    Target::new(place, place).hit_radius(1.0).graze_radius(10.0)
}

fn hits(lasers: &mut Lasers, target: Target) -> bool {
    lasers.step(&[target]).iter().any(|contact| contact.hit)
}

#[test]
fn a_laser_is_harmless_during_its_warning_and_gone_after_its_time() {
    let mut lasers = only(beam().warning(2).lasting(3));
    let mut story = Vec::new();
    for _ in 0..6 {
        let contacts = lasers.step(&[player(50.0, 0.0), player(50.0, 8.0)]).len();
        let is_harmful = lasers.values().next().map(Laser::is_harmful);
        story.push((contacts, is_harmful));
    }
    let warning = (0, Some(false));
    let harm = (1, Some(true));
    assert_eq!(
        story,
        [warning, warning, (2, Some(true)), harm, harm, (0, None)]
    );
}

#[test]
fn each_target_grazes_at_its_own_intervals_which_survive_saving() {
    let mut lasers = only(beam().graze_interval(4));
    let mut grazes = [Vec::new(), Vec::new()];
    for tick in 0..10 {
        let latecomer = if tick < 3 {
            Target::ABSENT
        } else {
            player(9.0, -5.0)
        };
        for contact in lasers.step(&[player(50.0, 8.0), latecomer]) {
            assert!(!contact.hit);
            grazes[contact.target].push(tick);
        }
        lasers = postcard::from_bytes(&postcard::to_stdvec(&lasers).unwrap()).unwrap();
    }
    assert_eq!(grazes, [vec![0, 4, 8], vec![3, 7]]);
}

#[test]
fn a_laser_that_the_game_turns_sweeps_the_shorter_arc() {
    for (x, is_hit) in [(-90.0, true), (90.0, false)] {
        let mut lasers = Lasers::new();
        let laser = lasers.insert(Laser::new(Vec2::ZERO, PI - 0.5, 100.0, 0.0, ()));
        assert!(!hits(&mut lasers, player(x, 0.0)));
        lasers[laser].angle = 0.5 - PI;
        assert_eq!(hits(&mut lasers, player(x, 0.0)), is_hit);
    }
}

#[test]
fn a_laser_whose_numbers_are_not_finite_is_removed() {
    for laser in [
        beam().turning(f32::NAN),
        beam().growing(f32::INFINITY),
        beam().moving(Vec2::NAN),
    ] {
        let mut lasers = only(laser);
        assert!(!hits(&mut lasers, player(50.0, 0.0)));
        assert!(lasers.is_empty());
    }
}

#[test]
fn the_stored_form_never_changes() {
    let mut lasers = only(beam().growing(1.0).lasting(9));
    lasers.step(&[player(50.0, 8.0)]);
    let expected = concat!(
        r#"[{"generation":0,"value":{"origin":[0.0,0.0],"angle":0.0,"length":101.0,"width":4.0,"#,
        r#""velocity":[0.0,0.0],"spin":0.0,"growth":1.0,"data":null,"warning_left":0,"#,
        r#""is_harmful":true,"life_left":8,"graze_interval":10,"graze_waits":[10,0,0,0,0,0,0,0],"#,
        r#""last_pose":{"origin":[0.0,0.0],"angle":0.0,"length":101.0}}}]"#
    );
    assert_eq!(serde_json::to_string(&lasers).unwrap(), expected);
}

/// The least distance from a laser's segment to a moving point, in many small steps.
fn least_distance(laser: &Laser, from: Vec2, to: Vec2) -> f32 {
    const SAMPLES: u32 = 1000;
    let mut least = f32::INFINITY;
    for sample in 0..=SAMPLES {
        let moment = sample as f32 / SAMPLES as f32;
        let angle = laser.angle + laser.spin * moment;
        let direction = vec2(math::cos(angle), math::sin(angle));
        let offset = from + (to - from) * moment - (laser.origin + laser.velocity * moment);
        let along = math::clamp(
            offset.dot(direction),
            0.0,
            laser.length + laser.growth * moment,
        );
        least = math::min(least, (offset - direction * along).length());
    }
    least
}

#[test]
fn contact_agrees_with_many_small_steps_however_the_laser_and_the_target_move() {
    // Nearer to the edge than this, the small steps cannot tell.
    const DOUBT: f32 = 0.4;
    let mut rng = Rng::new(1);
    let mut tally = [0, 0];
    for round in 0..900 {
        let mut point = |reach: f32| vec2(rng.between(-reach, reach), rng.between(-reach, reach));
        let from = point(70.0);
        let to = from + point(40.0);
        let velocity = point(30.0);
        let mut laser = Laser::new(
            point(20.0),
            rng.between(-9.0, 9.0),
            60.0,
            rng.between(0.0, 9.0),
            (),
        )
        .moving(velocity)
        .growing(rng.between(-60.0, 60.0));
        if round % 2 == 0 {
            laser.spin = rng.between(-3.0, 3.0);
        }
        let gap = least_distance(&laser, from, to) - (laser.width / 2.0 + 2.0);
        if gap.abs() > DOUBT {
            let target = Target::new(from, to).hit_radius(2.0);
            assert_eq!(
                hits(&mut only(laser), target),
                gap < 0.0,
                "{gap} in {round}"
            );
            tally[usize::from(gap < 0.0)] += 1;
        }
    }
    assert!(tally[0] > 150 && tally[1] > 150, "{tally:?}");
}
