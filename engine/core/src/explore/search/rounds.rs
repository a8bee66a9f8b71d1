//! Runs the search round by round, and takes in what each round finds.

use super::archive::Archive;
use super::checkpoint::{Checkpoint, Leg, Memory, PackedInputs};
use super::crew::{Crew, Site};
use super::family::Novelty;
use super::findings::Findings;
use super::interface::{Plan, Results, Status};
use super::job::{Board, Job, Report, Task};
use super::model::{Knowledge, Model};
use super::planner::{LEARNING_ROUNDS, Planner};
use super::reading::{Fact, Facts, Reading};
use super::stride;
use super::style::{Controls, only};
use crate::explore::inputs::{Hold, Inputs};
use crate::explore::pulse::Pulse;
use crate::explore::subject::{Game, Stop, Subject};
use crate::fault::FaultKind;
use crate::value::Looker;
use std::sync::Arc;
use tierce_pacing::Result;

/// The search starts from about this many states of a recorded run.
const RECORDED_STATES: u32 = 256;
/// The model is rebuilt at least once in this many rounds, and more often at first.
const MOST_ROUNDS_PER_MODEL: u64 = 32;
/// The search gives up after this many rounds in a row in which no job got past a fault.
const MOST_BLOCKED_ROUNDS: u32 = 16;

/// `show_status` is called before each round.
pub(crate) fn search(
    game: &dyn Game,
    plan: &Plan,
    pulse: &Pulse,
    show_status: &mut dyn FnMut(Status),
) -> Result<Results> {
    let mut search = Search::new(game, plan, pulse);
    if plan.stop_before_round == Some(0) {
        return Ok(Results {
            next_attempts: vec![plan.from.clone()],
            ..Results::default()
        });
    }
    show_status(search.status);
    let Some(archive) = search.first_states(game.start(pulse)?) else {
        return Ok(search.results());
    };
    let board = Board {
        archive,
        model: Model::default(),
        screen: plan.screen,
        may_reseed: true,
        jobs: Vec::new(),
    };
    let site = Site::new(game, pulse, board);
    std::thread::scope(|scope| {
        let mut crew = Crew::start(scope, &site, plan.threads)?;
        let mut next_attempts = Vec::new();
        while !search.is_over() {
            search.begin_round(&mut site.board_mut());
            if plan.stop_before_round == Some(search.status.round) {
                next_attempts = attempts(&mut crew, &site.board());
                break;
            }
            show_status(search.status);
            let reports = crew.work()?;
            search.end_round(&mut site.board_mut(), reports)?;
        }
        let tally = crew.finish()?;
        let board = site.board();
        Ok(Results {
            furthest: board.archive.deepest().state.inputs(),
            coverage: tally.coverage(&board.model, &game.enums()),
            next_attempts,
            ..search.results()
        })
    })
}

struct Search<'a> {
    plan: &'a Plan,
    status: Status,
    planner: Planner,
    knowledge: Knowledge,
    findings: Findings<'a>,
    /// The round before which the model is next rebuilt.
    next_model: u64,
    blocked_rounds: u32,
}

impl<'a> Search<'a> {
    fn new(game: &'a dyn Game, plan: &'a Plan, pulse: &'a Pulse) -> Self {
        let controls = Controls {
            actions: game.actions(),
            heard: only(0),
        };
        Self {
            plan,
            status: Status::default(),
            planner: Planner::new(plan.seed, controls),
            knowledge: Knowledge::default(),
            findings: Findings::new(game, pulse),
            next_model: LEARNING_ROUNDS + 1,
            blocked_rounds: 0,
        }
    }

    fn is_over(&self) -> bool {
        self.status.ticks >= self.plan.ticks || self.findings.goal.is_some() || self.is_blocked()
    }

    fn is_blocked(&self) -> bool {
        self.blocked_rounds >= MOST_BLOCKED_ROUNDS && !self.findings.failures.is_empty()
    }

    fn results(self) -> Results {
        Results {
            ticks: self.status.ticks,
            is_blocked: self.is_blocked(),
            failures: self.findings.failures,
            goal: self.findings.goal,
            ..Results::default()
        }
    }

    /// An archive of the first state and some of the recorded run's, or `None` if the first state
    /// cannot be saved.
    fn first_states(&mut self, mut subject: Box<dyn Subject>) -> Option<Archive> {
        let memory = Memory::default();
        let start = match subject.save() {
            Ok(saved) => Checkpoint::new(saved, None, &memory),
            Err(fault) => {
                let stop = Stop::Fault(Box::new(fault));
                self.findings.add(stop, Inputs::default());
                return None;
            }
        };
        let from = &self.plan.from;
        let leg = Leg::new(&start, PackedInputs::of(from), None, &memory);
        let mut looker = Looker::default();
        let mut archive = Archive::new(memory, start, &facts_of(&*subject, &mut looker));

        let spacing = from.ticks().div_ceil(RECORDED_STATES);
        for &levels in from.each_tick() {
            self.status.ticks += 1;
            if let Some(stop) = subject.hold(&Hold { levels, ticks: 1 }) {
                self.findings.add(stop, from.first(subject.ticks()));
                break;
            }
            let ticks_to_go = from.ticks() - subject.ticks();
            if ticks_to_go.is_multiple_of(spacing)
                && let Ok(saved) = subject.save()
            {
                let state = Checkpoint::new(saved, Some(Arc::clone(&leg)), &archive.memory);
                archive.add_given(state, &facts_of(&*subject, &mut looker));
                archive.tidy(&[]);
            }
        }
        Some(archive)
    }

    fn begin_round(&mut self, board: &mut Board) {
        self.status.round += 1;
        let round = self.status.round;
        if round == LEARNING_ROUNDS + 1 {
            for (shape, bits) in self.knowledge.common_values() {
                let novelty_table = &mut board.archive.novelty_table;
                novelty_table.take_for_granted(&Fact::exact(shape, bits));
            }
        }
        if self
            .plan
            .stop_reseeding_at_round
            .is_some_and(|first| round >= first)
        {
            board.may_reseed = false;
        }
        if round >= self.next_model {
            board.model = Model::new(&self.knowledge);
            board.archive.revise(&board.model);
            self.next_model = round + (round / 8).clamp(2, MOST_ROUNDS_PER_MODEL);
        }
        let state_bytes = board.archive.memory.mean_state_bytes();
        self.planner.stride_of_game = stride::of_game(state_bytes, board.model.grids.len());
        self.planner.hunts_hidden_state = !self.findings.has(FaultKind::HiddenState);
        self.planner.hunts_growth = !self.findings.has(FaultKind::Growth);
        let ticks = self.status.ticks;
        let ticks_left = self.plan.ticks - ticks;
        board.jobs = self
            .planner
            .plan(&mut board.archive, round, ticks, ticks_left);
    }

    fn end_round(&mut self, board: &mut Board, reports: Vec<Report>) -> Result<()> {
        let jobs = std::mem::take(&mut board.jobs);
        if reports.iter().all(Report::is_blocked) {
            self.blocked_rounds += 1;
        } else {
            self.blocked_rounds = 0;
        }
        for (job, mut report) in jobs.iter().zip(reports) {
            self.status.ticks += report.ticks.max(1);
            self.planner.settle(job, &report);
            if let Some(survey) = &report.survey
                && job.task == Task::Survey
            {
                self.knowledge.add(survey);
            }
            if let Some(incident) = report.incident.take() {
                self.status.ticks += self.findings.examine(&job.from, incident)?;
            }
            self.keep_finds(board, job, report);
        }
        let used = Vec::from_iter(jobs.into_iter().map(|job| job.milestone));
        board.archive.tidy(&used);
        self.status.states = board.archive.memory.states();
        self.status.faults = self.findings.failures.len();
        self.findings.check_goal()
    }

    fn keep_finds(&mut self, board: &mut Board, job: &Job, report: Report) {
        let Board { archive, model, .. } = board;
        for &(owner, cell) in &report.visits {
            archive.get_mut(owner).pass_through(cell);
        }
        let leg = Leg::new(&job.from, report.inputs, Some(job.style), &archive.memory);
        let mut last = None;
        for find in report.finds {
            let state = match find.saved {
                Some(saved) => Checkpoint::new(saved, Some(Arc::clone(&leg)), &archive.memory),
                None => Arc::clone(&job.from),
            };
            for (owner, claim) in find.claims {
                archive.get_mut(owner).offer(claim, &state);
            }
            if let Some(facts) = &find.facts {
                let novelty = archive.propose(
                    &state,
                    facts,
                    job.milestone,
                    &job.from,
                    find.has_ended,
                    model,
                );
                if novelty == Some(Novelty::Fact) {
                    self.planner.suggest_survey(&job.from);
                    self.planner.suggest_survey(&state);
                }
            }
            last = Some(state);
        }
        if let Task::Endure(purpose) = job.task {
            self.planner
                .endurance
                .take_stretch(purpose, &job.from, last);
        }
    }
}

/// Before any survey, every field is a fact.
fn facts_of(subject: &dyn Subject, looker: &mut Looker) -> Facts {
    subject.look(looker);
    let mut reading = Reading::default();
    reading.read(looker.leaves(), &Model::default());
    reading.facts
}

/// All that the board's jobs would play, each from the start.
fn attempts(crew: &mut Crew<'_>, board: &Board) -> Vec<Inputs> {
    let mut attempts = Vec::new();
    for job in &board.jobs {
        let inputs = crew.worker.inputs(job, board).unwrap_or_default();
        let lanes = match job.task {
            Task::Survey | Task::Listen(_) => job.survey_lanes(&inputs).into(),
            _ => vec![inputs],
        };
        for lane in &lanes {
            let mut attempt = job.from.inputs();
            attempt.append(lane);
            attempts.push(attempt);
        }
    }
    attempts
}
