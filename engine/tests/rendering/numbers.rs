//! Numbers that make no sense, given to everything that draws.

use crate::common::*;
use tierce::graphics::{Animation, Filter, Path, Shader, SpriteLayer, Target};
use tierce::prelude::*;

const NONSENSE: [f32; 10] = [
    f32::NAN,
    f32::INFINITY,
    f32::NEG_INFINITY,
    f32::MAX,
    f32::MIN,
    1e18,
    1e-18,
    f32::MIN_POSITIVE,
    0.0,
    -1.0,
];
const SQUARE: Rect = Rect::new(10.0, 10.0, 20.0, 20.0);
const SCALED: &str = "uniform float n; vec4 effect(vec4 c, vec2 uv) { return texel(uv * n); }";

/// Checks, with each senseless number, that drawing ends and that what is drawn next is unharmed.
fn assert_harmless(draw: impl Fn(&mut Canvas, f32)) {
    let mut screen = screen();
    let picture = Texture::new(quarters());
    for number in NONSENSE {
        let image = screen.draw(|canvas| {
            draw(canvas, number);
            canvas.sprite(&picture, whole_screen());
        });
        assert_eq!(corners(&image.unwrap()), QUARTERS, "{number}");
    }
}

fn arch(top: Vec2) -> Path {
    Path::new(Vec2::ZERO).curve_to(top, MIDDLE, vec2(60.0, 0.0))
}

fn draw_one_of_everything(canvas: &mut Canvas) {
    canvas.sprite(&Texture::new(quarters()), MIDDLE);
    let mut layer = SpriteLayer::new();
    layer.push(&Texture::new(quarters()), MIDDLE).unwrap();
    canvas.layer(&layer);
    canvas.text("a b", MIDDLE, TextStyle::new(10.0));
    for paint in [Paint::fill(WHITE), Paint::stroke(WHITE, 2.0).glow(3.0)] {
        canvas.circle(MIDDLE, 9.0, paint);
        canvas.path(&arch(vec2(0.0, 60.0)), paint);
    }
}

#[test]
fn sprites_take_any_number() {
    let texture = Texture::new(quarters());
    assert_harmless(|canvas, number| {
        let both = Vec2::splat(number);
        let sprite = Sprite::at(MIDDLE);
        let region = Rect::new(number, 0.0, 4.0, number);
        let sprites = [
            Sprite::at(both),
            sprite.origin(both),
            sprite.size(both),
            sprite.scale(number),
            sprite.rotation(number),
            sprite.region(region),
            sprite.region(Animation::new(region, 3, 1).frame(2)),
            sprite.tint(Color::hsv(number, number, number).mix(RED, number)),
            sprite.tint(Color::rgb(number, number, number).fade(number)),
        ];
        canvas.sprites(&texture, sprites);
        let mut layer = SpriteLayer::new();
        for sprite in sprites {
            layer.push(&texture, sprite).unwrap();
        }
        canvas.layer(&layer);
    });
}

#[test]
fn shapes_take_any_number() {
    assert_harmless(|canvas, number| {
        let point = vec2(number, 5.0);
        for paint in [
            Paint::fill(WHITE),
            Paint::fill(WHITE).glow(number),
            Paint::stroke(WHITE, 2.0),
            Paint::stroke(WHITE, number),
        ] {
            canvas.circle(point, 9.0, paint);
            canvas.circle(MIDDLE, number, paint);
            canvas.rect(Rect::new(0.0, 0.0, number, 9.0), paint);
            canvas.rounded_rect(SQUARE, number, 0.0, paint);
            canvas.rounded_rect(SQUARE, 2.0, number, paint);
            canvas.line(MIDDLE, point, paint);
            canvas.polygon(&[Vec2::ZERO, MIDDLE, point], paint);
            canvas.polygon(&[point], paint);
            canvas.polygon(&[], paint);
            canvas.path(&arch(point), paint);
            canvas.path(&arch(MIDDLE), paint);
        }
    });
}

#[test]
fn text_takes_any_number() {
    assert_harmless(|canvas, number| {
        let style = TextStyle::new(10.0);
        canvas.text("a b", Vec2::splat(number), style);
        for style in [TextStyle::new(number), style.wrap(number)] {
            canvas.text("a b", MIDDLE, style.align(Align::Center));
            assert!(!canvas.measure("a b", style).is_nan());
        }
    });
}

#[test]
fn cameras_and_clips_take_any_number() {
    assert_harmless(|canvas, number| {
        let both = Vec2::splat(number);
        let camera = Camera::new(MIDDLE, MIDDLE);
        for camera in [
            Camera::new(both, MIDDLE),
            Camera::new(MIDDLE, both),
            camera.zoom(number),
            camera.rotation(number),
        ] {
            canvas.with_camera(camera, |canvas| {
                canvas.with_clip(SQUARE, draw_one_of_everything);
                draw_one_of_everything(canvas);
            });
        }
        canvas.with_clip(Rect::around(MIDDLE, both), draw_one_of_everything);
    });
}

#[test]
fn shaders_and_post_processing_take_any_number() {
    let shader = Shader::new("scaled.glsl", SCALED);
    assert_harmless(|canvas, number| {
        let uniforms = [("n", number.into())];
        canvas.with_shader(&shader, &uniforms, draw_one_of_everything);
        // A zoom that is merely enormous asks for the largest layer, which is slow to fill.
        if number != 1e18 {
            let camera = Camera::new(MIDDLE, MIDDLE).zoom(number);
            canvas.with_camera(camera, |canvas| {
                canvas.post_process(&shader, &uniforms, draw_one_of_everything);
            });
        }
    });
}

#[test]
fn a_target_of_an_impossible_size_is_an_error() {
    for side in [0, 8193, u32::MAX] {
        let error = Target::new(side, 8, Filter::Linear).unwrap_err();
        assert!(error.cause().contains("from 1 to 8192"), "{error}");
    }
}
