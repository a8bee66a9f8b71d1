//! The one question that edits ask of a game.

use super::budget::Budget;
use crate::explore::inputs::Inputs;
use tierce_pacing::Result;

pub(super) trait Judge {
    /// After how many of their ticks the inputs show the target from a fresh start, if they do. Their
    /// first `unchanged` ticks are those of the best inputs so far.
    fn ticks_to_target(
        &mut self,
        inputs: &Inputs,
        unchanged: u32,
        budget: &mut Budget,
    ) -> Result<Option<u32>>;
}
