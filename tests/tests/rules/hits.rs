//! Undoing a hit, losing a ship, and continuing.

use crate::rig::{LASER, Rig, solo, turret};
use refrain::rules::{Act, Difficulty, Event, Game, Look, Mode, Plan};
use tierce::prelude::*;

/// A stream of needles runs through the place where ships start.
fn under_fire(plan: Plan) -> Rig {
    Rig::waves(plan, &turret("needle", 180, 0, 60000))
}

#[test]
fn everything_stands_still_for_a_hit_and_refrain_undoes_it_at_the_cost_of_the_echoes() {
    let mut rig = under_fire(solo());
    rig.tap(Act::Refrain);
    rig.hold_until(&[], Game::is_hit_pending);
    let clock = rig.game().timers.clock;
    let lives = rig.game().tally.lives;
    rig.wait(5);
    assert_eq!(rig.game().timers.clock, clock);

    rig.hold(&[Act::Refrain], 1);
    assert_eq!(rig.count(|event| matches!(event, Event::Undone(_))), 1);
    assert_eq!(rig.player().meter, 0);
    assert!(rig.echoes().is_empty());
    rig.wait(30);
    assert_eq!(rig.game().tally.misses, 0);
    assert_eq!(rig.game().tally.lives, lives);

    // Nothing is left to pay for the next one.
    rig.hold_until(&[], Game::is_hit_pending);
    rig.tap(Act::Refrain);
    rig.wait(30);
    assert_eq!(rig.game().tally.misses, 1);
    assert_eq!(rig.game().tally.lives, lives - 1);
}

#[test]
fn the_time_to_undo_a_hit_is_shorter_on_each_harder_difficulty() {
    let windows = Difficulty::ALL.map(|difficulty| {
        let mut rig = under_fire(Plan {
            difficulty,
            ..solo()
        });
        rig.hold_until(&[], Game::is_hit_pending);
        let start = rig.run.ticks();
        rig.hold_until(&[], |game| game.tally.misses == 1);
        rig.run.ticks() - start
    });
    assert_eq!(windows, [20, 14, 11, 9]);
}

#[test]
fn hammering_refrain_undoes_nothing() {
    let mut rig = under_fire(solo());
    for _ in 0..150 {
        rig.tap(Act::Refrain);
    }
    assert_eq!(rig.game().tally.misses, 1);
}

#[test]
fn a_miss_clears_every_bullet_but_the_bars() {
    let waves = turret("needle", 180, 0, 9000) + &turret("bar", 60, 0, 9000);
    let mut rig = Rig::waves(solo(), &waves);
    rig.hold_until(&[], |game| game.tally.misses == 1);
    let bullets = &rig.game().bullets;
    assert!(!bullets.is_empty());
    assert!(bullets.iter().all(|bullet| bullet.data == Look::BAR));
}

/// Arcade, with some points and no ships left.
fn offered_a_continue() -> Rig {
    let waves = turret("needle", 180, 0, 60000) + r#"{ enemy = "dart", x = 190 },"#;
    let mut rig = Rig::waves(solo(), &waves);
    rig.hold_until(LASER, |game| game.timers.offer.is_some());
    assert!(rig.game().tally.score() > 0);
    rig
}

#[test]
fn fire_takes_a_continue_which_restarts_the_score_but_keeps_the_best() {
    let mut rig = offered_a_continue();
    let score = rig.game().tally.score();
    // A key that is still being hammered does not answer.
    rig.wait(1);
    rig.tap(Act::Fire);
    assert!(rig.game().timers.offer.is_some());

    rig.wait(60);
    rig.tap(Act::Fire);
    let tally = &rig.game().tally;
    assert_eq!((tally.continues, tally.lives, tally.score()), (1, 4, 0));
    assert_eq!(rig.game().outcome(), Outcome::playing(score));
    assert!(rig.player().is_present());
}

#[test]
fn a_continue_is_turned_down_by_refrain_or_by_waiting() {
    let mut rig = offered_a_continue();
    rig.wait(60);
    rig.tap(Act::Refrain);
    assert_eq!(rig.game().tally.ending, Some(Ending::Lost));

    let mut rig = offered_a_continue();
    rig.wait(590);
    assert_eq!(rig.game().tally.ending, None);
    rig.wait(20);
    assert_eq!(rig.game().tally.ending, Some(Ending::Lost));
}

#[test]
fn hammering_refrain_after_the_last_hit_does_not_turn_the_continue_down() {
    let mut rig = offered_a_continue();
    for _ in 0..20 {
        rig.tap(Act::Refrain);
        rig.wait(10);
    }
    assert!(rig.game().timers.offer.is_some());
}

#[test]
fn only_arcade_has_continues() {
    let mut rig = under_fire(Plan {
        mode: Mode::PRACTICE,
        ..solo()
    });
    rig.hold_until(&[], |game| game.tally.misses == 5);
    assert_eq!(rig.game().tally.ending, Some(Ending::Lost));
}
