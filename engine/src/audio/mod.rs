//! Sounds and music.
//!
//! Play sounds in [`View::tick`](crate::app::View::tick), from the simulation's events. A sound then
//! starts at most once a frame however many ticks catch up, and seeking and fast-forward are silent.
//!
//! The work is shared between two halves. [`Audio`] lives on the game's thread and says what to
//! play. [`Mixer`] lives on the sound device's thread and produces the samples. A device that is
//! kept waiting clicks, so the mixer never allocates, frees, locks or decodes:
//!
//! ```text
//!            tracks to start, volumes, stops
//!    Audio ──────────────────────────────────▶ Mixer ──▶ samples
//!      │   ◀──────────────────────────────────   ▲
//!      │      finished tracks, to be freed       │ decoded frames
//!      └──▶ a thread for each music file ────────┘
//! ```
//!
//! A *track* is one sound or piece of music as it plays. In sound, a *frame* is one left sample
//! and one right sample.
//!
//! A browser has none of these threads, so there the game's thread decodes and mixes a little ahead.

mod controls;
mod decoder;
mod fader;
#[cfg(any(web, test))]
mod feeder;
mod formats;
mod frame;
mod limits;
mod looping_decoder;
mod low_pass;
mod mixer;
mod music;
mod output;
mod player;
mod playing;
mod resampler;
mod sound;
mod source;
mod stream;
mod synth;
#[cfg(test)]
mod tests;
mod track;
mod voice;

#[cfg(web)]
pub(crate) use feeder::Feeder;
pub use mixer::Mixer;
pub use music::Music;
pub use player::Audio;
pub use playing::{Group, Playing};
pub use sound::Sound;
pub use synth::{Synth, SynthBlock};
pub use voice::Voice;
