//! The *window* is how many frames a peer runs ahead on guesses before it stands still.

use crate::net::wire::Terms;
use tierce_core::sim::Simulation;

/// It bridges a round trip of 500 ms, or of 250 ms on both links between two guests.
const WINDOW_SECONDS: f64 = 1.0 / 3.0;
const FEWEST_FRAMES: u32 = 8;
/// `ggrs` has room for 128 inputs.
const MOST_FRAMES: u32 = 60;
/// How long everyone has to get ready after a pause.
const RESUME_SECONDS: f64 = 1.0;

pub fn window_frames<S: Simulation>(terms: Terms) -> u32 {
    frames_in::<S>(WINDOW_SECONDS, terms).clamp(FEWEST_FRAMES, MOST_FRAMES)
}

/// They are no fewer than the window, so that the end of a pause is never a guess.
pub fn resume_frames<S: Simulation>(terms: Terms) -> u32 {
    frames_in::<S>(RESUME_SECONDS, terms).max(window_frames::<S>(terms))
}

fn frames_in<S: Simulation>(seconds: f64, terms: Terms) -> u32 {
    (S::TICK_RATE.hz() * terms.speed * seconds) as u32
}
