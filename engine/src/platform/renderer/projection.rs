//! The map from a batch's coordinates to GL's *clip space*, which runs from -1 to 1 along each axis.

use crate::graphics::{DrawState, Surface};
use glam::{Affine2, Mat2, Vec2, vec2};

/// An axis with no more slope than this differs from a level one only by rounding, as it does after
/// a quarter turn.
const LEVEL_SLOPE: f32 = 1e-5;

/// A map in two steps: subtract `origin`, and then apply `transform`.
///
/// Far out in a large world, a position times the zoom has too few digits left for a fraction of a
/// pixel, and sprites would shake. The origin is in view, so the first step leaves small numbers.
pub(super) struct Projection {
    pub origin: Vec2,
    pub transform: Affine2,
    /// A pixel's size in the batch's coordinates.
    pub pixel: f32,
    /// The same along each of the batch's axes, or zero if those are askew to the pixels.
    pub pixel_sides: Vec2,
}

impl Projection {
    pub fn new(state: &DrawState) -> Self {
        let mut to_pixels = state.transform;
        // Subtracting a whole number from a position near it rounds nothing.
        let mut origin = to_pixels.inverse().translation.round();
        if !origin.is_finite() {
            origin = Vec2::ZERO;
        }
        to_pixels.translation = transform_precisely(to_pixels, origin);
        Self {
            origin,
            transform: to_clip_space(&state.surface) * to_pixels,
            pixel: state.scale().recip(),
            pixel_sides: pixel_sides(to_pixels.matrix2),
        }
    }
}

fn pixel_sides(to_pixels: Mat2) -> Vec2 {
    let [x_axis, y_axis] = [to_pixels.x_axis.abs(), to_pixels.y_axis.abs()];
    let is_level = |axis: Vec2| axis.min_element() <= axis.max_element() * LEVEL_SLOPE;
    if is_level(x_axis) && is_level(y_axis) {
        vec2(x_axis.max_element(), y_axis.max_element()).recip()
    } else {
        Vec2::ZERO
    }
}

/// GL's rows run upwards, so the window is drawn flipped. A target is not, which leaves its top row
/// first, as in any other texture.
pub(super) fn is_flipped(surface: &Surface) -> bool {
    surface.page.is_none()
}

/// The map from a surface's pixels to clip space.
fn to_clip_space(surface: &Surface) -> Affine2 {
    let direction = if is_flipped(surface) {
        vec2(1.0, -1.0)
    } else {
        Vec2::ONE
    };
    let [width, height] = surface.size;
    let scale = 2.0 * direction / vec2(width as f32, height as f32);
    Affine2::from_translation(-direction) * Affine2::from_scale(scale)
}

/// Transforms a point in double precision, since its large terms cancel.
fn transform_precisely(transform: Affine2, point: Vec2) -> Vec2 {
    let [xx, xy, yx, yy, shift_x, shift_y] = transform.to_cols_array().map(f64::from);
    let x = f64::from(point.x);
    let y = f64::from(point.y);
    vec2(
        (xx * x + yx * y + shift_x) as f32,
        (xy * x + yy * y + shift_y) as f32,
    )
}
