//! Aseprite's blend modes.
//!
//! Most are those of the W3C's "Compositing and Blending". Channels here go from 0 to 1, and are not
//! multiplied by the opacity.

use aseprite_loader::binary::blend_mode::BlendMode;
use glam::{Vec3, Vec4};

/// How much red, green and blue each add to a colour's luminosity.
const LUMINOSITY_WEIGHTS: Vec3 = Vec3::new(0.3, 0.59, 0.11);

/// A pixel with another drawn onto it at this opacity.
pub(super) fn blend(mode: BlendMode, back: [u8; 4], front: [u8; 4], opacity: f32) -> [u8; 4] {
    let [.., front_alpha] = front;
    if front_alpha == 0 || opacity == 0.0 {
        return back;
    }
    if mode == BlendMode::Normal && front_alpha == u8::MAX && opacity == 1.0 {
        return front;
    }
    let [back, front] = [back, front].map(|pixel| Vec4::from(pixel.map(f32::from)) / 255.0);
    let cover = front.w * opacity;
    let alpha = back.w + cover * (1.0 - back.w);

    // The mode counts for less over a translucent pixel. Aseprite weighs it in two steps.
    let weight = back.w + (1.0 - back.w) * back.w * cover;
    let blended = blend_colors(mode, back.truncate(), front.truncate());
    let source = front.truncate().lerp(blended, weight);
    let pixel = back.truncate().lerp(source, cover / alpha).extend(alpha);
    pixel
        .to_array()
        .map(|channel| (channel * 255.0 + 0.5) as u8)
}

fn blend_colors(mode: BlendMode, back: Vec3, front: Vec3) -> Vec3 {
    let each_channel = |blend: fn(f32, f32) -> f32| {
        Vec3::from(std::array::from_fn(|index| {
            blend(back[index], front[index])
        }))
    };
    match mode {
        BlendMode::Normal | BlendMode::Unknown(_) => front,
        BlendMode::Multiply => back * front,
        BlendMode::Screen => back + front - back * front,
        BlendMode::Overlay => each_channel(|back, front| hard_light(front, back)),
        BlendMode::Darken => back.min(front),
        BlendMode::Lighten => back.max(front),
        BlendMode::ColorDodge => each_channel(|back, front| divide(back, 1.0 - front)),
        BlendMode::ColorBurn => each_channel(|back, front| 1.0 - divide(1.0 - back, front)),
        BlendMode::HardLight => each_channel(hard_light),
        BlendMode::SoftLight => each_channel(soft_light),
        BlendMode::Difference => (back - front).abs(),
        BlendMode::Exclusion => back + front - 2.0 * back * front,
        BlendMode::Hue => with_luminosity_of(with_saturation_of(front, back), back),
        BlendMode::Saturation => with_luminosity_of(with_saturation_of(back, front), back),
        BlendMode::Color => with_luminosity_of(front, back),
        BlendMode::Luminosity => with_luminosity_of(back, front),
        BlendMode::Addition => (back + front).min(Vec3::ONE),
        BlendMode::Subtract => (back - front).max(Vec3::ZERO),
        BlendMode::Divide => each_channel(divide),
    }
}

fn divide(back: f32, front: f32) -> f32 {
    if back == 0.0 {
        0.0
    } else {
        (back / front).min(1.0)
    }
}

fn hard_light(back: f32, front: f32) -> f32 {
    if front <= 0.5 {
        2.0 * back * front
    } else {
        1.0 - 2.0 * (1.0 - back) * (1.0 - front)
    }
}

fn soft_light(back: f32, front: f32) -> f32 {
    let strength = 2.0 * front - 1.0;
    if strength <= 0.0 {
        return back + strength * back * (1.0 - back);
    }
    // The standard's curve: a square root, with a cubic in place of its steep start.
    let lightest = if back <= 0.25 {
        16.0 * back.powi(3) - 12.0 * back.powi(2) + 4.0 * back
    } else {
        back.sqrt()
    };
    back + strength * (lightest - back)
}

fn saturation(color: Vec3) -> f32 {
    color.max_element() - color.min_element()
}

fn with_saturation_of(color: Vec3, model: Vec3) -> Vec3 {
    if saturation(color) == 0.0 {
        return Vec3::ZERO;
    }
    (color - color.min_element()) * saturation(model) / saturation(color)
}

/// Where a channel would leave its range, the colour is made greyer instead.
fn with_luminosity_of(color: Vec3, model: Vec3) -> Vec3 {
    let grey = model.dot(LUMINOSITY_WEIGHTS);
    let hue = color - color.dot(LUMINOSITY_WEIGHTS);
    let mut share = 1.0_f32;
    if grey + hue.min_element() < 0.0 {
        share = grey / -hue.min_element();
    }
    if grey + hue.max_element() > 1.0 {
        share = share.min((1.0 - grey) / hue.max_element());
    }
    grey + hue * share
}
