//! The cursor that a screen asks for, from one frame to the next.

use crate::input::Cursor;
use crate::platform::Platform;
use std::mem;

#[derive(Default)]
pub(super) struct CursorRequest {
    /// What this frame has asked for.
    pub wanted: Cursor,
    /// What the platform has.
    shown: Cursor,
}

impl CursorRequest {
    /// Passes this frame's wish on if it is a change, and forgets it.
    pub fn apply(&mut self, platform: &mut dyn Platform) {
        let wanted = mem::take(&mut self.wanted);
        if wanted != self.shown {
            platform.set_cursor(&wanted);
            self.shown = wanted;
        }
    }
}
