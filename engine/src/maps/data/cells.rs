//! A number for each cell of an endless grid, of which most are zero.

use serde::{Deserialize, Serialize};
use tierce_core::math::{IVec2, ivec2};

/// A span's own fields take as much room in a replay as this many zeros do.
const LONGEST_GAP: i32 = 12;

/// No cell is farther from the origin, so that sums of coordinates cannot overflow.
pub(super) const FARTHEST_CELL: i32 = 1 << 20;

/// Only the stretches that hold something are kept, in reading order. Memory is thus in proportion
/// to what is stored, however far apart the parts of an infinite map lie.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Cells {
    spans: Vec<Span>,
}

/// Neighbouring cells of one row.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Span {
    x: i32,
    y: i32,
    values: Vec<u32>,
}

impl Span {
    /// The column after the last.
    fn end(&self) -> i64 {
        i64::from(self.x) + self.values.len() as i64
    }

    fn reaches(&self, cell: IVec2) -> bool {
        self.y == cell.y && i64::from(cell.x) - self.end() <= i64::from(LONGEST_GAP)
    }
}

impl Cells {
    /// From cells in any order. Of two in one place, the later wins.
    pub fn new(mut cells: Vec<(IVec2, u32)>) -> Self {
        cells.sort_by_key(|(cell, _)| (cell.y, cell.x));
        let mut spans: Vec<Span> = Vec::new();
        for (cell, value) in cells {
            match spans.last_mut() {
                Some(span) if span.reaches(cell) => {
                    span.values.resize(cell.x.abs_diff(span.x) as usize, 0);
                    span.values.push(value);
                }
                _ => spans.push(Span {
                    x: cell.x,
                    y: cell.y,
                    values: vec![value],
                }),
            }
        }
        Self { spans }
    }

    pub fn get(&self, cell: IVec2) -> u32 {
        let starts_before = |span: &Span| (span.y, span.x) <= (cell.y, cell.x);
        let after = self.spans.partition_point(starts_before);
        match self.spans[..after].last() {
            Some(span) if span.y == cell.y => {
                let index = cell.x.abs_diff(span.x) as usize;
                span.values.get(index).copied().unwrap_or(0)
            }
            _ => 0,
        }
    }

    /// The cells that are not zero, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (IVec2, u32)> {
        let all = self.spans.iter().flat_map(|span| {
            let columns = span.values.iter().zip(span.x..=i32::MAX);
            columns.map(|(&value, x)| (ivec2(x, span.y), value))
        });
        all.filter(|&(_, value)| value != 0)
    }

    /// Whether the spans are in order, apart, and near enough to the origin.
    pub(super) fn is_valid(&self) -> bool {
        let near = i64::from(-FARTHEST_CELL)..=i64::from(FARTHEST_CELL);
        let mut previous_end = (i32::MIN, i64::MIN);
        for span in &self.spans {
            let edges = [span.x.into(), span.end(), span.y.into()];
            let is_near = edges.iter().all(|edge| near.contains(edge));
            if !is_near || (span.y, i64::from(span.x)) < previous_end {
                return false;
            }
            previous_end = (span.y, span.end());
        }
        true
    }
}
