//! Tiled's objects and LDtk's entities.

use super::data::{LayerData, MapData, ObjectData, ShapeData};
use super::geometry::{box_around, corners, moved, turned};
use super::properties::{Owner, Properties};
use super::tile::Tile;
use crate::graphics::Color;
use std::fmt;
use tierce_core::math::{Rect, Vec2};

/// One of Tiled's objects, or one of LDtk's entities. Its coordinates include its layer's offset,
/// and its level's place in LDtk's world.
#[derive(Clone, Copy)]
pub struct Object<'a> {
    pub(super) map: &'a MapData,
    pub(super) layer: &'a LayerData,
    pub(super) data: &'a ObjectData,
}

/// The form of an [`Object`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum ObjectShape<'a> {
    /// A rectangle. Tiles and entities are rectangles too.
    Rectangle,
    /// An ellipse of the object's size.
    Ellipse,
    /// A rectangle with half circles for its shorter sides.
    Capsule,
    /// Only a position.
    Point,
    /// A closed line through these points of the map.
    Polygon(&'a [Vec2]),
    /// An open line through these points of the map.
    Polyline(&'a [Vec2]),
    /// A box of text.
    Text(&'a str),
}

impl<'a> Object<'a> {
    /// The number by which a state or a property refers to it. In Tiled it is the object's ID.
    /// LDtk's entities are numbered from 1 through the whole project.
    pub fn id(self) -> u32 {
        self.data.id
    }

    /// LDtk's own identifier, which stays the same when the project is edited. Empty for Tiled.
    pub fn iid(self) -> &'a str {
        &self.data.iid
    }

    /// Its name, which may be empty. An entity's is its class.
    pub fn name(self) -> &'a str {
        &self.data.name
    }

    /// Its class in Tiled, or else its tile's; in LDtk, the kind of entity. It may be empty.
    pub fn class(self) -> &'a str {
        match self.tile() {
            Some(tile) if self.data.class.is_empty() => tile.class(),
            _ => &self.data.class,
        }
    }

    /// Whether its kind of entity has this tag in LDtk.
    pub fn has_tag(self, tag: &str) -> bool {
        self.data.tags.iter().any(|own| own == tag)
    }

    /// Its properties or fields, with those of its template and its tile.
    pub fn properties(self) -> Properties<'a> {
        Properties {
            map: self.map,
            owner: Owner::Object(self.data),
        }
    }

    /// The smallest rectangle that holds it, whatever its shape, its pivot and its rotation.
    pub fn rect(self) -> Rect {
        let data = self.data;
        let around = match self.shape() {
            ObjectShape::Polygon(points) | ObjectShape::Polyline(points) => {
                box_around(points.iter().copied())
            }
            _ => {
                let turn = |corner| turned(corner, data.position, data.degrees);
                box_around(corners(data.area).map(turn))
            }
        };
        moved(around.unwrap_or(data.area), self.map.world_position)
    }

    /// The position that the editor shows, which it is turned around. That is the top left corner
    /// of a shape, usually the bottom left corner of a tile, and the pivot of an entity.
    pub fn position(self) -> Vec2 {
        self.map.world_position + self.data.position
    }

    /// Its width and height before it is turned.
    pub fn size(self) -> Vec2 {
        self.data.area.size()
    }

    /// How far it is turned clockwise, in radians.
    pub fn rotation(self) -> f32 {
        self.data.degrees.to_radians()
    }

    /// Its form.
    pub fn shape(self) -> ObjectShape<'a> {
        match &self.data.shape {
            ShapeData::Rectangle => ObjectShape::Rectangle,
            ShapeData::Ellipse => ObjectShape::Ellipse,
            ShapeData::Capsule => ObjectShape::Capsule,
            ShapeData::Point => ObjectShape::Point,
            ShapeData::Polygon(points) => ObjectShape::Polygon(points),
            ShapeData::Polyline(points) => ObjectShape::Polyline(points),
            ShapeData::Text(text) => ObjectShape::Text(text),
        }
    }

    /// The tile that it is shown as, if any.
    pub fn tile(self) -> Option<Tile<'a>> {
        Tile::find(self.map, self.data.tile)
    }

    /// An entity's colour in LDtk. Tiled's objects have none.
    pub fn color(self) -> Option<Color> {
        self.data.color.map(Color::from_bytes)
    }

    /// False if it or its layer is hidden in the editor.
    pub fn is_visible(self) -> bool {
        !self.data.hidden && !self.layer.hidden
    }
}

/// The first object of this name, or else the first of this class.
pub(super) fn find_object<'a, I: Iterator<Item = Object<'a>>>(
    objects: impl Fn() -> I,
    name: &str,
) -> Option<Object<'a>> {
    let named = objects().find(|object| object.name() == name);
    named.or_else(|| objects().find(|object| object.class() == name))
}

impl fmt::Debug for Object<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter
            .debug_struct("Object")
            .field("id", &self.id())
            .field("name", &self.name())
            .field("class", &self.class())
            .field("rect", &self.rect())
            .field("shape", &self.shape())
            .field("properties", &self.properties())
            .finish_non_exhaustive()
    }
}
