//! A worker with its run, and what all tasks do with that.

use crate::explore::inputs::{Hold, Inputs};
use crate::explore::pulse::Pulse;
use crate::explore::search::coverage::Tally;
use crate::explore::search::job::{Board, Incident, Job, Report, Task};
use crate::explore::search::scout::Scout;
use crate::explore::search::stride::SHORTEST_STRIDE;
use crate::explore::subject::{Game, Stop, Subject};
use crate::fault::Fault;
use crate::input::Levels;
use crate::rng::Rng;
use crate::value::Looker;
use tierce_pacing::Result;

/// A job has so many targets of each kind for the pointer.
const TARGETS: usize = 6;
/// The chance that a scout repeats the inputs that led to its state.
const REPEAT_CHANCE: f32 = 0.05;

pub(in crate::explore::search) struct Worker<'a> {
    pub(super) game: &'a dyn Game,
    pub(super) pulse: &'a Pulse,
    pub(super) subject: Box<dyn Subject>,
    pub(super) looker: Looker,
    pub(super) scout: Scout,
    pub tally: Tally,
}

impl<'a> Worker<'a> {
    pub fn new(game: &'a dyn Game, pulse: &'a Pulse) -> Result<Self> {
        let mut worker = Self {
            game,
            pulse,
            subject: game.start(pulse)?,
            looker: Looker::default(),
            scout: Scout::default(),
            tally: Tally::default(),
        };
        worker.look();
        Ok(worker)
    }

    /// Loads the job's state, and makes up its inputs.
    pub fn inputs(&mut self, job: &Job, board: &Board) -> Result<Inputs, Fault> {
        let saved = &job.from.saved;
        self.subject.load(saved)?;
        self.subject
            .space_censuses(job.stride / SHORTEST_STRIDE - 1);
        self.looker.mute(&board.model.muted);
        self.look();

        let mut rng = Rng::new(job.seed);
        if matches!(job.task, Task::Scout { .. }) && rng.chance(REPEAT_CHANCE) {
            // What led here may lead on: another lap, another step of a stair.
            let last = job.from.last_inputs(1 + rng.below(3) as usize);
            if last.ticks() > 0 {
                return Ok(repeated(&last, job.ticks));
            }
        }
        let targets = self.targets(board, &mut rng);
        let style = &job.style;
        let mut last = saved.input;
        if let Task::Listen(_) = job.task {
            last.channels.fill(0);
        }
        Ok(style.play(job.ticks, &last, board.screen, &targets, &mut rng))
    }

    /// The points in the state, and where the pointer was when something new happened.
    fn targets(&self, board: &Board, rng: &mut Rng) -> Vec<[i16; 2]> {
        let points = self
            .looker
            .leaves()
            .iter()
            .filter(|leaf| leaf.kind.is_point());
        let points = Vec::from_iter(points);
        let mut targets = Vec::new();
        for _ in 0..TARGETS {
            if let Some(point) = rng.pick(&points) {
                targets.push(point.numbers.map(|number| number as i16));
            }
            if let Some(state) = board.archive.any_first(rng) {
                targets.push(state.saved.input.pointer);
            }
        }
        targets
    }

    pub(super) fn look(&mut self) {
        self.subject.look(&mut self.looker);
        if !self.tally.note(self.looker.leaves()) {
            self.looker.note_paths();
            self.subject.look(&mut self.looker);
            let paths = self.looker.take_paths();
            self.tally.introduce(self.looker.leaves(), paths);
        }
    }

    pub(super) fn has_ended(&self) -> bool {
        self.subject.outcome().ending.is_some()
    }

    pub(super) fn hold(&mut self, levels: Levels, ticks: u32, report: &mut Report) -> Option<Stop> {
        let before = self.subject.ticks();
        let stop = self.subject.hold(&Hold { levels, ticks });
        report.ticks += u64::from(self.subject.ticks() - before);
        stop
    }

    pub(super) fn incident(&self, job: &Job, inputs: &Inputs, stop: Stop) -> Incident {
        Incident {
            stop: Some(stop),
            inputs: inputs.first(self.subject.ticks() - job.from.ticks()),
        }
    }
}

fn repeated(piece: &Inputs, ticks: u32) -> Inputs {
    let mut inputs = Inputs::default();
    while inputs.ticks() < ticks {
        inputs.append(piece);
    }
    inputs.first(ticks)
}
