//! Brings the players together, up to the moment at which all have the same run.

mod addresses;
mod door;
mod guest;
mod host;
mod setup;
mod start;

pub(super) use door::Door;
pub use guest::{GuestLobby, JoinOptions};
pub use host::{HostLobby, HostOptions};
pub use start::{Lobby, Start};
