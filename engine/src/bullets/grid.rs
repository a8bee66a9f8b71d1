//! A uniform grid over circles, so that a shot is tested only against those near it.

use super::arena::{nearest, touches};
use glam::{IVec2, Vec2};

#[derive(Clone, Debug, Default)]
pub(super) struct Grid {
    circles: Vec<(Vec2, f32)>,
    min: Vec2,
    max: Vec2,
    /// Cells for each unit.
    scale: Vec2,
    side: i32,
    /// For each cell, the newest of its entries, plus one.
    heads: Vec<u32>,
    /// A circle, and the entry before this one in the same cell, plus one.
    entries: Vec<(u32, u32)>,
}

impl Grid {
    pub fn fill(&mut self, circles: impl IntoIterator<Item = (Vec2, f32)>) {
        self.circles.clear();
        self.circles.extend(circles);
        let solid =
            |&(center, radius): &(Vec2, f32)| radius >= 0.0 && (center + radius).is_finite();
        let (mut radii, mut count) = (0.0, 0.0_f32);
        (self.min, self.max) = (Vec2::INFINITY, Vec2::NEG_INFINITY);
        for &(center, radius) in self.circles.iter().filter(|circle| solid(circle)) {
            (self.min, self.max) = (self.min.min(center - radius), self.max.max(center + radius));
            (radii, count) = (radii + radius, count + 1.0);
        }
        // About one circle a cell, in cells no smaller than an average circle.
        let extent = (self.max - self.min).max(Vec2::splat(1e-6));
        self.side = (count
            .sqrt()
            .min(extent.max_element() * count / (2.0 * radii)) as i32)
            .max(1);
        self.scale = self.side as f32 / extent;
        self.heads.clear();
        self.heads.resize((self.side * self.side) as usize, 0);
        self.entries.clear();
        for (&(center, radius), index) in self
            .circles
            .iter()
            .zip(0..)
            .filter(|circle| solid(circle.0))
        {
            for cell in self.cells(center - radius, center + radius) {
                self.entries.push((index, self.heads[cell]));
                self.heads[cell] = self.entries.len() as u32;
            }
        }
    }

    fn cells(&self, min: Vec2, max: Vec2) -> impl Iterator<Item = usize> + use<> {
        let side = self.side;
        let cell = |point: Vec2| {
            ((point - self.min) * self.scale)
                .as_ivec2()
                .clamp(IVec2::ZERO, IVec2::splat(side - 1))
        };
        let (first, last) = (cell(min), cell(max));
        (first.y..=last.y)
            .flat_map(move |y| (first.x..=last.x).map(move |x| (y * side + x) as usize))
    }

    /// The circle that a shot met first in the step that has just taken it to `end`.
    pub fn first_hit(&self, end: Vec2, step: Vec2, radius: f32) -> Option<usize> {
        let (min, max) = (end.min(end - step) - radius, end.max(end - step) + radius);
        if min.cmpgt(self.max).any() || max.cmplt(self.min).any() {
            return None;
        }
        let mut first: Option<(f32, u32)> = None;
        for cell in self.cells(min, max) {
            let mut next = self.heads[cell];
            while let Some(&(index, before)) = self.entries.get((next as usize).wrapping_sub(1)) {
                let (center, size) = self.circles[index as usize];
                let (back, squared_distance) = nearest(end - center, step);
                if touches(squared_distance, radius, size)
                    && first.is_none_or(|first| (-back, index) < first)
                {
                    first = Some((-back, index));
                }
                next = before;
            }
        }
        first.map(|first| first.1 as usize)
    }
}
