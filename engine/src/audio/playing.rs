//! The choices that a game makes when it starts a sound.

use std::time::Duration;

/// Four octaves down or up.
const MIN_PITCH: f32 = 1.0 / 16.0;
const MAX_PITCH: f32 = 16.0;

/// As `f32::clamp`, but NaN becomes `low`.
pub(super) fn clamp_or_low(value: f32, low: f32, high: f32) -> f32 {
    if value > low { value.min(high) } else { low }
}

/// Sounds that share a volume.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Group {
    /// The game's sounds.
    #[default]
    Effects,
    /// Music.
    Music,
    /// Menus' sounds.
    Interface,
    /// Dialogue.
    Speech,
}

impl Group {
    pub(super) const COUNT: usize = Self::Speech.index() + 1;

    /// Its place in an array with an entry for each group.
    pub(super) const fn index(self) -> usize {
        self as usize
    }
}

/// How a sound is played. Values out of range are brought into it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Playing {
    pub(super) volume: f32,
    pub(super) pan: f32,
    pub(super) pitch: f32,
    pub(super) fade_in: Duration,
    pub(super) looping: bool,
    pub(super) group: Group,
}

impl Default for Playing {
    fn default() -> Self {
        Self {
            volume: 1.0,
            pan: 0.0,
            pitch: 1.0,
            fade_in: Duration::ZERO,
            looping: false,
            group: Group::Effects,
        }
    }
}

impl Playing {
    /// Multiplies the samples, by 0 to 4.
    #[must_use]
    pub fn volume(self, volume: f32) -> Self {
        Self { volume, ..self }
    }

    /// From -1, left, to 1, right.
    #[must_use]
    pub fn pan(self, pan: f32) -> Self {
        Self {
            pan: clamp_or_low(pan, -1.0, 1.0),
            ..self
        }
    }

    /// Multiplies the speed, and so the pitch, by 1/16 to 16.
    #[must_use]
    pub fn pitch(self, pitch: f32) -> Self {
        Self {
            pitch: clamp_or_low(pitch, MIN_PITCH, MAX_PITCH),
            ..self
        }
    }

    /// Rises from silence over this long.
    #[must_use]
    pub fn fade_in(self, fade_in: Duration) -> Self {
        Self { fade_in, ..self }
    }

    /// Repeats until its [`Voice`](crate::audio::Voice) is stopped.
    #[must_use]
    pub fn looping(self) -> Self {
        Self {
            looping: true,
            ..self
        }
    }

    /// Chooses the volume group.
    #[must_use]
    pub fn group(self, group: Group) -> Self {
        Self { group, ..self }
    }
}
