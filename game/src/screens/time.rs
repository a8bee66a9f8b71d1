//! How the time of a puzzle is written.

use crate::rules::Game;
use std::fmt::{self, Display};
use tierce::prelude::*;

/// A number of ticks, shown as seconds.
pub struct Seconds(pub u32);

impl Display for Seconds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(ticks) = *self;
        write!(f, "{:.2} s", f64::from(ticks) / Game::TICK_RATE.hz())
    }
}
