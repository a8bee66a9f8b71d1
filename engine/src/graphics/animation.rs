//! Frames of a sprite sheet.

use crate::sim::math::Rect;
use glam::vec2;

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
    /// A loop of `frames` frames in a row, starting with the region `first`.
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
    pub fn columns(self, columns: u32) -> Self {
        Self {
            columns: columns.max(1),
            ..self
        }
    }

    /// Stays on the last frame instead of looping.
    #[must_use]
    pub fn once(self) -> Self {
        Self {
            looping: false,
            ..self
        }
    }

    /// The [region](super::Sprite::region) to show this many ticks after the start.
    pub fn frame(self, ticks: u32) -> Rect {
        let step = ticks / self.ticks_per_frame;
        let frame = if self.looping {
            step % self.frames
        } else {
            step.min(self.frames - 1)
        };
        let shift =
            vec2((frame % self.columns) as f32, (frame / self.columns) as f32) * self.first.size();
        Rect {
            min: self.first.min + shift,
            max: self.first.max + shift,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn frames_wrap_into_rows_and_loop_or_stop() {
        let walk = Animation::new(Rect::new(8.0, 0.0, 16.0, 10.0), 3, 5).columns(2);
        let corners = [4, 5, 10, 15].map(|ticks| walk.frame(ticks).min.to_array());
        assert_eq!(corners, [[8.0, 0.0], [24.0, 0.0], [8.0, 10.0], [8.0, 0.0]]);
        assert_eq!(walk.once().frame(999), walk.frame(10));
    }
}
