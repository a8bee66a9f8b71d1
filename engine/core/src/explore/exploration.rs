//! All that an exploration found, and the steps from a search to that.

use super::case::Case;
use super::coverage::Coverage;
use super::finding::Finding;
use super::guarded_search::{Searched, guarded_search};
use super::inputs::Inputs;
use super::progress::{Phase, Progress};
use super::search::{Failure, Plan, Results};
use super::shrinker::{self, Effort, Target};
use crate::fault::Fault;
use tierce_pacing::{Error, Result};

/// What an [`Explorer`](super::Explorer) found.
#[derive(Clone, Debug)]
pub struct Exploration {
    ticks: u64,
    findings: Vec<Finding>,
    attempt: Option<Attempt>,
    coverage: Coverage,
    ended_by: Option<Fault>,
}

/// A run that reaches the goal, or failing that the one that got furthest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    reaches_goal: bool,
    ticks: u32,
    replay: Vec<u8>,
}

impl Attempt {
    /// Whether its last tick reaches the goal.
    pub fn reaches_goal(&self) -> bool {
        self.reaches_goal
    }

    /// The replay's length.
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// The bytes of the replay's file.
    pub fn replay(&self) -> &[u8] {
        &self.replay
    }
}

impl Exploration {
    /// One for each distinct fault, in the order in which they were found.
    pub fn findings(&self) -> &[Finding] {
        &self.findings
    }

    /// The best attempt at the [goal](super::Explorer::goal), if there was a goal.
    pub fn attempt(&self) -> Option<&Attempt> {
        self.attempt.as_ref()
    }

    /// What the search saw of the state.
    pub fn coverage(&self) -> &Coverage {
        &self.coverage
    }

    /// The ticks that the search simulated, shrinking aside.
    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// The fault that ended the search early, if one did. No search can go on past a tick that never
    /// ends or that fills the memory, or past a fault that every input meets, so there may be more to
    /// find once that is fixed.
    pub fn ended_by(&self) -> Option<&Fault> {
        self.ended_by.as_ref()
    }
}

pub(super) fn explore(
    case: &Case,
    plan: &Plan,
    effort: Effort,
    show: &mut dyn FnMut(Progress),
) -> Result<Exploration> {
    let game = case.game_with_goal.as_ref().unwrap_or(&case.game);
    let mut states = 0;
    let Searched { results, ended_by } = guarded_search(game, plan, &mut |progress| {
        states = progress.states;
        show(progress);
    })?;

    if !results.failures.is_empty() || results.goal.is_some() {
        show(Progress {
            phase: Phase::Shrinking,
            ticks: results.ticks,
            states,
            faults: results.failures.len(),
        });
    }
    let mut findings = Vec::new();
    for failure in &results.failures {
        let finding = Finding::of(case, failure, effort);
        findings.push(finding.or_else(|error| without_inputs(case, failure, &error))?);
    }
    Ok(Exploration {
        ticks: results.ticks,
        findings,
        attempt: best_attempt(case, &results, effort)?,
        coverage: Coverage::new(results.coverage),
        ended_by,
    })
}

/// A fault that cannot be recorded is reported all the same, with a replay of no ticks.
fn without_inputs(case: &Case, failure: &Failure, error: &Error) -> Result<Finding> {
    let mut fault = failure.fault.clone();
    fault.message += &format!(" (its inputs could not be recorded: {error})");
    let inputs = Inputs::default();
    Finding::recorded(case, &Failure { fault, inputs })
}

fn best_attempt(case: &Case, results: &Results, effort: Effort) -> Result<Option<Attempt>> {
    let Some(game) = &case.game_with_goal else {
        return Ok(None);
    };
    let mut inputs = match &results.goal {
        Some(inputs) if effort.ticks == 0 => inputs.clone(),
        Some(inputs) => shrinker::shrink(game, inputs, &Target::Goal, effort)?,
        None => results.furthest.clone(),
    };
    let mut replay = case.record(&inputs, None);
    let reaches_goal = results.goal.is_some() && replay.is_ok();
    // Hidden state, or a state that cannot be saved, may stop a recording where the search went on.
    while replay.is_err() && inputs.ticks() > 0 {
        inputs = inputs.first(inputs.ticks() / 2);
        replay = case.record(&inputs, None);
    }
    Ok(Some(Attempt {
        reaches_goal,
        ticks: inputs.ticks(),
        replay: replay?,
    }))
}
