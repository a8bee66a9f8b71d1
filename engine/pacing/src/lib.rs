//! Frame pacing: how many ticks run before each frame, and when that frame is shown.
//!
//! Nothing here knows SDL or the rest of the engine. A loop of your own needs two lines:
//!
//! ```no_run
//! # fn update() {} fn draw() {}
//! let mut limiter = tierce_pacing::Limiter::new(tierce_pacing::TickRate::SIXTY);
//! loop {
//!     for _ in 0..limiter.wait() {
//!         update();
//!     }
//!     draw();
//! }
//! ```
//!
//! [`Pacer`] adds vsync, where measurement shows that it can be trusted. [`Ticker`] runs a closure
//! on a thread of its own, and [`Meter`] turns frames into rates and percentiles.

#![warn(missing_docs)]

mod budget;
mod cadence;
mod clock;
mod detector;
mod error;
mod gauge;
mod limiter;
mod meter;
mod options;
mod pacer;
mod rate;
mod recent;
mod schedule;
mod status;
mod survey;
#[cfg(test)]
mod tests;
mod ticker;
mod waiter;

pub use clock::{Clock, SystemClock};
pub use error::{Error, ErrorKind, Result};
pub use limiter::Limiter;
pub use meter::{FrameTiming, Meter};
pub use options::{Options, Policy};
pub use pacer::{Display, Frame, Pacer};
pub use rate::TickRate;
pub use status::{Mode, Reason, Status};
pub use ticker::{Beat, Ticker, TickerError};
