//! What two players do for each other. The first starts at x = 130, and the second at 230.

use crate::rig::{Rig, duet, solo, turret};
use refrain::rules::{Act, Difficulty, Event, Game, Life, Partner, Plan, Source};
use tierce::prelude::*;

const SECOND_HOME: Vec2 = vec2(230.0, 420.0);

fn has_second_fallen(game: &Game) -> bool {
    game.players[1].is_fallen()
}

#[test]
fn each_player_flies_one_ship_and_a_solo_run_ignores_the_second() {
    let mut rig = Rig::waves(duet(), "");
    let first = rig.ship();
    rig.pilot = 1;
    rig.fly_to(vec2(300.0, 300.0), &[]);
    assert_eq!(rig.game().players[0].ship.position, first);

    let mut alone = Rig::waves(solo(), "");
    let mut pestered = Rig::waves(solo(), "");
    pestered.pilot = 1;
    alone.wait(50);
    pestered.hold(&[Act::Fire, Act::Refrain], 50);
    assert_eq!(alone.run.hash(), pestered.run.hash());
}

#[test]
fn an_echo_shelters_the_partner_from_one_hit_even_of_a_needle_however_strong_it_is() {
    let plan = Plan {
        difficulty: Difficulty::Virtuoso,
        ..duet()
    };
    let mut rig = Rig::waves(plan, &turret("needle", 230, 200, 9000));
    rig.park_echo(SECOND_HOME, &[]);
    rig.fly_to(vec2(60.0, 420.0), &[]);
    rig.hold_until(&[], Game::is_hit_pending);
    assert_eq!(rig.count(|event| matches!(event, Event::Sheltered(_))), 1);
    assert!(rig.echoes().is_empty());
}

#[test]
fn crossing_the_partners_trail_strikes_one_chord() {
    let chords = |rig: &Rig| rig.count(|event| matches!(event, Event::Chord(_)));
    let mut rig = Rig::waves(duet(), &turret("needle", 20, 0, 9000));
    rig.pilot = 1;
    rig.fly_to(vec2(230.0, 300.0), &[]);
    rig.pilot = 0;
    rig.fly_to(vec2(220.0, 360.0), &[]);
    assert_eq!(chords(&rig), 0);

    for x in [240.0, 220.0, 240.0] {
        rig.fly_to(vec2(x, 360.0), &[]);
    }
    assert_eq!(chords(&rig), 1);
    assert!(rig.game().tally.ledger.of(Source::Chord) > 0);
}

/// The second player flies slowly up and to the right, into a short stream of needles.
fn second_falls(plan: Plan) -> Rig {
    let mut rig = Rig::waves(plan, &turret("needle", 330, 80, 100));
    rig.pilot = 1;
    rig.fly_to(vec2(330.0, 200.0), &[Act::Focus]);
    rig.hold_until(&[], has_second_fallen);
    rig.pilot = 0;
    rig
}

#[test]
fn following_a_fallen_partners_path_revives_them_at_no_cost() {
    let mut rig = second_falls(duet());
    let lives = rig.game().tally.lives;
    let fallen = rig.game().players[1];

    // Its end alone is not enough.
    rig.fly_to(vec2(130.0, 200.0), &[]);
    rig.fly_to(fallen.ship.position, &[]);
    rig.wait(60);
    assert!(has_second_fallen(rig.game()));

    rig.fly_to(fallen.bead(0), &[]);
    for bead in 1..6 {
        rig.fly_to(fallen.bead(bead), &[]);
    }
    rig.wait(20);
    assert_eq!(rig.game().players[1].life, Life::Flying);
    assert_eq!(rig.game().tally.lives, lives);
}

#[test]
fn a_partner_who_is_not_revived_takes_a_ship_from_the_reserve_unless_a_replay_flies_it() {
    for (is_recorded, cost) in [(false, 1), (true, 0)] {
        let partner = Partner {
            is_recorded,
            ..Partner::default()
        };
        let mut rig = second_falls(Plan {
            partner: Some(partner),
            ..solo()
        });
        let lives = rig.game().tally.lives;
        rig.wait(590);
        assert!(has_second_fallen(rig.game()));
        rig.wait(70);
        assert_eq!(rig.game().players[1].life, Life::Flying);
        assert_eq!(rig.game().tally.lives, lives - cost);
        assert_eq!(rig.game().tally.misses, u32::from(cost));
    }
}

#[test]
fn a_continue_is_offered_only_when_both_have_fallen_with_no_ship_left() {
    let waves = turret("needle", 130, 0, 60000) + &turret("needle", 230, 0, 60000);
    let mut rig = Rig::waves(duet(), &waves);
    rig.hold_until(&[], |game| game.timers.offer.is_some());
    assert_eq!(rig.game().tally.misses, 6);

    rig.wait(60);
    rig.pilot = 1;
    rig.tap(Act::Fire);
    assert!(rig.game().players.iter().all(|player| player.is_present()));
}

#[test]
fn two_ships_that_sit_side_by_side_cannot_revive_each_other_for_ever() {
    // One stream starts later, so that the two do not fall together.
    let waves = turret("needle", 130, 300, 60000) + &turret("needle", 150, 400, 60000);
    let mut rig = Rig::waves(duet(), &waves);
    rig.pilot = 1;
    rig.fly_to(vec2(150.0, 420.0), &[]);
    let lives = rig.game().tally.lives;
    rig.hold_until(&[], |game| game.tally.misses >= 6);
    assert!(rig.count(|event| matches!(event, Event::Revived(_))) > 0);
    assert!(rig.game().tally.lives < lives);
}
