//! Plays the scripts in `tests/solutions`, and stores a clear of each puzzle, and of the lesson, that
//! has none in `tests/clears`. With a folder as its argument, it stores them there.

use checks::{Performance, Solution, setup};
use std::path::{Path, PathBuf};
use tierce::Error;
use tierce::prelude::*;
use tierce::replay::{Destination, Label, Recorder};

fn main() -> Result<ExitCode> {
    let usual_folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("clears");
    let folder = std::env::args_os()
        .nth(1)
        .map_or(usual_folder, PathBuf::from);
    std::fs::create_dir_all(&folder).map_err(Error::io(&folder))?;
    let mut solutions = Solution::of_puzzles();
    solutions.push(Solution::of_lesson());

    let mut status = ExitCode::SUCCESS;
    for solution in solutions {
        let name = &solution.name;
        let path = folder.join(format!("{name}.replay"));
        if path.exists() {
            continue;
        }
        let performance = solution.play(setup(solution.plan));
        let game = performance.run.state();
        let ticks = performance.run.ticks();
        if performance.ending() == Some(Ending::Won) && game.tally.misses == 0 {
            store(&performance, &path)?;
            println!("{name}: solved in {ticks} ticks");
        } else {
            let place = game.players[0].ship.position;
            let misses = game.tally.misses;
            eprintln!("{name}: NOT solved after {ticks} ticks and {misses} misses, at {place}");
            status = ExitCode::FAILURE;
        }
    }
    Ok(status)
}

fn store(performance: &Performance, path: &Path) -> Result<()> {
    let label = Label::default().build(env!("CARGO_PKG_VERSION"));
    let run = performance.run.restart(performance.run.seed())?;
    let mut recorder = Recorder::new(run, label, Some(Destination::create(path)?))?;
    for &input in &performance.inputs {
        recorder.step(input)?;
    }
    if let Some(mut saving) = recorder.finish(0.0)? {
        saving.wait()?;
    }
    Ok(())
}
