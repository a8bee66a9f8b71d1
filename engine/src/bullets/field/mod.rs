//! How bullets are stored, moved and tested for contact. Nothing here knows BulletML.

mod aligned;
mod arena;
mod block_column;
mod bullet;
mod column;
mod flags;
mod geometry;
mod grid;
mod instruction_set;
mod probe;
mod store;
mod sweep;
mod target;

pub(crate) use aligned::AlignedVec;
pub use arena::Arena;
pub(crate) use block_column::BlockColumn;
pub use bullet::{Bullet, Contact};
pub(crate) use column::Column;
pub(crate) use flags::{FLAGS_PER_WORD, Flagged, cleared_flags, flag_first};
pub(crate) use geometry::{Circle, closest_approach, touches};
pub(crate) use grid::Grid;
pub(crate) use instruction_set::InstructionSet;
pub(crate) use probe::Probe;
pub(crate) use store::{BulletStore, MAX_SCRIPTS};
pub(crate) use sweep::sweep;
pub use target::Target;
pub(crate) use target::Touch;
