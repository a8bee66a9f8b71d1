//! Looks for faults in a run that is being verified, in the ways in which `explore` finds them.

use super::deep::{Lanes, unsavable};
use crate::fault::{Fault, FaultKind, Inspector};
use crate::input::{Input, Levels};
use crate::panics::catch_fault;
use crate::sim::{Run, Simulation};

/// How many sets of lanes hunt hidden state. Two runs may go through a small `HashMap` in the same
/// order by chance, but a dozen hardly do.
const HUNTS: usize = 4;

pub(super) struct FaultFinder<S: Simulation> {
    inspector: Inspector,
    /// The kind of fault that the replay names, if any.
    expected: Option<FaultKind>,
    /// There are none unless hidden state is expected.
    hunts: Vec<Lanes<'static, S>>,
}

impl<S: Simulation> FaultFinder<S> {
    /// For a run before its first tick.
    pub fn new(start: &Run<S>, expected: Option<FaultKind>) -> tierce_pacing::Result<Self> {
        let mut hunts = Vec::new();
        if expected == Some(FaultKind::HiddenState) {
            for _ in 0..HUNTS {
                hunts.push(Lanes::thorough(start)?);
            }
        }
        Ok(Self {
            inspector: Inspector::new(start),
            expected,
            hunts,
        })
    }

    /// Whether it hunts hidden state, for which it must [`check`](Self::check) every tick.
    pub fn is_hunting(&self) -> bool {
        !self.hunts.is_empty()
    }

    /// Checks a run that has just had this input, or that has not begun.
    pub fn check(&mut self, run: &Run<S>, input: Option<&Levels>) -> Option<Fault> {
        let inspected = catch_fault(|| self.inspector.check_expecting(run, self.expected));
        if let Some(fault) = inspected.unwrap_or_else(Some) {
            return Some(fault);
        }
        let input = input.map(|&levels| Input::from_levels(levels));
        let mut hunts = self.hunts.iter_mut();
        hunts.find_map(|lanes| lanes.find_fault(run, input))
    }

    /// Runs a tick that may be fatal, and all else of the game's code that follows a tick.
    pub fn try_tick(&mut self, run: &mut Run<S>, input: Option<&Levels>) -> Option<Fault> {
        if let Some(levels) = input
            && let Err(panic) = catch_fault(|| run.step_levels(levels))
        {
            return Some(panic);
        }
        if let Some(fault) = self.check(run, input) {
            return Some(fault);
        }
        match catch_fault(|| run.hash().map(|_| run.state().outcome())) {
            Ok(Ok(_)) => None,
            Ok(Err(error)) => Some(unsavable(&error)),
            Err(panic) => Some(panic),
        }
    }
}
