//! Does jobs. Each thread has one worker, with a run of its own.

mod auditing;
mod scouting;
mod surveying;

use super::checkpoint::PackedInputs;
use super::coverage::Tally;
use super::job::{Board, Find, Incident, Job, Report, Task};
use super::scout::Scout;
use super::stride::SHORTEST_STRIDE;
use crate::explore::inputs::{Hold, Inputs};
use crate::explore::pulse::Pulse;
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

pub(super) struct Worker<'a> {
    game: &'a dyn Game,
    pulse: &'a Pulse,
    subject: Box<dyn Subject>,
    looker: Looker,
    scout: Scout,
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

    pub fn work(&mut self, job: &Job, board: &Board) -> Result<Report> {
        self.pulse.beat();
        let mut report = Report::default();
        let inputs = match self.inputs(job, board) {
            Ok(inputs) => inputs,
            Err(fault) => return Ok(Report::of_unloadable_state(fault)),
        };
        let stop = match job.task {
            Task::Scout { may_audit } => {
                let stop = self.scout(job, board, &inputs, &mut report);
                if stop.is_none() && may_audit && self.scout.has_new_fact {
                    self.audit(job, &inputs, &mut report)
                } else {
                    stop
                }
            }
            Task::Survey | Task::Listen(_) => return Ok(self.survey(job, &inputs)),
            Task::Audit => self.audit(job, &inputs, &mut report),
            Task::Retrace => return self.retrace(job, &inputs),
            Task::Endure => self.endure(job, &inputs, &mut report),
        };
        if !report.finds.is_empty() {
            report.inputs = PackedInputs::of(&inputs);
        }
        report.incident = stop.map(|stop| self.incident(job, &inputs, stop));
        Ok(report)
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

    fn look(&mut self) {
        self.subject.look(&mut self.looker);
        if !self.tally.note(self.looker.leaves()) {
            self.looker.note_paths();
            self.subject.look(&mut self.looker);
            let paths = self.looker.take_paths();
            self.tally.introduce(self.looker.leaves(), paths);
        }
    }

    fn has_ended(&self) -> bool {
        self.subject.outcome().ending.is_some()
    }

    fn hold(&mut self, levels: Levels, ticks: u32, report: &mut Report) -> Option<Stop> {
        let before = self.subject.ticks();
        let stop = self.subject.hold(&Hold { levels, ticks });
        report.ticks += u64::from(self.subject.ticks() - before);
        stop
    }

    fn incident(&self, job: &Job, inputs: &Inputs, stop: Stop) -> Incident {
        Incident {
            stop: Some(stop),
            inputs: inputs.first(self.subject.ticks() - job.from.ticks()),
        }
    }

    /// Its one find is the last state, unless the game has ended.
    fn endure(&mut self, job: &Job, inputs: &Inputs, report: &mut Report) -> Option<Stop> {
        self.subject.space_censuses(job.stride.max(16));
        for hold in inputs.holds() {
            let stop = self.hold(hold.levels, hold.ticks, report);
            if stop.is_some() || self.has_ended() {
                return stop;
            }
        }
        self.look();
        match self.subject.save() {
            Ok(saved) => report.finds.push(Find {
                saved: Some(saved),
                claims: Vec::new(),
                facts: None,
                has_ended: false,
            }),
            Err(fault) => return Some(Stop::Fault(Box::new(fault))),
        }
        None
    }
}

fn repeated(piece: &Inputs, ticks: u32) -> Inputs {
    let mut inputs = Inputs::default();
    while inputs.ticks() < ticks {
        inputs.append(piece);
    }
    inputs.first(ticks)
}
