//! Building, storing and reading back a grid.

use super::worlds::*;
use crate::collision::{Outside, TileGrid, TileShape};
use tierce_core::math::{Rect, ivec2, vec2};
use tierce_core::sim::Rng;

#[test]
fn text_reads_the_same_however_it_was_saved() {
    let grid = TileGrid::from_text(TILE, "#-/\\\né").unwrap();
    assert_eq!(grid, level(&["#-/L", "...."]));
    assert_eq!(
        TileGrid::from_text(TILE, "\u{feff}#-/\\\r\n.\r\n").unwrap(),
        grid
    );
}

#[test]
fn cells_are_found_from_a_negative_origin_with_oblong_tiles() {
    let grid = TileGrid::from_text(vec2(8.0, 4.0), ".#\n..").unwrap();
    let grid = grid.with_origin(vec2(-20.0, -6.0));
    assert_eq!(grid.bounds(), Rect::new(-20.0, -6.0, 16.0, 8.0));
    assert_eq!(grid.cell_at(vec2(-12.0, -3.0)), ivec2(1, 0));
    assert_eq!(grid.cell_at(vec2(-21.0, -7.0)), ivec2(-1, -1));
    assert_eq!(
        grid.cell_rect(ivec2(1, 0)),
        Rect::new(-12.0, -6.0, 8.0, 4.0)
    );
    assert_eq!(grid.get(ivec2(1, 0)), TileShape::Solid);
    assert_eq!(grid.get(ivec2(-1, 1)), TileShape::Empty);
    assert_eq!(
        grid.with_outside(Outside::Solid).get(ivec2(0, 9)),
        TileShape::Solid
    );
}

#[test]
fn flipping_mirrors_a_slope() {
    assert_eq!(TileShape::SLOPE_UP.flip(true, false), TileShape::SLOPE_DOWN);
    let ceiling = TileShape::Ceiling {
        left: 1.0,
        right: 0.0,
    };
    assert_eq!(TileShape::SLOPE_UP.flip(true, true), ceiling);
    assert_eq!(TileShape::OneWay.flip(true, true), TileShape::OneWay);
}

#[test]
fn a_grid_past_a_limit_is_refused() {
    let refusal = |size, columns, rows| {
        let grid = TileGrid::from_fn(size, columns, rows, |cell| TileShape::Floor {
            left: cell.x as f32 / 1000.0,
            right: 1.0,
        });
        grid.unwrap_err().to_string()
    };
    assert!(refusal(vec2(0.0, 16.0), 1, 1).contains("a tile is 0 by 16"));
    assert!(refusal(vec2(16.0, f32::NAN), 1, 1).contains("a tile is 16 by NaN"));
    assert!(refusal(TILE, 4097, 4096).contains("more than 16777216 cells"));
    assert!(refusal(TILE, 0, u32::MAX).contains("more than 16777216 cells"));
    assert!(refusal(TILE, 257, 1).contains("more than 256 different"));
}

#[test]
fn a_grid_is_stored_compactly_and_read_back_the_same() {
    let cave = random_cave(&mut Rng::new(1));
    for grid in [cave, TileGrid::default()] {
        let bytes = postcard::to_stdvec(&grid).unwrap();
        assert_eq!(postcard::from_bytes::<TileGrid>(&bytes).unwrap(), grid);
        let json = serde_json::to_string(&grid).unwrap();
        assert_eq!(serde_json::from_str::<TileGrid>(&json).unwrap(), grid);
    }
    let row = format!("#{}#", ".".repeat(198));
    let hall = level(&[row.as_str(); 100]);
    assert!(postcard::to_stdvec(&hall).unwrap().len() < 600);
}

#[test]
fn a_damaged_grid_is_refused_or_works() {
    let bytes = postcard::to_stdvec(&level(&["#./L", "-_7#"])).unwrap();
    let mut refusals = 0;
    for index in 0..bytes.len() {
        for byte in [0, 1, 0x7f, 0x80, 0xff] {
            let mut damaged = bytes.clone();
            damaged[index] = byte;
            let Ok(grid) = postcard::from_bytes::<TileGrid>(&damaged) else {
                refusals += 1;
                continue;
            };
            let mut body = hero(40.0, -20.0);
            throw(&mut body, &grid, vec2(-20.0, 90.0));
            assert!(body.position.is_finite());
        }
    }
    assert!(refusals > 100, "{refusals}");
}
