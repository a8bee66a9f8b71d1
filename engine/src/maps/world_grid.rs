//! Makes one grid to collide with from a layer of all the levels in a project.

use super::cell::Cell;
use super::collision_grid::{Extent, listed_shape, usual_shapes};
use super::layer::Layer;
use super::map::Map;
use super::project::Project;
use crate::collision::{TileGrid, TileShape};
use std::collections::BTreeMap;
use std::fmt::Display;
use tierce_core::math::IVec2;
use tierce_core::{Error, Result};

/// What to do when the levels cannot share a grid.
const GRID_FOR_EACH: &str = "or make a grid from each level's own layer";

/// Up to this many cells from the first level, a float counts them exactly and no sum overflows.
const FARTHEST_LEVEL: f32 = TileGrid::MAX_CELLS as f32;

impl Project {
    /// One grid for the whole world, from the layer of this name in every level. Its cells are as in
    /// [`Layer::collision_grid`]. What lies between the levels is empty, and where they overlap, the
    /// first cell that is not empty counts.
    ///
    /// # Errors
    /// As for that method; if no level has the layer; if the levels are in several
    /// [worlds](Self::world) or [storeys](Self::storey); if their cells are not in line; or if the
    /// box around them has more than [`TileGrid::MAX_CELLS`] cells.
    pub fn collision_grid(&self, layer: &str) -> Result<TileGrid> {
        self.joined_grid(&self.layers_called(layer)?, usual_shapes())
    }

    /// One grid for the whole world, whose cells are as in [`Layer::collision_grid_of`].
    ///
    /// # Errors
    /// As for that method and for [`collision_grid`](Self::collision_grid).
    pub fn collision_grid_of(&self, layer: &str, shapes: &[(&str, TileShape)]) -> Result<TileGrid> {
        let layers = self.layers_called(layer)?;
        layers[0].check_names(shapes)?;
        self.joined_grid(&layers, |cell| Ok(listed_shape(shapes, cell)))
    }

    /// One grid for the whole world, whose cells are as in [`Layer::collision_grid_with`].
    ///
    /// # Errors
    /// As for [`collision_grid`](Self::collision_grid).
    pub fn collision_grid_with<'a>(
        &'a self,
        layer: &str,
        mut shape_of: impl FnMut(Cell<'a>) -> TileShape,
    ) -> Result<TileGrid> {
        self.joined_grid(&self.layers_called(layer)?, |cell| Ok(shape_of(cell)))
    }

    /// There is at least one.
    fn layers_called(&self, name: &str) -> Result<Vec<Layer<'_>>> {
        let all = || self.levels.iter().flat_map(Map::layers);
        let layers: Vec<Layer> = all().filter(|layer| layer.is_called(name)).collect();
        if layers.is_empty() {
            return Err(self.unknown("layer", name, all().map(Layer::name)));
        }
        Ok(layers)
    }

    /// Cells are counted as in the first layer.
    fn joined_grid<'a>(
        &self,
        layers: &[Layer<'a>],
        mut shape_of: impl FnMut(Cell<'a>) -> Result<TileShape>,
    ) -> Result<TileGrid> {
        let base = layers[0];
        let mut extent = base.extent()?;
        let mut shapes = BTreeMap::new();
        for &layer in layers {
            let own = layer.extent()?;
            let shift = self.shift_between(base, layer)?;
            extent = Extent {
                first: extent.first.min(own.first.saturating_add(shift)),
                end: extent.end.max(own.end.saturating_add(shift)),
            };
            for cell in layer.cells() {
                let shape = cell.flipped(shape_of(cell)?);
                if shape != TileShape::Empty {
                    let IVec2 { x, y } = cell.position() + shift;
                    shapes.entry((y, x)).or_insert(shape);
                }
            }
        }

        let [columns, rows] = extent.size();
        if u64::from(columns) * u64::from(rows) > u64::from(TileGrid::MAX_CELLS) {
            return Err(self.too_far_apart());
        }
        // Both go through the cells in reading order.
        let mut filled = shapes.into_iter().peekable();
        let grid = TileGrid::from_fn(base.cell_size(), columns, rows, |position| {
            let IVec2 { x, y } = extent.first + position;
            let found = filled.next_if(|&(cell, _)| cell == (y, x));
            found.map_or(TileShape::Empty, |(_, shape)| shape)
        });
        let grid = grid.map_err(|error| self.no_grid(error.cause()))?;
        Ok(grid.with_origin(base.cell(extent.first).rect().min))
    }

    /// Which cell of `base` the other layer's cell `(0, 0)` is.
    fn shift_between(&self, base: Layer, other: Layer) -> Result<IVec2> {
        let pair = format!("{:?} and {:?}", base.map.name, other.map.name);
        if base.map.world != other.map.world {
            return Err(self.no_grid(format_args!(
                "{pair} are in different worlds; choose one, as with project.world({:?})",
                base.map.world
            )));
        }
        if base.map.world_depth != other.map.world_depth {
            return Err(self.no_grid(format_args!(
                "{pair} are on different storeys; choose one, as with project.storey({})",
                base.map.world_depth
            )));
        }

        let size = base.cell_size();
        let distance = other.offset() - base.offset();
        let shift = (distance / size).round();
        if shift.abs().max_element() > FARTHEST_LEVEL {
            return Err(self.too_far_apart());
        }
        if other.cell_size() != size || shift * size != distance {
            return Err(self.no_grid(format_args!(
                "the cells of {pair} are not in line; make the levels' positions and sizes \
                 multiples of {}, {GRID_FOR_EACH}",
                size.x
            )));
        }
        Ok(shift.as_ivec2())
    }

    fn too_far_apart(&self) -> Error {
        self.no_grid(format_args!(
            "the box around them has more than {} cells; move them closer together, {GRID_FOR_EACH}",
            TileGrid::MAX_CELLS
        ))
    }

    fn no_grid(&self, cause: impl Display) -> Error {
        Error::invalid(format_args!("the levels cannot share a grid: {cause}")).in_file(&self.file)
    }
}
