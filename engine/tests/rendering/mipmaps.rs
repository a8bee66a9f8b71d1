//! Textures that are drawn much smaller than they are.

use crate::common::*;
use tierce::graphics::{Filter, Image, Shader, SpriteLayer, Target};
use tierce::prelude::*;

/// What [`stripes`] averages to on black.
const QUARTER_RED: [u8; 3] = [64, 0, 0];

/// One red line in four. The rest is green that cannot be seen, and must not be mixed in.
fn stripes(side: u32) -> Image {
    let paint = |x, _| if x % 4 == 0 { RED } else { GREEN.fade(0.0) };
    Image::from_fn(side, side, paint).unwrap()
}

fn mipmapped(image: Image) -> Texture {
    Texture::new(image).with_filter(Filter::Mipmaps)
}

/// A sprite of 16 by 16 pixels in the top left corner.
fn small() -> Sprite {
    Sprite::at(Vec2::ZERO).size(vec2(16.0, 16.0))
}

fn is_filled_with(image: &Image, expected: [u8; 3]) -> bool {
    (0..16 * 16).all(|index| {
        let found = image.pixel(index % 16, index / 16).to_bytes();
        (0..3).all(|channel| found[channel].abs_diff(expected[channel]) <= 3)
    })
}

#[test]
fn fine_detail_is_averaged_only_by_the_handle_that_asks_for_it() {
    let mut screen = screen();
    let neighbour = Texture::new(solid(64, 64, BLUE));
    let plain = Texture::new(stripes(200));
    let smooth = plain.clone().with_filter(Filter::Mipmaps);
    for (texture, is_averaged) in [(&plain, false), (&smooth, true), (&plain, false)] {
        let image = screen.draw(|canvas| {
            canvas.sprite(&neighbour, vec2(40.0, 40.0));
            canvas.sprite(texture, small().size(vec2(25.0, 25.0)));
        });
        assert_eq!(is_filled_with(&image.unwrap(), QUARTER_RED), is_averaged);
    }
}

#[test]
fn at_its_own_size_a_texture_is_as_sharp_as_without() {
    let [plain, smooth] = [Filter::Linear, Filter::Mipmaps].map(|filter| {
        let texture = Texture::new(stripes(32)).with_filter(filter);
        render(|canvas| canvas.sprite(&texture, Vec2::ZERO))
    });
    assert!(plain == smooth);
}

#[test]
fn layers_crowds_and_shaders_use_them_too() {
    let texture = mipmapped(stripes(128));
    let mut layer = SpriteLayer::new();
    layer.push(&texture, small()).unwrap();
    let unchanged = Shader::new(
        "same",
        "vec4 effect(vec4 color, vec2 uv) { return texel(uv); }",
    );
    let out_of_view = [Sprite::at(vec2(99.0, 0.0)).size(vec2(16.0, 16.0)); 2000];
    let ways: [&dyn Fn(&mut Canvas); 3] = [
        &|canvas| canvas.layer(&layer),
        &|canvas| canvas.sprites(&texture, out_of_view.into_iter().chain([small()])),
        &|canvas| canvas.with_shader(&unchanged, &[], |canvas| canvas.sprite(&texture, small())),
    ];
    for (index, draw) in ways.into_iter().enumerate() {
        assert!(is_filled_with(&render(draw), QUARTER_RED), "way {index}");
    }
}

#[test]
fn they_follow_a_texture_that_is_replaced_and_a_target_that_is_drawn_into() {
    let mut screen = screen();
    let texture = mipmapped(stripes(128));
    let target = Target::new(128, 128, Filter::Mipmaps).unwrap();
    for (color, expected) in [(BLUE, [0, 0, 255]), (GREEN, [0, 255, 0])] {
        texture.replace(solid(100, 100, color));
        for shown in [&texture, target.texture()] {
            let image = screen.draw(|canvas| {
                canvas.with_target(&target, |canvas| canvas.clear(color));
                canvas.sprite(shown, small());
            });
            assert!(is_filled_with(&image.unwrap(), expected));
        }
    }
}

#[test]
fn nothing_bleeds_into_a_region() {
    let mut screen = screen();
    for (corner, side) in [(64.0, 64.0), (37.0, 91.0)] {
        let region = Rect::new(corner, corner, side, side);
        let is_inside = |x, y| region.contains(vec2(x as f32, y as f32) + 0.5);
        let paint = |x, y| if is_inside(x, y) { RED } else { GREEN };
        let texture = mipmapped(Image::from_fn(256, 256, paint).unwrap());
        for size in [1.0, 3.0, 11.0, 40.0] {
            let sprite = small().region(region).size(Vec2::splat(size));
            let image = screen
                .draw(|canvas| canvas.sprite(&texture, sprite))
                .unwrap();
            let last = size as u32 - 1;
            assert_eq!([image.pixel(0, 0), image.pixel(last, last)], [RED; 2]);
        }
    }
}
