//! The player's display settings.

use super::Saved;
use crate::pacing::Policy;
use serde::{Deserialize, Serialize};

/// The display settings that the engine keeps for every game, in `video.toml`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Video {
    /// Whether the window covers the screen.
    pub fullscreen: bool,
    /// Quarter turns clockwise, for a monitor on its side.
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

impl Video {
    /// Takes on only what differs between `old` and `new`, so that no command-line flag gets saved.
    pub(super) fn changed(self, old: Self, new: Self) -> Self {
        fn pick<T: PartialEq>(own: T, old: T, new: T) -> T {
            if old == new { own } else { new }
        }
        Self {
            fullscreen: pick(self.fullscreen, old.fullscreen, new.fullscreen),
            turns: pick(self.turns, old.turns, new.turns),
            pacing: pick(self.pacing, old.pacing, new.pacing),
            low_latency: pick(self.low_latency, old.low_latency, new.low_latency),
        }
    }
}
