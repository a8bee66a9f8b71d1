//! Draws along a path. A place on it is given as a share, from 0 at its start to 1 at its end.

use crate::view::strokes::Stroke;
use tierce::prelude::*;

/// Points nearer than this to the last one are passed over, or a pause would pile up light.
const SHORTEST_PIECE: f32 = 3.0;
/// A software renderer is given fewer pieces.
const SHORTEST_PIECE_WHEN_SLOW: f32 = 7.0;
/// About how many ticks a path takes to fly.
const PATH_TICKS: f32 = 180.0;
/// Where a craft all but stood still, its path has no direction to show.
const LEAST_STRIDE: f32 = 1.5;

/// Joins the points with lines, each in the paint for its share of the way.
pub fn draw_line(canvas: &mut Canvas, path: &[Vec2], paint_at: impl Fn(f32) -> Paint) {
    let Some(mut from) = path.first().copied() else {
        return;
    };
    let shortest = if canvas.is_slow() {
        SHORTEST_PIECE_WHEN_SLOW
    } else {
        SHORTEST_PIECE
    };
    for (index, &to) in path.iter().enumerate() {
        if from.distance(to) >= shortest {
            canvas.line(from, to, paint_at(index as f32 / (path.len() - 1) as f32));
            from = to;
        }
    }
}

/// Arrowheads that are spread evenly over a path's time, and point the way that it is flown.
pub struct Arrows {
    pub count: u8,
    /// By how many of the path's ticks they have moved along it.
    pub travel: f32,
    pub size: f32,
    pub color: Color,
}

impl Arrows {
    pub fn draw(&self, canvas: &mut Canvas, path: &[Vec2]) {
        let pieces = path.len().saturating_sub(1);
        for arrow in 0..self.count {
            let start = f32::from(arrow) / f32::from(self.count);
            let share = (start + self.travel / PATH_TICKS).rem_euclid(1.0);
            let along = share * pieces as f32;
            let Some(&[from, to]) = path.get(along as usize..along as usize + 2) else {
                continue;
            };
            if from.distance(to) < LEAST_STRIDE {
                continue;
            }
            // They fade in at the start and out at the end.
            let opacity = (share.min(1.0 - share) * 12.0).min(1.0);
            let pen = Stroke::new(self.color.fade(opacity), self.size / 3.0);
            let reach = (to - from).normalize() * self.size;
            pen.chevron(canvas, from.lerp(to, along.fract()) - reach / 2.0, reach);
        }
    }
}
