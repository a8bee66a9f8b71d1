//! Enemies and bosses.
//!
//! What can be struck or rammed has bright, glowing edges. What is only a boss's scenery has dimmer
//! ones with no glow. Nothing here is a small, solid, warm shape, because that is what a bullet is.

mod bosses;
mod clock;
mod enemies;
mod guards;
mod locks;
mod marks;
mod painter;
mod pen;

pub use painter::EnemyPainter;
