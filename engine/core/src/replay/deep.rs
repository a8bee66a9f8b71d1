//! Hunts hidden state by running the same inputs in several ways, side by side. Each way is a lane.

use super::report::{Check, Finding, part_of};
use super::snapshots::pass_through_serde;
use crate::fault::{Fault, FaultKind};
use crate::input::Input;
use crate::panics::catch_fault;
use crate::sim::{Run, Simulation};
use crate::value::{Difference, StateHasher, Tree, suspects_in};
use tierce_pacing::{Error, Result};

/// Shows a run to a view, before its first tick and after each.
pub(crate) type Viewing<'a, S> = &'a mut dyn FnMut(&Run<S>) -> Result<()>;

/// In the order in which they are blamed: a fault that upsets a rerun upsets them all.
const CHECKS: [Check; 4] = [Check::Rerun, Check::Snapshot, Check::Seek, Check::View];
/// For a long run. Primes, so that the detours fall at every phase of a game's own cycles.
const OCCASIONAL_DETOURS: Detours = Detours {
    spacing: 53,
    ticks: 7,
};
/// For a short run, in which what escapes a clone may be there for one tick only.
const CONSTANT_DETOURS: Detours = Detours {
    spacing: 1,
    ticks: 1,
};
/// How many fields a finding shows.
const MOST_DIFFERENCES: usize = 8;
/// How many fields it names as likely causes.
const MOST_CAUSES: usize = 3;

/// How often the seeking lane runs ahead, and for how long.
#[derive(Clone, Copy)]
struct Detours {
    spacing: u32,
    ticks: u32,
}

pub(crate) struct Lanes<'a, S: Simulation> {
    lanes: Vec<Lane<S>>,
    view: Option<Viewing<'a, S>>,
    plain_hasher: StateHasher,
    lane_hasher: StateHasher,
}

impl<'a, S: Simulation> Lanes<'a, S> {
    /// Lanes beside a run that has not begun.
    pub fn new(plain: &Run<S>, view: Viewing<'a, S>) -> Result<Self> {
        Self::beside(plain, OCCASIONAL_DETOURS, Some(view))
    }

    /// Lanes with no view, which seek on every tick. The run may have begun.
    pub fn thorough(plain: &Run<S>) -> Result<Self> {
        Self::beside(plain, CONSTANT_DETOURS, None)
    }

    fn beside(plain: &Run<S>, detours: Detours, view: Option<Viewing<'a, S>>) -> Result<Self> {
        let mut lane_hasher = StateHasher::default();
        let mut lanes = Vec::new();
        for check in CHECKS {
            if check == Check::View && view.is_none() {
                continue;
            }
            let run = if plain.ticks() == 0 {
                plain.restart(plain.seed())?
            } else {
                // A clone alone might share something with `plain`.
                let mut copy = plain.clone();
                pass_through_serde(&mut copy, &mut lane_hasher)?;
                copy
            };
            lanes.push(Lane {
                check,
                run,
                detours,
                misread: None,
            });
        }
        Ok(Self {
            lanes,
            view,
            plain_hasher: StateHasher::default(),
            lane_hasher,
        })
    }

    /// As [`check`](Self::check), but whatever goes wrong in a lane is a fault. `plain` has got
    /// through the tick, so a panic in a lane is a sign of hidden state too.
    pub fn find_fault(&mut self, plain: &Run<S>, input: Option<Input<S::Action>>) -> Option<Fault> {
        match catch_fault(|| self.check(plain, input)) {
            Ok(Ok(finding)) => finding.map(|finding| finding.to_fault()),
            Ok(Err(error)) => Some(unsavable(&error)),
            Err(panic) => {
                let message = format!("a run that was saved or cloned goes another way: {panic}");
                Some(Fault::new(FaultKind::HiddenState, message, panic.place))
            }
        }
    }

    /// Gives every lane the input that `plain` has just had, if any, and compares it with `plain`.
    pub fn check(
        &mut self,
        plain: &Run<S>,
        input: Option<Input<S::Action>>,
    ) -> Result<Option<Finding>> {
        let expected = plain.hash_parts(&mut self.plain_hasher)?;
        for lane in &mut self.lanes {
            if let Some(input) = input {
                lane.step(input, &mut self.lane_hasher)?;
            }
            if lane.check == Check::View
                && let Some(view) = &mut self.view
            {
                view(&lane.run)?;
            }
            if lane.run.hash_parts(&mut self.lane_hasher)? != expected {
                return Ok(Some(lane.compare_with(plain)?));
            }
        }
        Ok(None)
    }
}

/// The fault of a state that serde cannot write, or cannot read back.
pub(crate) fn unsavable(error: &Error) -> Fault {
    Fault::new(FaultKind::HiddenState, error.to_string(), "saving")
}

struct Lane<S: Simulation> {
    check: Check,
    run: Run<S>,
    detours: Detours,
    /// Where the state that was restored for the last tick differed from the one that was saved.
    misread: Option<Difference>,
}

impl<S: Simulation> Lane<S> {
    fn step(&mut self, input: Input<S::Action>, hasher: &mut StateHasher) -> Result<()> {
        let is_detour_due = self.run.ticks().is_multiple_of(self.detours.spacing);
        match self.check {
            Check::Snapshot => self.misread = pass_through_serde(&mut self.run, hasher)?,
            Check::Seek if is_detour_due => self.take_detour(input)?,
            _ => {}
        }
        self.run.step(input);
        Ok(())
    }

    /// Runs ahead, and returns to a copy made before that. Either `clone` or `clone_from` may be written
    /// by hand and miss a field, so the detours use them in turn.
    fn take_detour(&mut self, input: Input<S::Action>) -> Result<()> {
        let detour = self.run.ticks() / self.detours.spacing;
        let copy = if detour.is_multiple_of(2) {
            self.run.clone()
        } else {
            // In a fresh run, a missed field does not have the right value already.
            let mut fresh = self.run.restart(self.run.seed())?;
            fresh.clone_from(&self.run);
            fresh
        };
        for _ in 0..self.detours.ticks {
            self.run.step(input);
        }
        self.run = copy;
        Ok(())
    }

    fn compare_with(&self, plain: &Run<S>) -> Result<Finding> {
        let expected = Tree::of(plain.state())?;
        let found = Tree::of(self.run.state())?;
        let differences = expected.differences(&found, MOST_DIFFERENCES);
        let causes = match (self.check, &self.misread) {
            (Check::Snapshot, Some(misread)) => vec![describe_misread(misread)],
            (Check::Snapshot, None) => likely_losses(plain.state(), &differences),
            _ => Vec::new(),
        };
        Ok(Finding {
            check: self.check,
            tick: plain.ticks(),
            differences,
            causes,
        })
    }
}

fn describe_misread(misread: &Difference) -> String {
    format!(
        "{} is saved as {} but reads back as {}: make its `Deserialize` undo its `Serialize`, or \
         use `Entities`, `Vec` or `BTreeMap` in place of a collection that changes its order",
        misread.path, misread.first, misread.second
    )
}

/// The fields that may lose something in saving. Those in a part that differs come first.
fn likely_losses<S: Simulation>(state: &S, differences: &[Difference]) -> Vec<String> {
    let mut in_differing_parts = Vec::new();
    let mut elsewhere = Vec::new();
    for suspect in suspects_in(state) {
        let part = part_of(&suspect.path.general);
        if differences.iter().any(|found| part_of(&found.path) == part) {
            in_differing_parts.push(suspect.to_string());
        } else {
            elsewhere.push(suspect.to_string());
        }
    }
    // The others stay in the list, since a loss in one part can show first in another.
    let mut causes = in_differing_parts;
    causes.append(&mut elsewhere);
    causes.truncate(MOST_CAUSES);
    causes
}
