//! Grids to collide with.

use crate::common::{CAVE, ENDLESS, Scratch, assert_error, assets, cave, project};
use tierce::collision::TileShape::{Ceiling, Empty, Floor, OneWay, Solid};
use tierce::collision::{TileGrid, TileShape};
use tierce::prelude::*;
use tierce::sim::math::ivec2;

fn row(grid: &TileGrid, y: i32) -> Vec<TileShape> {
    let columns = 0..grid.columns() as i32;
    columns.map(|x| grid.get(ivec2(x, y))).collect()
}

fn floor(left: f32, right: f32) -> TileShape {
    Floor { left, right }
}

fn ceiling(left: f32, right: f32) -> TileShape {
    Ceiling { left, right }
}

#[test]
fn tiles_are_solid_unless_their_class_properties_or_outline_say_otherwise() {
    let grid = cave().layer("Ground").unwrap().collision_grid().unwrap();
    assert_eq!(grid.bounds(), cave().bounds());
    assert_eq!(row(&grid, 3), [Empty; 8]);
    let rising = floor(0.0, 0.5);
    let falling = floor(0.5, 0.0);
    let expected = [Solid, OneWay, Empty, Solid, Empty, rising, Solid, falling];
    assert_eq!(row(&grid, 4), expected);
}

#[test]
fn a_slope_is_flipped_and_turned_with_its_tile() {
    let grid = cave().layer("Ground").unwrap().collision_grid().unwrap();
    let corners = [
        TileShape::SLOPE_UP,
        TileShape::SLOPE_DOWN,
        ceiling(0.0, 1.0),
        ceiling(1.0, 0.0),
    ];
    assert_eq!(row(&grid, 5), [corners, corners].concat());

    // Swapping x and y takes a bottom left corner to the top right, and makes a low block a wall.
    let map = cave();
    let ground = map.layer("Ground").unwrap();
    let turned = |shape| row(&ground.collision_grid_with(|_| shape).unwrap(), 5)[4];
    assert_eq!(turned(TileShape::SLOPE_DOWN), ceiling(0.0, 1.0));
    assert_eq!(turned(TileShape::HALF), Solid);
}

#[test]
fn each_property_of_a_tile_gives_its_shape() {
    let shape_with = |property: &str| {
        let old = r#"name="solid" type="bool" value="false""#;
        let scratch = Scratch::with("sets/tiles.tsx", old, property);
        let map = scratch.assets.tiled_map(CAVE)?;
        Ok(map.layer("Ground")?.collision_grid()?.get(ivec2(4, 4)))
    };
    assert_eq!(
        shape_with(r#"name="collision" value="One-way""#),
        Ok(OneWay)
    );
    let one_way = r#"name="one_way" type="bool" value="true""#;
    assert_eq!(shape_with(one_way), Ok(OneWay));
    let collides = r#"name="collision" type="bool" value="true""#;
    assert_eq!(shape_with(collides), Ok(Solid));
    assert_eq!(shape_with(&collides.replace("true", "false")), Ok(Empty));
    let slope = r#"name="slope_left" type="float" value="0.25""#;
    assert_eq!(shape_with(slope), Ok(floor(0.25, 0.0)));
    let misspelt = shape_with(r#"name="collision" value="slop""#);
    assert_error(misspelt, &[CAVE, "tile 4", "\"slop\"", "slope_up"]);
}

#[test]
fn the_grid_of_an_infinite_map_starts_at_its_first_tiles() {
    let map = assets().tiled_map(ENDLESS).unwrap();
    let grid = map.layer("Ground").unwrap().collision_grid().unwrap();
    assert_eq!(grid.bounds(), map.bounds());
    assert_eq!(grid.get(grid.cell_at(vec2(-20.0, -12.0))), Solid);
    assert_eq!(grid.get(grid.cell_at(vec2(28.0, 12.0))), OneWay);
}

#[test]
fn integers_get_their_shapes_from_their_names_a_list_or_a_closure() {
    let project = project();
    let walls = project.levels()[0].layer("Walls").unwrap();
    let grid = walls.collision_grid().unwrap();
    assert_eq!(row(&grid, 1), [Empty, OneWay, Empty, Empty]);
    assert_eq!(row(&grid, 2), [Solid, Solid, Solid, Empty]);

    // The first has a flipped tile, which only decorates it.
    let slope = TileShape::SLOPE_UP;
    let grid = walls.collision_grid_of(&[("Wall", slope)]).unwrap();
    assert_eq!(row(&grid, 2), [slope, slope, Empty, Empty]);
    let misspelt = walls.collision_grid_of(&[("wall", Solid)]);
    assert_error(misspelt, &["\"Walls\"", "\"wall\"", "\"Wall\""]);

    let grid = walls.collision_grid_with(|cell| if cell.integer() == 3 { Solid } else { Empty });
    assert_eq!(row(&grid.unwrap(), 2), [Empty, Empty, Solid, Empty]);
}

#[test]
fn a_layer_of_objects_gives_no_grid() {
    let result = cave().layer("Things").unwrap().collision_grid();
    assert_error(result, &[CAVE, "\"Things\"", "neither tiles nor integers"]);
}
