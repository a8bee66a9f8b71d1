//! Every puzzle, and the lesson, has a stored clear, and needs the echo that it is about.

use checks::{Command, Solution, setup};
use refrain::rules::{Event, Game, Mode, ShipKind};
use tierce::Error;
use tierce::prelude::*;
use tierce::replay::Playback;

fn all_solutions() -> Vec<Solution> {
    let mut solutions = Solution::of_puzzles();
    solutions.push(Solution::of_lesson());
    solutions
}

#[test]
fn every_puzzle_and_the_lesson_has_a_stored_clear() {
    for solution in all_solutions() {
        if let Err(error) = check_clear(&solution) {
            panic!(
                "tests/clears/{}.replay: {error}\nTo store a new clear, delete that file and run \
                 `cargo run -p checks --example solve-puzzles`.",
                solution.name
            );
        }
    }
}

/// Plays the replay as it was recorded, and beside it the same inputs on today's file.
fn check_clear(solution: &Solution) -> Result<()> {
    let mut playback = Playback::<Game>::open(format!("clears/{}.replay", solution.name))?;
    if playback.run().setup().plan != solution.plan {
        return Err(Error::invalid("it is a run of something else"));
    }
    // Undoing a hit is one of the lesson's steps.
    let undos_wanted = usize::from(solution.plan.mode == Mode::Lesson);
    let mut undos = 0;
    let mut today = Run::<Game>::new(setup(solution.plan), playback.run().seed())?;
    while playback.step()? {
        today.step(*playback.run().input());
        let events = playback.run().events().iter();
        undos += events
            .filter(|event| matches!(event, Event::Undone(_)))
            .count();
    }
    if let Some(tick) = playback.first_bad_tick() {
        let cause = format!("it does not verify, from tick {tick} on");
        return Err(Error::invalid(cause));
    }
    if !is_clear(playback.run()) || undos != undos_wanted {
        return Err(Error::invalid("it is not won without a miss or an undo"));
    }
    if !is_clear(&today) {
        return Err(Error::invalid("its inputs do not solve today's file"));
    }
    Ok(())
}

fn is_clear(run: &Run<Game>) -> bool {
    let tally = &run.state().tally;
    tally.ending == Some(Ending::Won) && tally.misses == 0
}

#[test]
fn there_are_twenty_puzzles_with_at_least_four_for_each_ship() {
    let solutions = Solution::of_puzzles();
    assert_eq!(solutions.len(), 20);
    for ship in ShipKind::ALL {
        let own = solutions.iter().filter(|each| each.plan.ship == ship);
        assert!(own.count() >= 4, "{ship:?}");
    }
}

#[test]
fn each_script_solves_its_room_but_not_if_any_one_call_is_left_out() {
    for solution in all_solutions() {
        let name = &solution.name;
        assert!(is_clear(&solution.play(setup(solution.plan)).run), "{name}");

        let mut without_any = solution.clone();
        for (index, &command) in solution.commands.iter().enumerate() {
            if command == Command::Call {
                let mut without_one = solution.clone();
                without_one.commands[index] = Command::Wait(1);
                assert_unsolved(&without_one, solution.plan.ship);
                without_any.commands[index] = Command::Wait(1);
            }
        }
        assert_unsolved(&without_any, solution.plan.ship);
    }
}

#[test]
fn a_puzzle_for_retrograde_or_inversion_is_not_solved_by_its_script_with_canon() {
    for solution in Solution::of_puzzles() {
        if solution.plan.ship != ShipKind::Canon {
            assert_unsolved(&solution, ShipKind::Canon);
        }
    }
}

#[track_caller]
fn assert_unsolved(solution: &Solution, ship: ShipKind) {
    let mut setup = setup(solution.plan);
    setup.rooms[0].ship = ship;
    let run = solution.play(setup).run;
    assert!(!is_clear(&run), "{} with {ship:?}", solution.name);
}

#[test]
fn each_puzzle_allows_for_calling_a_quarter_of_a_second_late() {
    for mut solution in Solution::of_puzzles() {
        for command in std::mem::take(&mut solution.commands) {
            if command == Command::Call {
                solution.commands.push(Command::Wait(15));
            }
            solution.commands.push(command);
        }
        let run = solution.play(setup(solution.plan)).run;
        assert!(is_clear(&run), "{}", solution.name);
    }
}

#[test]
fn the_lesson_takes_about_45_seconds_with_a_pause_to_read_each_hint() {
    let lesson = Solution::of_lesson();
    let run = lesson.play(setup(lesson.plan)).run;
    assert!(is_clear(&run));
    let seconds = run.ticks() / 60;
    assert!((40..=50).contains(&seconds), "{seconds} s");
}
