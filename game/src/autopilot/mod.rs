//! A player made of arithmetic. It answers through the same seven actions as a person, and has a
//! person's limits: it changes its mind ten times a second, keeps track of only so many bullets, and
//! misjudges each a little. Without those it is hardly ever hit, and says nothing about difficulty.

mod pilot;
mod threats;

pub use pilot::steer;
