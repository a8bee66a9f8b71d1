//! How echoes are called, fly and wear out.

use crate::rig::{LASER, METER_TICKS, Rig, solo, turret};
use refrain::rules::{Act, Event, FIELD, LAP_TICKS, Plan, ShipKind, TRAIL_TICKS, Weapon};
use tierce::prelude::*;

const TRAIL: usize = TRAIL_TICKS as usize;

#[derive(Clone, Copy)]
struct Step {
    place: Vec2,
    weapon: Weapon,
}

/// Flies a crooked path with each weapon in turn, and calls an echo in its last tick.
fn lay_path(rig: &mut Rig) -> Vec<Step> {
    let legs: [&[Act]; 3] = [&[Act::Fire], LASER, &[]];
    let mut path = Vec::new();
    for tick in 0..TRAIL {
        let mut acts = legs[tick * legs.len() / TRAIL].to_vec();
        if tick == TRAIL - 1 {
            acts.push(Act::Refrain);
        }
        let direction = Vec2::from_angle(-1.0 - tick as f32 / 70.0);
        rig.step(&acts, direction * 0.6);
        path.push(Step {
            place: rig.ship(),
            weapon: rig.player().ship.weapon,
        });
    }
    path
}

#[test]
fn each_ships_echo_flies_and_fires_the_path_in_its_own_way_for_five_laps() {
    for ship in ShipKind::ALL {
        let mut rig = Rig::waves(Plan { ship, ..solo() }, "");
        let mut expected = lay_path(&mut rig);
        match ship {
            ShipKind::Canon => {}
            ShipKind::Retrograde => expected.reverse(),
            ShipKind::Inversion => {
                for step in &mut expected {
                    step.place.x = FIELD.max.x - step.place.x;
                }
            }
        }
        for lap in 0..5 {
            // The echo ends as it reaches the last step of its last lap.
            for (tick, step) in expected[..TRAIL - 1].iter().enumerate() {
                let craft = rig.echoes()[0].craft;
                let off = craft.position.distance(step.place);
                assert!(off < 0.05, "{ship:?}, lap {lap}, tick {tick}");
                assert_eq!(craft.weapon, step.weapon);
                rig.wait(1);
            }
            rig.wait(u32::from(LAP_TICKS - TRAIL_TICKS) + 1);
        }
        assert!(rig.echoes().is_empty());
    }
}

#[test]
fn an_echo_needs_a_full_meter_and_three_can_be_out_at_once() {
    let mut rig = Rig::waves(solo(), "");
    rig.tap(Act::Refrain);
    rig.wait(METER_TICKS - 10);
    rig.tap(Act::Refrain);
    assert_eq!(rig.echoes().len(), 1);
    assert_eq!(rig.count(|event| matches!(event, Event::Denied { .. })), 1);

    for count in [2, 3] {
        rig.hold_until(&[], |game| game.players[0].is_ready());
        rig.tap(Act::Refrain);
        assert_eq!(rig.echoes().len(), count);
    }
}

#[test]
fn grazing_fills_the_meter_sooner_and_a_fourth_echo_replaces_the_oldest() {
    // The stream passes just beside the ship, and its echoes let needles through.
    let mut rig = Rig::waves(solo(), &turret("needle", 190, 0, 5000));
    rig.wait(200);
    let start = rig.run.ticks();
    for _ in 0..4 {
        rig.hold_until(&[], |game| game.players[0].is_ready());
        rig.tap(Act::Refrain);
    }
    assert!(rig.run.ticks() - start < 2 * METER_TICKS);

    let mut laps: Vec<u8> = rig.echoes().iter().map(|echo| echo.laps_flown).collect();
    laps.sort_unstable();
    assert_eq!(laps, [0, 0, 1]);
    let ended = rig.count(|event| matches!(event, Event::EchoEnded { .. }));
    assert_eq!(ended, 1);
}

/// An echo waits under a stream of this kind of bullet, and the ship waits aside.
fn echo_under_stream(bullet: &str) -> Rig {
    let mut rig = Rig::waves(solo(), &turret(bullet, 100, 300, 5000));
    rig.park_echo(vec2(100.0, 200.0), &[]);
    rig.fly_to(vec2(300.0, 200.0), &[]);
    rig.wait(600);
    rig
}

fn absorbed(rig: &Rig) -> usize {
    rig.count(|event| matches!(event, Event::Absorbed { .. }))
}

#[test]
fn an_echo_absorbs_only_so_much() {
    let mut fresh = Rig::waves(solo(), "");
    fresh.tap(Act::Refrain);
    let strength = fresh.echoes()[0].full_strength;

    let rig = echo_under_stream("pellet");
    assert_eq!(absorbed(&rig), usize::from(strength));
    let spent = |event: &Event| matches!(event, Event::EchoEnded { is_spent: true, .. });
    assert_eq!(rig.count(spent), 1);
}

#[test]
fn bars_cost_an_echo_nothing_and_needles_pass_through_it() {
    let rig = echo_under_stream("bar");
    let echo = rig.echoes()[0];
    assert!(absorbed(&rig) > usize::from(echo.full_strength));
    assert_eq!(echo.strength, echo.full_strength);

    assert_eq!(absorbed(&echo_under_stream("needle")), 0);
}

#[test]
fn a_call_while_everything_stands_still_is_not_lost() {
    let hive = r#"{ enemy = "hive", x = 180, health = 50 },"#;
    let mut rig = Rig::waves(solo(), hive);
    rig.hold_until(LASER, |game| game.timers.freeze > 0);
    rig.tap(Act::Refrain);
    assert!(rig.game().timers.stood_still && rig.echoes().is_empty());
    rig.wait(5);
    assert_eq!(rig.echoes().len(), 1);
}
