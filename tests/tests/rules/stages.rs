//! The game's own stages. The bench `exploits` makes the first of these checks in full.

use checks::exploits::{Habit, Motion, Trial};
use checks::setup;
use refrain::rules::{AIRSPACE, Act, Difficulty, Game, HIT_RADIUS, Look, Plan, SLOW, Weapon};
use tierce::prelude::*;

fn trials(difficulty: Difficulty) -> Vec<Trial> {
    Trial::all(&setup(Plan {
        difficulty,
        ..Plan::default()
    }))
}

fn trial(difficulty: Difficulty, phase: &str) -> Trial {
    let mut trials = trials(difficulty).into_iter();
    trials.find(|trial| trial.phase == phase).unwrap()
}

#[test]
fn no_phase_is_survived_by_sitting_among_echoes_or_by_sweeping() {
    let motions = [
        Motion::Sit(vec2(180.0, 472.0)),
        Motion::Sit(vec2(8.0, 8.0)),
        Motion::Sweep {
            ends: [vec2(100.0, 472.0), vec2(260.0, 472.0)],
            speed: SLOW,
        },
    ];
    for trial in trials(Difficulty::Normal) {
        for (seed, motion) in (1..).zip(motions) {
            let habit = Habit {
                motion,
                weapon: Weapon::Laser,
                calls_echoes: true,
            };
            let miss = trial.first_miss(habit, seed);
            assert!(miss.is_some(), "{habit:?} survives {}", trial.phase);
        }
    }
}

#[test]
fn hugging_the_metronome_does_not_switch_it_off() {
    let pendulum = trial(Difficulty::Virtuoso, "Pendulum");
    let far = pendulum.volleys_at_a_distant_ship(1);
    assert!(far > 100, "{far}");
    assert!(pendulum.volleys_at_a_hugging_ship(1) >= far);

    // Up for 1.4 seconds takes the ship to just under the boss, where it then holds the laser.
    let mut run = pendulum.start(0);
    for _ in 0..84 {
        run.step(Input::default().with(Act::Up));
    }
    let misses_on_the_way = run.state().tally.misses;
    for _ in 0..600 {
        run.step(Input::default().with(Act::Focus).with(Act::Fire));
    }
    let misses = run.state().tally.misses - misses_on_the_way;
    assert!(misses >= 3, "{misses}");
}

/// The widest stretch of the airspace's width, or of its height, that no bar covers.
fn widest_gap(game: &Game, across: fn(Vec2) -> f32) -> f32 {
    let reach = Look::BAR.radius() + HIT_RADIUS;
    let bars = game.bullets.iter().filter(|bar| bar.data == Look::BAR);
    let mut places: Vec<f32> = bars.map(|bar| across(bar.position)).collect();
    places.push(across(AIRSPACE.max) + reach);
    places.sort_by(f32::total_cmp);
    let mut covered_to = across(AIRSPACE.min);
    let mut widest = 0.0;
    for place in places {
        widest = math::max(widest, place - reach - covered_to);
        covered_to = math::max(covered_to, place + reach);
    }
    widest
}

/// The phase at this tick of its clock, against a ship that stays where it starts.
fn idle_until(phase: &str, clock: u32) -> Run<Game> {
    let mut run = trial(Difficulty::Easy, phase).start(1);
    while run.state().timers.clock < clock {
        run.step(Input::default());
    }
    run
}

#[test]
fn the_bosses_bar_lines_have_no_gap() {
    for (phase, clock) in [
        ("Lights Out", 300),
        ("Cradle", 300),
        ("The Last Refrain", 900),
    ] {
        let run = idle_until(phase, clock);
        assert_eq!(widest_gap(run.state(), |place| place.x), 0.0, "{phase}");
    }
    for clock in [300, 1000] {
        let run = idle_until("Curtain Call", clock);
        assert_eq!(widest_gap(run.state(), |place| place.y), 0.0, "{clock}");
    }
}
