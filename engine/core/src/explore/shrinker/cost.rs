//! Says which of two inputs is the better result.

use crate::explore::inputs::Inputs;
use crate::input::{FULLY_PRESSED, Levels, RELEASED};

/// Less is better. An earlier field outweighs all later ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Cost {
    ticks: u32,
    /// How often a channel changes, or the pointer moves.
    changes: u64,
    /// The ticks for which channels are held partly.
    partly_held: u64,
    /// The ticks for which channels are held at all.
    held: u64,
}

impl Cost {
    pub fn of(inputs: &Inputs) -> Self {
        let mut cost = Self {
            ticks: inputs.ticks(),
            ..Self::default()
        };
        let mut before = &Levels::default();
        for hold in inputs.holds() {
            let now = &hold.levels;
            // Bytes suffice for the counts, and let the loop take many channels at a time.
            let mut changes = u8::from(now.pointer != before.pointer);
            let mut held = 0_u8;
            let mut fully_held = 0_u8;
            for (&level, &level_before) in now.channels.iter().zip(&before.channels) {
                changes += u8::from(level != level_before);
                held += u8::from(level != RELEASED);
                fully_held += u8::from(level == FULLY_PRESSED);
            }
            cost.changes += u64::from(changes);
            cost.partly_held += u64::from(held - fully_held) * u64::from(hold.ticks);
            cost.held += u64::from(held) * u64::from(hold.ticks);
            before = now;
        }
        cost
    }
}
