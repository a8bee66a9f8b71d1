//! What the watcher and either kind of worker have in common.

use super::runaway::Cause;
use std::time::Duration;

/// How long the watcher waits for a packet before it feels the pulse.
pub(super) const POLL: Duration = Duration::from_millis(10);

/// As large as the usual stack of a main thread, on which games are played.
pub(super) const STACK_BYTES: usize = 8 << 20;

/// It is given a way to send packets, none of which may be empty.
pub(super) type Work = Box<dyn FnOnce(&mut dyn FnMut(Vec<u8>)) + Send>;

/// What one poll of a worker gave.
pub(super) enum Polled {
    Packet(Vec<u8>),
    Nothing,
    /// It comes only after all the packets that were sent.
    Ended(Cause),
}
