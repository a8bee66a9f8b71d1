//! What all the games have in common.

use serde::{Deserialize, Serialize};
use tierce_core::Simulation;
use tierce_core::input::Input;

/// The setup of every game.
#[derive(Debug, Default, Clone, Copy, Serialize, Deserialize)]
pub struct Planted {
    /// Whether the bug is mended. The game then has no fault, whatever the input.
    pub is_fixed: bool,
}

/// A game with one known bug.
pub trait PlantedGame: Simulation<Setup = Planted> {
    /// The shortest known input that shows the bug. It does so on its last tick, for any seed.
    fn solution() -> Vec<Input<Self::Action>>;
}
