//! What files decode to, and what comes out of the mixer, sample by sample.

mod feeding;
mod files;
#[cfg(feature = "flac")]
mod flac;
#[cfg(feature = "mp3")]
mod mp3;
mod music;
mod ogg;
mod refusals;
mod resampling;
mod sounds;
mod support;
mod wav;
