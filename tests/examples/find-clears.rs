//! Finds the clears of stages that `tests/clears` lacks, and stores them there.
//!
//! A keen autopilot plays the stage. Where it is hit or lets a phase run out, the search goes back
//! to a saved state and lets it play on with other whims. Each failure that gets no further than
//! those before it sends the search further back.

use checks::{Flaw, StageClear, flaw_in_last_tick, map_in_parallel, setup};
use refrain::autopilot::steer_keenly;
use refrain::rules::{Act, Game};
use tierce::Error;
use tierce::prelude::*;
use tierce::replay::{Destination, Label, Recorder};

const SEED: u64 = 1;
/// A state is saved once in so many ticks.
const SAVE_TICKS: u32 = 30;
/// The pilot keeps to a whim for this long.
const WHIM_TICKS: u32 = 40;
/// It goes back by one more saved state for each so many failures.
const FAILURES_PER_SAVE: u32 = 2;
/// It then starts again from the nearest state, so that it does not only try long ways round.
const MOST_SAVES_BACK: u32 = 24;
/// The search gives up after playing this many ticks, which is some thirty times a stage.
const MOST_TICKS: u32 = 500_000;

fn main() -> ExitCode {
    let mut missing = StageClear::all();
    missing.retain(|clear| !clear.path().exists());
    let results = map_in_parallel(&missing, |&clear| {
        let result = find_and_store(clear);
        match &result {
            Ok(()) => println!("Found {}.", clear.file_name()),
            Err(error) => eprintln!("{}: {error}", clear.file_name()),
        }
        result
    });
    if results.iter().any(Result::is_err) {
        return ExitCode::FAILURE;
    }
    println!("Every stage has a clear on every difficulty.");
    ExitCode::SUCCESS
}

fn find_and_store(clear: StageClear) -> Result<()> {
    let start = Run::<Game>::new(setup(clear.plan()), SEED)?;
    let inputs = Search::new(&start).find_inputs()?;

    if let Some(folder) = clear.path().parent() {
        std::fs::create_dir_all(folder)?;
    }
    let label = Label::default().player("Autopilot");
    let mut recorder = Recorder::new(start, label, Some(Destination::create(clear.path())?))?;
    for input in inputs {
        recorder.step(input)?;
    }
    let slowdown = 0.0;
    match recorder.finish(slowdown)? {
        Some(mut saving) => saving.wait(),
        None => Ok(()),
    }
}

struct Search {
    run: Run<Game>,
    /// What brought the run to where it is.
    inputs: Vec<Input<Act>>,
    /// The run at each multiple of [`SAVE_TICKS`] so far.
    saves: Vec<Run<Game>>,
    /// The latest tick in which a try has failed.
    frontier: u32,
    /// How many tries have failed since the frontier last moved by more than a little.
    failures: u32,
    /// Which try this is. The first is 0.
    attempt: u64,
    /// The pilot has whims until this tick.
    whims_until: u32,
}

impl Search {
    fn new(start: &Run<Game>) -> Self {
        Self {
            run: start.clone(),
            inputs: Vec::new(),
            saves: vec![start.clone()],
            frontier: 0,
            failures: 0,
            attempt: 0,
            whims_until: 0,
        }
    }

    fn find_inputs(mut self) -> Result<Vec<Input<Act>>> {
        for _ in 0..MOST_TICKS {
            let fight_time = self.run.state().fight.map_or(0, |fight| fight.time);
            self.step();
            match flaw_in_last_tick(&self.run) {
                Some(Flaw::Hit) => self.retry_hit(),
                Some(Flaw::UnbrokenPhase) => self.retry_phase(fight_time),
                None if self.run.state().tally.ending.is_some() => return Ok(self.inputs),
                None => {}
            }
        }
        let course = &self.run.state().course;
        Err(Error::invalid(format!(
            "no try got past tick {}, and the last was in the section {:?}",
            self.frontier, course.section
        )))
    }

    fn step(&mut self) {
        let ticks = self.run.ticks();
        let mut whim = 0;
        if ticks < self.whims_until {
            whim = (self.attempt << 16) | u64::from(ticks / WHIM_TICKS);
        }
        let input = steer_keenly(&self.run, whim);
        self.run.step(input);
        self.inputs.push(input);
        if self.run.ticks().is_multiple_of(SAVE_TICKS) {
            self.saves.push(self.run.clone());
        }
    }

    fn retry_hit(&mut self) {
        let now = self.run.ticks();
        if now > self.frontier + SAVE_TICKS {
            self.failures = 0;
        }
        self.frontier = self.frontier.max(now);
        self.failures += 1;
        let saves_back = 1 + self.failures / FAILURES_PER_SAVE % MOST_SAVES_BACK;
        self.go_back_to(now.saturating_sub(saves_back * SAVE_TICKS));
        self.whims_until = now;
    }

    /// Plays the phase again. Whims waste time, so it has only enough to make this try differ.
    fn retry_phase(&mut self, phase_ticks: u32) {
        self.go_back_to(self.run.ticks().saturating_sub(phase_ticks));
        self.frontier = self.run.ticks();
        self.whims_until = self.run.ticks() + 3 * WHIM_TICKS;
    }

    /// Goes to the last saved state that is not after this tick.
    fn go_back_to(&mut self, tick: u32) {
        let index = (tick / SAVE_TICKS) as usize;
        self.saves.truncate(index + 1);
        self.run.clone_from(&self.saves[index]);
        self.inputs.truncate(self.run.ticks() as usize);
        self.attempt += 1;
    }
}
