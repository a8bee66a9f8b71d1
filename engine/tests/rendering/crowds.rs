//! Long runs of like sprites, which are sent to the GPU in a smaller form and must look no different.

use crate::common::*;
use tierce::app::Offscreen;
use tierce::graphics::{Filter, Image};
use tierce::prelude::*;

/// Twice as many sprites as it takes to start a crowd, wherever in a frame the run begins.
const LONG_RUN: usize = 2048;

/// Sprites of one look that are scattered and turned, with a few of another look among them.
fn swarm(look: impl Fn(Sprite) -> Sprite) -> Vec<Sprite> {
    let mut sprites = Vec::new();
    for index in 0..2500 {
        let position = vec2((index * 79 % 640) as f32, (index * 641 % 643) as f32) / 10.0;
        let sprite = look(Sprite::centered(position).rotation(index as f32));
        sprites.push(if index % 1200 == 1199 {
            sprite.scale(3.0)
        } else {
            sprite
        });
    }
    sprites
}

#[test]
fn a_long_run_of_like_sprites_looks_the_same_as_short_runs() {
    let mut screen = screen();
    let neighbour = Texture::new(solid(9, 9, RED));
    let texture = Texture::new(quarters());
    let plain = swarm(|sprite| sprite.scale(0.3));
    let fancy = swarm(|sprite| {
        let part = sprite.region(Rect::new(3.0, 2.0, 4.0, 3.0));
        part.flip(true, false).tint(Color::hex(0x80c040).fade(0.3))
    });
    for (sprites, blend) in [
        (&plain, Blend::Alpha),
        (&fancy, Blend::Alpha),
        (&fancy, Blend::Add),
    ] {
        let mut draw_in_runs_of = |length: usize| {
            let image = screen.draw(|canvas| {
                canvas.sprite(&neighbour, Vec2::ZERO);
                for run in sprites.chunks(length) {
                    // A clip ends the batch.
                    canvas.with_clip(canvas.bounds(), |canvas| {
                        canvas.with_blend(blend, |canvas| canvas.sprites(&texture, run.to_vec()));
                    });
                }
            });
            image.unwrap()
        };
        assert!(
            draw_in_runs_of(sprites.len()) == draw_in_runs_of(100),
            "{blend:?}"
        );
    }
}

#[test]
fn a_shape_a_page_or_a_blend_can_follow_a_run_of_any_length() {
    let mut screen = screen();
    let red = Texture::new(solid(8, 8, RED));
    let other_page = Texture::new(solid(1100, 8, BLUE));
    for length in [511, 512, 513, 900] {
        let run = |canvas: &mut Canvas| canvas.sprites(&red, vec![Sprite::at(Vec2::ZERO); length]);
        let image = screen.draw(|canvas| {
            run(canvas);
            canvas.rect(Rect::new(56.0, 0.0, 8.0, 8.0), GREEN);
            run(canvas);
            canvas.sprite(&other_page, vec2(0.0, 56.0));
            run(canvas);
            canvas.with_blend(Blend::Add, |canvas| canvas.sprite(&red, vec2(56.0, 56.0)));
        });
        let magenta = Color::hex(0xff00ff);
        assert_eq!(
            corners(&image.unwrap()),
            [RED, GREEN, BLUE, magenta],
            "{length}"
        );
    }
}

#[test]
fn a_frame_too_large_for_one_upload_is_drawn_whole() {
    let texture = Texture::new(solid(8, 8, WHITE));
    let mut screen = screen();
    for tints in [1, 2] {
        let mut sprites = Vec::new();
        for corner in [
            vec2(0.0, 0.0),
            vec2(56.0, 0.0),
            vec2(0.0, 56.0),
            vec2(56.0, 56.0),
        ] {
            for index in 0..70_000 {
                let tint = Color::hex(0xffffff - index % tints);
                sprites.push(Sprite::at(-MIDDLE).tint(tint));
            }
            sprites.push(Sprite::at(corner));
        }
        let image = screen.draw(|canvas| canvas.sprites(&texture, sprites));
        assert_eq!(corners(&image.unwrap()), [WHITE; 4]);
    }
}

/// Draws a sprite alone, and then as the last of a long run that is otherwise out of view. Checks
/// that the two pictures are the same, and returns that picture.
#[track_caller]
fn alone_and_in_a_crowd(
    screen: &mut Offscreen,
    texture: &Texture,
    camera: Camera,
    look: impl Fn(Sprite) -> Sprite,
) -> Image {
    let seen = look(Sprite::centered(camera.to_world(MIDDLE)));
    let unseen = look(Sprite::centered(camera.to_world(MIDDLE * 100.0)));
    let [alone, crowded] = [0, LONG_RUN].map(|before| {
        let mut sprites = vec![unseen; before];
        sprites.push(seen);
        let draw = |canvas: &mut Canvas| canvas.sprites(texture, sprites);
        screen.draw(|canvas| canvas.with_camera(camera, draw))
    });
    let alone = alone.unwrap();
    assert!(crowded.unwrap() == alone, "a crowd looks different");
    alone
}

#[test]
fn a_crowd_keeps_far_positions_and_tiny_and_huge_sizes() {
    let mut screen = screen();
    let texture = Texture::new(quarters()).with_filter(Filter::Nearest);
    // Each pair is a position, and the size of a pixel there.
    for (place, pixel) in [(1e6 + 0.25, 0.25), (-3e7, 4.0), (3e-6, 1e-7), (0.0, 1e9)] {
        let camera = Camera::new(Vec2::splat(place), MIDDLE).zoom(1.0 / pixel);
        let half_the_screen = |sprite: Sprite| sprite.size(Vec2::splat(32.0 * pixel));
        let image = alone_and_in_a_crowd(&mut screen, &texture, camera, half_the_screen);
        let inside = [(16, 16), (47, 16), (16, 47), (47, 47)];
        let outside = [(15, 16), (47, 15), (16, 48), (48, 47)];
        assert_eq!(inside.map(|(x, y)| image.pixel(x, y)), QUARTERS, "{place}");
        assert_eq!(outside.map(|(x, y)| image.pixel(x, y)), [BLACK; 4]);
    }
}

#[test]
fn a_crowd_shows_the_last_texel_of_the_largest_texture() {
    let mut screen = screen();
    let camera = Camera::new(MIDDLE, MIDDLE);
    for (width, height) in [(8192, 2), (2, 8192)] {
        let is_last = |x, y| x == width - 1 && y == height - 1;
        let paint = |x, y| if is_last(x, y) { GREEN } else { RED };
        let texture = Texture::new(Image::from_fn(width, height, paint).unwrap());
        let last = Rect::new((width - 1) as f32, (height - 1) as f32, 1.0, 1.0);
        let stretched = |sprite: Sprite| sprite.region(last).size(vec2(64.0, 64.0));
        let image = alone_and_in_a_crowd(&mut screen, &texture, camera, stretched);
        assert!(image == solid(64, 64, GREEN));
    }
}

#[test]
fn a_crowd_keeps_every_level_of_its_tint() {
    let mut screen = screen();
    let camera = Camera::new(MIDDLE, MIDDLE);
    let texture = Texture::new(solid(8, 8, WHITE));
    for level in 0..=u8::MAX {
        let tint = Color::from_bytes([level, !level, level.rotate_left(4), u8::MAX]);
        let image = alone_and_in_a_crowd(&mut screen, &texture, camera, |sprite| sprite.tint(tint));
        assert_eq!(image.pixel(32, 32), tint);
    }
}
