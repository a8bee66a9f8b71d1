//! The autopilots, in the game's own stages and rooms.

use checks::{Solution, play, play_and_watch, setup};
use refrain::autopilot::{steer, survive};
use refrain::rules::{Act, Difficulty, Event, Game, Look, Mode, Part, Partner, Plan, ShipKind};
use tierce::prelude::*;

fn practice(stage: u8, part: Part) -> Plan {
    Plan {
        mode: Mode::Practice { stage, part },
        ..Plan::default()
    }
}

#[test]
fn it_breaks_twin_locks_with_every_ship_and_the_survivor_does_not() {
    for ship in ShipKind::ALL {
        let plan = Plan {
            ship,
            ..practice(0, Part::MidBoss)
        };
        let broken = play(plan, 1, steer).state().tally.card.encounters;
        assert_eq!(broken.done, broken.of, "{ship:?}");
    }
    let run = play(practice(0, Part::MidBoss), 1, survive);
    assert_eq!(run.state().tally.card.encounters.done, 0);
}

#[test]
fn the_survivor_calls_echoes_only_at_bar_lines_and_gets_through_them() {
    let plan = Plan {
        difficulty: Difficulty::Easy,
        ..practice(2, Part::Stage)
    };
    let mut calls = 0;
    let run = play_and_watch(plan, 1, survive, |run| {
        let mut events = run.events().iter();
        if events.any(|event| matches!(event, Event::Refrain { .. })) {
            calls += 1;
            let mut bullets = run.state().bullets.iter();
            assert!(bullets.any(|bullet| bullet.data == Look::BAR));
        }
    });
    assert!(calls > 0);
    assert_eq!(run.state().tally.ending, Some(Ending::Finished));
}

#[test]
fn it_revives_a_fallen_partner() {
    let plan = Plan {
        partner: Some(Partner::default()),
        ..practice(0, Part::Stage)
    };
    let mut run = Run::<Game>::new(setup(plan), 1).unwrap();
    // The second ship flies up to where the foes are, and waits to be hit.
    let reckless = Input::default().player(1).with(Act::Up);
    while !run.state().players[1].is_fallen() {
        assert!(run.state().tally.ending.is_none());
        run.step(reckless);
    }
    let lives = run.state().tally.lives;
    while run.state().players[1].is_fallen() {
        run.step(steer(&run));
    }
    assert_eq!(run.state().tally.lives, lives);
}

#[test]
fn it_turns_a_continue_down() {
    let mut run = Run::<Game>::new(setup(Plan::default()), 1).unwrap();
    while run.state().timers.offer.is_none() {
        run.step(Input::default());
    }
    for _ in 0..60 {
        run.step(steer(&run));
    }
    assert_eq!(run.state().tally.ending, Some(Ending::Lost));
    assert_eq!(run.state().tally.continues, 0);
}

#[test]
fn it_finishes_the_lesson() {
    let lesson = Plan {
        mode: Mode::Lesson,
        ..Plan::default()
    };
    let run = play(lesson, 1, steer);
    assert_eq!(run.state().tally.ending, Some(Ending::Won));
}

#[test]
fn it_brings_every_puzzle_to_an_end() {
    for solution in Solution::of_puzzles() {
        let run = play(solution.plan, 1, steer);
        assert!(run.state().tally.ending.is_some(), "{}", solution.name);
    }
}
