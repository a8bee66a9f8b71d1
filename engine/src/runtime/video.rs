//! The player's display settings.

use crate::storage::Saved;
use serde::{Deserialize, Serialize};
use tierce_pacing::Policy;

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
