//! The multiplier, the account of points, and grades.

use crate::rig::{LASER, Rig, solo, turret};
use refrain::rules::{Card, Count, Difficulty, Event, Grade, Plan, Source};
use tierce::prelude::*;

const STURDY: &str =
    r#"{ enemy = "tower", route = "hover", x = 180, stay = 60000, health = 60000 },"#;

/// The ship and an echo that is this far above it both hold the laser on one foe.
fn fire_with_echo(distance: f32) -> Rig {
    let mut rig = Rig::waves(solo(), STURDY);
    rig.park_echo(vec2(180.0, 420.0 - distance), LASER);
    rig.fly_to(vec2(180.0, 420.0), &[]);
    rig.hold(LASER, 600);
    rig
}

#[test]
fn only_craft_that_are_apart_make_crossfire_and_that_feeds_the_multiplier() {
    let stacked = fire_with_echo(20.0);
    let tally = &stacked.game().tally;
    assert_eq!(tally.ledger.of(Source::Crossfire), 0);
    assert!(tally.ledger.of(Source::EchoFire) > 0);
    assert_eq!(tally.multiplier(), 1);

    let apart = fire_with_echo(100.0);
    let tally = &apart.game().tally;
    assert!(tally.ledger.of(Source::Crossfire) > 0);
    assert!(tally.multiplier() > 1);
}

#[test]
fn every_point_is_shown_with_its_source_as_it_comes() {
    let rig = fire_with_echo(100.0);
    for wanted in Source::ALL {
        let mut shown = 0;
        for event in &rig.events {
            if let Event::Scored { source, points, .. } = *event
                && source == wanted
            {
                shown += points;
            }
        }
        assert_eq!(shown, rig.game().tally.ledger.of(wanted), "{wanted:?}");
    }
}

#[test]
fn an_echos_grazes_raise_the_multiplier_without_limit_and_a_ships_do_not() {
    let mut streams = String::new();
    for x in [150, 160, 170, 190, 200, 210] {
        streams += &turret("needle", x, 0, 60000);
    }
    let mut rig = Rig::waves(solo(), &streams);
    rig.wait(600);
    assert!(rig.game().tally.grazes > 0);
    assert_eq!(rig.game().tally.multiplier(), 1);

    for _ in 0..30 {
        rig.park_echo(rig.ship(), &[]);
    }
    let links = rig.game().tally.links;
    assert!(rig.game().tally.multiplier() > 100);

    // A miss halves it.
    rig.step(&[], Vec2::X);
    rig.step(&[], Vec2::X);
    rig.step(&[], Vec2::X);
    rig.hold_until(&[], |game| game.tally.misses == 1);
    assert!(rig.game().tally.links.abs_diff(links / 2) < 50);
}

#[test]
fn the_multiplier_drains_in_a_fight_that_adds_nothing_to_it() {
    let mut rig = fire_with_echo(100.0);
    rig.wait(30);
    let links = rig.game().tally.links;
    rig.wait(100);
    assert_eq!(rig.game().tally.links, links);
    rig.wait(400);
    assert_eq!(rig.game().tally.multiplier(), 1);
}

#[test]
fn each_mark_raises_the_grade_by_one() {
    let mut card = Card {
        misses: 1,
        enemies: Count { done: 84, of: 100 },
        encounters: Count { done: 9, of: 10 },
        ..Card::default()
    };
    card.ledger.add(Source::Fire, 41);
    card.ledger.add(Source::Absorb, 59);
    assert_eq!(card.grade(), Grade::D);
    card.misses = 0;
    assert_eq!(card.grade(), Grade::C);
    card.enemies.done += 1;
    assert_eq!(card.grade(), Grade::B);
    card.encounters.done += 1;
    assert_eq!(card.grade(), Grade::A);
    card.ledger.add(Source::Crossfire, 3);
    assert_eq!(card.grade(), Grade::S);
}

#[test]
fn hard_pays_twice_as_much_and_virtuoso_five_times() {
    let scores = Difficulty::ALL.map(|difficulty| {
        let plan = Plan {
            difficulty,
            ..solo()
        };
        let mut rig = Rig::waves(plan, STURDY);
        rig.hold(LASER, 200);
        rig.game().tally.score()
    });
    assert!(scores[0] > 0);
    let easy = scores[0];
    assert_eq!(scores, [easy, easy, 2 * easy, 5 * easy]);
}
