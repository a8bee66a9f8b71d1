//! The simulation: a game's rules as a pure function of a setup, a seed and one input a tick.
//!
//! The engine derives hashes, snapshots and diffs from the state's serde form, so a game writes no
//! checksum of its own.

mod hash;
mod outcome;
mod run;
mod source;
pub(crate) mod tree;
mod walk;

pub use crate::math;
pub use crate::rng::Rng;
pub(crate) use hash::{MAX_PARTS, StateHasher};
pub use outcome::{Ending, Outcome};
pub(crate) use run::Snapshot;
pub use run::{Run, Tick};
pub use source::InputSource;
pub use tree::Difference;
pub(crate) use tree::Tree;

use crate::{Result, TickRate, input::Action};
use serde::{Serialize, de::DeserializeOwned};

/// A game's whole state, and the rules that advance it.
///
/// Everything that a later tick depends on must be in `Self` and serialised, or in the setup.
/// Keep out clocks, statics, `HashMap`s and the standard library's `sin`, `powf` and the like;
/// [`Rng`] and [`math`] take their place. [`testing::check`](crate::testing::check) finds lapses.
pub trait Simulation: Clone + Serialize + DeserializeOwned + 'static {
    /// Names the game in its replays and in the user's folders. It must never change.
    const ID: &'static str;

    /// The version of the rules. Raise it with any change that would play an old replay
    /// differently or alter the state's shape, and keep the old type for
    /// [`App::older_rules`](crate::App::older_rules).
    const RULES: u32 = 1;

    /// Ticks a second.
    const TICK_RATE: TickRate = TickRate::SIXTY;

    /// What the players can do. See [`actions!`](crate::actions).
    type Action: Action;

    /// Data that a run depends on and never changes, such as a difficulty and level maps. It is
    /// stored in the replay, so editing those files later breaks no replay. `()` if there is none.
    type Setup: Default + Serialize + DeserializeOwned + 'static;

    /// What ticks tell the view, for sounds and particles. `()` if nothing.
    type Event;

    /// The state before the first tick.
    ///
    /// # Errors
    /// If the setup makes no sense. It may come from a stranger's replay.
    fn new(setup: &Self::Setup, seed: u64) -> Result<Self>;

    /// Advances by one tick.
    fn tick(&mut self, tick: &mut Tick<'_, Self>);

    /// The score, and whether the game is over. Replays store it, and verifying recomputes it.
    fn outcome(&self) -> Outcome {
        Outcome::playing(0)
    }
}
