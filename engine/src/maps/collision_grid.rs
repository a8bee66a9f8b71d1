//! Makes a grid to collide with from a layer.

use super::cell::Cell;
use super::data::LayerKind;
use super::layer::Layer;
use super::names::unknown_name;
use super::tile::Tile;
use super::tile_shapes::{flipped_as, named_shape, shape_of_tile};
use crate::collision::{TileGrid, TileShape};
use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use tierce_core::math::IVec2;
use tierce_core::{Error, Result};

impl<'a> Layer<'a> {
    /// A grid to collide with, which covers the map. Every cell that is not empty is solid, unless
    /// the first of these that it has says otherwise:
    ///
    /// 1. A tile's property `collision`, which is `solid`, `empty`, `one_way`, `slope_up`,
    ///    `slope_down` or `half`. Capitals, spaces and underscores make no difference.
    /// 2. A tile's property `solid` or `collision` that is false, or `one_way` that is true.
    /// 3. A tile's properties `slope_left` and `slope_right`, the floor's heights from 0 to 1.
    /// 4. A [name](Cell::name) from the list above: a tile's class, or an integer's name.
    /// 5. A tile's one shape in Tiled's collision editor, if that is a floor or a ceiling from the
    ///    left edge to the right.
    ///
    /// A slope is flipped with its tile.
    ///
    /// # Errors
    /// If the layer has no cells, being one of objects for example; if one of those properties has
    /// another type or value; or if the grid would pass the limits of a [`TileGrid`].
    pub fn collision_grid(self) -> Result<TileGrid> {
        self.grid(usual_shapes())
    }

    /// A grid in which the cells with these [names](Cell::name) have these shapes, and all others are
    /// empty: `&[("Wall", TileShape::Solid), ("Ledge", TileShape::OneWay)]`.
    ///
    /// # Errors
    /// If one of the names is not a value of the integer grid, or no tile in the tilesets has it as
    /// its class; and as for [`collision_grid_with`](Self::collision_grid_with).
    pub fn collision_grid_of(self, shapes: &[(&str, TileShape)]) -> Result<TileGrid> {
        self.check_names(shapes)?;
        self.collision_grid_with(|cell| listed_shape(shapes, cell))
    }

    /// A grid in which `shape_of` says what each cell that is not empty is. In a layer of tiles, the
    /// shape is then flipped as the tile is.
    ///
    /// # Errors
    /// If the layer has no cells, or the grid would pass the limits of a [`TileGrid`].
    pub fn collision_grid_with(
        self,
        mut shape_of: impl FnMut(Cell<'a>) -> TileShape,
    ) -> Result<TileGrid> {
        self.grid(|cell| Ok(shape_of(cell)))
    }

    fn grid(self, mut shape_of: impl FnMut(Cell<'a>) -> Result<TileShape>) -> Result<TileGrid> {
        let extent = self.extent()?;
        let [columns, rows] = extent.size();
        let mut shapes = Vec::new();
        for cell in self.cells() {
            shapes.push(cell.flipped(shape_of(cell)?));
        }

        // Both go through the cells in reading order.
        let mut filled = self.cells().zip(shapes).peekable();
        let grid = TileGrid::from_fn(self.cell_size(), columns, rows, |position| {
            let found = filled.next_if(|(cell, _)| cell.position() == extent.first + position);
            found.map_or(TileShape::Empty, |(_, shape)| shape)
        });
        let grid = grid.map_err(|error| self.no_grid(error.cause()))?;
        Ok(grid.with_origin(self.cell(extent.first).rect().min))
    }

    /// Refuses a name that no cell of this layer could have.
    pub(super) fn check_names(self, shapes: &[(&str, TileShape)]) -> Result<()> {
        let (thing, known): (_, Vec<&String>) = match (self.kind(), &self.map.tile_classes) {
            (LayerKind::Integers, _) => ("value", self.data.integer_names.values().collect()),
            (LayerKind::Tiles, Some(classes)) => ("class of tile", classes.iter().collect()),
            _ => return Ok(()),
        };
        for &(name, _) in shapes {
            // The empty name stands for the cells that have none.
            if !name.is_empty() && !known.iter().any(|other| *other == name) {
                let owner = self.properties().describe_owner();
                let names = known.into_iter().map(String::as_str);
                return Err(unknown_name(&self.map.file, &owner, thing, name, names));
            }
        }
        Ok(())
    }

    /// The cells of the map's bounds, and any that lie beyond them.
    pub(super) fn extent(self) -> Result<Extent> {
        if !matches!(self.kind(), LayerKind::Tiles | LayerKind::Integers) {
            return Err(self.no_grid("it holds neither tiles nor integers"));
        }
        let bounds = self.map.bounds;
        let mut first = (bounds.min / self.cell_size()).floor().as_ivec2();
        let mut end = (bounds.max / self.cell_size()).ceil().as_ivec2().max(first);
        for cell in self.cells() {
            first = first.min(cell.position());
            end = end.max(cell.position() + 1);
        }
        Ok(Extent { first, end })
    }

    fn no_grid(self, cause: &str) -> Error {
        let owner = self.properties().describe_owner();
        Error::invalid(format_args!("{owner} gives no grid: {cause}")).in_file(&self.map.file)
    }
}

impl<'a> Cell<'a> {
    /// The tile that its shape depends on. Those of an integer grid only decorate it.
    fn solid_tile(self) -> Option<Tile<'a>> {
        self.tile().filter(|_| self.layer.kind == LayerKind::Tiles)
    }

    /// A shape, flipped as that tile is.
    pub(super) fn flipped(self, shape: TileShape) -> TileShape {
        self.solid_tile()
            .map_or(shape, |tile| flipped_as(tile, shape))
    }
}

/// Gives a cell's shape by the rules of [`Layer::collision_grid`], and works out each tile only once.
pub(super) fn usual_shapes<'a>() -> impl FnMut(Cell<'a>) -> Result<TileShape> {
    let mut known = BTreeMap::new();
    move |cell| {
        let Some(tile) = cell.solid_tile() else {
            return Ok(named_shape(cell.name()).unwrap_or(TileShape::Solid));
        };
        match known.entry((cell.map.fingerprint, tile.reference.index())) {
            Entry::Occupied(entry) => Ok(*entry.get()),
            Entry::Vacant(entry) => Ok(*entry.insert(shape_of_tile(tile)?)),
        }
    }
}

pub(super) fn listed_shape(shapes: &[(&str, TileShape)], cell: Cell) -> TileShape {
    let listed = shapes.iter().find(|&&(name, _)| name == cell.name());
    listed.map_or(TileShape::Empty, |&(_, shape)| shape)
}

pub(super) struct Extent {
    pub first: IVec2,
    /// The column and the row after the last.
    pub end: IVec2,
}

impl Extent {
    /// The number of columns and of rows.
    pub fn size(&self) -> [u32; 2] {
        [
            self.end.x.abs_diff(self.first.x),
            self.end.y.abs_diff(self.first.y),
        ]
    }
}
