//! Finds the parts of a sprite layer that are in view.
//!
//! A *chunk* is a fixed number of sprites in a row, in the order in which they are drawn, and has a
//! box around them all. Leaving out whole chunks therefore never changes which sprite is on top. A
//! *group* is a row of chunks with a box of its own, so that most chunks are never looked at.

use super::list::{DrawState, Quad};
use glam::{Vec2, vec2};
use std::ops::Range;
use tierce_core::math::Rect;

/// About a screen's width of tiles. Smaller chunks would spare the GPU little, and there would be
/// more of them to go through.
pub(super) const SPRITES_PER_CHUNK: usize = 64;
/// A million sprites then make about 250 groups.
const CHUNKS_PER_GROUP: usize = 64;
/// The view is widened by this share of its distance from the origin, which is many times what
/// rounding can move it by.
const ROUNDING_MARGIN: f32 = 1e-5;

/// A box that overlaps nothing, and that any other replaces when the two are joined.
const NOWHERE: Rect = Rect {
    min: Vec2::INFINITY,
    max: Vec2::NEG_INFINITY,
};

/// The boxes around a layer's chunks and groups.
#[derive(Default)]
pub(super) struct ChunkBounds {
    chunks: Vec<Rect>,
    groups: Vec<Rect>,
}

impl ChunkBounds {
    /// Grows the boxes to hold the sprite with this index, which is drawn as this quad.
    pub fn include(&mut self, sprite: usize, quad: &Quad) {
        let chunk = sprite / SPRITES_PER_CHUNK;
        let group = chunk / CHUNKS_PER_GROUP;
        if chunk >= self.chunks.len() {
            self.chunks.resize(chunk + 1, NOWHERE);
            self.groups.resize(group + 1, NOWHERE);
        }
        let area = box_around(quad);
        self.chunks[chunk] = join(self.chunks[chunk], area);
        self.groups[group] = join(self.groups[group], area);
    }

    pub fn clear(&mut self) {
        self.chunks.clear();
        self.groups.clear();
    }

    /// Adds the runs of chunks that may have something inside `view`, in order.
    pub fn find_visible(&self, view: Rect, runs: &mut Vec<Range<usize>>) {
        for (group, chunks) in self.chunks.chunks(CHUNKS_PER_GROUP).enumerate() {
            let first = group * CHUNKS_PER_GROUP;
            if !overlaps(self.groups[group], view) {
                continue;
            }
            if is_inside(self.groups[group], view) {
                add_run(runs, first..first + chunks.len());
                continue;
            }
            for (chunk, &area) in (first..).zip(chunks) {
                if overlaps(area, view) {
                    add_run(runs, chunk..chunk + 1);
                }
            }
        }
    }
}

/// Adds a run to a list, as part of the last one if the two touch.
#[inline]
pub(super) fn add_run(runs: &mut Vec<Range<usize>>, run: Range<usize>) {
    match runs.last_mut() {
        Some(last) if last.end == run.start => last.end = run.end,
        _ => runs.push(run),
    }
}

/// A box around all that can be seen with these settings, in the coordinates that are drawn in.
pub(super) fn view_of(state: &DrawState) -> Rect {
    let clip = state.surface.clip;
    let from_pixels = state.transform.inverse();
    let mut view = NOWHERE;
    for x in [clip.left, clip.right] {
        for y in [clip.top, clip.bottom] {
            let corner = from_pixels.transform_point2(vec2(x as f32, y as f32));
            view = join(view, Rect::around(corner, Vec2::ZERO));
        }
    }
    let distance = view.min.abs().max(view.max.abs()).max_element();
    Rect {
        min: view.min - distance * ROUNDING_MARGIN,
        max: view.max + distance * ROUNDING_MARGIN,
    }
}

fn box_around(quad: &Quad) -> Rect {
    let [x, y, half_width, half_height, rotation] = quad.geometry;
    let mut reach = vec2(half_width, half_height).abs();
    if rotation != 0.0 {
        reach = Vec2::splat(reach.length());
    }
    let area = Rect {
        min: vec2(x, y) - reach,
        max: vec2(x, y) + reach,
    };
    // Such a sprite shows nothing, and must not hide the rest of its chunk.
    if area.min.is_nan() || area.max.is_nan() {
        return NOWHERE;
    }
    area
}

#[inline]
fn join(a: Rect, b: Rect) -> Rect {
    Rect {
        min: a.min.min(b.min),
        max: a.max.max(b.max),
    }
}

#[inline]
fn overlaps(area: Rect, view: Rect) -> bool {
    area.min.cmplt(view.max).all() && area.max.cmpgt(view.min).all()
}

#[inline]
fn is_inside(area: Rect, view: Rect) -> bool {
    area.min.cmpge(view.min).all() && area.max.cmple(view.max).all()
}
