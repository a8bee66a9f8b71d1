//! Sounds and music.
//!
//! Play sounds in [`View::tick`](crate::app::View::tick), from the simulation's events. A sound then
//! starts at most once a frame however many ticks catch up, and seeking and fast-forward are silent.

mod decoder;
mod mixer;
mod music;
mod player;
mod sound;
#[cfg(test)]
mod tests;

pub use mixer::Mixer;
pub use music::Music;
pub use player::{Audio, Group, Playing, Voice};
pub use sound::Sound;
