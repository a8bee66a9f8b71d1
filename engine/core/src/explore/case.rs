//! One game with one setup and seed, and the ways of playing and recording it under a guard.
//!
//! This is where the game's type is hidden, so that all that follows is compiled only once.

use super::inputs::{Hold, Inputs};
use super::search::Failure;
use super::subject::{Game, GameOf, Goal, Stop};
use super::trial::guarded_trial;
use crate::fault::Fault;
use crate::guard::{Limits, PATIENCE, Pulse, guarded, guarded_within};
use crate::host::stop_calendar;
use crate::input::Levels;
use crate::panics::catch_fault;
use crate::replay::Label;
use crate::replay::failures::{RecordedRun, read_inputs, record_failure};
use crate::sim::{Run, Simulation};
use std::path::Path;
use std::sync::Arc;
use tierce_pacing::{Error, ErrorKind, Result};

/// The player's name in a replay whose inputs were made up.
const PLAYER: &str = "explorer";

/// Hidden state may show only by chance, as the order of a `HashMap` does.
const HUNTS: usize = 4;

type EachInput<'a> = &'a mut dyn Iterator<Item = Levels>;
type Record = dyn Fn(EachInput, Option<&Fault>) -> Result<Vec<u8>> + Send + Sync;

pub(super) struct Case {
    /// It has no goal, so only a fault stops it.
    pub game: Arc<dyn Game>,
    /// The same game, which the goal stops too.
    pub game_with_goal: Option<Arc<dyn Game>>,
    record: Arc<Record>,
}

impl Case {
    /// `start` must not have begun.
    pub fn new<S: Simulation>(start: &Run<S>, goal: Option<Goal<S>>, label: Label) -> Result<Self> {
        let game = Arc::new(without_panic(|| GameOf::new(start, None))?);
        let mut game_with_goal: Option<Arc<dyn Game>> = None;
        if goal.is_some() {
            game_with_goal = Some(Arc::new(GameOf::new(start, goal)?));
        }
        let label = label.player(PLAYER);
        Ok(Self {
            game: game.clone(),
            game_with_goal,
            record: Arc::new(move |inputs, fault| {
                record_failure(game.new_run()?, label.clone(), inputs, fault)
            }),
        })
    }

    /// The replay of these inputs. With a fault, the last input is the fatal one.
    ///
    /// It too is made under a guard. Where that is a process of its own, no tick ever runs in this
    /// one, so a game's statics are as fresh for each replay as they will be for `verify`.
    pub fn record(&self, inputs: &Inputs, fault: Option<&Fault>) -> Result<Vec<u8>> {
        let record = Arc::clone(&self.record);
        let inputs = inputs.clone();
        let fault = fault.cloned();
        let work = move |pulse: &Pulse, _: &mut dyn FnMut(())| {
            stop_calendar();
            let mut each_input = inputs.each_tick().copied().inspect(|_| pulse.beat());
            record(&mut each_input, fault.as_ref())
        };
        let replay = guarded(PATIENCE, work, |()| {})?;
        replay.map_err(|runaway| Error::new(ErrorKind::State, runaway.fault()))
    }

    /// The first fault that these inputs show, other than hidden state.
    pub fn play(&self, inputs: &Inputs) -> Result<Option<Failure>> {
        let trial = guarded_trial(&self.game, inputs, PATIENCE)?;
        let Some(Stop::Fault(fault)) = trial.stop else {
            return Ok(None);
        };
        Ok(Some(Failure {
            fault: *fault,
            inputs: inputs.first(trial.ticks),
        }))
    }

    /// The first fault that these inputs show, hidden state included. It is far slower than
    /// [`play`](Self::play), and finds nothing if a tick runs away.
    pub fn hunt(&self, inputs: &Inputs) -> Result<Option<Failure>> {
        let game = Arc::clone(&self.game);
        let inputs = inputs.clone();
        let work = move |pulse: &Pulse, _: &mut dyn FnMut(())| {
            for _ in 0..HUNTS {
                let mut subject = game.start(pulse)?;
                if let Some(fault) = subject.hunt_hidden_state(&inputs) {
                    let inputs = inputs.first(subject.ticks());
                    return Ok(Some(Failure { fault, inputs }));
                }
            }
            Ok(None)
        };
        let hunted = guarded_within(Limits::for_one_run(PATIENCE), work, |()| {})?;
        Ok(hunted.unwrap_or_default())
    }
}

/// Reads a replay, and puts its inputs in `inputs`.
pub(super) fn read_replay<S: Simulation>(
    path: &Path,
    inputs: &mut Inputs,
) -> Result<RecordedRun<S>> {
    read_inputs(path, |&levels| inputs.push(Hold { levels, ticks: 1 }))
}

/// For a panic before the first tick, of which there can be no replay.
pub(super) fn without_panic<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_fault(work).unwrap_or_else(|panic| Err(Error::new(ErrorKind::Panicked, panic)))
}
