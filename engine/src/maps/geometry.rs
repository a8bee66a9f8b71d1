//! Turning points, and the box around them.

use tierce_core::math::{self, Rect, Vec2, vec2};

/// Turns a point clockwise around a pivot. Quarter turns are exact, so that a turned wall stays in
/// line with the cells.
pub(super) fn turned(point: Vec2, pivot: Vec2, degrees: f32) -> Vec2 {
    let degrees = degrees % 360.0;
    if degrees == 0.0 {
        return point;
    }
    let radians = degrees.to_radians();
    let mut x_axis = vec2(math::cos(radians), math::sin(radians));
    if degrees % 90.0 == 0.0 {
        x_axis = x_axis.round();
    }
    pivot + x_axis.rotate(point - pivot)
}

/// Clockwise from the top left.
pub(super) fn corners(rect: Rect) -> [Vec2; 4] {
    let Rect { min, max } = rect;
    [min, vec2(max.x, min.y), max, vec2(min.x, max.y)]
}

/// The smallest rectangle that holds the points, if there are any.
pub(super) fn box_around(points: impl IntoIterator<Item = Vec2>) -> Option<Rect> {
    let mut points = points.into_iter();
    let mut min = points.next()?;
    let mut max = min;
    for point in points {
        min = min.min(point);
        max = max.max(point);
    }
    Some(Rect { min, max })
}

pub(super) fn moved(rect: Rect, shift: Vec2) -> Rect {
    Rect {
        min: rect.min + shift,
        max: rect.max + shift,
    }
}

pub(super) fn rect_at(top_left: Vec2, size: Vec2) -> Rect {
    Rect {
        min: top_left,
        max: top_left + size,
    }
}
