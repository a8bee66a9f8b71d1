//! A game, and a table of players who play it over a simulated network.

mod game;
mod hands;
mod machine;
mod plan;
mod seat;
mod table;
mod viewer;

pub use game::{Act, Arena, Event, TELLS_PLAYERS_APART};
pub use hands::Hands;
pub use machine::Screen;
pub use plan::{Plan, far, milliseconds, ordinary, seconds, worst};
pub use seat::Seat;
pub use table::Table;
pub use viewer::{Sight, Viewer};
