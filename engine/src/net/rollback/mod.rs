//! Plays ahead on guessed inputs, and corrects the guesses.
//!
//! There are two runs. The *confirmed* one takes only inputs that are known, and is recorded. The
//! *shown* one goes on from there with guesses. When `ggrs` finds a guess wrong, the shown run
//! becomes a copy of the confirmed one and plays to the present again. So no guessed state is saved.
//! Each confirmed one is copied once, for `desync` to compare.

mod events;
mod mailbox;
mod pairing;
mod predictor;
mod runs;
mod tick_gate;
mod window;

pub use events::{Audience, NoAudience};
pub(super) use runs::Runs;
pub(super) use tick_gate::Pause;
pub(super) use window::window_frames;
