//! Effects under a view that is driven as the engine drives one.

mod camera;
mod particles;
mod stage;
mod time;
mod tweens;
