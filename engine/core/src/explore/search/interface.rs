//! What a search is asked, and what it answers.

use crate::explore::inputs::Inputs;
use crate::fault::Fault;
use serde::{Deserialize, Serialize};

/// What to search, beside the game.
#[derive(Clone, Debug)]
pub(crate) struct Plan {
    /// The budget of simulated ticks.
    pub ticks: u64,
    pub seed: u64,
    /// It changes only how long the search takes.
    pub threads: usize,
    /// A recorded run from whose states to start. It may be empty.
    pub from: Inputs,
    /// The size of the screen over which the pointer moves.
    pub screen: [u16; 2],
    /// If there is one, surveys alter no generator from that round on.
    pub stop_reseeding_at_round: Option<u64>,
    /// If there is one, the search ends before that round, and gives [`Results::next_attempts`].
    pub stop_before_round: Option<u64>,
}

/// How a search stands before one of its rounds. The first is round 0, which plays [`Plan::from`].
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Status {
    pub round: u64,
    pub ticks: u64,
    /// How many states it keeps.
    pub states: usize,
    pub faults: usize,
}

/// Inputs whose last tick shows a fault, when they are played from the start.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Failure {
    pub fault: Fault,
    pub inputs: Inputs,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Results {
    pub ticks: u64,
    /// One for each distinct fault, in the order in which they were found.
    pub failures: Vec<Failure>,
    /// Whether it ended early, since every way on led to a fault at once.
    pub is_blocked: bool,
    /// Inputs whose last tick reaches the game's goal. The search ends once it has them.
    pub goal: Option<Inputs>,
    /// The inputs of the run that got furthest.
    pub furthest: Inputs,
    pub coverage: Coverage,
    /// All that the round [`Plan::stop_before_round`] would have played, each from the start.
    pub next_attempts: Vec<Inputs>,
}

/// What a search saw of the state.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Coverage {
    /// In the state's order.
    pub fields: Vec<FieldCoverage>,
    /// The visits of the one or two points that the players steer most directly, if there are any.
    pub places: Vec<Visits>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct FieldCoverage {
    /// Without indices, such as `enemies[].speed`.
    pub path: String,
    pub seen: Seen,
    /// Whether the search took it for a clock, a generator or the like.
    pub is_ignored: bool,
    /// If it is false, it was sometimes infinite or NaN, which is not in its range.
    pub was_always_finite: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Seen {
    /// The least and the greatest value of a number.
    Numbers([f64; 2]),
    /// The same for each of a pair of numbers.
    Points([[f64; 2]; 2]),
    /// The least and the greatest length of a list or a map.
    Lengths([u64; 2]),
    /// The variants of an enum, an option or a `bool`.
    Variants {
        met: Vec<String>,
        never_met: Vec<String>,
    },
}

/// Where one point was seen.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Visits {
    pub path: String,
    /// The size of the squares, or rectangles, into which the plane is divided.
    pub square: [f64; 2],
    /// For each square that it was seen in: its column, its row, and how often.
    pub counts: Vec<(i32, i32, u32)>,
}
