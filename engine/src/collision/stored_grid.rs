//! A grid as it is serialised: in runs of equal cells, and checked when it is read back.

use super::tile_grid::{Outside, TileGrid};
use super::tile_shape::TileShape;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use tierce_core::math::Vec2;
use tierce_core::{Error, Result};

#[derive(Serialize, Deserialize)]
#[serde(rename = "TileGrid")]
struct Stored {
    origin: Vec2,
    tile_size: Vec2,
    columns: u32,
    rows: u32,
    outside: Outside,
    shapes: Vec<TileShape>,
    /// An index into `shapes`, and the number of cells in a row that have it.
    runs: Vec<(u8, u32)>,
}

impl Stored {
    fn new(grid: &TileGrid) -> Self {
        let runs = grid.cells.chunk_by(|a, b| a == b);
        Self {
            origin: grid.origin(),
            tile_size: grid.tile_size(),
            columns: grid.columns(),
            rows: grid.rows(),
            outside: grid.outside(),
            shapes: grid.shapes.clone(),
            runs: runs.map(|run| (run[0], run.len() as u32)).collect(),
        }
    }

    fn into_grid(self) -> Result<TileGrid> {
        let mut grid = TileGrid::unfilled(self.tile_size, self.columns, self.rows)?;
        let cells: u64 = self.runs.iter().map(|&(_, count)| u64::from(count)).sum();
        if cells != u64::from(self.columns * self.rows) {
            return Err(Error::invalid(format!(
                "a grid of {} by {} tiles has {cells} cells",
                self.columns, self.rows
            )));
        }
        for (index, count) in self.runs {
            let Some(&shape) = self.shapes.get(usize::from(index)) else {
                return Err(Error::invalid("a grid uses a shape that it does not list"));
            };
            grid.push(shape, count)?;
        }
        Ok(grid.with_origin(self.origin).with_outside(self.outside))
    }
}

impl Serialize for TileGrid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Stored::new(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for TileGrid {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = Stored::deserialize(deserializer)?;
        stored.into_grid().map_err(de::Error::custom)
    }
}
