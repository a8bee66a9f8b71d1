//! The enemies of waves. Each is drawn at its real size, and those that fly point down at rest.

mod any;
mod fliers;
mod guarded;
mod hunters;
mod stations;

pub use any::draw;
