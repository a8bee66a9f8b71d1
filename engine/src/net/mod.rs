//! Online play, with no window and no clock of its own. `play/online` and `cli` put it to use.
//!
//! One player is the *host*, and the others are *guests*, who talk only to the host. Each of them is
//! a *peer*. They meet in a `lobby`, and then send each other nothing but their inputs and a check
//! of their state. A *frame* here is one step of those inputs: it runs a tick unless the game is
//! paused or over. A frame is *confirmed* once everyone's input for it is known.
//!
//! | file | job |
//! | --- | --- |
//! | `code`, `wire` | the join code; the packets, and how they are authenticated |
//! | `sockets` | real UDP, and a simulated network |
//! | `link`, `connection` | drop repeated packets, and measure ping and loss |
//! | `transfer` | move what is larger than a packet |
//! | `lobby` | admit or refuse guests, and give them the setup |
//! | `frame_input`, `batches`, `streams`, `exchange` | bring every player's inputs to everyone, in order |
//! | `rollback` | guess the inputs that are missing, correct the guesses, and tell the view |
//! | `leveller` | keep the peers at the same frame |
//! | `desync` | compare states, and find the tick and the field in which they part |
//! | `reports` | what is said and heard in each frame of play |
//! | `status`, `meter` | what a player is told |
//! | `peer` | all of it, from the first frame to the last |
//!
//! Nothing here is part of the API. It is visible only for the fuzzer and the benchmarks.

mod batches;
mod code;
mod connection;
mod desync;
mod exchange;
mod frame_input;
mod leveller;
mod link;
mod lobby;
mod meter;
mod peer;
mod reports;
mod rollback;
mod sockets;
mod status;
mod streams;
mod transfer;
pub mod wire;

pub use code::JoinCode;
pub use lobby::{GuestLobby, HostLobby, HostOptions, JoinOptions, Lobby, Start};
pub use peer::{LocalOptions, LocalSource, Peer};
pub use rollback::{Audience, NoAudience};
pub use sockets::{
    Captured, Conditions, DEFAULT_PORT, Network, SimulatedMachine, SimulatedNetwork, Socket, Udp,
    parse_address,
};
pub use status::{OnlineStatus, Statistics};
pub use streams::MAX_DELAY;
