//! What comes out of the mixer, sample by sample.

mod music;
mod sounds;
mod support;
