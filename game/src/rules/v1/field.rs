//! The area in which the game is played.

use tierce::prelude::*;

/// Its origin is the top left corner, and y grows downwards.
pub const FIELD: Rect = Rect::new(0.0, 0.0, 360.0, 480.0);
