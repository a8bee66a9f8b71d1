//! How often a search gives the guard a sign of life.

pub(crate) use crate::guard::Pulse;

/// Work should beat at least once in this many ticks. All threads share one counter, so beating on
/// every tick would slow them.
pub(crate) const TICKS_PER_BEAT: u32 = 64;
