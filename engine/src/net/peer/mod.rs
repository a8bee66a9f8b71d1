//! One player's side of an online game, from its first frame to its last.
//!
//! | file | job |
//! | --- | --- |
//! | `session` | the phases of the game, and what an update does in each |
//! | `local` | what this player chooses, and this player's inputs |
//! | `line` | what is sent to the other peers, and taken from them |
//! | `patience` | how long to wait for the others, and for whom |

mod line;
mod local;
mod patience;
mod session;

pub use local::{LocalOptions, LocalSource};
pub use session::Peer;
