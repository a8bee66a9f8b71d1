//! Plays inputs from the start under a guard, so that a tick that runs away is a fault like any other.

use super::inputs::{Hold, Inputs};
use super::subject::{Game, Stop};
use crate::guard::{Limits, Pulse, guarded_within};
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use std::time::Duration;
use tierce_pacing::Result;

/// How playing some inputs ended.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Trial {
    /// `None` if all of them were played.
    pub stop: Option<Stop>,
    /// How many ticks were begun, the one that stopped it included.
    pub ticks: u32,
}

/// It looks for every fault but hidden state. `patience` is the time that one tick may take.
pub(crate) fn guarded_trial(
    game: &Arc<dyn Game>,
    inputs: &Inputs,
    patience: Duration,
) -> Result<Trial> {
    let game = Arc::clone(game);
    let inputs = inputs.clone();
    let work = move |pulse: &Pulse, _: &mut dyn FnMut(())| play(&*game, &inputs, pulse);
    let trial = guarded_within(Limits::for_one_run(patience), work, |()| {})?;
    Ok(trial.unwrap_or_else(|runaway| Trial {
        stop: Some(Stop::Fault(Box::new(runaway.fault()))),
        ticks: runaway.beats as u32,
    }))
}

/// The pulse beats exactly once before each tick.
fn play(game: &dyn Game, inputs: &Inputs, pulse: &Pulse) -> Result<Trial> {
    let mut subject = game.start(&Pulse::default())?;
    let stop = inputs.each_tick().find_map(|&levels| {
        pulse.beat();
        subject.hold(&Hold { levels, ticks: 1 })
    });
    let ticks = subject.ticks();
    Ok(Trial { stop, ticks })
}
