//! A sign of life from work that runs a game's code, in which a tick may never end.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// Work should beat at least once in this many ticks. All threads share one counter, so beating on
/// every tick would slow them.
pub(crate) const TICKS_PER_BEAT: u32 = 64;

/// Its clones share one count.
#[derive(Clone, Debug, Default)]
pub(crate) struct Pulse(Arc<AtomicU64>);

impl Pulse {
    pub fn beat(&self) {
        self.0.fetch_add(1, Relaxed);
    }

    pub fn beats(&self) -> u64 {
        self.0.load(Relaxed)
    }
}
