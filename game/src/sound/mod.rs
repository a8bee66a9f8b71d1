//! Every sound and tune, synthesised when it is first needed.

mod composer;
mod effects;
mod music;
mod pieces;
mod synth;

pub use effects::{Cue, Effects, effects};
pub use music::play_music;
pub use pieces::TITLE;
