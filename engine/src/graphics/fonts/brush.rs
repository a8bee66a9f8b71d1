//! The colours with which the shapes of a coloured glyph are filled: flat ones, and gradients.

use super::picture::premultiplied;
use glam::{Vec2, Vec4, vec2};
use skrifa::color::{Brush, Color, ColorStop, Extend};
use skrifa::raw::types::Point;

/// The premultiplied colour at a place, which is in the font's units.
pub(super) fn color_at(brush: &Brush, palette: &[Color], place: Vec2) -> Vec4 {
    let (progress, stops, extend) = match *brush {
        Brush::Solid {
            palette_index,
            alpha,
        } => return from_palette(palette, palette_index, alpha),
        Brush::LinearGradient {
            p0,
            p1,
            color_stops,
            extend,
        } => {
            let span = to_vec2(p1) - to_vec2(p0);
            let progress = (place - to_vec2(p0)).dot(span) / span.length_squared();
            (progress, color_stops, extend)
        }
        Brush::RadialGradient {
            c0,
            r0,
            c1,
            r1,
            color_stops,
            extend,
        } => {
            let travel = to_vec2(c1) - to_vec2(c0);
            let progress = radial_progress(place - to_vec2(c0), travel, r0, r1 - r0);
            (progress.unwrap_or(f32::NAN), color_stops, extend)
        }
        Brush::SweepGradient {
            c0,
            start_angle,
            end_angle,
            color_stops,
            extend,
        } => {
            // skrifa's angles are clockwise.
            let anticlockwise = (place - to_vec2(c0)).to_angle().to_degrees();
            let angle = (-anticlockwise).rem_euclid(360.0);
            let progress = (angle - start_angle) / (end_angle - start_angle);
            (progress, color_stops, extend)
        }
    };
    if progress.is_nan() {
        return Vec4::ZERO;
    }
    between_stops(stops, palette, extended(progress, extend))
}

fn to_vec2(point: Point<f32>) -> Vec2 {
    vec2(point.x, point.y)
}

/// An index outside the palette asks for the text's colour. One picture serves all texts, so it is white.
fn from_palette(palette: &[Color], index: u16, opacity: f32) -> Vec4 {
    let color = match palette.get(usize::from(index)) {
        Some(color) => premultiplied([color.red, color.green, color.blue, color.alpha]),
        None => Vec4::ONE,
    };
    color * opacity.clamp(0.0, 1.0)
}

/// A radial gradient is a circle that starts at the origin, and by a progress of 1 has moved by `travel`
/// and grown by `growth`. This is the greatest progress at which it passes through `place`.
fn radial_progress(place: Vec2, travel: Vec2, radius: f32, growth: f32) -> Option<f32> {
    // The terms of a t² - 2 b t + c = 0.
    let a = travel.length_squared() - growth * growth;
    let b = place.dot(travel) + radius * growth;
    let c = place.length_squared() - radius * radius;
    let solutions = if a == 0.0 {
        [c / (2.0 * b); 2]
    } else {
        let spread = (b * b - a * c).sqrt() / a.abs();
        [b / a + spread, b / a - spread]
    };
    let has_a_radius = |progress: &f32| radius + progress * growth >= 0.0;
    solutions.into_iter().find(has_a_radius)
}

/// Brings a progress that is past either end of a gradient back into it.
fn extended(progress: f32, extend: Extend) -> f32 {
    match extend {
        Extend::Repeat => progress.rem_euclid(1.0),
        Extend::Reflect => 1.0 - (progress.rem_euclid(2.0) - 1.0).abs(),
        _ => progress,
    }
}

fn between_stops(stops: &[ColorStop], palette: &[Color], progress: f32) -> Vec4 {
    let color_of = |stop: &ColorStop| from_palette(palette, stop.palette_index, stop.alpha);
    let (passed, ahead) = stops.split_at(stops.partition_point(|stop| stop.offset <= progress));
    match (passed.last(), ahead.first()) {
        (Some(before), Some(after)) => {
            let share = (progress - before.offset) / (after.offset - before.offset);
            color_of(before).lerp(color_of(after), share)
        }
        (Some(end), None) | (None, Some(end)) => color_of(end),
        (None, None) => Vec4::ZERO,
    }
}
