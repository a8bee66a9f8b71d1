//! The limits that keep a runaway or hostile pattern from hanging the game or using up its memory.
//!
//! A step is the unit of a script's work: one operation, or one sign in an expression. A cell is the
//! unit of its memory: one open loop, open reference or parameter.

use crate::bullets::pattern::Pattern;
use serde::{Deserialize, Serialize};
use std::fmt;
use tierce_core::{Error, ErrorKind};

/// The most steps that one pattern's scripts take in a tick. That is a good part of a frame.
pub(super) const MAX_PATTERN_STEPS: u32 = 2_000_000;

/// Once a pool's scripts have taken this many steps in a tick, the rest wait for the next. It is
/// twice what one pattern can use and waste, so a single runaway pattern never holds up another.
pub(super) const MAX_POOL_STEPS: u32 = 8 * MAX_PATTERN_STEPS;

/// The most references that one script has open.
pub(super) const MAX_CALL_DEPTH: u32 = 1000;

/// When this many cells are in use, which is 64 MiB, scripts that are deep in references get no more.
pub(super) const MAX_CELLS: usize = 4 << 20;

/// A script with at most this many references open is not what used the cells up.
pub(super) const SHALLOW_CALL_DEPTH: u32 = 8;

/// Shallow scripts go on until this many cells are in use.
pub(super) const MAX_CELLS_WITH_RESERVE: usize = 2 * MAX_CELLS;

/// A limit that a script has passed.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename = "Excess")]
pub(crate) enum Limit {
    Steps,
    Depth,
    Memory,
    PoolSteps,
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Steps => write!(
                f,
                "scripts took over {MAX_PATTERN_STEPS} steps in one tick; a loop here may need a <wait>"
            ),
            Self::Depth => write!(
                f,
                "references are nested more than {MAX_CALL_DEPTH} deep; one here may never end"
            ),
            Self::Memory => write!(
                f,
                "scripts hold more than {MAX_CELLS} loops, references and parameters at once"
            ),
            Self::PoolSteps => write!(
                f,
                "all patterns together took over {MAX_POOL_STEPS} steps in one tick, so this one ran late"
            ),
        }
    }
}

/// A limit that was passed, and where.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(from = "StoredOverrun", into = "StoredOverrun")]
pub(crate) struct Overrun {
    pub limit: Limit,
    /// The pattern's index.
    pub pattern: u32,
    /// The address of the operation in that pattern's program.
    pub address: u32,
}

/// An [`Overrun`] as saved states have it.
type StoredOverrun = (Limit, u32, u32);

impl From<StoredOverrun> for Overrun {
    fn from((limit, pattern, address): StoredOverrun) -> Self {
        Self {
            limit,
            pattern,
            address,
        }
    }
}

impl From<Overrun> for StoredOverrun {
    fn from(overrun: Overrun) -> Self {
        (overrun.limit, overrun.pattern, overrun.address)
    }
}

impl Overrun {
    /// The error, with its file and line; `None` if `patterns` lacks the pattern.
    pub fn to_error(self, patterns: &[Pattern]) -> Option<Error> {
        let pattern = patterns.get(self.pattern as usize)?;
        let error = Error::new(ErrorKind::Limit, self.limit);
        Some(pattern.locate(error, self.address))
    }
}
