//! Frame pacing: how many ticks run before each frame, and when that frame is shown.
//!
//! A *tick* is one fixed step of a game's simulation, and a *frame* is one picture of it. This crate
//! keeps the ticks at their rate and the frames evenly spaced. It is the pacing of the Tierce
//! engine, but it knows no engine and no window library, so it fits any loop.
//!
//! | type | use it when |
//! | --- | --- |
//! | [`Limiter`] | you want a loop to run at a rate, precisely and for little CPU |
//! | [`Pacer`] | you can also turn vsync on and off, and want it wherever it measures right |
//! | [`DrivenPacer`] | a host such as a browser calls for each frame, and you may not wait |
//! | [`Ticker`] | you want a closure called at a rate, on a thread of its own |
//! | [`Meter`] | you want the rates and percentiles of recent frames |
//!
//! # Any loop
//!
//! [`Limiter::wait`] returns when a tick is due, and says how many are. That is one, unless the
//! loop has fallen behind.
//!
//! ```no_run
//! use tierce_pacing::{Limiter, TickRate};
//! # fn poll_input() {} fn update() {} fn draw() {}
//!
//! let mut limiter = Limiter::new(TickRate::SIXTY);
//! loop {
//!     let ticks = limiter.wait();
//!     poll_input();
//!     for _ in 0..ticks {
//!         update();
//!     }
//!     draw();
//! }
//! ```
//!
//! # With SDL
//!
//! With *vsync* on, the *swap* that shows a frame waits for the display's next *refresh*. That
//! gives the smoothest picture, but the right speed only if the display refreshes at the tick rate.
//! A [`Pacer`] measures whether it does, and uses the limiter's timer otherwise. It reaches your
//! window through three methods of [`Display`]. These are for the crate `sdl2`, with OpenGL:
//!
//! ```no_run
//! # // Stands in for the crate `sdl2`, with the same signatures.
//! # mod sdl2 { pub mod video {
//! #     pub struct Window;
//! #     pub struct VideoSubsystem;
//! #     pub struct DisplayMode { pub refresh_rate: i32 }
//! #     impl Window {
//! #         pub fn subsystem(&self) -> &VideoSubsystem { &VideoSubsystem }
//! #         pub fn display_index(&self) -> Result<i32, String> { Ok(0) }
//! #         pub fn gl_swap_window(&self) {}
//! #     }
//! #     impl VideoSubsystem {
//! #         pub fn gl_set_swap_interval(&self, _: i32) -> Result<(), String> { Ok(()) }
//! #         pub fn current_display_mode(&self, _: i32) -> Result<DisplayMode, String> {
//! #             Ok(DisplayMode { refresh_rate: 60 })
//! #         }
//! #     }
//! # } }
//! # fn poll_input() {} fn update() {} fn draw() {}
//! # let window = sdl2::video::Window;
//! use tierce_pacing::{Display, Pacer, TickRate};
//!
//! struct Screen(sdl2::video::Window);
//!
//! impl Display for Screen {
//!     fn set_vsync(&mut self, on: bool) -> bool {
//!         let interval = if on { 1 } else { 0 };
//!         self.0.subsystem().gl_set_swap_interval(interval).is_ok()
//!     }
//!
//!     fn reported_hz(&mut self) -> Option<f64> {
//!         let index = self.0.display_index().ok()?;
//!         let mode = self.0.subsystem().current_display_mode(index).ok()?;
//!         Some(mode.refresh_rate.into())
//!     }
//!
//!     fn swap(&mut self) {
//!         self.0.gl_swap_window();
//!     }
//! }
//!
//! let mut screen = Screen(window);
//! let mut pacer = Pacer::new(TickRate::SIXTY);
//! loop {
//!     let frame = pacer.begin();
//!     poll_input();
//!     for _ in 0..frame.ticks {
//!         update();
//!     }
//!     draw();
//!     pacer.present(&mut screen);
//! }
//! ```
//!
//! Call [`Pacer::recheck`] when the window has moved or is shown again, since it may be on another
//! display.
//!
//! Many drivers return from the swap at once and wait at the next draw, or let frames queue up. The
//! speed is right on them as it is, but input is a refresh or more older than it need be. To cure
//! that, also implement [`Display::wait_for_buffer`], [`Display::finish`] and
//! [`Display::presents_after_refresh`], and call [`Pacer::before_drawing`] in each frame.
//! [`Pacer::driver`] then tells what the driver does.
//!
//! # With winit
//!
//! winit owns the loop and calls you. Set its control flow to `ControlFlow::Poll`, so that only the
//! pacer waits. Begin a frame in `new_events`, and finish it in `about_to_wait`. winit delivers
//! input between those two calls, so the ticks see input that came during the wait.
//!
//! ```
//! # // Stands in for the crate `winit`, with the signatures of version 0.30.
//! # struct ActiveEventLoop; struct StartCause; struct WindowId;
//! # enum WindowEvent { Moved(()), Occluded(bool), Other }
//! # trait ApplicationHandler {
//! #     fn resumed(&mut self, _: &ActiveEventLoop);
//! #     fn new_events(&mut self, _: &ActiveEventLoop, _: StartCause);
//! #     fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, _: WindowEvent);
//! #     fn about_to_wait(&mut self, _: &ActiveEventLoop);
//! # }
//! # struct Screen;
//! # impl tierce_pacing::Display for Screen {
//! #     fn set_vsync(&mut self, _: bool) -> bool { true }
//! #     fn reported_hz(&mut self) -> Option<f64> { None }
//! #     fn swap(&mut self) {}
//! # }
//! # fn open_screen(_: &ActiveEventLoop) -> Screen { Screen }
//! # fn handle_input(_: WindowEvent) {} fn update() {} fn draw() {}
//! use tierce_pacing::Pacer;
//!
//! struct App {
//!     /// Your window and its surface, with `Display` implemented.
//!     screen: Option<Screen>,
//!     pacer: Pacer,
//!     ticks_due: u32,
//! }
//!
//! impl ApplicationHandler for App {
//!     fn resumed(&mut self, event_loop: &ActiveEventLoop) {
//!         self.screen = Some(open_screen(event_loop));
//!     }
//!
//!     fn new_events(&mut self, _: &ActiveEventLoop, _: StartCause) {
//!         self.ticks_due = self.pacer.begin().ticks;
//!     }
//!
//!     fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
//!         match event {
//!             WindowEvent::Moved(_) | WindowEvent::Occluded(false) => self.pacer.recheck(),
//!             other => handle_input(other),
//!         }
//!     }
//!
//!     fn about_to_wait(&mut self, _: &ActiveEventLoop) {
//!         let Some(screen) = &mut self.screen else {
//!             return;
//!         };
//!         for _ in 0..self.ticks_due {
//!             update();
//!         }
//!         draw();
//!         self.pacer.present(screen);
//!     }
//! }
//! ```
//!
//! With glutin, `set_vsync` is the surface's `set_swap_interval`, and `swap` is its `swap_buffers`.
//! `reported_hz` may simply return `None`, since the pacer measures the display anyway. If your
//! surface cannot switch vsync, call [`Limiter::wait`] in `new_events` and leave the pacer out.
//!
//! # Features
//!
//! `serde` adds `Serialize` to [`Status`], its parts and [`DriverReport`], and both directions to [`Policy`].

#![warn(missing_docs)]
// `clippy.toml` lists the arithmetic that a simulation must not use, and none of this runs in one.
#![allow(clippy::disallowed_methods)]

mod accumulator;
mod budget;
mod clock;
mod contention;
mod display;
mod driven;
mod driver;
mod error;
mod limiter;
mod meter;
mod options;
mod pacer;
mod rate;
mod refresh_counter;
mod refresh_estimate;
mod samples;
mod schedule;
mod scheduler;
mod status;
#[cfg(test)]
mod tests;
mod ticker;
mod vsync;
mod waiter;

pub use clock::{Clock, SystemClock};
pub use display::Display;
pub use driven::DrivenPacer;
pub use driver::DriverReport;
pub use error::{Error, ErrorKind, Result};
pub use limiter::Limiter;
pub use meter::{FrameTiming, Meter};
pub use options::{Options, Policy};
pub use pacer::{Frame, Pacer};
pub use rate::TickRate;
pub use status::{Mode, Reason, Status};
pub use ticker::{Beat, Ticker, TickerError};
