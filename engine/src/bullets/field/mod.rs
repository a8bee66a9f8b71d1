//! How bullets are stored, moved and tested for contact. Nothing here knows BulletML.

mod arena;
mod bullet;
mod column;
mod geometry;
mod grid;
mod instruction_set;
mod store;
mod sweep;

pub use arena::Arena;
pub use bullet::{Bullet, Contact};
pub(crate) use column::Column;
pub(crate) use geometry::{closest_approach, touches};
pub(crate) use grid::Grid;
pub(crate) use instruction_set::InstructionSet;
pub(crate) use store::BulletStore;
pub(crate) use sweep::{FLAGS_PER_WORD, sweep};
