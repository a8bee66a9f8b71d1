//! What the game may change while tracks play: volumes, and whether a track should stop.
//!
//! Each request is one atomic word that the mixer reads. Unlike a queue, a word cannot fill up,
//! however many requests come between two mixes.

use super::fader::{Decibels, Fade};
use super::playing::Group;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

/// The most tracks that one group plays at once.
pub(super) const TRACKS_PER_GROUP: usize = 128;
/// The most tracks in all. Each holds one *slot*, numbered from 0, for as long as it exists.
pub(super) const MAX_TRACKS: usize = TRACKS_PER_GROUP * Group::COUNT;

/// Everything that the game and the mixer share.
#[derive(Debug)]
pub(super) struct Controls {
    pub master_volume: VolumeRequest,
    pub group_volumes: [VolumeRequest; Group::COUNT],
    /// One for each slot.
    pub stops: [StopRequest; MAX_TRACKS],
}

impl Controls {
    pub fn new() -> Self {
        Self {
            master_volume: VolumeRequest::new(),
            group_volumes: [const { VolumeRequest::new() }; Group::COUNT],
            stops: [const { StopRequest::new() }; MAX_TRACKS],
        }
    }
}

/// The latest fade that was asked of a volume: the goal and the seconds, as two `f32`s.
#[derive(Debug)]
pub(super) struct VolumeRequest(AtomicU64);

impl VolumeRequest {
    /// Both halves are NaN, which no request holds.
    const NONE: u64 = u64::MAX;

    const fn new() -> Self {
        Self(AtomicU64::new(Self::NONE))
    }

    pub fn set(&self, goal: Decibels, duration: Duration) {
        let goal = u64::from(goal.0.to_bits());
        let seconds = u64::from(duration.as_secs_f32().to_bits());
        self.0.store(goal << u32::BITS | seconds, Ordering::Relaxed);
    }

    pub fn take(&self) -> Option<Fade> {
        let word = self.0.swap(Self::NONE, Ordering::Relaxed);
        if word == Self::NONE {
            return None;
        }
        let goal = f32::from_bits((word >> u32::BITS) as u32);
        let seconds = f32::from_bits(word as u32);
        Some(Fade {
            goal: Decibels(goal),
            seconds: seconds.into(),
        })
    }
}

/// Whether the track in one slot has been asked to stop.
///
/// Until it has, the word is the track's serial number. Only one who knows that number can stop
/// it, so the voice of a finished track cannot stop a later track in the same slot.
#[derive(Debug)]
pub(super) struct StopRequest(AtomicU64);

impl StopRequest {
    /// With this bit set, the other bits are the nanoseconds to fade out over.
    const STOPPED: u64 = 1 << 63;

    const fn new() -> Self {
        Self(AtomicU64::new(0))
    }

    /// Gives the slot to a new track.
    pub fn reset(&self, serial: u64) {
        self.0.store(serial, Ordering::Relaxed);
    }

    pub fn set(&self, serial: u64, fade_out: Duration) {
        let longest = u128::from(Self::STOPPED - 1);
        let nanoseconds = fade_out.as_nanos().min(longest) as u64;
        let request = Self::STOPPED | nanoseconds;
        // This fails if another track has the slot by now, and then there is nothing to stop.
        let _ = self
            .0
            .compare_exchange(serial, request, Ordering::Relaxed, Ordering::Relaxed);
    }

    /// How long to fade out over, if the track should stop.
    pub fn get(&self) -> Option<Duration> {
        let word = self.0.load(Ordering::Relaxed);
        if word & Self::STOPPED == 0 {
            return None;
        }
        Some(Duration::from_nanos(word & !Self::STOPPED))
    }
}
