//! Looks for faults in a run that is being verified, in the ways in which `explore` finds them.

use super::deep::{Lanes, unsavable};
use crate::fault::{Fault, FaultKind};
use crate::input::{Input, Levels};
use crate::panics::catch_fault_aloud;
use crate::sim::{Inspector, Run, Simulation};
use tierce_pacing::Result;

/// How many sets of lanes hunt hidden state. Two runs may go through a small `HashMap` in the same
/// order by chance, but a dozen hardly do.
const HUNTS: usize = 4;

pub(super) struct FaultFinder<S: Simulation> {
    inspector: Inspector,
    /// The kind of fault that the replay names, if any.
    expected: Option<FaultKind>,
    hunts: Vec<Lanes<'static, S>>,
    /// Growth that the replay does not name. It is no fault, since a run that ends cannot show that
    /// a state has no bound: the game may only have loaded a large level.
    pub growth: Option<Fault>,
}

impl<S: Simulation> FaultFinder<S> {
    /// For a run before its first tick.
    pub fn new(start: &Run<S>, expected: Option<FaultKind>) -> Self {
        Self {
            inspector: Inspector::new(start),
            expected,
            hunts: Vec::new(),
            growth: None,
        }
    }

    /// Hunts hidden state too, beside a run that has not begun.
    pub fn start_hunting(&mut self, start: &Run<S>) -> Result<()> {
        for _ in 0..HUNTS {
            self.hunts.push(Lanes::thorough(start)?);
        }
        Ok(())
    }

    /// Whether it hunts hidden state, for which it must [`check`](Self::check) every tick.
    pub fn is_hunting(&self) -> bool {
        !self.hunts.is_empty()
    }

    /// Checks a run that has just had this input, or that has not begun.
    pub fn check(&mut self, run: &Run<S>, input: Option<&Levels>) -> Option<Fault> {
        match catch_fault_aloud(|| self.inspect(run)) {
            Ok(Some(fault)) | Err(fault) => return Some(fault),
            Ok(None) => {}
        }
        let input = input.map(|&levels| Input::from_levels(levels));
        let mut hunts = self.hunts.iter_mut();
        hunts.find_map(|lanes| lanes.find_fault(run, input))
    }

    fn inspect(&mut self, run: &Run<S>) -> Option<Fault> {
        let fault = self.inspector.check_expecting(run, self.expected)?;
        if fault.kind != FaultKind::Growth || self.expected == Some(FaultKind::Growth) {
            return Some(fault);
        }
        self.growth = Some(fault);
        self.inspector.allow_growth();
        self.inspector.check_fully(run)
    }

    /// Runs a tick that may be fatal, and checks what it leaves.
    pub fn try_tick(&mut self, run: &mut Run<S>, input: Option<&Levels>) -> Option<Fault> {
        if let Some(levels) = input
            && let Err(panic) = catch_fault_aloud(|| run.step_levels(levels))
        {
            return Some(panic);
        }
        self.check_last_state(run, input)
    }

    /// As [`check`](Self::check), and runs the game's code that ends a replay too.
    pub fn check_last_state(&mut self, run: &Run<S>, input: Option<&Levels>) -> Option<Fault> {
        let fault = self.check(run, input);
        // A state may show two faults, of which the one that the replay names is reported.
        if fault.is_some() && self.expected != Some(FaultKind::Panic) {
            return fault;
        }
        match catch_fault_aloud(|| run.hash().map(|_| run.state().outcome())) {
            Ok(Ok(_)) => fault,
            Ok(Err(error)) => Some(unsavable(&error)),
            Err(panic) => Some(panic),
        }
    }
}
