//! Hunts hidden state by running the same inputs in several ways, side by side. Each way is a lane.

use super::report::{Check, Finding};
use super::snapshots::pass_through_serde;
use crate::input::Input;
use crate::sim::{Run, Simulation};
use crate::value::{StateHasher, Tree};
use tierce_pacing::Result;

/// Shows a run to a view, before its first tick and after each.
pub(crate) type Viewing<'a, S> = &'a mut dyn FnMut(&Run<S>) -> Result<()>;

/// In the order in which they are blamed: a fault that upsets a rerun upsets them all.
const CHECKS: [Check; 4] = [Check::Rerun, Check::Snapshot, Check::Seek, Check::View];
/// The seeking lane takes a detour this often, and for this long. Primes, so that the detours fall
/// at every phase of a game's own cycles.
const TICKS_BETWEEN_DETOURS: u32 = 53;
const DETOUR_TICKS: u32 = 7;
/// How many fields a finding shows.
const MOST_DIFFERENCES: usize = 8;

pub(super) struct Lanes<'a, S: Simulation> {
    lanes: Vec<Lane<S>>,
    view: Viewing<'a, S>,
    plain_hasher: StateHasher,
    lane_hasher: StateHasher,
}

impl<'a, S: Simulation> Lanes<'a, S> {
    pub fn new(plain: &Run<S>, view: Viewing<'a, S>) -> Result<Self> {
        let mut lanes = Vec::new();
        for check in CHECKS {
            let run = plain.restart(plain.seed())?;
            lanes.push(Lane { check, run });
        }
        Ok(Self {
            lanes,
            view,
            plain_hasher: StateHasher::default(),
            lane_hasher: StateHasher::default(),
        })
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
            if lane.check == Check::View {
                (self.view)(&lane.run)?;
            }
            if lane.run.hash_parts(&mut self.lane_hasher)? != expected {
                return Ok(Some(lane.compare_with(plain)?));
            }
        }
        Ok(None)
    }
}

struct Lane<S: Simulation> {
    check: Check,
    run: Run<S>,
}

impl<S: Simulation> Lane<S> {
    fn step(&mut self, input: Input<S::Action>, hasher: &mut StateHasher) -> Result<()> {
        let is_detour_due = self.run.ticks().is_multiple_of(TICKS_BETWEEN_DETOURS);
        match self.check {
            Check::Snapshot => pass_through_serde(&mut self.run, hasher)?,
            Check::Seek if is_detour_due => self.take_detour(input)?,
            _ => {}
        }
        self.run.step(input);
        Ok(())
    }

    /// Runs ahead, and returns to a copy made before that. Either `clone` or `clone_from` may be written
    /// by hand and miss a field, so the detours use them in turn.
    fn take_detour(&mut self, input: Input<S::Action>) -> Result<()> {
        let detour = self.run.ticks() / TICKS_BETWEEN_DETOURS;
        let copy = if detour.is_multiple_of(2) {
            self.run.clone()
        } else {
            // In a fresh run, a missed field does not have the right value already.
            let mut fresh = self.run.restart(self.run.seed())?;
            fresh.clone_from(&self.run);
            fresh
        };
        for _ in 0..DETOUR_TICKS {
            self.run.step(input);
        }
        self.run = copy;
        Ok(())
    }

    fn compare_with(&self, plain: &Run<S>) -> Result<Finding> {
        let expected = Tree::of(plain.state())?;
        let found = Tree::of(self.run.state())?;
        Ok(Finding {
            check: self.check,
            tick: plain.ticks(),
            differences: expected.differences(&found, MOST_DIFFERENCES),
        })
    }
}
