//! What the shrinker is asked, and the guard under which it works.

use super::budget::Budget;
use super::judge::Judge;
use super::judges::{HiddenStateJudge, ProcessJudge, StopJudge};
use super::pursuit::Pursuits;
use super::schedule::{edit, pursue_and_edit};
use super::shrinking::Shrinking;
use super::target::Target;
use crate::explore::inputs::Inputs;
use crate::explore::subject::Game;
use crate::explore::trial::guarded_trial;
use crate::fault::FaultKind;
use crate::guard::{CAN_KILL, Limits, PATIENCE, Pulse, guarded_within, is_runaway};
use std::sync::Arc;
use tierce_pacing::Result;

/// The budget for attempts in processes of their own lies between about one second and twenty.
const LEAST_FOR_PROCESSES: u64 = 10_000_000;
const MOST_FOR_PROCESSES: u64 = 200_000_000;
/// A tick is taken to cost as much again for every so many bytes of its state.
const BYTES_A_TICK: usize = 1024;
/// The checks of a larger state are spread over many ticks, so its ticks cost no more than this.
const MOST_WEIGHT: usize = 32;

/// However large the budget, inputs get no more than this, and so much more for each of their ticks.
/// That keeps the many short findings of a search to a few seconds each.
const LEAST_CEILING: u64 = 8_000_000;
const CEILING_A_TICK: u64 = 12_000;

/// Each pursuit keeps about a hundred clones of the state, and four may run at once.
const PURSUITS_MEMORY_BYTES: u64 = 1 << 30;

/// How much work the shrinker may do.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Effort {
    /// The budget of simulated ticks. A tick of a large state counts as several, and so does other
    /// work, so that a budget takes about the same time in any game.
    pub ticks: u64,
    /// It changes only how long the work takes.
    pub threads: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Methods {
    Edits,
    PursuitsAndEdits,
}

/// The shortest, and then the calmest, inputs that it finds whose last tick shows the target. If
/// `inputs` do not show it, they come back as they are.
pub(crate) fn shrink(
    game: &Arc<dyn Game>,
    inputs: &Inputs,
    target: &Target,
    effort: Effort,
) -> Result<Inputs> {
    let mut best = inputs.clone();
    let kind = match target {
        Target::Fault(fault) if is_runaway(fault) => {
            return shrink_runaway(game, inputs, target, effort);
        }
        Target::Fault(fault) => Some(fault.kind),
        Target::Goal => None,
    };
    // A pursuit clones the state all the time, which misses the one and is slow with the other.
    let can_pursue = !matches!(kind, Some(FaultKind::HiddenState | FaultKind::Growth));
    if can_pursue {
        let methods = Methods::PursuitsAndEdits;
        let has_finished = shrink_guarded(game, &mut best, target, effort, methods)?;
        if has_finished || !CAN_KILL {
            return Ok(best);
        }
    }
    // Edits stay nearer to the run than pursuits do, so they may not meet the tick that ran away.
    let has_finished = shrink_guarded(game, &mut best, target, effort, Methods::Edits)?;
    if has_finished || !CAN_KILL || kind == Some(FaultKind::HiddenState) {
        return Ok(best);
    }
    edit_in_processes(game, &best, target, effort)
}

/// Returns whether the work came to its end. If an attempt ran away, `best` has what came before.
fn shrink_guarded(
    game: &Arc<dyn Game>,
    best: &mut Inputs,
    target: &Target,
    effort: Effort,
    methods: Methods,
) -> Result<bool> {
    let game = Arc::clone(game);
    let inputs = best.clone();
    let target = target.clone();
    let work = move |pulse: &Pulse, report: &mut dyn FnMut(Inputs)| {
        let game = &*game;
        let ceiling = LEAST_CEILING + CEILING_A_TICK * u64::from(inputs.ticks());
        let weight = weight_of_tick(game, pulse, &inputs)?;
        let budget = Budget::new(effort.ticks.min(ceiling) / weight);
        let mut judge: Box<dyn Judge> = match &target {
            Target::Fault(fault) if fault.kind == FaultKind::HiddenState => {
                Box::new(HiddenStateJudge { game, pulse, fault })
            }
            _ => Box::new(StopJudge::new(game, pulse, &target)),
        };
        let mut shrinking = Shrinking::new(inputs, budget, &mut *judge, report);
        let is_shown = shrinking.trim()?;
        match methods {
            // Hidden state that failed to show may show reliably after an edit.
            Methods::Edits => edit(&mut shrinking),
            Methods::PursuitsAndEdits if is_shown => {
                let mut pursuits = Pursuits::new(game, pulse, &target, effort.threads);
                pursue_and_edit(&mut shrinking, &mut pursuits)
            }
            Methods::PursuitsAndEdits => Ok(()),
        }
    };
    let mut limits = Limits::for_one_run(PATIENCE);
    if methods == Methods::PursuitsAndEdits {
        limits.memory_bytes = PURSUITS_MEMORY_BYTES;
    }
    Ok(guarded_within(limits, work, |better| *best = better)?.is_ok())
}

/// As how many ticks of the budget one tick counts, judging by the state half way through the run.
fn weight_of_tick(game: &dyn Game, pulse: &Pulse, inputs: &Inputs) -> Result<u64> {
    let mut subject = game.start(pulse)?;
    subject.play(&inputs.first(inputs.ticks() / 2));
    let bytes = subject.save().map_or(0, |saved| saved.size());
    Ok(MOST_WEIGHT.min(1 + bytes / BYTES_A_TICK) as u64)
}

fn shrink_runaway(
    game: &Arc<dyn Game>,
    inputs: &Inputs,
    target: &Target,
    effort: Effort,
) -> Result<Inputs> {
    if !CAN_KILL {
        return Ok(inputs.clone());
    }
    let best = edit_in_processes(game, inputs, target, effort)?;
    if best == *inputs {
        return Ok(best);
    }
    // The tick may have been merely slow.
    let trial = guarded_trial(game, &best, PATIENCE)?;
    if trial.stop.is_some_and(|stop| target.is_shown_by(&stop)) {
        return Ok(best.first(trial.ticks));
    }
    Ok(inputs.clone())
}

/// Gives each attempt a process of its own, which is slow, but outlasts any number of runaways.
fn edit_in_processes(
    game: &Arc<dyn Game>,
    inputs: &Inputs,
    target: &Target,
    effort: Effort,
) -> Result<Inputs> {
    let budget = Budget::new(effort.ticks.clamp(LEAST_FOR_PROCESSES, MOST_FOR_PROCESSES));
    let mut judge = ProcessJudge { game, target };
    let mut ignore = |_| {};
    let mut shrinking = Shrinking::new(inputs.clone(), budget, &mut judge, &mut ignore);
    edit(&mut shrinking)?;
    Ok(shrinking.best().clone())
}
