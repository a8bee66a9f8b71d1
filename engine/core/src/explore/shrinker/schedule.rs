//! The order in which the methods are used, and when to stop.

use super::calming::{calm, drop_unused};
use super::cuts::{cut_finely, cut_stretches};
use super::pursuit::Pursuits;
use super::shrinking::Shrinking;
use tierce_pacing::Result;

/// The first cuts are only a quick look for long stretches that do not matter.
const COARSE_PIECES: u32 = 16;
/// Pursuits end after this many rounds in a row that gain next to nothing.
const MOST_STALE_ROUNDS: u32 = 3;

/// For a target that pursuits cannot be used on.
pub(super) fn edit(shrinking: &mut Shrinking) -> Result<()> {
    shrinking.with_share(2, |shrinking| cut_stretches(shrinking, COARSE_PIECES))?;
    shrinking.with_share(2, drop_unused)?;
    polish(shrinking)
}

pub(super) fn pursue_and_edit(shrinking: &mut Shrinking, pursuits: &mut Pursuits) -> Result<()> {
    shrinking.with_share(4, drop_unused)?;
    shrinking.with_share(4, |shrinking| cut_stretches(shrinking, COARSE_PIECES))?;
    let reserve = shrinking.budget.left() / 8;
    let mut stale_rounds = 0;
    let mut last_edited = None;
    while stale_rounds < MOST_STALE_ROUNDS && shrinking.budget.left() > reserve {
        let before = shrinking.best().ticks();
        let found = pursuits.run_round(shrinking.best().clone(), &mut shrinking.budget);
        for inputs in found {
            shrinking.attempt(inputs)?;
        }
        // An edit costs as much as the run is long, so they wait while pursuits gain much.
        if !has_gained(before, shrinking, 5) && last_edited != Some(shrinking.cost()) {
            shrinking.with_share(8, drop_unused)?;
            shrinking.with_share(8, cut_finely)?;
            last_edited = Some(shrinking.cost());
        }
        if has_gained(before, shrinking, 50) {
            stale_rounds = 0;
        } else {
            stale_rounds += 1;
        }
    }
    polish(shrinking)
}

/// Whether the best inputs have lost more than one part in `parts` of the ticks that they had.
fn has_gained(ticks_before: u32, shrinking: &Shrinking, parts: u32) -> bool {
    ticks_before - shrinking.best().ticks() > ticks_before / parts
}

/// Edits until nothing improves. Calmer inputs have longer holds, which allow new cuts.
fn polish(shrinking: &mut Shrinking) -> Result<()> {
    loop {
        let before = shrinking.cost();
        shrinking.with_share(2, calm)?;
        shrinking.with_share(2, cut_finely)?;
        if shrinking.cost() == before {
            return Ok(());
        }
    }
}
