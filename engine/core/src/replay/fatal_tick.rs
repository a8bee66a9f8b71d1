//! The ending of a replay that shows a fault: the last tick's input, and what went wrong in it.
//!
//! That tick has no check. A panic or a hang leaves no state to hash, and any fix changes the state.

use super::inputs::{InputEncoder, apply_until_wait};
use crate::fault::Fault;
use crate::input::Levels;
use serde::{Deserialize, Serialize};
use tierce_pacing::{Error, Result};

/// A fault's texts are cut to this length, so that they fit a chunk however JSON escapes them.
const MOST_TEXT_BYTES: usize = 8 << 10;

/// The tick with which a replay ends in a fault. This is the file's word, which
/// [`verify`](super::verify()) puts to the test.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct FatalTick {
    /// Its number, which is the replay's length. It is 0 if the starting state is at fault.
    pub tick: u32,
    /// What went wrong. Its text may be a stranger's, control characters and all.
    pub fault: Fault,
    #[serde(skip)]
    levels: Levels,
}

impl FatalTick {
    pub(super) fn new(tick: u32, levels: Levels, fault: &Fault) -> Self {
        let shortened = |text: &str| text[..text.floor_char_boundary(MOST_TEXT_BYTES)].to_owned();
        let message = shortened(&fault.message);
        let place = shortened(&fault.place);
        Self {
            tick,
            fault: Fault::new(fault.kind, message, place),
            levels,
        }
    }

    /// The tick's input. A fault in the starting state has none.
    pub(super) fn input(&self) -> Option<&Levels> {
        if self.tick == 0 {
            return None;
        }
        Some(&self.levels)
    }

    /// The ticks that come before it.
    pub(super) fn ticks_before(&self) -> u32 {
        self.tick.saturating_sub(1)
    }

    pub(super) fn to_payload(&self) -> Result<Vec<u8>> {
        let mut input = InputEncoder::new(1);
        input.push(&self.levels);
        let json = serde_json::to_vec(self).map_err(Error::invalid)?;
        Ok([input.bytes(), &json].concat())
    }

    /// `None` if the payload is nonsense.
    pub(super) fn from_payload(mut payload: &[u8]) -> Option<Self> {
        let mut levels = Levels::default();
        if apply_until_wait(&mut payload, &mut levels)? != 1 {
            return None;
        }
        let fatal: Self = serde_json::from_slice(payload).ok()?;
        Some(Self { levels, ..fatal })
    }
}
