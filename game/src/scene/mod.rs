//! What any version of the rules shows, as plain data. The view, the sounds and the screens read
//! only this, so there is one copy of them however many versions there are.

mod data;
mod event;

pub use data::{
    Banner, Boss, Bullet, BulletShape, Echo, Enemy, EnemyKind, FIELD, Motion, Progress, Scene,
    Ship, Shot, Show, Tally,
};
pub use event::Event;

// Each block compiles `fill.rs` for one version, which that file knows as `rules`. A version whose
// state no longer fits it gets a file of its own.

#[path = "."]
mod v1 {
    use crate::rules::v1 as rules;
    mod fill;
}
