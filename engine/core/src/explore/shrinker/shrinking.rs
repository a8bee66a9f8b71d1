//! Keeps the best inputs so far, and replaces them with any attempt that proves better.

use super::budget::Budget;
use super::cost::Cost;
use super::editing::shared_ticks;
use super::judge::Judge;
use crate::explore::inputs::{Hold, Inputs};
use tierce_pacing::Result;

/// An attempt's last input is held for up to this many more ticks, in case the target comes late.
const MOST_EXTRA_TICKS: u32 = 32;

pub(super) struct Shrinking<'a> {
    pub budget: Budget,
    best: Inputs,
    cost: Cost,
    judge: &'a mut dyn Judge,
    report: &'a mut dyn FnMut(Inputs),
}

impl<'a> Shrinking<'a> {
    /// `report` is given each improvement.
    pub fn new(
        inputs: Inputs,
        budget: Budget,
        judge: &'a mut dyn Judge,
        report: &'a mut dyn FnMut(Inputs),
    ) -> Self {
        Self {
            budget,
            cost: Cost::of(&inputs),
            best: inputs,
            judge,
            report,
        }
    }

    pub fn best(&self) -> &Inputs {
        &self.best
    }

    pub fn cost(&self) -> Cost {
        self.cost
    }

    pub fn has_budget(&self) -> bool {
        !self.budget.is_spent()
    }

    /// Drops whatever follows the target. Returns whether the inputs show it at all.
    pub fn trim(&mut self) -> Result<bool> {
        let Some(ticks) = self
            .judge
            .ticks_to_target(&self.best, 0, &mut self.budget)?
        else {
            return Ok(false);
        };
        self.keep_if_better(self.best.first(ticks));
        Ok(true)
    }

    /// Returns whether the inputs have become the best.
    pub fn attempt(&mut self, mut inputs: Inputs) -> Result<bool> {
        // Making and comparing the inputs takes about a tick's time for each hold.
        self.budget.spend(inputs.holds().len() as u64);
        let could_win = inputs.ticks() < self.best.ticks() || Cost::of(&inputs) < self.cost;
        if !could_win || !self.has_budget() {
            return Ok(false);
        }
        let unchanged = shared_ticks(&inputs, &self.best);
        if let Some(&Hold { levels, .. }) = inputs.holds().last() {
            let room = (self.best.ticks() - inputs.ticks()).saturating_sub(1);
            let ticks = room.min(MOST_EXTRA_TICKS);
            inputs.push(Hold { levels, ticks });
        }
        let ticks = self
            .judge
            .ticks_to_target(&inputs, unchanged, &mut self.budget)?;
        Ok(ticks.is_some_and(|ticks| self.keep_if_better(inputs.first(ticks))))
    }

    /// Lets some work spend no more than one part in `parts` of what is left.
    pub fn with_share(
        &mut self,
        parts: u64,
        work: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        let share = self.budget.left() / parts;
        let reserve = self.budget.left() - share;
        self.budget = Budget::new(share);
        work(self)?;
        self.budget = Budget::new(reserve + self.budget.left());
        Ok(())
    }

    fn keep_if_better(&mut self, inputs: Inputs) -> bool {
        let cost = Cost::of(&inputs);
        if cost >= self.cost {
            return false;
        }
        (self.report)(inputs.clone());
        self.best = inputs;
        self.cost = cost;
        true
    }
}
