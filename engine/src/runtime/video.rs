//! The player's display settings.

use crate::storage::Saved;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use tierce_pacing::Policy;

const TURNS_IN_CIRCLE: u8 = 4;

/// Whoever writes one of these means degrees.
const ANGLES: [u8; 2] = [90, 180];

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

/// A game may count past a whole turn, and must not save a count that looks like an angle.
fn write_turns<S: Serializer>(turns: &u8, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_u8(turns % TURNS_IN_CIRCLE)
}

fn read_turns<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u8, D::Error> {
    let cause = "expected 0, 1, 2 or 3 quarter turns, so 1 for 90 degrees";
    match u8::deserialize(deserializer) {
        Ok(turns) if !ANGLES.contains(&turns) => Ok(turns % TURNS_IN_CIRCLE),
        _ => Err(de::Error::custom(cause)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::storage::Store;

    #[test]
    fn a_count_past_a_whole_turn_keeps_its_meaning_and_an_angle_is_refused() {
        assert_eq!(Store::parse::<Video>("turns = 5").unwrap().turns, 1);
        for angle in [90, 180, 270, -90] {
            assert!(Store::parse::<Video>(&format!("turns = {angle}")).is_err());
        }
    }
}
