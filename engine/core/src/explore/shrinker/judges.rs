//! A [`Judge`] for each way in which a target can show.

use super::budget::{Budget, CLONE_COST, START_COST};
use super::editing::{shared_ticks, stretch};
use super::judge::Judge;
use super::target::Target;
use crate::explore::inputs::Inputs;
use crate::explore::subject::{Game, Stop, Subject};
use crate::explore::trial::guarded_trial;
use crate::fault::Fault;
use crate::guard::{Pulse, is_runaway};
use std::sync::Arc;
use std::time::Duration;
use tierce_pacing::Result;

/// For a target at which a subject stops. It plays only what follows the unchanged ticks, from a
/// clone, and confirms a success from a fresh start.
pub(super) struct StopJudge<'a> {
    game: &'a dyn Game,
    pulse: &'a Pulse,
    target: &'a Target,
    checkpoint: Option<Checkpoint>,
    /// Hidden state can make a clone go another way than its original.
    are_clones_true: bool,
}

/// Edits sweep from the first tick to the last, so one that moves along with them is enough.
struct Checkpoint {
    subject: Box<dyn Subject>,
    played: Inputs,
}

impl<'a> StopJudge<'a> {
    pub fn new(game: &'a dyn Game, pulse: &'a Pulse, target: &'a Target) -> Self {
        Self {
            game,
            pulse,
            target,
            checkpoint: None,
            are_clones_true: true,
        }
    }

    fn start(&self, budget: &mut Budget) -> Result<Box<dyn Subject>> {
        budget.spend(START_COST);
        self.pulse.beat();
        self.game.start(self.pulse)
    }

    fn finish(
        &self,
        subject: &mut dyn Subject,
        inputs: &Inputs,
        budget: &mut Budget,
    ) -> Option<u32> {
        let start = subject.ticks();
        let stop = subject.play(&stretch(inputs, start..inputs.ticks()));
        budget.spend(subject.ticks() - start);
        self.target.is_shown_by(&stop?).then_some(subject.ticks())
    }

    /// A clone that has played the unchanged ticks, or `None` if they stop it.
    fn clone_at(
        &mut self,
        inputs: &Inputs,
        unchanged: u32,
        budget: &mut Budget,
    ) -> Result<Option<Box<dyn Subject>>> {
        let is_on_the_way = |played: &Inputs| shared_ticks(played, inputs) == played.ticks();
        let mut checkpoint = match self.checkpoint.take() {
            Some(checkpoint) if is_on_the_way(&checkpoint.played) => checkpoint,
            _ => Checkpoint {
                subject: self.start(budget)?,
                played: Inputs::default(),
            },
        };
        let more = stretch(inputs, checkpoint.played.ticks()..unchanged);
        budget.spend(u64::from(more.ticks()) + CLONE_COST);
        if checkpoint.subject.play(&more).is_some() {
            return Ok(None);
        }
        checkpoint.played.append(&more);
        let clone = checkpoint.subject.duplicate();
        self.checkpoint = Some(checkpoint);
        Ok(Some(clone))
    }
}

impl Judge for StopJudge<'_> {
    fn ticks_to_target(
        &mut self,
        inputs: &Inputs,
        unchanged: u32,
        budget: &mut Budget,
    ) -> Result<Option<u32>> {
        /// The checkpoint stays this far behind an edit, since the next may begin a little earlier.
        const MARGIN: u32 = 32;

        self.pulse.beat();
        let mut from_clone = None;
        if self.are_clones_true
            && unchanged > MARGIN
            && let Some(mut clone) = self.clone_at(inputs, unchanged - MARGIN, budget)?
        {
            from_clone = self.finish(&mut *clone, inputs, budget);
            if from_clone.is_none() {
                return Ok(None);
            }
        }
        let mut fresh = self.start(budget)?;
        let from_start = self.finish(&mut *fresh, inputs, budget);
        if from_clone.is_some() && from_clone != from_start {
            self.are_clones_true = false;
        }
        Ok(from_start)
    }
}

/// For hidden state, which may show only by chance, as the order of a `HashMap` does.
pub(super) struct HiddenStateJudge<'a> {
    pub game: &'a dyn Game,
    pub pulse: &'a Pulse,
    pub fault: &'a Fault,
}

impl Judge for HiddenStateJudge<'_> {
    fn ticks_to_target(
        &mut self,
        inputs: &Inputs,
        _: u32,
        budget: &mut Budget,
    ) -> Result<Option<u32>> {
        /// Inputs that show it half of the time pass this many hunts in a row once in 4,000 attempts.
        const HUNTS: usize = 12;
        /// A hunt's tick is five, with hashes, a clone and a trip through serde.
        const COST_A_TICK: u64 = 40;

        let mut most_ticks = 0;
        for _ in 0..HUNTS {
            self.pulse.beat();
            let mut subject = self.game.start(self.pulse)?;
            let found = subject.hunt_hidden_state(inputs);
            budget.spend(START_COST + COST_A_TICK * u64::from(subject.ticks()));
            if !found.is_some_and(|found| found.is_same_bug(self.fault)) {
                return Ok(None);
            }
            most_ticks = most_ticks.max(subject.ticks());
        }
        Ok(Some(most_ticks))
    }
}

/// For a game whose ticks may run away. Each attempt has a process of its own.
pub(super) struct ProcessJudge<'a> {
    pub game: &'a Arc<dyn Game>,
    pub target: &'a Target,
}

impl Judge for ProcessJudge<'_> {
    fn ticks_to_target(
        &mut self,
        inputs: &Inputs,
        _: u32,
        budget: &mut Budget,
    ) -> Result<Option<u32>> {
        /// A tick that takes this long counts as a runaway.
        const PATIENCE: Duration = Duration::from_millis(50);
        /// That wait, and starting a process, in the ticks of a small game that take as long.
        const WAIT_COST: u64 = 500_000;
        const PROCESS_COST: u64 = 30_000;
        /// The pulse beats before each tick, and the state's size is not known.
        const COST_A_TICK: u64 = 4;

        let trial = guarded_trial(self.game, inputs, PATIENCE)?;
        budget.spend(PROCESS_COST + COST_A_TICK * u64::from(trial.ticks));
        let Some(stop) = trial.stop else {
            return Ok(None);
        };
        if matches!(&stop, Stop::Fault(fault) if is_runaway(fault)) {
            budget.spend(WAIT_COST);
        }
        Ok(self.target.is_shown_by(&stop).then_some(trial.ticks))
    }
}
