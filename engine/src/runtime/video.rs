//! The player's display settings.

use crate::storage::{Saved, read_up_to};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use tierce_pacing::Policy;

/// The most quarter turns that are less than a whole one.
const MOST_TURNS: u8 = 3;

/// The display settings that the engine keeps for every game, in `video.toml`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Video {
    /// Whether the window covers the screen.
    pub fullscreen: bool,
    /// Quarter turns clockwise, for a monitor on its side.
    #[serde(serialize_with = "write_turns", deserialize_with = "read_turns")]
    pub turns: u8,
    /// How frames are paced.
    pub pacing: Policy,
    /// Whether frames start as late as they can.
    pub low_latency: bool,
}

impl Saved for Video {
    const NAME: &'static str = "video";
    const IS_SETTINGS: bool = true;
}

/// A game may count past a whole turn, which its file may not.
fn write_turns<S: Serializer>(turns: &u8, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_u8(turns % (MOST_TURNS + 1))
}

fn read_turns<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u8, D::Error> {
    let cause = "expected 0, 1, 2 or 3 quarter turns, so 1 for 90 degrees";
    read_up_to(deserializer, MOST_TURNS).map_err(|_| de::Error::custom(cause))
}
