//! A platformer's move: walking along floors, flying between them, and dropping through them.

use super::mover::{Mover, Rule, Slide, Surface, following};
use super::probe::{Hit, Skip};
use super::vector::{Vector, max, min};

/// A body walks in strides of at most this share of a tile, and finds the floor again after each.
/// So a fast one follows a hill, and is not pulled down a step.
const STRIDE_SHARE: f64 = 0.25;

/// Enough to follow the floor for 64 tiles in a tick. The rest of a longer move is one slide.
const MOST_STRIDES: f64 = 256.0;

/// A body that covers very many cells gets fewer strides, so that they look at about this many.
const CELL_BUDGET: f64 = 65_536.0;

/// Moves the body by its velocity. Returns the normal of the floor that it ends on.
pub(super) fn walk(mover: &mut Mover, steepest: f64) -> Option<Vector> {
    let tile_size = Vector::from(mover.probe.scene.grid.tile_size());
    let longest_stride = min(tile_size.x, tile_size.y) * STRIDE_SHARE;
    let mut left = mover.velocity;
    let mut floor = None;
    if left.y >= 0.0 {
        floor = find_floor(mover, 0.0);
    }

    for _ in 0..most_strides(mover, tile_size) {
        let normal = match floor {
            Some(hit) if left.x == 0.0 => return Some(stand_on(mover, &hit)),
            Some(hit) => hit.normal,
            None => match mover.slide(left, Rule::Fly, Skip::Nothing) {
                Slide::Landed { normal, across } => {
                    mover.velocity.y = 0.0;
                    left = Vector::new(across, 0.0);
                    normal
                }
                Slide::Wedged => return come_to_rest(mover),
                Slide::Free | Slide::Deflected { .. } => return None,
            },
        };

        let across = min(left.x.abs(), longest_stride).copysign(left.x);
        floor = stride(mover, normal, across, steepest);
        left.x -= across;
        if mover.velocity.x == 0.0 {
            left.x = 0.0;
        }
    }

    mover.slide(left, Rule::Walk, Skip::Nothing);
    let hit = find_floor(mover, 0.0)?;
    Some(stand_on(mover, &hit))
}

/// Lowers the body just far enough that the one-way platforms under it no longer hold it.
pub(super) fn drop_through(mover: &mut Mover) {
    let step = Vector::DOWN * (3.0 * mover.probe.tolerance);
    let solid_floor = mover.probe.sweep(mover.position, step, Skip::OneWay);
    if solid_floor.is_none() {
        mover.position += step;
    }
}

fn most_strides(mover: &Mover, tile_size: Vector) -> u32 {
    let grid = mover.probe.scene.grid;
    let size = mover.probe.extent.reach() * 2.0;
    let columns = min(size.x / tile_size.x, grid.columns().into()) + 1.0;
    let rows = min(size.y / tile_size.y, grid.rows().into()) + 1.0;
    max(min(CELL_BUDGET / (columns * rows), MOST_STRIDES), 2.0) as u32
}

/// Walks along the floor with this normal. Returns the floor that is then underfoot.
fn stride(mover: &mut Mover, normal: Vector, across: f64, steepest: f64) -> Option<Hit> {
    let start = mover.position;
    let step = following(normal, across);
    let wanted = Vector::new(across, 0.0);
    if mover.slide_starting_with(step, wanted, Rule::Walk, Skip::Nothing) == Slide::Wedged {
        mover.velocity.x = 0.0;
    }
    // Past a crest the body has risen while the floor may have fallen away.
    let moved = mover.position - start;
    find_floor(mover, max(-moved.y, 0.0) + moved.x.abs() * steepest)
}

/// Puts the body exactly on a floor that is at most `reach` below it.
fn find_floor(mover: &mut Mover, reach: f64) -> Option<Hit> {
    let step = Vector::DOWN * (reach + 2.0 * mover.probe.tolerance);
    let hit = mover.probe.sweep(mover.position, step, Skip::Nothing)?;
    if mover.surface(hit.normal) != Surface::Floor {
        return None;
    }
    mover.position.y += hit.distance;
    Some(hit)
}

fn stand_on(mover: &mut Mover, floor: &Hit) -> Vector {
    mover.touch(floor);
    mover.velocity.y = 0.0;
    floor.normal
}

/// A body that falls into the notch between two steep slopes stands there, so that it can jump out.
fn come_to_rest(mover: &mut Mover) -> Option<Vector> {
    let was_falling = mover.velocity.y > 0.0;
    mover.velocity = Vector::ZERO;
    was_falling.then_some(Vector::UP)
}
