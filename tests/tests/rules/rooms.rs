//! The parts that puzzles are made of, and what the lesson does for a player who goes wrong.

use checks::{Command, Performance, TICKS_PER_MINUTE, setup};
use refrain::rules::v2::advice::saying;
use refrain::rules::{Act, Game, Mode, Plan, Room, Setup};
use tierce::prelude::*;

fn plan(mode: Mode) -> Plan {
    Plan {
        mode,
        ..Plan::default()
    }
}

/// A puzzle of the room that this TOML describes. The ship starts at (180, 420).
fn room(text: &str) -> Performance {
    Performance::new(Setup {
        plan: plan(Mode::FIRST_PUZZLE),
        rooms: vec![toml::from_str(text).unwrap()],
        ..Setup::default()
    })
}

/// The lesson, from the room with this number on.
fn lesson_from(number: usize) -> Performance {
    let mut setup = setup(plan(Mode::Lesson));
    setup.rooms.drain(..number - 1);
    Performance::new(setup)
}

/// The script's commands are parted by semicolons.
fn obey(performance: &mut Performance, script: &str) {
    performance.obey(&Command::parse_all(&script.replace(';', "\n")).unwrap());
}

fn ending_of(text: &str, script: &str) -> Option<Ending> {
    let mut performance = room(text);
    obey(&mut performance, script);
    obey(&mut performance, "wait 500");
    performance.ending()
}

#[track_caller]
fn assert_says(performance: &Performance, words: &str) {
    let game = performance.run.state();
    let room = game.course.room(performance.run.setup()).unwrap();
    let text = saying(game, room).text;
    assert!(text.contains(words), "{text}");
}

#[test]
fn a_fence_is_deadly_from_the_first_tick_and_no_undo_gets_past_it() {
    let fenced = "plates = [[180, 380]]\nfences = [{ from = [0, 405], to = [360, 405] }]";
    let mut performance = room(fenced);
    obey(&mut performance, "fly 180 406; call; fly 180 380; wait 99");
    assert_eq!(performance.ending(), Some(Ending::Lost));
}

#[test]
fn a_door_is_open_only_while_its_pedal_is_covered() {
    let door = "plates = [[180, 200]]
        fences = [{ from = [0, 300], to = [360, 300], pedal = [180, 420] }]";
    assert_eq!(ending_of(door, "fly 180 200"), Some(Ending::Lost));
    assert_eq!(ending_of(door, "call; fly 180 200"), Some(Ending::Won));
}

#[test]
fn a_gate_lets_the_ship_through_once() {
    let gate = "plates = [[9, 9]]\nfences = [{ from = [0, 300], to = [360, 300], gate = true }]";
    assert_eq!(
        ending_of(gate, "fly 180 303; fly 180 420; fly 180 200"),
        None
    );
    assert_eq!(
        ending_of(gate, "fly 180 280; fly 180 420"),
        Some(Ending::Lost)
    );
}

#[test]
fn only_an_echo_plays_notes_and_never_on_its_dash() {
    let tune = "notes = [[180, 360], [180, 280], [180, 200]]";
    assert_eq!(ending_of(tune, "fly 180 150"), None);
    assert_eq!(ending_of(tune, "fly 180 150; call"), Some(Ending::Won));
    // The dash back from this path passes over the notes in their order.
    let backwards = "fly 180 150; wait 180; fly 180 420; call";
    assert_eq!(ending_of(tune, backwards), None);
}

#[test]
fn an_enemy_that_mends_is_destroyed_only_by_unbroken_fire() {
    let hive = r#"waves = [{ enemy = "hive", x = 180, health = 400 }]"#;
    let mending = format!("mends = true\n{hive}");
    let bursts = "wait 60; fire laser; wait 50; fire none; wait 40; fire laser; wait 50; fire none";
    assert_eq!(ending_of(hive, bursts), Some(Ending::Won));
    assert_eq!(ending_of(&mending, bursts), None);
    assert_eq!(ending_of(&mending, "fire laser"), Some(Ending::Won));
}

#[test]
fn an_enemy_that_passes_comes_round_again() {
    let passing = r#"waves = [{ enemy = "dart", route = "cross", x = 100 }]"#;
    assert_eq!(ending_of(passing, "wait 500"), None);
    assert_eq!(
        ending_of(passing, "wait 500; fire laser"),
        Some(Ending::Won)
    );
}

#[test]
fn with_no_echo_left_refrain_starts_the_puzzle_again_but_not_by_a_slip() {
    let mut performance = room("echoes = 1\nplates = [[60, 200], [300, 200]]");
    obey(&mut performance, "call; wait 5; call; fly 60 200; wait 600");
    assert_eq!(performance.run.state().room.echoes_left, Some(0));
    assert_says(&performance, "to start again");

    obey(&mut performance, "call; wait 1");
    let player = &performance.run.state().players[0];
    assert_eq!(player.ship.position, player.home);
    assert_eq!(player.loyal_echoes().count(), 0);
    obey(
        &mut performance,
        "fly 60 200; wait 180; call; fly 300 200; wait 99",
    );
    assert_eq!(performance.ending(), Some(Ending::Won));
}

#[test]
fn a_puzzle_is_lost_when_its_last_echo_is_gone_and_one_is_needed() {
    let damper = r#"echoes = 1
        waves = [{ enemy = "damper", x = 180, y = 300 }]"#;
    assert_eq!(ending_of(damper, "fly 60 420"), None);
    assert_eq!(ending_of(damper, "call; fly 60 420"), Some(Ending::Lost));
}

#[test]
fn a_room_that_cannot_be_played_is_refused_with_the_cause() {
    let cases = [
        ("plates = [[361, 0]]", "outside the field"),
        (
            &format!("notes = [{}]", "[1, 1],".repeat(9)),
            "at most 8 notes",
        ),
        (
            "fences = [{ from = [0, 0], to = [9, 9], gate = true, until = 5 }]",
            "at most one of",
        ),
    ];
    for (text, cause) in cases {
        let error = toml::from_str::<Room>(text).unwrap().check().unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn no_step_of_the_lesson_but_watching_is_passed_by_waiting() {
    for number in [1, 2, 3, 4, 6, 7, 9, 10] {
        let mut lesson = lesson_from(number);
        obey(&mut lesson, "wait 1600");
        assert_eq!(lesson.run.state().course.round, 0, "room {number}");
        assert_eq!(lesson.ending(), None);
    }
}

#[test]
fn the_lesson_is_never_lost_whatever_is_pressed() {
    let mut rng = Rng::new(1);
    let mut run = Run::<Game>::new(setup(plan(Mode::Lesson)), 1).unwrap();
    let acts = [
        Act::Left,
        Act::Right,
        Act::Up,
        Act::Down,
        Act::Fire,
        Act::Focus,
        Act::Refrain,
    ];
    while run.state().tally.ending.is_none() {
        assert!(
            run.ticks() < 200_000,
            "stuck in room {}",
            run.state().course.round + 1
        );
        let mut input = Input::default();
        for act in acts {
            if rng.chance(0.5) {
                input = input.with(act);
            }
        }
        for _ in 0..25 {
            run.step(input);
        }
    }
    assert_eq!(run.state().tally.ending, Some(Ending::Won));
    assert!(run.state().tally.misses > 0);
}

#[test]
fn the_lesson_says_why_an_echo_stands_still() {
    let mut lesson = lesson_from(4);
    obey(&mut lesson, "call; wait 60");
    assert_says(&lesson, "You kept still");
    obey(
        &mut lesson,
        "wait 60; fly 60 300; fly 200 300; call; wait 5",
    );
    assert_says(&lesson, "That is your echo");
}

#[test]
fn the_lesson_talks_a_player_through_the_locks_after_a_useless_echo() {
    let mut lesson = lesson_from(9);
    obey(&mut lesson, "wait 190; call; wait 160");
    assert_says(&lesson, "hitting nothing");
    obey(&mut lesson, "fly 70 380; fire laser; wait 170");
    assert_says(&lesson, "Now press {refrain}");
    obey(&mut lesson, "call; wait 60");
    assert_says(&lesson, "fly to the other one");
    obey(&mut lesson, "fly 290 380; wait 200");
    assert_says(&lesson, "This wall");
}

#[test]
fn the_lessons_wall_hits_a_ship_anywhere_and_comes_again_after_a_miss() {
    for place in ["8 472", "352 472", "182 300", "101 40"] {
        let mut lesson = lesson_from(10);
        obey(&mut lesson, &format!("fly {place}; hit"));
        assert_says(&lesson, "now to undo it");
        obey(&mut lesson, "wait 130");
        assert_says(&lesson, "next hit");
        obey(&mut lesson, "hit; wait 60; call; wait 300");
        assert_eq!(lesson.ending(), Some(Ending::Won), "{place}");
    }
}

#[test]
fn starting_again_ends_the_echoes_also_in_a_room_that_follows_another() {
    let mut performance = room("follows = true\nechoes = 1\nplates = [[20, 20]]");
    obey(&mut performance, "call; wait 60; call; wait 5");
    let game = performance.run.state();
    assert_eq!(game.room.echoes_left, Some(1));
    assert_eq!(game.players[0].loyal_echoes().count(), 0);
}

#[test]
fn an_echo_in_a_room_loops_for_fourteen_minutes() {
    let mut performance = room("plates = [[20, 20]]");
    obey(&mut performance, "call; wait 1");
    let mut echo = performance.run.state().players[0].echoes[0].unwrap();
    let mut ticks = 0;
    while !echo.is_over() {
        echo.fly();
        ticks += 1;
    }
    assert_eq!(ticks / TICKS_PER_MINUTE, 14);
}
