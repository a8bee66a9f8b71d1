//! A sign of life from work that runs a game's code, in which a tick may never end.

#[cfg(unix)]
use super::shared_count::SharedCount as Count;
use std::sync::Arc;
#[cfg(not(unix))]
use std::sync::atomic::AtomicU64 as Count;
use std::sync::atomic::Ordering::Relaxed;

/// Its clones share one count, also across a fork. A new one takes a system call.
#[derive(Clone, Debug, Default)]
pub(crate) struct Pulse(Arc<Count>);

impl Pulse {
    #[inline]
    pub fn beat(&self) {
        self.0.fetch_add(1, Relaxed);
    }

    pub fn beats(&self) -> u64 {
        self.0.load(Relaxed)
    }
}
