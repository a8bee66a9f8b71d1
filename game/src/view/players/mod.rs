//! The players' side of the field: ships, their paths, their echoes and their fire.

mod echoes;
mod fire;
mod meter;
mod painter;
mod rescue;
mod ribbon;
mod route;
mod ship;
mod undo;

pub use echoes::{draw_echoes, draw_loops};
pub use fire::{draw_lasers, draw_shots};
pub use painter::PlayerPainter;
pub use rescue::draw_rescue;
pub use ribbon::draw_ribbon;
pub use ship::{draw_hitbox, draw_name, draw_shadow, draw_ship};
pub use undo::draw_undo;
