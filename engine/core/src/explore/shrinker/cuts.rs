//! Edits that make the inputs shorter.

use super::editing::{ticks_of_holds, without};
use super::shrinking::Shrinking;
use tierce_pacing::Result;

/// The most holds in a row that are cut as one. A detour through a menu takes about as many.
const LONGEST_DETOUR: usize = 8;
/// How many holds apart two may be that undo each other.
const WIDEST_PAIR: usize = 6;

/// Cuts halves, then quarters and so on, until the inputs would be in more than `most_pieces`.
pub(super) fn cut_stretches(shrinking: &mut Shrinking, most_pieces: u32) -> Result<()> {
    let mut width = shrinking.best().ticks().div_ceil(2);
    while width > 0 && shrinking.best().ticks() / width <= most_pieces {
        let mut start = 0;
        while start < shrinking.best().ticks() && shrinking.has_budget() {
            if !shrinking.attempt(without(shrinking.best(), start..start + width))? {
                start += width;
            }
        }
        width /= 2;
    }
    Ok(())
}

/// Makes every kind of cut once, from the coarsest to the finest.
pub(super) fn cut_finely(shrinking: &mut Shrinking) -> Result<()> {
    let holds = shrinking.best().holds().len() as u32;
    cut_stretches(shrinking, holds.max(8))?;
    for_each_hold(shrinking, cut_detour)?;
    for_each_hold(shrinking, shorten_hold)?;
    for_each_hold(shrinking, shorten_pair)
}

/// Repeats an edit at each hold for as long as it succeeds.
fn for_each_hold(
    shrinking: &mut Shrinking,
    edit: fn(&mut Shrinking, usize) -> Result<bool>,
) -> Result<()> {
    let mut index = 0;
    while index < shrinking.best().holds().len() && shrinking.has_budget() {
        if !edit(shrinking, index)? {
            index += 1;
        }
    }
    Ok(())
}

fn cut_detour(shrinking: &mut Shrinking, first: usize) -> Result<bool> {
    let holds_left = shrinking.best().holds().len() - first;
    for holds in 1..=LONGEST_DETOUR.min(holds_left) {
        let detour = ticks_of_holds(shrinking.best(), first..first + holds);
        if shrinking.attempt(without(shrinking.best(), detour))? {
            return Ok(true);
        }
    }
    Ok(false)
}

fn shorten_hold(shrinking: &mut Shrinking, index: usize) -> Result<bool> {
    let hold = ticks_of_holds(shrinking.best(), index..index + 1);
    let mut cut = hold.end - hold.start - 1;
    while cut > 0 {
        if shrinking.attempt(without(shrinking.best(), hold.end - cut..hold.end))? {
            return Ok(true);
        }
        cut /= 2;
    }
    Ok(false)
}

/// Takes as much from a later hold as from this one, since the two may undo each other.
fn shorten_pair(shrinking: &mut Shrinking, first: usize) -> Result<bool> {
    let holds = shrinking.best().holds().len();
    let one = ticks_of_holds(shrinking.best(), first..first + 1);
    for second in first + 1..holds.min(first + 1 + WIDEST_PAIR) {
        let other = ticks_of_holds(shrinking.best(), second..second + 1);
        let cut = one.len().min(other.len()) as u32;
        let shorter = without(shrinking.best(), other.end - cut..other.end);
        if shrinking.attempt(without(&shorter, one.end - cut..one.end))? {
            return Ok(true);
        }
    }
    Ok(false)
}
