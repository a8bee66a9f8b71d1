//! What [`App::run`](crate::App::run) does in a browser, in place of the command line. Nothing
//! imports it.
//!
//! A browser owns its loop, so `main` only leaves the game here. The page's `start.js` then starts
//! it, and calls for each frame.

mod exports;
mod replays;
mod run;
mod running;
