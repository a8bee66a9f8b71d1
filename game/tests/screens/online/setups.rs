//! What the host chooses, and what a guest makes of a setup that no menu would send.

use super::pair::{GUEST, HOST, NEWS_FRAMES, Pair, last_run};
use crate::home::{Home, Stage};
use crate::player::DUET;
use refrain::content::Content;
use refrain::rules::{Difficulty, Mode, Partner, Plan, ShipKind};
use tierce::prelude::*;

#[test]
fn the_host_chooses_the_difficulty_both_ships_the_mode_and_its_seed() {
    let homes = [Stage::Long; 2].map(Home::with);
    homes[HOST].set_options("difficulty = 'normal'\nship = 'canon'\npartner_ship = 'retrograde'");
    let pair = Pair::meet_after(homes[HOST].start(), &homes[GUEST], |host| {
        let mut row = DUET[0];
        for next in ["Difficulty", "Ship", "Second ship", "Mode"] {
            host.move_cursor(&DUET, row, next);
            host.tap(Key::Right);
            row = next;
        }
        host.tap(Key::Down);
        host.tap(Key::Enter);
        host.tap_times(Key::Backspace, 6);
        host.type_text("42");
        host.tap(Key::Enter);
        host.tap(Key::Down);
        host.tap(Key::Enter);
    });
    pair.quit();
    let run = last_run(&homes[GUEST]);
    let expected = Plan {
        mode: Mode::Endless,
        difficulty: Difficulty::Hard,
        invulnerable: false,
        ship: ShipKind::Retrograde,
        partner: Some(Partner {
            ship: ShipKind::Inversion,
            is_recorded: false,
        }),
    };
    assert_eq!(run.setup().plan, expected);
    assert_eq!(run.seed(), 42);
}

#[test]
fn a_guest_sees_any_plan_through_and_sets_no_record_by_it() {
    let in_mode = |mode| Plan {
        mode,
        ..Plan::default()
    };
    let with_a_replay = Plan {
        partner: Some(Partner {
            ship: ShipKind::Canon,
            is_recorded: true,
        }),
        ..Plan::default()
    };
    for (plan, key, headline) in [
        (Plan::default(), Key::Z, "FINE"),
        (in_mode(Mode::Lesson), Key::Up, "LESSON LEARNT"),
        (in_mode(Mode::FIRST_PUZZLE), Key::Up, "SOLVED"),
        (in_mode(Mode::FIRST_PUZZLE), Key::Down, "NOT SOLVED"),
        (with_a_replay, Key::Z, "FINE"),
    ] {
        let homes = [Stage::Short; 2].map(Home::with);
        let mut pair = Pair::meet_with_plan(&homes, plan);
        let has_no_ship = pair.sides[GUEST].shows("This run has no ship for you.");
        assert_eq!(has_no_ship, plan.partner.is_none());
        pair.tap(GUEST, Key::X);
        pair.hold(GUEST, Key::Left, NEWS_FRAMES / 2);
        if plan.partner.is_some() {
            pair.hold(HOST, Key::Right, 12);
        }
        pair.hold(HOST, key, 15);
        if key == Key::Z {
            pair.sides[HOST].game.press(key);
        }
        pair.wait_for("Watch the replay");
        pair.sides[GUEST].assert_shows(headline);
        pair.quit();
        assert_eq!(homes[GUEST].replays().len(), 1);
        assert!(homes[GUEST].scores().is_empty(), "{plan:?}");
        assert!(!homes[GUEST].path("puzzles.toml").exists());
    }
}

/// The lobby compares the files that a host says it has loaded, and these are the guest's too.
#[test]
fn a_guest_sets_no_score_on_stages_that_the_host_has_changed() {
    let homes = [Stage::Long; 2].map(Home::with);
    let app = homes[HOST].app().load_setup(|request| {
        let mut setup = Content::load(request.assets())?.setup(Plan {
            partner: Some(Partner::default()),
            ..Plan::default()
        });
        setup.stages[0].boss.phases[0].health = 1;
        Ok(setup)
    });
    let mut pair = Pair::meet_after(homes[HOST].start_app(app), &homes[GUEST], |host| {
        host.pick(&DUET, "Host");
    });
    pair.hold(HOST, Key::Z, 120);
    assert!(pair.sides[GUEST].score() > 0);
    pair.quit();
    assert!(homes[GUEST].scores().is_empty());
}
