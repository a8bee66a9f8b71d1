//! Placing sprites, their regions, and the order of drawing.

use crate::common::*;
use std::f32::consts::{FRAC_PI_2, PI};
use tierce::prelude::*;

#[test]
fn sprites_are_upright_and_turn_flip_and_tint() {
    let mut screen = screen();
    let texture = Texture::new(quarters());
    let mut corners_of = |sprite: Sprite| {
        let image = screen.draw(|canvas| canvas.sprite(&texture, sprite));
        corners(&image.unwrap())
    };
    let whole = Sprite::centered(MIDDLE).scale(8.0);
    assert_eq!(corners_of(whole), QUARTERS);
    let turned = whole.rotation(FRAC_PI_2);
    assert_eq!(corners_of(turned), [BLUE, RED, WHITE, GREEN]);
    let mirrored = whole.flip(true, false);
    assert_eq!(corners_of(mirrored), [GREEN, RED, WHITE, BLUE]);
    assert_eq!(corners_of(whole.tint(RED)), [RED, BLACK, BLACK, RED]);

    let far_corner = vec2(64.0, 64.0);
    let hinged = Sprite::at(far_corner).size(far_corner).rotation(PI);
    assert_eq!(corners_of(hinged), [WHITE, BLUE, GREEN, RED]);
}

/// Draws a sprite of a texture that has red neighbours in the atlas.
fn draw_among_red_textures(canvas: &mut Canvas, texture: &Texture, sprite: Sprite) {
    let add_neighbours = |canvas: &mut Canvas| {
        for _ in 0..20 {
            let off_screen = vec2(-99.0, 0.0);
            canvas.sprite(&Texture::new(solid(8, 8, RED)), off_screen);
        }
    };
    add_neighbours(canvas);
    canvas.sprite(texture, sprite);
    add_neighbours(canvas);
}

#[test]
fn neither_a_regions_surroundings_nor_atlas_neighbours_bleed_in() {
    let off_the_grid = Sprite::at(vec2(-0.3, -0.3)).size(vec2(64.6, 64.6));
    for (picture, region) in [
        (quarters(), Rect::new(4.0, 0.0, 4.0, 4.0)),
        (solid(8, 8, GREEN), Rect::new(-5.0, -5.0, 99.0, 99.0)),
    ] {
        let texture = Texture::new(picture);
        let sprite = off_the_grid.region(region);
        let image = render(|canvas| draw_among_red_textures(canvas, &texture, sprite));
        assert_eq!(image, solid(64, 64, GREEN));
    }
}

#[test]
fn a_region_without_pixels_draws_nothing() {
    let mut screen = screen();
    let texture = Texture::new(solid(8, 8, GREEN));
    for region in [
        Rect::new(8.0, 0.0, 4.0, 4.0),
        Rect::new(-9.0, 0.0, 4.0, 4.0),
        Rect::new(2.0, 2.0, 4.0, 0.0),
        Rect::new(6.0, 6.0, -4.0, -4.0),
        Rect::new(f32::NAN, 0.0, 4.0, 4.0),
    ] {
        let sprite = whole_screen().region(region);
        let image = screen.draw(|canvas| draw_among_red_textures(canvas, &texture, sprite));
        assert_eq!(image.unwrap(), solid(64, 64, BLACK), "{region:?}");
    }
}

#[test]
fn order_holds_across_pages_shapes_and_a_hundred_thousand_sprites() {
    let small = Texture::new(quarters());
    let large = Texture::new(solid(1100, 1, BLUE));
    let red_dot = |index: u32| {
        let position = vec2((index % 64) as f32, (index / 64 % 64) as f32);
        Sprite::at(position).region(Rect::new(0.0, 0.0, 1.0, 1.0))
    };
    let red_dots = (0..100_001).map(red_dot);
    let image = render(|canvas| {
        canvas.sprites(&small, red_dots);
        canvas.rect(Rect::new(32.0, 0.0, 32.0, 64.0), GREEN);
        canvas.sprite(&large, Sprite::at(vec2(0.0, 32.0)).size(vec2(64.0, 32.0)));
        canvas.circle(vec2(61.0, 61.0), 4.0, WHITE);
    });
    assert_eq!(corners(&image), [RED, GREEN, BLUE, WHITE]);
}
