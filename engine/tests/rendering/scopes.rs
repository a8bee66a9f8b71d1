//! Blending, cameras, clips and layouts.

use crate::common::*;
use tierce::app::Offscreen;
use tierce::graphics::{Filter, Image, Scaling};
use tierce::prelude::*;

const GREY: Color = Color::hex(0x646464);
const HALF_CLEAR_RED: Color = Color::from_bytes([200, 0, 0, 128]);

#[track_caller]
fn assert_close(image: &Image, expected: [u8; 3]) {
    let found = image.pixel(9, 9).to_bytes();
    for (channel, wanted) in found.into_iter().zip(expected) {
        assert!(channel.abs_diff(wanted) <= 1, "{found:?} for {expected:?}");
    }
}

#[test]
fn alpha_covers_add_brightens_and_multiply_darkens() {
    let mut screen = screen();
    for (blend, expected) in [
        (Blend::Alpha, [150, 50, 50]),
        (Blend::Add, [200, 100, 100]),
        (Blend::Multiply, [89, 50, 50]),
    ] {
        let image = screen.draw(|canvas| {
            canvas.clear(GREY);
            canvas.with_blend(blend, |canvas| {
                for inner in [Blend::Alpha, Blend::Add, Blend::Multiply] {
                    // It must leave the outer way of blending as it found it.
                    canvas.with_blend(inner, |canvas| canvas.circle(MIDDLE, 1.0, WHITE));
                }
                canvas.rect(canvas.bounds(), HALF_CLEAR_RED);
            });
        });
        assert_close(&image.unwrap(), expected);
    }
}

#[test]
fn cameras_and_clips_nest_and_end() {
    let camera = Camera::new(vec2(100.0, 100.0), MIDDLE).zoom(2.0);
    let image = render(|canvas| {
        canvas.with_clip(Rect::new(0.0, 0.0, 64.0, 40.0), |canvas| {
            canvas.with_camera(camera, |canvas| {
                let strip = Rect::new(100.0, 100.0, 5.0, 99.0);
                canvas.with_clip(strip, |canvas| canvas.clear(RED));
            });
        });
        canvas.rect(Rect::new(0.0, 60.0, 1.0, 1.0), RED);
    });
    assert_eq!(coverage(&image).area, 10.0 * 8.0 + 1.0);
    assert_eq!(image.pixel(41, 39), RED);
    assert_eq!(camera.to_world(vec2(42.0, 32.0)), vec2(105.0, 100.0));
}

#[test]
fn a_clip_may_be_endless_and_one_that_is_not_a_number_is_empty() {
    let area_inside = |clip: Rect| {
        let image = render(|canvas| canvas.with_clip(clip, |canvas| canvas.clear(RED)));
        coverage(&image).area
    };
    assert_eq!(area_inside(Rect::new(4.0, 0.0, f32::INFINITY, 10.0)), 600.0);
    assert_eq!(area_inside(Rect::new(4.0, 0.0, f32::NAN, 10.0)), 0.0);
}

#[test]
fn layouts_letterbox_stretch_and_turn() {
    let texture = Texture::new(quarters()).with_filter(Filter::Nearest);
    let overfilled = |layout: Layout| {
        let mut screen = Offscreen::new(layout, 64, 64).unwrap();
        let image = screen.draw(|canvas| {
            let sprite = Sprite::at(vec2(-1.0, -1.0)).size(canvas.size() + 2.0);
            canvas.sprite(&texture, sprite);
        });
        image.unwrap()
    };
    let wide = Layout::new(20, 10);
    assert_eq!(corners(&overfilled(wide)), [BLACK; 4]);

    // The picture is three times its size, and half of it has red in it.
    let integer = overfilled(wide.scaling(Scaling::Integer));
    assert_eq!(coverage(&integer).area, 60.0 * 30.0 / 2.0);

    let stretched = overfilled(wide.scaling(Scaling::Stretch));
    assert_eq!(corners(&stretched), QUARTERS);

    let turned = overfilled(Layout::new(10, 10).turned(1));
    assert_eq!(corners(&turned), [BLUE, RED, WHITE, GREEN]);
}
