//! Maps from Tiled and LDtk: reading them, colliding with them, drawing them and replaying them.

#![cfg(all(feature = "window", feature = "tiled", feature = "ldtk"))]

mod common;
mod damage;
mod drawing;
mod fits;
mod grids;
mod ldtk;
mod names;
mod refusals;
mod replays;
mod structs;
mod tiled;
mod world;
