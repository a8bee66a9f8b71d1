//! Things that share an edge leave no gap there and do not overlap, at any scale.

use crate::common::*;
use tierce::app::Offscreen;
use tierce::graphics::{Image, NineSlice, Scaling, SpriteLayer};
use tierce::prelude::*;

/// The windows' sizes. The second puts many edges exactly on the centres of pixels.
const WINDOWS: [[u32; 2]; 4] = [[64, 64], [96, 96], [83, 71], [47, 47]];
/// Tiles cover this, which is more than any camera here shows.
const WORLD: Rect = Rect::new(-70.0, -70.0, 210.0, 210.0);

/// Rectangles of this size that cover the world.
fn tiles(size: Vec2) -> Vec<Rect> {
    let counts = (WORLD.size() / size).ceil();
    let mut tiles = Vec::new();
    for row in 0..counts.y as u32 {
        for column in 0..counts.x as u32 {
            let corner = WORLD.min + vec2(column as f32, row as f32) * size;
            tiles.push(Rect::new(corner.x, corner.y, size.x, size.y));
        }
    }
    tiles
}

fn sprite_over(tile: Rect) -> Sprite {
    Sprite::at(tile.min).size(tile.size())
}

/// Checks that what is drawn in white, opaque or not, covers the screen evenly. A gap would be
/// darker, and an overlap lighter.
#[track_caller]
fn assert_even(rotations: &[f32], draw: impl Fn(&mut Canvas, Color)) {
    for [width, height] in WINDOWS {
        let layout = Layout::new(64, 64).scaling(Scaling::Stretch);
        let mut screen = Offscreen::new(layout, width, height).unwrap();
        for &rotation in rotations {
            for (shift, zoom) in [(0.0, 1.0), (0.5, 1.0), (0.3, 1.37), (0.25, 0.75)] {
                let camera = Camera::new(MIDDLE + shift, MIDDLE).zoom(zoom);
                let camera = camera.rotation(rotation);
                for color in [WHITE, WHITE.fade(0.5)] {
                    let image = screen.draw(|canvas| {
                        canvas.with_camera(camera, |canvas| draw(canvas, color));
                    });
                    let error = largest_error(&image.unwrap(), color);
                    let case = format!("{width}×{height}, {camera:?}, {color:?}");
                    assert!(error <= 3, "a seam of {error} levels in {case}");
                }
            }
        }
    }
}

fn largest_error(image: &Image, color: Color) -> u8 {
    let [.., expected] = color.to_bytes();
    let (width, height) = image.size();
    let mut error = 0;
    for y in 0..height {
        for x in 0..width {
            let [red, ..] = image.pixel(x, y).to_bytes();
            error = error.max(red.abs_diff(expected));
        }
    }
    error
}

const UPRIGHT: [f32; 2] = [0.0, std::f32::consts::FRAC_PI_2];
const ANY_WAY: [f32; 3] = [0.0, std::f32::consts::FRAC_PI_2, 0.4];

#[test]
fn rectangles_meet_without_a_seam() {
    for size in [vec2(7.0, 7.0), vec2(10.1, 6.3)] {
        let tiles = tiles(size);
        assert_even(&ANY_WAY, |canvas, color| {
            for &tile in &tiles {
                canvas.rect(tile, color);
            }
        });
    }
}

#[test]
fn rectangles_sprites_and_layers_meet_each_other_without_a_seam() {
    let texture = Texture::new(solid(4, 4, WHITE));
    let tiles = tiles(vec2(7.0, 14.0));
    assert_even(&UPRIGHT, |canvas, color| {
        let mut layer = SpriteLayer::new();
        for (index, &tile) in tiles.iter().enumerate() {
            let sprite = sprite_over(tile).tint(color);
            match index % 4 {
                0 => canvas.rect(tile, color),
                1 | 2 => canvas.sprite(&texture, sprite),
                _ => _ = layer.push(&texture, sprite).unwrap(),
            }
        }
        canvas.layer(&layer);
    });
}

#[test]
fn the_pieces_of_panels_meet_without_a_seam() {
    let texture = Texture::new(solid(9, 9, WHITE));
    let stretched = NineSlice::new(&texture, Rect::new(2.0, 2.0, 5.0, 5.0)).scale(1.3);
    let areas = tiles(vec2(41.7, 30.1));
    for panel in [stretched.clone(), stretched.tiled()] {
        assert_even(&ANY_WAY, |canvas, color| {
            for &area in &areas {
                canvas.nine_slice(&panel.clone().tint(color), area);
            }
        });
    }
}

#[test]
fn a_rectangle_thinner_than_a_pixel_keeps_its_area_wherever_it_is() {
    let mut screen = screen();
    for width in [0.25, 0.6, 1.0] {
        for step in 0..8 {
            let left = 20.0 + step as f32 / 8.0;
            let line = Rect::new(left, 10.0, width, 40.0);
            let image = screen.draw(|canvas| canvas.rect(line, WHITE)).unwrap();
            let area = coverage(&image).area;
            assert!((area - 40.0 * width).abs() < 0.5, "{area} for {line:?}");
        }
    }
}

#[test]
fn a_rectangle_under_a_turned_camera_has_smooth_edges() {
    let camera = Camera::new(MIDDLE, MIDDLE).rotation(0.4);
    let rect = Rect::around(MIDDLE, vec2(40.0, 30.0));
    let image = render(|canvas| canvas.with_camera(camera, |canvas| canvas.rect(rect, WHITE)));
    let found = coverage(&image);
    assert!(found.soft_pixels > 40, "{found:?}");
    assert!((1200.0..1260.0).contains(&found.area), "{found:?}");
}
