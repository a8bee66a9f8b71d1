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
        let mut tile_shapes = BTreeMap::new();
        for tile in self.cells().filter_map(|cell| self.solid_tile(cell)) {
            if let Entry::Vacant(entry) = tile_shapes.entry(tile.reference.index()) {
                entry.insert(shape_of_tile(tile)?);
            }
        }
        self.collision_grid_with(|cell| match self.solid_tile(cell) {
            Some(tile) => tile_shapes[&tile.reference.index()],
            None => named_shape(cell.name()).unwrap_or(TileShape::Solid),
        })
    }

    /// A grid in which the cells with these [names](Cell::name) have these shapes, and all others are
    /// empty: `&[("Wall", TileShape::Solid), ("Ledge", TileShape::OneWay)]`.
    ///
    /// # Errors
    /// If an integer grid has no value of one of the names, and as for
    /// [`collision_grid_with`](Self::collision_grid_with).
    pub fn collision_grid_of(self, shapes: &[(&str, TileShape)]) -> Result<TileGrid> {
        let known = || self.data.integer_names.values().map(String::as_str);
        for &(name, _) in shapes {
            if self.kind() == LayerKind::Integers && !known().any(|other| other == name) {
                let owner = self.properties().describe_owner();
                return Err(unknown_name(&owner, "value", name, known()).in_file(&self.map.file));
            }
        }
        self.collision_grid_with(|cell| {
            let listed = shapes.iter().find(|&&(name, _)| name == cell.name());
            listed.map_or(TileShape::Empty, |&(_, shape)| shape)
        })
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
        if !matches!(self.kind(), LayerKind::Tiles | LayerKind::Integers) {
            return Err(self.no_grid("it holds neither tiles nor integers"));
        }
        let Extent { first, end } = self.extent();
        let columns = end.x.abs_diff(first.x);
        let rows = end.y.abs_diff(first.y);

        // Both go through the cells in reading order.
        let mut filled = self.cells().peekable();
        let grid = TileGrid::from_fn(self.cell_size(), columns, rows, |position| {
            let Some(cell) = filled.next_if(|cell| cell.position() == first + position) else {
                return TileShape::Empty;
            };
            match self.solid_tile(cell) {
                Some(tile) => flipped_as(tile, shape_of(cell)),
                None => shape_of(cell),
            }
        });
        let grid = grid.map_err(|error| self.no_grid(error.cause()))?;
        Ok(grid.with_origin(self.cell(first).rect().min))
    }

    /// The tile that a cell's shape depends on. Those of an integer grid only decorate it.
    fn solid_tile(self, cell: Cell<'a>) -> Option<Tile<'a>> {
        cell.tile().filter(|_| self.kind() == LayerKind::Tiles)
    }

    /// The cells of the map's bounds, and any that lie beyond them.
    fn extent(self) -> Extent {
        let bounds = self.map.bounds;
        let mut first = (bounds.min / self.cell_size()).floor().as_ivec2();
        let mut end = (bounds.max / self.cell_size()).ceil().as_ivec2().max(first);
        for cell in self.cells() {
            first = first.min(cell.position());
            end = end.max(cell.position() + 1);
        }
        Extent { first, end }
    }

    fn no_grid(self, cause: &str) -> Error {
        let owner = self.properties().describe_owner();
        Error::invalid(format_args!("{owner} gives no grid: {cause}")).in_file(&self.map.file)
    }
}

struct Extent {
    first: IVec2,
    /// The column and the row after the last.
    end: IVec2,
}
