//! The kinds of enemy bullet. A pattern picks one with its `<bullet>`'s label.

use serde::{Deserialize, Serialize};

/// Stored as one byte, since thousands are hashed on every tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Look(u8);

impl Look {
    pub const PELLET: Self = Self(0);
    pub const RICE: Self = Self(1);
    pub const NEEDLE: Self = Self(2);
    pub const DIAMOND: Self = Self(3);
    pub const RING: Self = Self(4);
    pub const STAR: Self = Self(5);
    pub const ORB: Self = Self(6);
    /// Fired too near the player to be fair: harmless, and never drawn.
    pub const DUD: Self = Self(7);

    pub(super) fn of(label: &str) -> Self {
        match label {
            "rice" => Self::RICE,
            "needle" => Self::NEEDLE,
            "diamond" => Self::DIAMOND,
            "ring" => Self::RING,
            "star" => Self::STAR,
            "orb" => Self::ORB,
            _ => Self::PELLET,
        }
    }

    /// Always well inside what is drawn.
    pub(super) fn radius(self) -> f32 {
        [2.0, 2.0, 1.5, 2.5, 4.0, 3.0, 7.5, -1.0][usize::from(self.0) % 8]
    }
}
