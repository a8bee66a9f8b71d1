//! Decides the jobs of each round. Most scout, and each other task has a small share of the ticks.

use super::archive::Archive;
use super::checkpoint::Checkpoint;
use super::endurance::{Endurance, STRETCH_TICKS};
use super::job::{Job, Purpose, Report, TICKS_PER_AUDITED_TICK, Task};
use super::milestone::Milestone;
use super::stride::{self, CLOSE_STRIDE, SHORTEST_STRIDE};
use super::style::{Controls, Style, only};
use super::survey::{HALF_TICKS, LANE_TICKS, LANES};
use crate::input::MAX_PLAYERS;
use crate::rng::Rng;
use std::sync::Arc;

/// The first so many rounds only survey, since nothing can be judged before that.
pub(super) const LEARNING_ROUNDS: u64 = 2;
/// Small rounds build on a find sooner, and large ones keep more threads busy.
const FEWEST_JOBS: u64 = 20;
const MOST_JOBS: u64 = 256;
/// A round has one job more for every so many ticks that the search has had.
const TICKS_PER_EXTRA_JOB: u64 = 250_000;
/// A round's finds are all held until it ends, so one of huge states has fewer jobs.
const ROUND_BYTES: usize = 64 << 20;
const SAVES_PER_JOB: usize = 4;
/// It still has room for each of the tasks other than scouting, and for a few scouts.
const FEWEST_JOBS_OF_HUGE_STATES: usize = 8;

/// So many states wait for a survey.
const MOST_SUGGESTIONS: usize = 8;
/// The chance that a survey is of one of those.
const SUGGESTION_CHANCE: f32 = 0.6;
/// A milestone's origin is surveyed after this many tries, and each time that they have doubled.
const TRIES_BEFORE_DOUBT: u32 = 64;
/// Until this round a search is young, and surveys more.
const YOUTH_ROUNDS: u64 = 32;

/// A scout plays about this many holds, within these bounds of ticks.
const HOLDS_PER_JOB: u32 = 4;
const SHORTEST_JOB: u32 = 24;
const LONGEST_JOB: u32 = 56;
/// With a long stride, it plays for this many looks, and has no more holds than this between two.
const LOOKS_PER_JOB: u32 = 8;
const HOLDS_PER_LOOK: u32 = 8;
/// Now and then a much longer job gets across a stretch in which nothing looks new.
const LONG_JOB_CHANCE: f32 = 0.015;
const LONG_JOB_FACTOR: u32 = 8;
/// The chance that a scout plays in the style that found its state.
const OWN_STYLE_CHANCE: f32 = 0.25;
/// If it does not, the chance that it plays in a style that found some milestone.
const PROVEN_STYLE_CHANCE: f32 = 0.45;

// The shares of all ticks that the lesser tasks get.
const SURVEY_SHARE: f64 = 0.06;
const AUDIT_SHARE: f64 = 0.025;
const RETRACE_SHARE: f64 = 0.025;
const TIME_SHARE: f64 = 0.02;
const GROWTH_SHARE: f64 = 0.015;
/// The share of a run whose state is growing.
const LEAK_SHARE: f64 = 0.5;
/// Starting a run reads its setup, which is booked as this many ticks.
const START_TICKS: f64 = 500.0;
/// Scouts that find new facts have the first claim on this much of the credit for audits.
const RESERVED_AUDIT_TICKS: f64 = 1000.0;

pub(super) struct Planner {
    rng: Rng,
    pub controls: Controls,
    /// Once one fault of hidden state is known, all others would most likely have its cause.
    pub hunts_hidden_state: bool,
    /// Once one leak is known, it hides all slower ones.
    pub hunts_growth: bool,
    pub stride_of_game: u32,
    credit: Credit,
    pub endurance: Endurance,
    to_survey: Vec<Arc<Checkpoint>>,
}

/// The ticks that each lesser task may still use. One on a large state costs more than its ticks.
#[derive(Default)]
struct Credit {
    survey: f64,
    audit: f64,
    retrace: f64,
    time: f64,
    growth: f64,
}

impl Planner {
    pub fn new(seed: u64, controls: Controls) -> Self {
        Self {
            rng: Rng::new(seed),
            controls,
            hunts_hidden_state: true,
            hunts_growth: true,
            stride_of_game: SHORTEST_STRIDE,
            credit: Credit::default(),
            endurance: Endurance::default(),
            to_survey: Vec::new(),
        }
    }

    /// The jobs of a round, counted from 1. They take about `ticks_left` at most.
    pub fn plan(
        &mut self,
        archive: &mut Archive,
        round: u64,
        ticks: u64,
        ticks_left: u64,
    ) -> Vec<Job> {
        let count = (FEWEST_JOBS + ticks / TICKS_PER_EXTRA_JOB).min(MOST_JOBS);
        let job_bytes = SAVES_PER_JOB * archive.memory.mean_state_bytes().max(1);
        let count = count.min((ROUND_BYTES / job_bytes).max(FEWEST_JOBS_OF_HUGE_STATES) as u64);
        let mut jobs = Vec::new();
        let mut planned = 0;
        for index in 0..count {
            let mut job = self.scouting_job(archive);
            if round <= LEARNING_ROUNDS {
                self.make_learning_job(&mut job, index);
            } else {
                self.give_lesser_task(&mut job, index, round);
            }
            planned += expected_ticks(&job);
            if planned > ticks_left {
                if jobs.is_empty() {
                    job.task = Task::Scout { may_audit: false };
                    job.from = Arc::clone(&archive.get(job.milestone).state);
                    job.ticks = ticks_left.min(job.ticks.into()) as u32;
                    jobs.push(job);
                }
                break;
            }
            jobs.push(job);
        }
        jobs
    }

    fn scouting_job(&mut self, archive: &mut Archive) -> Job {
        let (milestone, from) = archive.choose(&mut self.rng);
        self.question(archive.get(milestone));
        self.endurance.notice(&from);
        let stride = stride::of_state(from.saved.size(), self.stride_of_game);
        let mut style = self.choose_style(archive, &from);
        style.hold_ticks = style.hold_ticks.max(stride / HOLDS_PER_LOOK);
        let mut ticks = (style.hold_ticks * HOLDS_PER_JOB).clamp(SHORTEST_JOB, LONGEST_JOB);
        if self.rng.chance(LONG_JOB_CHANCE) {
            ticks *= LONG_JOB_FACTOR;
        }
        if stride > SHORTEST_STRIDE {
            ticks = ticks.max(stride * LOOKS_PER_JOB);
        }
        // Auditing a whole job of a large game would take seconds.
        let can_afford_audit = self.credit.audit > 0.0 && stride <= CLOSE_STRIDE;
        Job {
            task: Task::Scout {
                may_audit: self.hunts_hidden_state && can_afford_audit,
            },
            milestone,
            from,
            style,
            ticks,
            stride,
            seed: self.rng.bits(),
        }
    }

    /// The more a milestone is tried, the more surveys check that mere chance did not bring its fact.
    fn question(&mut self, milestone: &Milestone) {
        if let Some(origin) = &milestone.origin
            && milestone.tries >= TRIES_BEFORE_DOUBT
            && milestone.tries.is_power_of_two()
        {
            self.suggest_survey(origin);
        }
    }

    /// A style that has found something is likely to find more.
    fn choose_style(&mut self, archive: &Archive, from: &Checkpoint) -> Style {
        let proven = if self.rng.chance(OWN_STYLE_CHANCE) {
            from.style()
        } else if self.rng.chance(PROVEN_STYLE_CHANCE) {
            let milestone = archive.get(archive.draw_milestone(&mut self.rng));
            milestone.state.style()
        } else {
            None
        };
        proven.unwrap_or_else(|| Style::random(&self.controls, &mut self.rng))
    }

    /// Asks for a survey of a state from which, or in which, a new fact was seen.
    pub fn suggest_survey(&mut self, state: &Arc<Checkpoint>) {
        if self.to_survey.len() == MOST_SUGGESTIONS {
            self.to_survey.remove(0);
        }
        self.to_survey.push(Arc::clone(state));
    }

    fn make_learning_job(&mut self, job: &mut Job, index: u64) {
        if index == 0 && self.hunts_hidden_state {
            job.task = Task::Retrace;
            job.ticks = HALF_TICKS;
        } else {
            self.make_survey(job);
        }
    }

    fn make_survey(&mut self, job: &mut Job) {
        job.task = Task::Survey;
        job.ticks = HALF_TICKS;
        job.style = Style::random(&self.controls, &mut self.rng);
        job.style.players = self.controls.heard;
        // A quarter of the draws name a player, who is listened to if not yet heard.
        let player = self.rng.below(4 * MAX_PLAYERS as u32) as usize;
        if self.controls.heard.get(player) == Some(&false) {
            job.task = Task::Listen(player);
            job.style.players = only(player);
        } else if self.rng.chance(SUGGESTION_CHANCE)
            && let Some(state) = self.to_survey.pop()
        {
            job.from = state;
        }
    }

    fn give_lesser_task(&mut self, job: &mut Job, index: u64, round: u64) {
        let may_hunt = self.hunts_hidden_state;
        let is_young = round < YOUTH_ROUNDS && job.stride <= CLOSE_STRIDE;
        let credit = &self.credit;
        // Each task has its own place in the round. The long ones come first, so that the other
        // threads do not wait for them at the end.
        match index {
            0 if self.hunts_growth && credit.growth > 0.0 => self.endure(job, Purpose::Growth),
            1 if credit.time > 0.0 => self.endure(job, Purpose::Time),
            2 if may_hunt && credit.retrace > 0.0 => job.task = Task::Retrace,
            3 if may_hunt && credit.audit > RESERVED_AUDIT_TICKS => job.task = Task::Audit,
            4 if credit.survey > 0.0 => self.make_survey(job),
            5..8 if is_young => self.make_survey(job),
            _ => {}
        }
        if matches!(job.task, Task::Retrace | Task::Audit) {
            job.ticks = HALF_TICKS;
        }
    }

    fn endure(&mut self, job: &mut Job, purpose: Purpose) {
        job.task = Task::Endure(purpose);
        job.ticks = STRETCH_TICKS;
        if let Some(state) = self.endurance.next_start(purpose) {
            job.stride = stride::of_state(state.saved.size(), self.stride_of_game);
            job.from = state;
        }
        if purpose == Purpose::Growth
            && let Some(style) = self.endurance.style_of_growth()
        {
            job.style = style;
        }
    }

    /// Books what a job has cost, and what it has taught.
    pub fn settle(&mut self, job: &Job, report: &Report) {
        let ticks = report.ticks as f64;
        let weight = f64::from(job.stride) / f64::from(SHORTEST_STRIDE);
        let audited = f64::from(report.audited_ticks) * TICKS_PER_AUDITED_TICK as f64;
        let growth_share = if self.endurance.suspects_a_leak() {
            LEAK_SHARE
        } else {
            GROWTH_SHARE
        };

        let credit = &mut self.credit;
        credit.survey += ticks * SURVEY_SHARE;
        credit.audit += ticks * AUDIT_SHARE;
        credit.retrace += ticks * RETRACE_SHARE;
        credit.time += ticks * TIME_SHARE;
        credit.growth += ticks * growth_share;
        match job.task {
            Task::Scout { .. } | Task::Audit => credit.audit -= audited * weight,
            Task::Retrace => {
                let replayed = ticks - audited;
                credit.retrace -= replayed + (audited + START_TICKS) * weight;
            }
            Task::Survey | Task::Listen(_) => {
                // Those of a young search are free.
                credit.survey = libm::fmax(credit.survey, 0.0) - ticks * weight;
            }
            Task::Endure(Purpose::Time) => credit.time -= ticks,
            Task::Endure(Purpose::Growth) => credit.growth -= ticks,
        }

        if let Task::Listen(player) = job.task
            && let Some(survey) = &report.survey
        {
            self.controls.heard[player] |= survey.input_had_an_effect();
        }
    }
}

fn expected_ticks(job: &Job) -> u64 {
    let ticks = u64::from(job.ticks);
    match job.task {
        Task::Scout { .. } | Task::Endure(_) => ticks,
        Task::Survey | Task::Listen(_) => LANES as u64 * u64::from(LANE_TICKS),
        Task::Audit => ticks * TICKS_PER_AUDITED_TICK,
        Task::Retrace => u64::from(job.from.ticks()) + ticks * TICKS_PER_AUDITED_TICK,
    }
}
