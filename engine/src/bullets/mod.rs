//! Bullets by the hundred thousand, BulletML to fire them, and lasers.
//!
//! A [`Pool`] goes in the simulation's state and [`Pattern`]s go in its setup, so both replay, seek
//! and diff. `docs/bullets.md` in the repository teaches the language.

// `field` stores, moves and collides bullets, and `pattern` compiles BulletML. Neither knows the
// other. `script` runs compiled patterns on a field, and `pool`, `scripted` and `among` put the API
// on top. `laser` needs only the field's targets and geometry.
mod among;
mod field;
mod laser;
mod pattern;
mod pool;
mod script;
mod scripted;
#[cfg(test)]
mod tests;

pub use field::{Arena, Bullet, Contact, Target};
pub use laser::{Laser, LaserContact, Lasers};
pub(crate) use pattern::BLANK;
pub use pattern::Pattern;
pub use pool::Pool;
pub use script::{Emitter, Shot};
