//! What comes out of the mixer, sample by sample.

mod feeding;
mod music;
mod sounds;
mod support;
