//! Takes inputs apart and puts them together. Ranges are of ticks, counted from 0.

use crate::explore::inputs::{Hold, Inputs};
use crate::input::{CHANNELS, Levels, RELEASED};
use std::ops::Range;

/// The part of the inputs that lies in the range.
pub(super) fn stretch(inputs: &Inputs, range: Range<u32>) -> Inputs {
    let mut stretch = Inputs::default();
    let mut start = 0;
    for hold in inputs.holds() {
        if start >= range.end {
            break;
        }
        let end = start + hold.ticks;
        if end > range.start {
            stretch.push(Hold {
                levels: hold.levels,
                ticks: end.min(range.end).saturating_sub(start.max(range.start)),
            });
        }
        start = end;
    }
    stretch
}

pub(super) fn replaced(inputs: &Inputs, range: Range<u32>, replacement: &Inputs) -> Inputs {
    let mut edited = inputs.first(range.start);
    edited.append(replacement);
    edited.append(&stretch(inputs, range.end..inputs.ticks()));
    edited
}

pub(super) fn without(inputs: &Inputs, range: Range<u32>) -> Inputs {
    replaced(inputs, range, &Inputs::default())
}

pub(super) fn changed(inputs: &Inputs, range: Range<u32>, change: impl Fn(&mut Levels)) -> Inputs {
    let mut replacement = Inputs::default();
    for &(mut hold) in stretch(inputs, range.clone()).holds() {
        change(&mut hold.levels);
        replacement.push(hold);
    }
    replaced(inputs, range, &replacement)
}

/// The ticks of some holds, which are given by their indices.
pub(super) fn ticks_of_holds(inputs: &Inputs, holds: Range<usize>) -> Range<u32> {
    let ticks_before = |index| {
        inputs
            .holds()
            .iter()
            .take(index)
            .map(|hold| hold.ticks)
            .sum()
    };
    ticks_before(holds.start)..ticks_before(holds.end)
}

/// For how many ticks from the start both are the same.
pub(super) fn shared_ticks(one: &Inputs, other: &Inputs) -> u32 {
    let mut shared = 0;
    for (one, other) in one.holds().iter().zip(other.holds()) {
        if one.levels != other.levels {
            break;
        }
        shared += one.ticks.min(other.ticks);
        if one.ticks != other.ticks {
            break;
        }
    }
    shared
}

/// The channels that are ever held.
pub(super) fn used_channels(inputs: &Inputs) -> Vec<usize> {
    let mut strongest = [RELEASED; CHANNELS];
    for hold in inputs.holds() {
        for (strongest, &level) in strongest.iter_mut().zip(&hold.levels.channels) {
            *strongest = level.max(*strongest);
        }
    }
    Vec::from_iter((0..CHANNELS).filter(|&channel| strongest[channel] != RELEASED))
}
