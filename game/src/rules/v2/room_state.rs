//! How far the present room's task has come.

use super::spec::{MOST_FENCES, MOST_NOTES};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct RoomState {
    /// How many more echoes may be called, if there is a limit.
    pub echoes_left: Option<u8>,
    /// Whether all plates have been covered at once.
    pub are_plates_done: bool,
    /// How many notes of the tune have been played in order.
    pub notes_played: u8,
    /// Which notes an echo covered in the last tick.
    pub held_notes: [bool; MOST_NOTES],
    /// One for each fence, of which only gates use theirs.
    pub gates: [Gate; MOST_FENCES],
    /// Whether the player has asked to start the room again.
    pub wants_restart: bool,
    pub conduct: Conduct,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Gate {
    #[default]
    Open,
    /// The ship is through, but still too near for it to shut.
    Passed,
    Shut,
}

/// What the player has done in this room. Goals and advice go by it.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Conduct {
    /// The ticks of the tries before this one.
    pub earlier_ticks: u32,
    /// The room's time at the last call of an echo, and at the last miss.
    pub called_at: Option<u32>,
    pub missed_at: Option<u32>,
    /// The room's time when an echo was last called, struck something or absorbed something.
    pub echo_busy_at: u32,
    /// What the echoes that are out had absorbed, a tick ago.
    pub absorbed: u16,
    /// For how long the ship has been striking without a break.
    pub striking_ticks: u16,
    /// The run's grazes when the room opened.
    pub earlier_grazes: u32,
    pub has_undone: bool,
    /// The index of the advice that is shown, if any is, and the room's time when that last changed.
    pub advice: Option<u8>,
    pub advised_at: u32,
}
