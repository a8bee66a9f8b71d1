//! Where the corners, edges and centre of a panel go.

use crate::common::*;
use tierce::graphics::{Filter, Image, NineSlice};
use tierce::prelude::*;

/// Each row is a red corner 2 pixels wide, a green and a blue pixel, and a white corner 3 wide.
fn panel() -> NineSlice {
    let row = [RED, RED, GREEN, BLUE, WHITE, WHITE, WHITE];
    let image = Image::from_fn(7, 7, |x, _| row[x as usize]).unwrap();
    let texture = Texture::new(image).with_filter(Filter::Nearest);
    NineSlice::new(&texture, Rect::new(2.0, 2.0, 2.0, 2.0))
}

/// The colours' initials along a panel of this width. Every row must be the same.
fn row(panel: &NineSlice, width: f32) -> String {
    let image = render(|canvas| canvas.nine_slice(panel, Rect::new(0.0, 0.0, width, 64.0)));
    let initials = [(RED, 'r'), (GREEN, 'g'), (BLUE, 'b'), (WHITE, 'w')];
    let mut row = String::new();
    for x in 0..64 {
        let color = image.pixel(x, 0);
        assert!((0..64).all(|y| image.pixel(x, y) == color));
        if let Some((_, initial)) = initials.iter().find(|(known, _)| *known == color) {
            row.push(*initial);
        }
    }
    row
}

#[test]
fn corners_keep_their_size_and_the_middle_is_stretched_or_tiled() {
    assert_eq!(row(&panel(), 11.0), "rrgggbbbwww");
    assert_eq!(row(&panel().tiled(), 10.0), "rrgbgbgwww");
    assert_eq!(row(&panel().tiled().scale(2.0), 16.0), "rrrrggbbggwwwwww");
}

#[test]
fn corners_shrink_to_fit_a_small_panel() {
    assert_eq!(row(&panel().scale(4.0), 10.0), "rrrrwwwwww");
}

#[test]
fn a_region_leaves_out_the_rest_of_the_texture() {
    let region = Rect::new(1.0, 0.0, 3.0, 7.0);
    assert_eq!(row(&panel().region(region), 5.0), "rggbb");
}

#[test]
fn senseless_sizes_draw_nothing_and_a_huge_one_does_not_hang() {
    for size in [0.0, -5.0, f32::NAN] {
        assert_eq!(row(&panel().tiled(), size), "");
        assert_eq!(row(&panel().tiled().scale(size), 20.0), "");
    }
    assert!(row(&panel().tiled(), 1e9).starts_with("rrggg"));
}
