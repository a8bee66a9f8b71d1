//! Hunts hidden state by running the same inputs in several ways, side by side.

use super::{Check, Finding};
use crate::Result;
use crate::input::Input;
use crate::sim::{Run, Simulation, StateHasher};

/// Shows a run to a view, before its first tick and after each.
pub(crate) type Viewing<'a, S> = &'a mut dyn FnMut(&Run<S>) -> Result<()>;

/// The seeking lane takes a detour this often, and for this long. Primes, so that the detours fall
/// at every phase of a game's own cycles.
const SEEK_EVERY: u32 = 53;
const DETOUR: u32 = 7;
const MOST_DIFFERENCES: usize = 8;

pub(super) struct Lanes<'a, S: Simulation> {
    /// In the order in which they are blamed: a fault that upsets a rerun upsets them all.
    lanes: Vec<(Check, Run<S>)>,
    view: Viewing<'a, S>,
    hashers: [StateHasher; 2],
}

impl<'a, S: Simulation> Lanes<'a, S> {
    pub fn new(plain: &Run<S>, view: Viewing<'a, S>) -> Result<Self> {
        let checks = [Check::Rerun, Check::Snapshot, Check::Seek, Check::View];
        let lanes = checks
            .into_iter()
            .map(|check| Ok((check, plain.restart(plain.seed())?)));
        Ok(Self {
            lanes: lanes.collect::<Result<_>>()?,
            view,
            hashers: Default::default(),
        })
    }

    /// Gives every lane the input that `plain` has just had, if any, and compares it with `plain`.
    pub fn check(
        &mut self,
        plain: &Run<S>,
        input: Option<Input<S::Action>>,
    ) -> Result<Option<Finding>> {
        let [plain_hasher, hasher] = &mut self.hashers;
        let expected = plain_hasher.hash(plain.state())?;
        for (check, run) in &mut self.lanes {
            if let Some(input) = input {
                match check {
                    Check::Snapshot => run.restore(&run.snapshot()?)?,
                    Check::Seek if run.ticks().is_multiple_of(SEEK_EVERY) => {
                        let copy = run.clone();
                        (0..DETOUR).for_each(|_| run.step(input));
                        *run = copy;
                    }
                    _ => {}
                }
                run.step(input);
            }
            if *check == Check::View {
                (self.view)(run)?;
            }
            if hasher.hash(run.state())? != expected {
                let differences = plain.tree()?.differences(&run.tree()?, MOST_DIFFERENCES);
                return Ok(Some(Finding {
                    check: *check,
                    tick: plain.ticks(),
                    differences,
                }));
            }
        }
        Ok(None)
    }
}
