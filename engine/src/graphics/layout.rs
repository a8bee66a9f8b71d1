//! How the logical picture is fitted into a window.

use glam::{Affine2, Mat2, Vec2, vec2};

/// How a picture grows to fill a window.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Scaling {
    /// As large as fits, keeping its aspect, with black bars.
    #[default]
    Fit,
    /// As `Fit`, but by a whole factor where one fits, for pixel art.
    Integer,
    /// Over the whole window, whatever that does to its aspect.
    Stretch,
}

/// A logical size, and how it is fitted into any number of pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    /// Upright, and on its side.
    sizes: [Vec2; 2],
    scaling: Scaling,
    turns: u8,
}

impl Layout {
    /// A picture of this logical size. Sides are kept between 1 and 8192.
    pub fn new(width: u32, height: u32) -> Self {
        let size = Vec2::from([width, height].map(|side| side.clamp(1, 8192) as f32));
        Self {
            sizes: [size; 2],
            scaling: Scaling::Fit,
            turns: 0,
        }
    }

    /// Another logical size for when the picture is turned on its side, so that it can fill a
    /// vertical monitor. [`Canvas::size`](super::Canvas::size) tells which is in use.
    #[must_use]
    pub fn sideways(self, width: u32, height: u32) -> Self {
        Self {
            sizes: [self.sizes[0], Self::new(width, height).size()],
            ..self
        }
    }

    /// Chooses the scaling.
    #[must_use]
    pub fn scaling(self, scaling: Scaling) -> Self {
        Self { scaling, ..self }
    }

    /// Turns the picture clockwise by quarters, for a monitor on its side.
    #[must_use]
    pub fn turned(self, quarter_turns: u8) -> Self {
        Self {
            turns: quarter_turns % 4,
            ..self
        }
    }

    pub(crate) fn turned_more(self, quarter_turns: u8) -> Self {
        self.turned(self.turns.wrapping_add(quarter_turns))
    }

    /// The logical size.
    pub fn size(self) -> Vec2 {
        self.sizes[usize::from(self.turns % 2)]
    }

    /// The size as it lies in the window, before scaling.
    pub(crate) fn turned_size(self) -> Vec2 {
        if self.turns % 2 == 1 {
            vec2(self.size().y, self.size().x)
        } else {
            self.size()
        }
    }

    /// From logical coordinates to the pixels of a window this large.
    pub(crate) fn transform(self, pixels: [u32; 2]) -> Affine2 {
        let (window, turned) = (
            Vec2::from(pixels.map(|side| side.max(1) as f32)),
            self.turned_size(),
        );
        let fit = (window / turned).min_element();
        let shown = match self.scaling {
            Scaling::Integer if fit >= 1.0 => turned * fit.floor(),
            Scaling::Fit | Scaling::Integer => (turned * fit).round().max(Vec2::ONE),
            Scaling::Stretch => window,
        };
        let across = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y][usize::from(self.turns)];
        let matrix = Mat2::from_diagonal(shown / turned) * Mat2::from_cols(across, across.perp());
        let center = ((window - shown) / 2.0).floor() + shown / 2.0;
        Affine2::from_mat2_translation(matrix, center - matrix * self.size() / 2.0)
    }
}

/// 640 by 480.
impl Default for Layout {
    fn default() -> Self {
        Self::new(640, 480)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn corners_land_where_each_scaling_and_turn_puts_them() {
        let corners = |layout: Layout| {
            [Vec2::ZERO, layout.size()].map(|point| {
                layout
                    .transform([1000, 500])
                    .transform_point2(point)
                    .to_array()
            })
        };
        let layout = Layout::new(200, 200);
        assert_eq!(corners(layout), [[250.0, 0.0], [750.0, 500.0]]);
        assert_eq!(
            corners(layout.scaling(Scaling::Integer)),
            [[300.0, 50.0], [700.0, 450.0]]
        );
        assert_eq!(
            corners(layout.scaling(Scaling::Stretch)),
            [[0.0, 0.0], [1000.0, 500.0]]
        );
        assert_eq!(
            corners(layout.sideways(100, 200).turned(1)),
            [[1000.0, 0.0], [0.0, 500.0]]
        );
    }
}
