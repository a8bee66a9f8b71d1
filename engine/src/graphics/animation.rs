//! Frames of a sprite sheet.

use glam::vec2;
use tierce_core::math::Rect;

/// Frames laid out in a sprite sheet. It holds no time of its own, so it follows any seek.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Animation {
    first: Rect,
    frames: u32,
    ticks_per_frame: u32,
    columns: u32,
    looping: bool,
}

impl Animation {
    /// A loop of `frames` frames in a row, starting with the region `first`. A count of zero is
    /// taken as one.
    pub fn new(first: Rect, frames: u32, ticks_per_frame: u32) -> Self {
        let frames = frames.max(1);
        Self {
            first,
            frames,
            ticks_per_frame: ticks_per_frame.max(1),
            columns: frames,
            looping: true,
        }
    }

    /// Goes on in the row below after this many frames.
    #[must_use]
    pub fn columns(mut self, columns: u32) -> Self {
        self.columns = columns.max(1);
        self
    }

    /// Stays on the last frame instead of looping.
    #[must_use]
    pub fn once(mut self) -> Self {
        self.looping = false;
        self
    }

    /// The [region](crate::graphics::Sprite::region) to show this many ticks after the start.
    pub fn frame(self, ticks: u32) -> Rect {
        let frames_passed = ticks / self.ticks_per_frame;
        let index = if self.looping {
            frames_passed % self.frames
        } else {
            frames_passed.min(self.frames - 1)
        };
        let column = index % self.columns;
        let row = index / self.columns;
        let offset = vec2(column as f32, row as f32) * self.first.size();
        Rect {
            min: self.first.min + offset,
            max: self.first.max + offset,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIRST: Rect = Rect::new(8.0, 0.0, 16.0, 10.0);

    #[test]
    fn frames_wrap_into_rows_and_loop_or_stop() {
        let walk = Animation::new(FIRST, 3, 5).columns(2);
        assert_eq!(walk.frame(4).min, vec2(8.0, 0.0));
        assert_eq!(walk.frame(5).min, vec2(24.0, 0.0));
        assert_eq!(walk.frame(10).min, vec2(8.0, 10.0));
        assert_eq!(walk.frame(15).min, vec2(8.0, 0.0));
        assert_eq!(walk.once().frame(999), walk.frame(10));
    }

    #[test]
    fn counts_of_zero_give_a_still_picture() {
        let still = Animation::new(FIRST, 0, 0).columns(0);
        assert_eq!(still.frame(u32::MAX), FIRST);
        assert_eq!(still.once().frame(u32::MAX), FIRST);
    }
}
