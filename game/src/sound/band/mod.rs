//! The band, which plays scores note by note inside the mixer.
//!
//! Nothing is recorded ahead, so a piece starts at no cost and an echo's voice can join at any
//! note. The game steers the band through a [`Podium`], from another thread.

mod ensemble;
mod library;
mod note;
mod performance;
mod podium;
mod reverb;
mod stand;
#[cfg(test)]
mod tests;
mod voices;

pub use library::library;
pub use performance::Performance;
pub use podium::{Direction, EchoVoice, Podium};
