//! Runs a search under a guard, and turns a tick that runs away into a failure like any other.
//!
//! A runaway takes the search's process with it, and all that it knew. But a search is
//! deterministic, so it is run again up to the fatal round, and that round's attempts are then
//! played one by one.

use super::progress::{Phase, Progress};
use super::pulse::TICKS_PER_BEAT;
use super::search::{Failure, Plan, Results, Status, search};
use super::subject::{Game, Stop};
use super::trial::guarded_trial;
use crate::fault::Fault;
use crate::guard::{Cause, PATIENCE, Pulse, Runaway, guarded, is_runaway};
use std::sync::Arc;
use std::time::Duration;
use tierce_pacing::{Error, ErrorKind, Result};

pub(super) struct Searched {
    pub results: Results,
    /// The fault that ended the search early, if one did.
    pub ended_by: Option<Fault>,
}

pub(super) fn guarded_search(
    game: &Arc<dyn Game>,
    plan: &Plan,
    show: &mut dyn FnMut(Progress),
) -> Result<Searched> {
    let mut searcher = Searcher {
        game,
        plan: plan.clone(),
        show,
        patience: PATIENCE,
        last_round: None,
    };
    let mut last_fatal_round = None;
    loop {
        let runaway = match searcher.search(None)? {
            Ok(results) => {
                let blocker = results.failures.last().filter(|_| results.is_blocked);
                let ended_by = blocker.map(|failure| failure.fault.clone());
                return Ok(Searched { results, ended_by });
            }
            Err(runaway) => runaway,
        };
        let fatal_round = searcher.last_round.unwrap_or(0);
        let mut results = searcher.retrace(&runaway)?;
        if let Some(failure) = find_runaway(game, &results)? {
            let ended_by = Some(failure.fault.clone());
            results.failures.push(failure);
            return Ok(Searched { results, ended_by });
        }
        let Some(earlier_round) = last_fatal_round.replace(fatal_round) else {
            // A busy machine may have stalled it, and that must not change the findings.
            continue;
        };
        if earlier_round == fatal_round && searcher.plan.stop_reseeding_at_round.is_none() {
            // No run leads to a state whose generators were altered, and the game may not bear one.
            searcher.plan.stop_reseeding_at_round = Some(fatal_round);
            continue;
        }
        if runaway.cause == Cause::Silence && searcher.patience == PATIENCE {
            // No tick was too slow by itself, but all those between two beats were.
            searcher.patience *= TICKS_PER_BEAT;
            continue;
        }
        if results.failures.is_empty() {
            return Err(untraceable(&runaway));
        }
        let ended_by = Some(runaway.fault());
        return Ok(Searched { results, ended_by });
    }
}

struct Searcher<'a> {
    game: &'a Arc<dyn Game>,
    plan: Plan,
    show: &'a mut dyn FnMut(Progress),
    patience: Duration,
    /// The last round that the latest search began.
    last_round: Option<u64>,
}

impl Searcher<'_> {
    fn search(&mut self, stop_before_round: Option<u64>) -> Result<Result<Results, Runaway>> {
        let game = Arc::clone(self.game);
        let mut plan = self.plan.clone();
        plan.stop_before_round = stop_before_round;
        let phase = match stop_before_round {
            Some(_) => Phase::Retracing,
            None => Phase::Searching,
        };
        self.last_round = None;
        let work =
            move |pulse: &Pulse, send: &mut dyn FnMut(Status)| search(&*game, &plan, pulse, send);
        guarded(self.patience, work, |status: Status| {
            self.last_round = Some(status.round);
            (self.show)(Progress {
                phase,
                ticks: status.ticks,
                states: status.states,
                faults: status.faults,
            });
        })
    }

    /// The results from before the round that ran away.
    fn retrace(&mut self, runaway: &Runaway) -> Result<Results> {
        let mut fatal_round = self.last_round.unwrap_or(0);
        loop {
            if let Ok(results) = self.search(Some(fatal_round))? {
                return Ok(results);
            }
            // A game with hidden state may run away sooner the second time.
            match self.last_round {
                Some(round) if round < fatal_round => fatal_round = round,
                _ => return Err(untraceable(runaway)),
            }
        }
    }
}

fn find_runaway(game: &Arc<dyn Game>, results: &Results) -> Result<Option<Failure>> {
    for inputs in &results.next_attempts {
        let trial = guarded_trial(game, inputs, PATIENCE)?;
        if let Some(Stop::Fault(fault)) = trial.stop
            && is_runaway(&fault)
        {
            return Ok(Some(Failure {
                fault: *fault,
                inputs: inputs.first(trial.ticks),
            }));
        }
    }
    Ok(None)
}

fn untraceable(runaway: &Runaway) -> Error {
    let cause = format!(
        "the search was stopped ({}), but no run shows that when it is played from its start; look \
         for a static, a leak, or a field that serde skips",
        runaway.fault()
    );
    Error::new(ErrorKind::State, cause)
}
