//! Tile maps from the editors Tiled and LDtk: plain data for a simulation, and their drawing.
//!
//! | to | use |
//! | --- | --- |
//! | read a file | `Assets::tiled_map` with the feature `tiled`, or `Assets::ldtk_project` with `ldtk` |
//! | find things in it | [`Map`] or [`Project`], and its [`Layer`], [`Cell`], [`Tile`], [`Object`] and [`Properties`] |
//! | walk on it | [`Layer::collision_grid`], or [`Project::collision_grid`] for a whole world |
//! | draw it | [`MapRenderer`], and [`MapPart`] for less than all of it |
//!
//! `docs/maps.md` in the repository is the guide.

// Each reader uses only some of what they share.
#![cfg_attr(
    not(all(feature = "tiled", feature = "ldtk")),
    allow(dead_code, unused_imports)
)]

mod cell;
mod collision_grid;
mod data;
// Only a view draws, so this need not give the same bits everywhere.
#[allow(clippy::disallowed_methods)]
mod drawing;
mod geometry;
mod layer;
#[cfg(feature = "ldtk")]
mod ldtk;
mod map;
mod names;
mod object;
mod project;
mod properties;
#[cfg(any(feature = "tiled", feature = "ldtk"))]
mod reading;
mod struct_reader;
mod tile;
mod tile_shapes;
#[cfg(feature = "tiled")]
mod tiled;
mod world_grid;

pub use cell::Cell;
pub use data::{LayerKind, Side};
pub use drawing::{MapPart, MapRenderer};
pub use layer::Layer;
pub use map::{Map, Neighbour};
pub use object::{Object, ObjectShape};
pub use project::Project;
pub use properties::Properties;
pub use tile::Tile;
