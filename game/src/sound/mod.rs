//! Every sound and tune. None is a recording: effects are synthesised once, and music as it plays.
//!
//! | module | job |
//! | --- | --- |
//! | `pieces` | the music, written note by note |
//! | `score` | the notation, and the canons that the echoes sing |
//! | `band` | plays a score, on the `instrument`s and `drums` |
//! | `effects` | a sound for everything that happens, made by `synth` |
//! | `soundtrack` | turns a scene into directions for the band, and into effects |

mod band;
mod drums;
mod effects;
mod instrument;
mod pieces;
mod score;
mod soundtrack;
mod synth;
#[cfg(test)]
mod tests;
mod timbres;

pub use effects::{Cue, effects};
pub use pieces::TITLE;
pub use soundtrack::{Soundtrack, play_music};
