//! What an exploration tells of itself while it runs.

/// What an exploration is busy with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Phase {
    /// It plays the game.
    Searching,
    /// A tick never ended or filled the memory. The search is repeated up to there, to learn which
    /// inputs did it.
    Retracing,
    /// It cuts down the inputs of what it found.
    Shrinking,
}

/// How an exploration stands.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress {
    /// What it is busy with.
    pub phase: Phase,
    /// The ticks that the search has simulated.
    pub ticks: u64,
    /// How many states the search keeps, to go on from.
    pub states: usize,
    /// How many distinct faults it has found.
    pub faults: usize,
}
