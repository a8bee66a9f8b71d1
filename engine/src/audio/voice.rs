//! The handle by which a game stops a sound.

use super::controls::Controls;
use std::fmt;
use std::sync::Arc;
use std::time::Duration;

/// A sound that was started. Dropping this lets it play on.
#[derive(Debug)]
pub struct Voice(Option<TrackHandle>);

struct TrackHandle {
    controls: Arc<Controls>,
    slot: usize,
    serial: u64,
}

impl Voice {
    /// The voice of a sound that did not start.
    pub(super) const NONE: Self = Self(None);

    pub(super) fn new(controls: Arc<Controls>, slot: usize, serial: u64) -> Self {
        Self(Some(TrackHandle {
            controls,
            slot,
            serial,
        }))
    }

    /// Fades it out over this long.
    pub fn stop(self, fade: Duration) {
        if let Some(track) = self.0 {
            track.controls.stops[track.slot].set(track.serial, fade);
        }
    }
}

impl fmt::Debug for TrackHandle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "track {}", self.serial)
    }
}
