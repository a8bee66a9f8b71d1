//! Records a replay's inputs anew, up to the tick at which a session takes it over.

use std::time::Duration;
use tierce_core::Result;
use tierce_core::replay::{Playback, Recorder};
use tierce_core::sim::Simulation;

pub(super) struct CatchUp<S: Simulation> {
    /// It stays at the tick to reach, and only its inputs are read.
    playback: Playback<S>,
    /// How far back the session should be able to rewind from there.
    history: Duration,
}

impl<S: Simulation> CatchUp<S> {
    pub fn new(playback: Playback<S>, history: Duration) -> Self {
        Self { playback, history }
    }

    /// Records up to this many more ticks. Returns whether the recorder has caught up.
    pub fn advance(&mut self, recorder: &mut Recorder<S>, most_ticks: u32) -> Result<bool> {
        let goal = self.playback.run().ticks();
        let history_ticks = (self.history.as_secs_f64() * S::TICK_RATE.hz()) as u32;
        let history_start = goal.saturating_sub(history_ticks);

        for _ in 0..most_ticks {
            let ticks = recorder.run().ticks();
            if ticks == history_start && !self.history.is_zero() {
                recorder.keep_history(self.history);
            }
            if ticks == goal {
                return Ok(true);
            }
            recorder.step(self.playback.input_after(ticks))?;
        }
        Ok(false)
    }
}
