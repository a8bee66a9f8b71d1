//! Records a replay's inputs anew, up to the tick at which a session takes it over.

use std::time::Duration;
use tierce_core::Result;
use tierce_core::internal::hash_text;
use tierce_core::replay::{Playback, Recorder};
use tierce_core::sim::{Run, Simulation};

pub(super) struct CatchUp<S: Simulation> {
    /// Only its inputs are read.
    playback: Playback<S>,
    /// The tick to reach.
    goal: u32,
    /// How far back the session should be able to rewind from there.
    history: Duration,
    /// The hash that the state should have there, as a replay's summary gives it.
    pub expected_hash: Option<String>,
}

impl<S: Simulation> CatchUp<S> {
    pub fn new(playback: Playback<S>, goal: u32, history: Duration) -> Self {
        Self {
            playback,
            goal,
            history,
            expected_hash: None,
        }
    }

    /// Records up to this many more ticks. Returns whether the recorder has caught up.
    pub fn advance(&mut self, recorder: &mut Recorder<S>, most_ticks: u32) -> Result<bool> {
        let history_ticks = (self.history.as_secs_f64() * S::TICK_RATE.hz()) as u32;
        let history_start = self.goal.saturating_sub(history_ticks);

        for _ in 0..most_ticks {
            let ticks = recorder.run().ticks();
            if ticks == history_start && !self.history.is_zero() {
                recorder.keep_history(self.history);
            }
            if ticks == self.goal {
                self.warn_of_other_state(recorder.run())?;
                return Ok(true);
            }
            recorder.step(self.playback.input_after(ticks))?;
        }
        Ok(false)
    }

    fn warn_of_other_state(&self, run: &Run<S>) -> Result<()> {
        if let Some(expected) = &self.expected_hash
            && *expected != hash_text(run.hash()?)
        {
            log::warn!(
                "the game's rules have changed since this checkpoint was saved, so its inputs may \
                 have led somewhere else"
            );
        }
        Ok(())
    }
}
