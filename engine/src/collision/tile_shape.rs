//! Which part of a cell is solid.

use serde::{Deserialize, Serialize};
use tierce_core::math;

/// Which part of a cell is solid.
///
/// A slope's heights are shares of the tile's height, from 0 to 1. Two tiles make a gentle hill as
/// `Floor { left: 0.0, right: 0.5 }` and `Floor { left: 0.5, right: 1.0 }`, and equal heights make
/// a low block.
// Replays store a variant by its place in this list, so a new one goes last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum TileShape {
    /// Nothing.
    #[default]
    Empty,
    /// The whole cell.
    Solid,
    /// The cell's top edge, which stops only what comes from above.
    OneWay,
    /// Solid from the cell's bottom edge up to a straight line.
    Floor {
        /// The height at the left edge.
        left: f32,
        /// The height at the right edge.
        right: f32,
    },
    /// Solid from the cell's top edge down to a straight line.
    Ceiling {
        /// How far it hangs down at the left edge.
        left: f32,
        /// How far it hangs down at the right edge.
        right: f32,
    },
}

impl TileShape {
    /// A floor from corner to corner that rises to the right, like `/`.
    pub const SLOPE_UP: Self = Self::Floor {
        left: 0.0,
        right: 1.0,
    };

    /// A floor from corner to corner that falls to the right, like `\`.
    pub const SLOPE_DOWN: Self = Self::Floor {
        left: 1.0,
        right: 0.0,
    };

    /// The lower half of the cell.
    pub const HALF: Self = Self::Floor {
        left: 0.5,
        right: 0.5,
    };

    /// Mirrored as a sprite is: `horizontally` swaps left and right, and `vertically` swaps floors
    /// and ceilings. A one-way platform stays as it is.
    #[must_use]
    pub fn flip(self, horizontally: bool, vertically: bool) -> Self {
        let (mut is_floor, mut left, mut right) = match self {
            Self::Floor { left, right } => (true, left, right),
            Self::Ceiling { left, right } => (false, left, right),
            Self::Empty | Self::Solid | Self::OneWay => return self,
        };
        if horizontally {
            std::mem::swap(&mut left, &mut right);
        }
        if vertically {
            is_floor = !is_floor;
        }
        if is_floor {
            Self::Floor { left, right }
        } else {
            Self::Ceiling { left, right }
        }
    }

    /// With heights from 0 to 1, and by its plain name if it is empty or solid.
    pub(super) fn normalized(self) -> Self {
        let (Self::Floor { left, right } | Self::Ceiling { left, right }) = self else {
            return self;
        };
        // `max` also turns NaN and -0 into 0.
        let left = math::min(math::max(left, 0.0), 1.0);
        let right = math::min(math::max(right, 0.0), 1.0);
        match self {
            _ if left == 0.0 && right == 0.0 => Self::Empty,
            _ if left == 1.0 && right == 1.0 => Self::Solid,
            Self::Floor { .. } => Self::Floor { left, right },
            _ => Self::Ceiling { left, right },
        }
    }
}
