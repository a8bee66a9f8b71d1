//! What a boss's phases and parts can do.

use crate::rig::{LASER, Rig, solo};
use refrain::rules::{Event, FIELD, Plan, Role};
use tierce::prelude::*;

fn invulnerable() -> Plan {
    Plan {
        invulnerable: true,
        ..solo()
    }
}

fn core_health(rig: &Rig) -> i32 {
    let mut foes = rig.game().foes.iter();
    let core = foes.find(|foe| matches!(foe.role, Role::Core));
    core.unwrap().health
}

#[test]
fn a_boss_fires_at_a_ship_that_hugs_it() {
    let phase = r#"{ name = "A", core = "stream-pellet", health = 9000, seconds = 60 }"#;
    let mut rig = Rig::phase(solo(), phase);
    rig.fly_to(vec2(200.0, 140.0), &[]);
    rig.wait(120);
    assert_eq!(rig.game().tally.misses, 0);
    rig.fly_to(vec2(180.0, 140.0), &[]);
    rig.wait(60);
    assert_eq!(rig.game().tally.misses, 1);
}

#[test]
fn the_middle_cannot_be_struck_until_the_parts_that_seal_it_are_broken() {
    let phase = r#"{ name = "A", core = "silence", health = 9000, seconds = 60, parts = [
        { x = 100, radius = 12, health = 100, seals = true }] }"#;
    let mut rig = Rig::phase(solo(), phase);
    rig.hold(LASER, 200);
    assert_eq!(core_health(&rig), 9000);

    rig.fly_to(vec2(280.0, 420.0), LASER);
    rig.hold(LASER, 30);
    let broken = rig.count(|event| matches!(event, Event::PartBroken { .. }));
    assert_eq!(broken, 1);
    rig.fly_to(vec2(180.0, 420.0), LASER);
    assert!(core_health(&rig) < 9000);
}

#[test]
fn a_phase_pays_only_if_it_is_broken_in_time() {
    let phase = r#"{ name = "A", core = "silence", health = 0, seconds = 3, parts = [
        { radius = 12, health = 100 }] }"#;
    let paid = |event: &Event| matches!(event, Event::PhaseOver { bonus: 1.., .. });
    for (acts, payments) in [(LASER, 1), (&[], 0)] {
        let mut rig = Rig::phase(solo(), phase);
        rig.hold_until(acts, |game| game.tally.ending.is_some());
        assert_eq!(rig.count(paid), payments);
    }
}

#[test]
fn a_swinging_rod_hits_a_ship_on_its_way() {
    let phase = r#"{ name = "A", core = "silence", health = 9000, seconds = 60, parts = [
        { y = 80, radius = 10, movement = "swing", reach = 40, period = 240, rod = 300 }] }"#;
    for (place, is_reached) in [(vec2(120.0, 330.0), true), (vec2(120.0, 450.0), false)] {
        let mut rig = Rig::phase(invulnerable(), phase);
        rig.fly_to(place, &[]);
        rig.wait(400);
        assert_eq!(rig.game().tally.misses > 0, is_reached, "{place}");
    }
}

#[test]
fn a_boss_can_fly_the_ships_path_of_three_seconds_before() {
    let phase =
        r#"{ name = "A", core = "silence", health = 9000, seconds = 60, flight = "follow" }"#;
    let mut rig = Rig::phase(invulnerable(), phase);
    let corner = vec2(60.0, 300.0);
    rig.fly_to(corner, &[]);
    rig.wait(150);
    rig.fly_to(vec2(300.0, 300.0), &[]);
    rig.wait(100);
    assert!(rig.game().fight.unwrap().position.distance(corner) < 1.0);
}

#[test]
fn a_boss_can_turn_an_echo_which_then_fires_from_the_other_side() {
    let phase = r#"{ name = "A", core = "silence", health = 60000, seconds = 90, turncoat = "stream-pellet" }"#;
    let mut rig = Rig::phase(solo(), phase);
    let place = vec2(60.0, 400.0);
    rig.park_echo(place, LASER);
    rig.fly_to(vec2(300.0, 400.0), &[]);
    rig.hold_until(&[], |game| !game.bullets.is_empty());

    let echo = rig.echoes()[0];
    assert_eq!(echo.laps_flown, 2);
    let across = vec2(place.x, FIELD.max.y - place.y);
    assert!(echo.craft.position.distance(across) < 0.2);
    assert_eq!(rig.player().loyal_echoes().count(), 0);
    rig.hold_until(&[], |game| game.bullets.is_empty());
    assert!(rig.echoes().is_empty());
}
