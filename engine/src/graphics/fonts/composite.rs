//! The ways in which a layer of a coloured glyph is combined with what lies behind it. The formulas
//! are those of the W3C's "Compositing and Blending", and colours are premultiplied.

use super::picture::unmultiplied;
use glam::Vec4;
use skrifa::color::CompositeMode;

pub(super) fn composite(front: Vec4, back: Vec4, mode: CompositeMode) -> Vec4 {
    let outside_back = front * (1.0 - back.w);
    let outside_front = back * (1.0 - front.w);
    match mode {
        CompositeMode::Clear => Vec4::ZERO,
        CompositeMode::Src => front,
        CompositeMode::Dest => back,
        CompositeMode::SrcOver => front + outside_front,
        CompositeMode::DestOver => back + outside_back,
        CompositeMode::SrcIn => front * back.w,
        CompositeMode::DestIn => back * front.w,
        CompositeMode::SrcOut => outside_back,
        CompositeMode::DestOut => outside_front,
        CompositeMode::SrcAtop => front * back.w + outside_front,
        CompositeMode::DestAtop => back * front.w + outside_back,
        CompositeMode::Xor => outside_back + outside_front,
        CompositeMode::Plus => (front + back).min(Vec4::ONE),
        _ => {
            let mut overlap = Vec4::ONE;
            for channel in 0..3 {
                let above = unmultiplied(front)[channel];
                let below = unmultiplied(back)[channel];
                overlap[channel] = blend(above, below, mode);
            }
            outside_back + outside_front + overlap * front.w * back.w
        }
    }
}

/// One channel, where both layers are opaque. The four modes that exchange hue, saturation and
/// luminosity are drawn as plain cover.
fn blend(front: f32, back: f32, mode: CompositeMode) -> f32 {
    match mode {
        CompositeMode::Multiply => front * back,
        CompositeMode::Screen => screen(front, back),
        CompositeMode::Overlay => hard_light(back, front),
        CompositeMode::HardLight => hard_light(front, back),
        CompositeMode::SoftLight => soft_light(front, back),
        CompositeMode::Darken => front.min(back),
        CompositeMode::Lighten => front.max(back),
        CompositeMode::ColorDodge => ratio(back, 1.0 - front),
        CompositeMode::ColorBurn => 1.0 - ratio(1.0 - back, front),
        CompositeMode::Difference => (front - back).abs(),
        CompositeMode::Exclusion => front + back - 2.0 * front * back,
        _ => front,
    }
}

/// At most 1, also if `whole` is zero.
fn ratio(part: f32, whole: f32) -> f32 {
    (part / whole.max(f32::EPSILON)).min(1.0)
}

fn screen(front: f32, back: f32) -> f32 {
    front + back - front * back
}

fn hard_light(front: f32, back: f32) -> f32 {
    if front <= 0.5 {
        2.0 * front * back
    } else {
        screen(2.0 * front - 1.0, back)
    }
}

fn soft_light(front: f32, back: f32) -> f32 {
    if front <= 0.5 {
        return back - (1.0 - 2.0 * front) * back * (1.0 - back);
    }
    let lightest = if back <= 0.25 {
        ((16.0 * back - 12.0) * back + 4.0) * back
    } else {
        back.sqrt()
    };
    back + (2.0 * front - 1.0) * (lightest - back)
}
