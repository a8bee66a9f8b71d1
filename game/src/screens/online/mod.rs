//! A duet that is played online. The engine has the lobby and the form for joining.
//!
//! In a build that does not play online, `offline.rs` takes this module's place.

mod hooks;
mod rows;
mod screen;
mod setback;
mod waiting;

pub use hooks::with_online_play;
pub use rows::list_online_rows;
