//! Sound files.
//!
//! A file is cut into its *packets*, the pieces that a codec decodes, when it is loaded. Its length
//! is then counted and not believed, and a seek is a look-up, so every format loops exactly.

mod adpcm;
mod chain;
mod errors;
mod file;
#[cfg(feature = "flac")]
mod flac;
#[cfg(feature = "mp3")]
mod mp3;
mod ogg;
mod part;
mod part_decoder;
mod pcm;
mod recognise;
mod riff;
mod tags;
mod wav;

pub(super) use file::SoundFile;
