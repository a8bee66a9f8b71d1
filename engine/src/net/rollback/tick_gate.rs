//! Decides whether a frame runs a tick. It goes by the inputs and the run alone, and is rolled back
//! with them, so every peer pauses and ends at the same tick.

use crate::net::frame_input::{FrameInput, FrameInputs};
use tierce_core::sim::{Run, Simulation};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pause {
    None,
    By(usize),
    /// Play goes on after this many frames.
    Ending(u32),
}

#[derive(Clone, Copy)]
pub struct TickGate {
    pub pause: Pause,
    /// Everyone gets this many frames to find their keys again after a pause.
    resume_frames: u32,
    /// The run stops after this tick. Unless that was agreed, its ending decides it.
    last_tick: Option<u32>,
    /// How many ticks a run goes on for after its ending.
    run_out_ticks: u32,
}

impl TickGate {
    pub fn new(last_tick: Option<u32>, run_out_ticks: u32, resume_frames: u32) -> Self {
        Self {
            pause: Pause::None,
            resume_frames,
            last_tick,
            run_out_ticks,
        }
    }

    /// Takes in a frame, and says whether it runs a tick.
    pub fn admits<S: Simulation>(&mut self, inputs: &FrameInputs, run: &Run<S>) -> bool {
        let pausing_player = inputs.iter().position(FrameInput::is_pausing);
        self.pause = match (pausing_player, self.pause) {
            (Some(player), _) => Pause::By(player),
            (None, Pause::By(_)) => Pause::Ending(self.resume_frames),
            (None, Pause::Ending(frames)) if frames > 1 => Pause::Ending(frames - 1),
            (None, _) => Pause::None,
        };
        self.is_open(run)
    }

    /// Call it for a new run, and after each tick.
    pub fn notice_ending<S: Simulation>(&mut self, run: &Run<S>) {
        if self.last_tick.is_none() && run.state().outcome().ending.is_some() {
            self.last_tick = Some(run.ticks().saturating_add(self.run_out_ticks));
        }
    }

    pub fn is_open<S: Simulation>(&self, run: &Run<S>) -> bool {
        self.pause == Pause::None && !self.is_over(run)
    }

    pub fn is_over<S: Simulation>(&self, run: &Run<S>) -> bool {
        self.last_tick.is_some_and(|last| run.ticks() >= last)
    }
}
