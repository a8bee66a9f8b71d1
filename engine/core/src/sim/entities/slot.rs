//! The place of one entity. The names and order of its fields are part of replays and saves.

use serde::{Deserialize, Serialize};

/// A slot that reaches this generation is never used again, so a generation cannot wrap.
pub(super) const RETIRED: u32 = u32::MAX;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Slot<T> {
    /// How many entities have been removed from this slot.
    pub generation: u32,
    pub value: Option<T>,
}

impl<T> Slot<T> {
    /// Whether the next entity may be put here.
    pub fn is_free(&self) -> bool {
        self.value.is_none() && self.generation != RETIRED
    }
}
