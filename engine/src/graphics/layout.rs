//! How the logical picture is fitted into a window.

use super::image::LONGEST_SIDE;
use glam::{Affine2, Mat2, Vec2, vec2};

/// Where the picture's x axis points in the window after each number of quarter turns.
const X_AXES: [Vec2; 4] = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];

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
    upright_size: Vec2,
    sideways_size: Vec2,
    tall_size: Vec2,
    scaling: Scaling,
    /// From 0 to 3.
    quarter_turns: u8,
}

impl Layout {
    /// A picture of this logical size. Sides are kept between 1 and 8192.
    pub fn new(width: u32, height: u32) -> Self {
        let size = clamped_size(width, height);
        Self {
            upright_size: size,
            sideways_size: size,
            tall_size: size,
            scaling: Scaling::Fit,
            quarter_turns: 0,
        }
    }

    /// Another logical size for when the picture is turned on its side, so that it can fill a
    /// vertical monitor. [`Canvas::size`](crate::graphics::Canvas::size) tells which is in use.
    #[must_use]
    pub fn sideways(mut self, width: u32, height: u32) -> Self {
        self.sideways_size = clamped_size(width, height);
        self
    }

    /// Another logical size for an upright picture in a window that is taller than it is wide, as
    /// on a phone. [`Canvas::size`](crate::graphics::Canvas::size) tells which is in use.
    #[must_use]
    pub fn tall(mut self, width: u32, height: u32) -> Self {
        self.tall_size = clamped_size(width, height);
        self
    }

    /// Takes the size that suits a window of this many pixels.
    pub(crate) fn in_window(mut self, pixels: [u32; 2]) -> Self {
        let [width, height] = pixels;
        if height > width {
            self.upright_size = self.tall_size;
        }
        self
    }

    /// Chooses the scaling.
    #[must_use]
    pub fn scaling(self, scaling: Scaling) -> Self {
        Self { scaling, ..self }
    }

    /// Turns the picture clockwise by quarters, for a monitor on its side.
    #[must_use]
    pub fn turned(mut self, quarter_turns: u8) -> Self {
        self.quarter_turns = quarter_turns % 4;
        self
    }

    /// Adds to the turns that it has.
    pub(crate) fn turned_more(self, quarter_turns: u8) -> Self {
        self.turned(self.quarter_turns.wrapping_add(quarter_turns))
    }

    /// The logical size.
    pub fn size(self) -> Vec2 {
        if self.is_sideways() {
            self.sideways_size
        } else {
            self.upright_size
        }
    }

    /// The size as it lies in the window, before scaling.
    pub(crate) fn turned_size(self) -> Vec2 {
        let size = self.size();
        if self.is_sideways() {
            vec2(size.y, size.x)
        } else {
            size
        }
    }

    /// From logical coordinates to the pixels of a window this large.
    pub(crate) fn transform(self, pixels: [u32; 2]) -> Affine2 {
        let [width, height] = pixels;
        let window = vec2(width.max(1) as f32, height.max(1) as f32);
        let shown = self.shown_size(window);

        let x_axis = X_AXES[usize::from(self.quarter_turns)];
        let rotation = Mat2::from_cols(x_axis, x_axis.perp());
        let scale = Mat2::from_diagonal(shown / self.turned_size());
        let matrix = scale * rotation;

        // The bars are whole pixels wide, which keeps the picture on the pixel grid.
        let bars = ((window - shown) / 2.0).floor();
        let center = bars + shown / 2.0;
        Affine2::from_mat2_translation(matrix, center - matrix * self.size() / 2.0)
    }

    /// How many of the window's pixels the picture covers.
    fn shown_size(self, window: Vec2) -> Vec2 {
        let picture = self.turned_size();
        let largest_factor = (window / picture).min_element();
        match self.scaling {
            Scaling::Integer if largest_factor >= 1.0 => picture * largest_factor.floor(),
            Scaling::Fit | Scaling::Integer => (picture * largest_factor).round().max(Vec2::ONE),
            Scaling::Stretch => window,
        }
    }

    fn is_sideways(self) -> bool {
        self.quarter_turns % 2 == 1
    }
}

/// 640 by 480.
impl Default for Layout {
    fn default() -> Self {
        Self::new(640, 480)
    }
}

fn clamped_size(width: u32, height: u32) -> Vec2 {
    let width = width.clamp(1, LONGEST_SIDE);
    let height = height.clamp(1, LONGEST_SIDE);
    vec2(width as f32, height as f32)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Where the top left and the bottom right corner land in a window of 1000 by 500.
    fn corners(layout: Layout) -> [Vec2; 2] {
        let transform = layout.transform([1000, 500]);
        [Vec2::ZERO, layout.size()].map(|corner| transform.transform_point2(corner))
    }

    #[test]
    fn corners_land_where_each_scaling_and_turn_puts_them() {
        let fit = Layout::new(200, 200);
        assert_eq!(corners(fit), [vec2(250.0, 0.0), vec2(750.0, 500.0)]);

        let integer = fit.scaling(Scaling::Integer);
        assert_eq!(corners(integer), [vec2(300.0, 50.0), vec2(700.0, 450.0)]);

        let stretched = fit.scaling(Scaling::Stretch);
        assert_eq!(corners(stretched), [vec2(0.0, 0.0), vec2(1000.0, 500.0)]);

        let turned = fit.sideways(100, 200).turned(1);
        assert_eq!(corners(turned), [vec2(1000.0, 0.0), vec2(0.0, 500.0)]);
    }

    #[test]
    fn a_tall_window_changes_the_size_only_of_a_layout_that_asks_for_it() {
        let plain = Layout::new(640, 480).sideways(300, 400);
        assert_eq!(plain.in_window([390, 844]), plain);

        let tall = plain.tall(360, 480);
        assert_eq!(tall.in_window([390, 844]).size(), vec2(360.0, 480.0));
        assert_eq!(tall.in_window([500, 500]).size(), vec2(640.0, 480.0));
        let turned = tall.turned(1).in_window([390, 844]);
        assert_eq!(turned.size(), vec2(300.0, 400.0));
    }

    #[test]
    fn an_absurd_size_or_an_empty_window_still_has_a_transform() {
        let layout = Layout::new(0, u32::MAX);
        assert_eq!(layout.size(), vec2(1.0, 8192.0));
        let turned = layout.turned(u8::MAX).turned_more(u8::MAX);
        assert!(turned.transform([0, 0]).inverse().is_finite());
    }
}
