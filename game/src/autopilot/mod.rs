//! A player made of arithmetic. It answers through the same seven actions as a person, and has a
//! person's limits: it changes its mind ten times a second, keeps track of only so many bullets, and
//! misjudges each a little. Without those it is hardly ever hit, and says nothing about difficulty.
//!
//! It remembers nothing, so it can take over any run at any tick. Each time it chooses, `tactics`
//! says where it would like to be and whether to call an echo, and `moves` finds a safe step that way.

mod duties;
mod encounters;
mod forecast;
mod goal;
mod lasers;
mod moves;
mod pilot;
mod rooms;
mod seat;
mod skill;
mod tactics;
mod targets;
mod threats;
mod walls;

pub use pilot::{steer, steer_keenly, survive};
