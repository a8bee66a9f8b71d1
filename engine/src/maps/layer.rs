//! One layer of a map.

use super::cell::Cell;
use super::data::{LayerData, LayerKind, MapData};
use super::object::Object;
use super::properties::{Owner, Properties};
use std::fmt;
use tierce_core::math::{IVec2, Vec2};

/// One layer of a [`Map`](crate::maps::Map). What the groups around it do to it, such as moving or
/// hiding it, is already applied.
#[derive(Clone, Copy)]
pub struct Layer<'a> {
    pub(super) map: &'a MapData,
    pub(super) data: &'a LayerData,
}

impl<'a> Layer<'a> {
    /// Its name.
    pub fn name(self) -> &'a str {
        &self.data.name
    }

    /// Its class in Tiled, which may be empty.
    pub fn class(self) -> &'a str {
        &self.data.class
    }

    /// What it holds.
    pub fn kind(self) -> LayerKind {
        self.data.kind
    }

    /// Its own properties, without those of its groups.
    pub fn properties(self) -> Properties<'a> {
        Properties {
            map: self.map,
            owner: Owner::Layer(self.data),
        }
    }

    /// False if it is hidden in the editor. It is then not drawn, but can be read like any other.
    pub fn is_visible(self) -> bool {
        !self.data.hidden
    }

    /// Where the top left corner of its cell `(0, 0)` lies.
    pub fn offset(self) -> Vec2 {
        self.map.world_position + self.data.offset
    }

    /// The size of its cells.
    pub fn cell_size(self) -> Vec2 {
        self.data.cell_size.as_vec2()
    }

    /// The cell in this column and row. Those of an infinite map may be negative.
    pub fn cell(self, position: IVec2) -> Cell<'a> {
        Cell {
            map: self.map,
            layer: self.data,
            position,
        }
    }

    /// The cell that holds this point of the map.
    pub fn cell_at(self, point: Vec2) -> Cell<'a> {
        let position = (point - self.offset()) / self.cell_size();
        self.cell(position.floor().as_ivec2())
    }

    /// The cells that are not empty, in reading order. In an integer grid, those that are not 0.
    pub fn cells(self) -> impl Iterator<Item = Cell<'a>> {
        let cells = match self.kind() {
            LayerKind::Integers => &self.data.integers,
            _ => &self.data.tiles,
        };
        cells.iter().map(move |(position, _)| self.cell(position))
    }

    /// Its objects, in the order of the file.
    pub fn objects(self) -> impl Iterator<Item = Object<'a>> {
        self.data.objects.iter().map(move |data| Object {
            map: self.map,
            layer: self.data,
            data,
        })
    }

    /// How many layers are behind it.
    pub(super) fn index(self) -> usize {
        let is_behind = |other: &&LayerData| !std::ptr::eq(*other, self.data);
        self.map.layers.iter().take_while(is_behind).count()
    }

    /// Whether this is its name, alone or after those of all its groups, as in `Cave/Walls`.
    pub(super) fn is_called(self, name: &str) -> bool {
        let in_groups = name.strip_prefix(&self.data.groups);
        self.name() == name || in_groups == Some(self.name())
    }
}

impl fmt::Debug for Layer<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "Layer({:?}, {:?})", self.name(), self.kind())
    }
}
