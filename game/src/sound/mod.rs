//! Every sound and tune, synthesised when it is first needed.

mod effects;
mod music;
mod synth;

pub use effects::{Cue, Effects, effects};
pub use music::{TITLE, play_music};
