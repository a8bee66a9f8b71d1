//! Boxes, circles and rays against tiles and each other, with the same bits on every CPU.
//!
//! A [`TileGrid`] goes in the simulation's setup and a [`Body`] in its state. Each tick sets the
//! body's velocity and calls [`Body::move_and_slide`]. `docs/movement.md` in the repository is the
//! guide.

// All geometry is a point or a line against a `hull`, which is a solid grown by the moving shape.
// `scene` finds the solids near a path, and `probe` the first that is hit. `mover` slides along
// what is hit, and `walking`, `riding` and `escape` build on that. `body` puts the API on top.
mod body;
mod contact;
mod escape;
mod hull;
mod mover;
mod obstacle;
mod overlap;
mod probe;
mod ray;
mod riding;
mod scene;
mod shape;
mod stored_grid;
#[cfg(test)]
mod tests;
mod tile_grid;
mod tile_shape;
mod vector;
mod walking;

pub use body::Body;
pub use contact::{Contact, Contacts};
pub use obstacle::Obstacle;
pub use overlap::{overlaps, separation};
pub use ray::{RayHit, cast_ray};
pub use shape::{Circle, Shape};
pub use tile_grid::{Outside, TileGrid};
pub use tile_shape::TileShape;
