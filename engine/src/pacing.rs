//! Frame pacing: how many ticks run before each frame, and when that frame is shown.
//!
//! These are the items of the crate `tierce-pacing`, which also works by itself. [`Limiter`] holds
//! a loop of your own to a rate, and [`Pacer`] adds vsync where measurement shows that it can be
//! trusted. [`Ticker`] runs a closure on a thread of its own, and [`Meter`] turns frames into rates
//! and percentiles.

pub use tierce_pacing::{
    Beat, Clock, Display, DriverReport, Frame, FrameTiming, Limiter, Meter, Mode, Options, Pacer,
    Policy, Reason, Status, SystemClock, Ticker, TickerError,
};

/// The fastest that a pacer runs a game.
pub(crate) const MAX_SPEED: f64 = 1000.0;
