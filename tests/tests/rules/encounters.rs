//! Each encounter resists one ship alone, and yields to a ship with its echo.

use crate::rig::{LASER, Rig, solo};
use refrain::rules::{Act, Event, Kind, Plan};
use tierce::prelude::*;

const LEFT: Vec2 = vec2(80.0, 400.0);
const RIGHT: Vec2 = vec2(280.0, 400.0);
const BELOW: Vec2 = vec2(180.0, 400.0);

fn is_unhurt(rig: &Rig) -> bool {
    let foes = &rig.game().foes;
    !foes.is_empty() && foes.iter().all(|foe| foe.health == foe.full_health)
}

#[track_caller]
fn assert_all_broken(rig: &Rig, count: u32) {
    assert!(rig.game().foes.is_empty());
    assert_eq!(rig.game().tally.card.encounters.done, count);
}

#[test]
fn twin_locks_break_together_when_two_craft_strike_them() {
    let locks = r#"{ enemy = "lock", x = 80, side = "both", stay = 9000 },"#;
    let mut rig = Rig::waves(solo(), locks);
    rig.park_echo(LEFT, LASER);
    // Two craft on one lock are no better than one.
    rig.hold(LASER, 60);
    assert!(is_unhurt(&rig));

    rig.fly_to(RIGHT, &[]);
    rig.hold(LASER, 150);
    assert_all_broken(&rig, 2);
}

#[test]
fn one_ship_whose_wide_shot_reaches_both_locks_does_not_open_them() {
    let locks = r#"{ enemy = "lock", x = 150, side = "both", stay = 9000 },"#;
    let mut rig = Rig::waves(solo(), locks);
    rig.hold(&[Act::Fire], 300);
    assert!(rig.game().foes.iter().all(|foe| foe.is_being_struck()));
    assert!(is_unhurt(&rig));
}

#[test]
fn a_wardens_shield_stops_a_lone_ship_from_every_place_and_turns_to_a_decoy() {
    let warden = r#"{ enemy = "warden", x = 180, y = 150, stay = 60000 },"#;
    let mut rig = Rig::waves(solo(), warden);
    for y in [460.0, 300.0, 200.0] {
        for x in [60.0, 300.0, 180.0] {
            rig.fly_to(vec2(x, y), &[Act::Fire]);
            rig.hold(LASER, 20);
        }
    }
    assert!(rig.count(|event| matches!(event, Event::Deflected(_))) > 0);
    assert!(is_unhurt(&rig));

    rig.park_echo(vec2(100.0, 170.0), &[]);
    rig.fly_to(BELOW, &[]);
    rig.hold(LASER, 150);
    assert_all_broken(&rig, 1);
}

#[test]
fn a_lone_ship_cannot_strike_past_a_shield_from_close_beside_it() {
    let warden = r#"{ enemy = "warden", x = 180, y = 150, stay = 60000 },"#;
    let mut rig = Rig::waves(solo(), warden);
    rig.fly_to(vec2(200.0, 160.0), &[]);
    rig.hold(LASER, 20);
    rig.hold(&[Act::Fire], 20);
    assert!(rig.count(|event| matches!(event, Event::Deflected(_))) > 0);
    assert!(is_unhurt(&rig));
}

#[test]
fn only_an_echos_fire_touches_a_phantom() {
    let phantom = r#"{ enemy = "phantom", route = "hover", x = 180, stay = 9000 },"#;
    for weapon in [LASER, &[Act::Fire]] {
        let mut rig = Rig::waves(solo(), phantom);
        rig.hold(weapon, 300);
        assert!(is_unhurt(&rig));
        rig.park_echo(BELOW, weapon);
        rig.wait(500);
        assert_all_broken(&rig, 1);
    }
}

#[test]
fn a_damper_drains_an_echo_and_a_seeker_bursts_on_one() {
    let mut rig = Rig::waves(solo(), r#"{ enemy = "damper", x = 60, stay = 9000 },"#);
    rig.park_echo(vec2(100.0, 250.0), &[]);
    rig.fly_to(RIGHT, &[]);
    rig.wait(400);
    let spent = |event: &Event| matches!(event, Event::EchoEnded { is_spent: true, .. });
    assert_eq!(rig.count(spent), 1);

    let mut rig = Rig::waves(solo(), r#"{ at = 350, enemy = "seeker", x = 60 },"#);
    rig.park_echo(vec2(100.0, 200.0), &[]);
    rig.fly_to(RIGHT, &[]);
    rig.wait(350);
    let echo = rig.echoes()[0];
    assert!(echo.strength < echo.full_strength);
    assert_eq!(rig.game().tally.card.enemies.done, 1);
}

#[test]
fn a_pod_bursts_into_seekers() {
    let mut rig = Rig::waves(solo(), r#"{ enemy = "pod", x = 180 },"#);
    rig.hold_until(LASER, |game| game.tally.card.enemies.done == 1);
    let kinds: Vec<_> = rig.game().foes.iter().map(|foe| foe.kind()).collect();
    assert_eq!(kinds, [Some(Kind::Seeker); 3]);
}

#[test]
fn a_bell_fires_only_when_it_is_struck() {
    let bell = r#"{ enemy = "bell", x = 180, pattern = "stream-pellet" },"#;
    let mut rig = Rig::waves(solo(), bell);
    rig.wait(200);
    assert!(rig.game().bullets.is_empty());
    rig.hold(LASER, 10);
    assert!(!rig.game().bullets.is_empty());
}

#[test]
fn a_lancers_laser_warns_first_and_goes_through_an_echo() {
    let mut rig = Rig::waves(solo(), r#"{ enemy = "lancer", x = 60 },"#);
    rig.tap(Act::Refrain);
    rig.hold_until(&[], |game| !game.lasers.is_empty());
    rig.wait(40);
    assert!(!rig.game().is_hit_pending());
    rig.hold_until(&[], |game| game.is_hit_pending());
    assert_eq!(rig.echoes().len(), 1);
}

#[test]
fn a_lock_whose_twin_has_left_still_takes_two_craft() {
    let locks =
        r#"{ enemy = "lock", x = 180, stay = 9000 }, { enemy = "lock", x = 60, stay = 0 },"#;
    let mut rig = Rig::waves(solo(), locks);
    rig.hold(LASER, 400);
    assert_eq!(rig.game().foes.len(), 1);
    assert!(is_unhurt(&rig));

    rig.hold(&[Act::Fire, Act::Focus, Act::Refrain], 100);
    assert_all_broken(&rig, 1);
}

#[test]
fn a_lone_ship_cannot_outrun_a_shield_by_flying_through_its_owner() {
    let warden = r#"{ enemy = "warden", x = 180, y = 150, stay = 60000 },"#;
    let plan = Plan {
        invulnerable: true,
        ..solo()
    };
    let mut rig = Rig::waves(plan, warden);
    rig.fly_to(vec2(180.0, 100.0), &[]);
    rig.wait(60);
    rig.fly_to(vec2(180.0, 200.0), LASER);
    assert!(is_unhurt(&rig));
}
