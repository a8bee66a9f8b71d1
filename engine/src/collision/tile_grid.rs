//! A level's solid parts, as plain data.

use super::tile_shape::TileShape;
use super::vector::{Vector, WORLD_LIMIT};
use serde::{Deserialize, Serialize};
use std::fmt;
use tierce_core::math::{IVec2, Rect, Vec2, ivec2};
use tierce_core::{Error, Result};

/// Sixteen times the least overlap that counts, so that a tile is never lost in it.
const SMALLEST_TILE: f32 = 1.0 / 64.0;

/// What lies beyond a grid's edges.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Outside {
    /// Nothing, so a body can leave.
    #[default]
    Empty,
    /// Solid all round.
    Solid,
    /// Endless walls to the left and the right. A body can still jump above the grid or fall out.
    SolidSides,
}

/// Columns and rows of [`TileShape`]s. It belongs in a simulation's setup.
///
/// A *cell* is a column and a row, counted from `(0, 0)` at the top left. A cell takes one byte in
/// memory, and a run of equal cells takes about two when serialised.
///
/// ```
/// use tierce::collision::{TileGrid, TileShape};
/// use tierce::prelude::*;
///
/// let grid = TileGrid::from_text(vec2(16.0, 16.0), "..../#\n######")?;
/// let cell = grid.cell_at(vec2(70.0, 3.0));
/// assert_eq!(grid.get(cell), TileShape::SLOPE_UP);
/// # Ok::<(), tierce::Error>(())
/// ```
#[derive(Clone, PartialEq)]
pub struct TileGrid {
    origin: Vec2,
    tile_size: Vec2,
    columns: u32,
    rows: u32,
    outside: Outside,
    /// Each shape that is used, in the order in which they first appear.
    pub(super) shapes: Vec<TileShape>,
    /// Indices into `shapes`, row by row.
    pub(super) cells: Vec<u8>,
}

impl TileGrid {
    /// The most cells in a grid, which is 4096 by 4096 if it is square.
    pub const MAX_CELLS: u32 = 1 << 24;

    /// The most shapes that differ in one grid.
    pub const MAX_SHAPES: usize = 256;

    /// Asks `shape_of` for each cell, row by row. A slope's heights are brought within 0 to 1.
    ///
    /// # Errors
    ///
    /// If a side of a tile is not from 1/64 to 2²⁴, or there are more than [`Self::MAX_CELLS`]
    /// cells or [`Self::MAX_SHAPES`] shapes.
    pub fn from_fn(
        tile_size: Vec2,
        columns: u32,
        rows: u32,
        mut shape_of: impl FnMut(IVec2) -> TileShape,
    ) -> Result<Self> {
        let mut grid = Self::unfilled(tile_size, columns, rows)?;
        for row in 0..rows {
            for column in 0..columns {
                grid.push(shape_of(ivec2(column as i32, row as i32)), 1)?;
            }
        }
        Ok(grid)
    }

    /// Reads a row from each line: `#` is solid, `-` is one-way, and `/` and `\` are floor slopes.
    /// Any other character is empty, and so is the rest of a short line.
    ///
    /// # Errors
    ///
    /// As for [`Self::from_fn`].
    pub fn from_text(tile_size: Vec2, text: &str) -> Result<Self> {
        Self::from_text_with(tile_size, text, |character| match character {
            '#' => TileShape::Solid,
            '-' => TileShape::OneWay,
            '/' => TileShape::SLOPE_UP,
            '\\' => TileShape::SLOPE_DOWN,
            _ => TileShape::Empty,
        })
    }

    /// Like [`Self::from_text`], but `shape_of` says what each character means.
    ///
    /// # Errors
    ///
    /// As for [`Self::from_fn`].
    pub fn from_text_with(
        tile_size: Vec2,
        text: &str,
        mut shape_of: impl FnMut(char) -> TileShape,
    ) -> Result<Self> {
        let text = text.trim_start_matches('\u{feff}');
        let lengths = text.lines().map(|line| line.chars().count());
        let columns = u32::try_from(lengths.max().unwrap_or(0)).unwrap_or(u32::MAX);
        let rows = u32::try_from(text.lines().count()).unwrap_or(u32::MAX);

        let mut grid = Self::unfilled(tile_size, columns, rows)?;
        for line in text.lines() {
            let mut missing = columns;
            for character in line.chars() {
                grid.push(shape_of(character), 1)?;
                missing -= 1;
            }
            grid.push(TileShape::Empty, missing)?;
        }
        Ok(grid)
    }

    /// Puts the top left corner at `origin` instead of at zero. It may be negative. A coordinate is
    /// brought within ±2²⁴, and NaN counts as 0.
    #[must_use]
    pub fn with_origin(mut self, origin: Vec2) -> Self {
        self.origin = Vector::position(origin).to_vec2();
        self
    }

    /// Says what lies beyond the edges. Without this it is empty.
    #[must_use]
    pub fn with_outside(mut self, outside: Outside) -> Self {
        self.outside = outside;
        self
    }

    /// The top left corner.
    pub fn origin(&self) -> Vec2 {
        self.origin
    }

    /// The width and the height of one cell.
    pub fn tile_size(&self) -> Vec2 {
        self.tile_size
    }

    /// The number of cells across.
    pub fn columns(&self) -> u32 {
        self.columns
    }

    /// The number of cells down.
    pub fn rows(&self) -> u32 {
        self.rows
    }

    /// What lies beyond the edges.
    pub fn outside(&self) -> Outside {
        self.outside
    }

    /// The area that the cells cover.
    pub fn bounds(&self) -> Rect {
        let cells = ivec2(self.columns as i32, self.rows as i32);
        Rect {
            min: self.origin,
            max: self.origin + cells.as_vec2() * self.tile_size,
        }
    }

    /// The shape in a cell, which may be outside the grid.
    pub fn get(&self, cell: IVec2) -> TileShape {
        let has_column = (0..self.columns as i32).contains(&cell.x);
        let has_row = (0..self.rows as i32).contains(&cell.y);
        if has_column && has_row {
            let index = cell.y as usize * self.columns as usize + cell.x as usize;
            return self.shapes[usize::from(self.cells[index])];
        }
        match self.outside {
            Outside::Solid => TileShape::Solid,
            Outside::SolidSides if !has_column => TileShape::Solid,
            Outside::SolidSides | Outside::Empty => TileShape::Empty,
        }
    }

    /// The cell that a point is in, which may be outside the grid.
    pub fn cell_at(&self, point: Vec2) -> IVec2 {
        ((point - self.origin) / self.tile_size).floor().as_ivec2()
    }

    /// The area of a cell.
    pub fn cell_rect(&self, cell: IVec2) -> Rect {
        let corner = cell.as_vec2();
        Rect {
            min: self.origin + corner * self.tile_size,
            max: self.origin + (corner + 1.0) * self.tile_size,
        }
    }

    /// A grid within the limits, whose cells the caller must all `push`.
    pub(super) fn unfilled(tile_size: Vec2, columns: u32, rows: u32) -> Result<Self> {
        let sizes = SMALLEST_TILE..=WORLD_LIMIT;
        if !sizes.contains(&tile_size.x) || !sizes.contains(&tile_size.y) {
            return Err(Error::invalid(format!(
                "a tile is {} by {}, but each side must be from 1/64 to {WORLD_LIMIT}",
                tile_size.x, tile_size.y
            )));
        }
        // A side of 0 must not excuse an endless other side.
        if u64::from(columns.max(1)) * u64::from(rows.max(1)) > u64::from(Self::MAX_CELLS) {
            return Err(Error::invalid(format!(
                "a grid of {columns} by {rows} tiles has more than {} cells; split the level",
                Self::MAX_CELLS
            )));
        }
        Ok(Self {
            tile_size,
            columns,
            rows,
            ..Self::default()
        })
    }

    pub(super) fn push(&mut self, shape: TileShape, count: u32) -> Result<()> {
        if count == 0 {
            return Ok(());
        }
        let shape = shape.normalized();
        let known = self.shapes.iter().position(|&other| other == shape);
        let Ok(index) = u8::try_from(known.unwrap_or(self.shapes.len())) else {
            return Err(Error::invalid(format!(
                "a grid has more than {} different tile shapes",
                Self::MAX_SHAPES
            )));
        };
        if known.is_none() {
            self.shapes.push(shape);
        }
        self.cells.resize(self.cells.len() + count as usize, index);
        Ok(())
    }
}

/// A grid with no cells, for a world that has only obstacles. It allocates nothing.
impl Default for TileGrid {
    fn default() -> Self {
        Self {
            origin: Vec2::ZERO,
            tile_size: Vec2::splat(16.0),
            columns: 0,
            rows: 0,
            outside: Outside::Empty,
            shapes: Vec::new(),
            cells: Vec::new(),
        }
    }
}

/// Leaves the cells out, since there may be millions.
impl fmt::Debug for TileGrid {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter
            .debug_struct("TileGrid")
            .field("origin", &self.origin)
            .field("tile_size", &self.tile_size)
            .field("columns", &self.columns)
            .field("rows", &self.rows)
            .field("outside", &self.outside)
            .finish_non_exhaustive()
    }
}
