//! What a tile's class, properties and collision outline say about its solid part.

use super::tile::Tile;
use crate::collision::TileShape;
use tierce_core::math::{self, Vec2, vec2};
use tierce_core::{Error, Result};

/// An outline is drawn by hand, so a corner this near to an edge is on it. It is a share of the tile.
const NEAR_EDGE: f32 = 0.1;

const NAMED_SHAPES: [(&str, TileShape); 6] = [
    ("solid", TileShape::Solid),
    ("empty", TileShape::Empty),
    ("one_way", TileShape::OneWay),
    ("slope_up", TileShape::SLOPE_UP),
    ("slope_down", TileShape::SLOPE_DOWN),
    ("half", TileShape::HALF),
];

/// The shape that a class or an integer's name stands for, however it is capitalised and joined.
pub(super) fn named_shape(name: &str) -> Option<TileShape> {
    let is_meant = |(known, _): &(&str, TileShape)| letters(known).eq(letters(name));
    let (_, shape) = NAMED_SHAPES.into_iter().find(is_meant)?;
    Some(shape)
}

fn letters(name: &str) -> impl Iterator<Item = char> {
    let letters = name.chars().filter(|letter| letter.is_alphanumeric());
    letters.map(|letter| letter.to_ascii_lowercase())
}

/// A tile's shape before it is flipped.
pub(super) fn shape_of_tile(tile: Tile) -> Result<TileShape> {
    let properties = tile.properties();
    let name = match properties.get("collision") {
        Ok(true) => "",
        Ok(false) => "empty",
        Err(_) => properties.get_or("collision", "")?,
    };
    if !name.is_empty() {
        return named_shape(name).ok_or_else(|| unknown_shape(tile, name));
    }
    if !properties.get_or("solid", true)? {
        return Ok(TileShape::Empty);
    }
    if properties.get_or("one_way", false)? {
        return Ok(TileShape::OneWay);
    }
    let left: Option<f32> = properties.get_or("slope_left", None)?;
    let right: Option<f32> = properties.get_or("slope_right", None)?;
    if left.is_some() || right.is_some() {
        return Ok(TileShape::Floor {
            left: left.unwrap_or(0.0),
            right: right.unwrap_or(0.0),
        });
    }
    if let Some(shape) = named_shape(tile.class()) {
        return Ok(shape);
    }

    let size = tile.region().size().max(Vec2::ONE);
    let in_shares = |point: &Vec2| point.round() / size;
    let outline: Vec<Vec2> = tile.data.outline.iter().map(in_shares).collect();
    Ok(shape_of_outline(&outline).unwrap_or(TileShape::Solid))
}

fn unknown_shape(tile: Tile, name: &str) -> Error {
    let owner = tile.properties().describe_owner();
    let known = NAMED_SHAPES.map(|(known, _)| known).join(", ");
    let cause =
        format!("the property \"collision\" of {owner} is {name:?}, but must be one of {known}");
    Error::invalid(cause).in_file(&tile.map.file)
}

/// A shape as it lies once the tile is flipped. A slope that is turned into a wall is solid.
pub(super) fn flipped_as(tile: Tile, mut shape: TileShape) -> TileShape {
    if tile.is_flipped_diagonally()
        && let Some(outline) = outline_of_slope(shape)
    {
        let swapped = outline.map(|point| vec2(point.y, point.x));
        shape = shape_of_outline(&swapped).unwrap_or(TileShape::Solid);
    }
    shape.flip(tile.is_flipped_horizontally(), tile.is_flipped_vertically())
}

fn outline_of_slope(shape: TileShape) -> Option<[Vec2; 4]> {
    match shape {
        TileShape::Floor { left, right } => Some([
            vec2(0.0, 1.0 - left),
            vec2(1.0, 1.0 - right),
            vec2(1.0, 1.0),
            vec2(0.0, 1.0),
        ]),
        TileShape::Ceiling { left, right } => {
            Some([Vec2::ZERO, Vec2::X, vec2(1.0, right), vec2(0.0, left)])
        }
        _ => None,
    }
}

/// How much of a tile's left or right edge an outline covers, from the top.
struct Stretch {
    top: f32,
    bottom: f32,
}

/// The floor or the ceiling with these corners, which are in shares of the tile. There is none
/// unless all of them lie on the left and the right edge.
fn shape_of_outline(corners: &[Vec2]) -> Option<TileShape> {
    let is_on_side = |corner: &Vec2| [0.0, 1.0].contains(&snapped(corner.x));
    if !corners.iter().all(is_on_side) {
        return None;
    }
    let left = stretch_at(0.0, corners)?;
    let right = stretch_at(1.0, corners)?;
    let reaches_top = left.top == 0.0 && right.top == 0.0;
    let reaches_bottom = left.bottom == 1.0 && right.bottom == 1.0;
    match (reaches_top, reaches_bottom) {
        (true, true) => Some(TileShape::Solid),
        (true, false) => Some(TileShape::Ceiling {
            left: left.bottom,
            right: right.bottom,
        }),
        (false, true) => Some(TileShape::Floor {
            left: 1.0 - left.top,
            right: 1.0 - right.top,
        }),
        (false, false) => None,
    }
}

fn stretch_at(edge: f32, corners: &[Vec2]) -> Option<Stretch> {
    let on_edge = corners.iter().filter(|corner| snapped(corner.x) == edge);
    let heights = on_edge.map(|corner| snapped(corner.y));
    Some(Stretch {
        top: heights.clone().reduce(math::min)?,
        bottom: heights.reduce(math::max)?,
    })
}

fn snapped(share: f32) -> f32 {
    if share < NEAR_EDGE {
        0.0
    } else if share > 1.0 - NEAR_EDGE {
        1.0
    } else {
        share
    }
}
