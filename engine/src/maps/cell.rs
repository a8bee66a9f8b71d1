//! One square of a layer's grid.

use super::data::{LayerData, LayerKind, MapData, TileRef};
use super::geometry::rect_at;
use super::tile::Tile;
use std::fmt;
use tierce_core::math::{IVec2, Rect};

/// One square of a layer's grid. It may be empty, as all those outside the map are.
#[derive(Clone, Copy)]
pub struct Cell<'a> {
    pub(super) map: &'a MapData,
    pub(super) layer: &'a LayerData,
    pub(super) position: IVec2,
}

impl<'a> Cell<'a> {
    /// Its column and its row.
    pub fn position(self) -> IVec2 {
        self.position
    }

    /// Where it lies.
    pub fn rect(self) -> Rect {
        let size = self.layer.cell_size.as_vec2();
        let origin = self.map.world_position + self.layer.offset;
        rect_at(origin + self.position.as_vec2() * size, size)
    }

    /// Its tile; of a stack of tiles, the top one.
    pub fn tile(self) -> Option<Tile<'a>> {
        Tile::find(self.map, TileRef(self.layer.tiles.get(self.position)))
    }

    /// Its value in an integer grid. It is 0 where nothing is painted, and in other layers.
    pub fn integer(self) -> u32 {
        self.layer.integers.get(self.position)
    }

    /// What it is called: the name of its value in an integer grid, and otherwise its tile's class.
    /// It is empty if there is none.
    pub fn name(self) -> &'a str {
        if self.layer.kind == LayerKind::Integers {
            let name = self.layer.integer_names.get(&self.integer());
            return name.map_or("", String::as_str);
        }
        self.tile().map_or("", Tile::class)
    }
}

impl fmt::Debug for Cell<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter
            .debug_struct("Cell")
            .field("position", &self.position)
            .field("tile", &self.tile())
            .field("integer", &self.integer())
            .finish()
    }
}
