//! A uniform grid over circles, so that a shot is tested only against those near it.
//!
//! Each cell has a linked list of the circles that overlap it. All the lists share one array, so
//! filling the grid again allocates nothing.

use super::geometry::{Circle, closest_approach, touches};
use glam::{IVec2, Vec2};
use tierce_core::math;

/// The end of a cell's list. It is past the end of any array of entries.
const NO_ENTRY: u32 = u32::MAX;

/// The least width and height of a grid, so that a single point does not divide by zero.
const MIN_EXTENT: f32 = 1e-6;

/// One circle in one cell's list.
#[derive(Clone, Copy, Debug)]
struct Entry {
    circle: u32,
    next: u32,
}

/// A circle that a shot met.
#[derive(Clone, Copy)]
struct Hit {
    circle: u32,
    /// How far back along the shot's step it was closest.
    back: f32,
}

impl Hit {
    /// Of two that were met at the same moment, the one with the lower index comes first.
    fn is_before(self, other: Self) -> bool {
        self.back > other.back || (self.back == other.back && self.circle < other.circle)
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Grid {
    circles: Vec<Circle>,
    /// The corners of the box around all circles.
    min: Vec2,
    max: Vec2,
    cells_per_unit: Vec2,
    cells_per_side: i32,
    /// For each cell, the first entry of its list.
    heads: Vec<u32>,
    entries: Vec<Entry>,
}

impl Grid {
    /// Replaces the grid's circles with these, each a centre and a radius.
    #[inline]
    pub fn set_circles(&mut self, circles: impl IntoIterator<Item = (Vec2, f32)>) {
        self.circles.clear();
        for (center, radius) in circles {
            self.circles.push(Circle { center, radius });
        }
    }

    #[inline]
    pub fn circles(&self) -> &[Circle] {
        &self.circles
    }

    /// Must come between [`set_circles`](Self::set_circles) and [`first_hit`](Self::first_hit).
    pub fn sort_into_cells(&mut self) {
        self.fit_cells();
        self.link_circles();
    }

    /// Aims for about one circle a cell, in cells no smaller than an average circle.
    fn fit_cells(&mut self) {
        self.min = Vec2::INFINITY;
        self.max = Vec2::NEG_INFINITY;
        let mut sum_of_radii = 0.0;
        let mut count = 0.0_f32;
        for circle in self.circles.iter().filter(|circle| circle.can_be_hit()) {
            self.min = self.min.min(circle.min());
            self.max = self.max.max(circle.max());
            sum_of_radii += circle.radius;
            count += 1.0;
        }
        let extent = (self.max - self.min).max(Vec2::splat(MIN_EXTENT));
        let circles_across = extent.max_element() * count / (2.0 * sum_of_radii);
        let side = math::min(count.sqrt(), circles_across) as i32;
        self.cells_per_side = side.max(1);
        self.cells_per_unit = self.cells_per_side as f32 / extent;
    }

    /// Puts each circle at the head of the list of every cell that it overlaps.
    fn link_circles(&mut self) {
        let cell_count = self.cells_per_side * self.cells_per_side;
        self.heads.clear();
        self.heads.resize(cell_count as usize, NO_ENTRY);
        self.entries.clear();
        for (index, circle) in self.circles.iter().enumerate() {
            if !circle.can_be_hit() {
                continue;
            }
            for cell in self.cells_over(circle.min(), circle.max()) {
                let entry = Entry {
                    circle: index as u32,
                    next: self.heads[cell],
                };
                self.heads[cell] = self.entries.len() as u32;
                self.entries.push(entry);
            }
        }
    }

    /// The column and the row of the cell that is nearest to a point.
    fn cell_at(&self, point: Vec2) -> IVec2 {
        let cell = ((point - self.min) * self.cells_per_unit).as_ivec2();
        cell.clamp(IVec2::ZERO, IVec2::splat(self.cells_per_side - 1))
    }

    /// The indices of the cells that a box overlaps.
    fn cells_over(&self, min: Vec2, max: Vec2) -> impl Iterator<Item = usize> + use<> {
        let side = self.cells_per_side;
        let first = self.cell_at(min);
        let last = self.cell_at(max);
        let row = move |y| (first.x..=last.x).map(move |x| (y * side + x) as usize);
        (first.y..=last.y).flat_map(row)
    }

    /// The circle that a shot met first in the step that has just taken it to `end`.
    pub fn first_hit(&self, end: Vec2, step: Vec2, radius: f32) -> Option<usize> {
        let start = end - step;
        let min = end.min(start) - radius;
        let max = end.max(start) + radius;
        if min.cmpgt(self.max).any() || max.cmplt(self.min).any() {
            return None;
        }
        let mut first: Option<Hit> = None;
        for cell in self.cells_over(min, max) {
            let mut next = self.heads[cell];
            while let Some(entry) = self.entries.get(next as usize) {
                let circle = self.circles[entry.circle as usize];
                let approach = closest_approach(end - circle.center, step);
                let hit = Hit {
                    circle: entry.circle,
                    back: approach.back,
                };
                if touches(approach.squared_distance, radius, circle.radius)
                    && first.is_none_or(|first| hit.is_before(first))
                {
                    first = Some(hit);
                }
                next = entry.next;
            }
        }
        first.map(|hit| hit.circle as usize)
    }
}
