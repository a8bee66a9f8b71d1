//! The kinds of enemy bullet. A pattern picks one with its `<bullet>`'s label.

use serde::{Deserialize, Serialize, Serializer};

/// It is one byte, and not an enum, since thousands are hashed on every tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub struct Look(u8);

/// What deriving it would give, but inlined into the loop that hashes every bullet.
impl Serialize for Look {
    #[inline]
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_newtype_struct("Look", &self.0)
    }
}

impl Look {
    pub const PELLET: Self = Self(0);
    pub const RICE: Self = Self(1);
    /// It passes through echoes, so that nobody can sit inside one for ever.
    pub const NEEDLE: Self = Self(2);
    pub const DIAMOND: Self = Self(3);
    pub const RING: Self = Self(4);
    pub const STAR: Self = Self(5);
    pub const ORB: Self = Self(6);
    /// A piece of a bar line, which is a wall with no gap. Only an echo clears it, at no cost.
    pub const BAR: Self = Self(7);

    pub fn of_label(label: &str) -> Self {
        match label {
            "rice" => Self::RICE,
            "needle" => Self::NEEDLE,
            "diamond" => Self::DIAMOND,
            "ring" => Self::RING,
            "star" => Self::STAR,
            "orb" => Self::ORB,
            "bar" => Self::BAR,
            _ => Self::PELLET,
        }
    }

    /// The hitbox's radius, which is always well inside what is drawn.
    pub fn radius(self) -> f32 {
        match self {
            Self::NEEDLE => 1.5,
            Self::DIAMOND => 2.5,
            Self::STAR | Self::BAR => 3.0,
            Self::RING => 4.0,
            Self::ORB => 7.5,
            _ => 2.0,
        }
    }

    /// How much of an echo's strength it takes to absorb one, if an echo can.
    pub fn weight(self) -> Option<u16> {
        match self {
            Self::NEEDLE => None,
            Self::BAR => Some(0),
            Self::ORB => Some(4),
            _ => Some(1),
        }
    }
}
