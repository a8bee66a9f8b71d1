//! A run under test, behind a trait that hides the game's type.
//!
//! A game need not be `Send`, so each thread starts a subject of its own from a shared [`Game`].
//! Everything above these two traits is compiled once, and not for each game.

use super::inputs::{Hold, Inputs};
use super::pulse::{Pulse, TICKS_PER_BEAT};
use super::saved::Saved;
use crate::fault::Fault;
use crate::input::{Action, Input, Levels};
use crate::panics::{catch_fault, catch_panic};
use crate::replay::deep::{Lanes, unsavable};
use crate::replay::setup::PackedSetup;
use crate::sim::{Inspector, Outcome, Run, Simulation};
use crate::value::{Enums, Looker, from_tokens, to_tokens};
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use tierce_pacing::{Error, Result};

/// Says whether a state is one that the author wants reached.
pub(crate) type Goal<S> = Arc<dyn Fn(&S) -> bool + Send + Sync>;

/// Why a subject stopped before the end of its input. It is then at the tick that stopped it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Stop {
    /// The state may be half changed, so restore another before playing on.
    Fault(Box<Fault>),
    Goal,
    /// The goal's own test panicked with this message, which is no fault of the game.
    GoalPanicked(String),
}

/// A game with one setup and seed.
pub(crate) trait Game: Send + Sync {
    /// A run before its first tick, whose ticks make `pulse` beat.
    fn start(&self, pulse: &Pulse) -> Result<Box<dyn Subject>>;

    /// How many actions each player has.
    fn actions(&self) -> usize;

    /// The enums that its state has room for.
    fn enums(&self) -> Enums;
}

pub(crate) trait Subject {
    fn ticks(&self) -> u32;

    /// The last tick's input.
    fn input(&self) -> &Levels;

    fn outcome(&self) -> Outcome;

    /// Runs the hold's ticks, and checks each for every fault but hidden state.
    fn hold(&mut self, hold: &Hold) -> Option<Stop>;

    /// From now on, looks for a NaN or growth only after this many ticks have passed unchecked.
    fn space_censuses(&mut self, ticks: u32);

    /// Plays the inputs beside runs that are saved and cloned on every tick, which takes five times
    /// as many ticks. It stops at a fault of any kind, and passes a goal by.
    fn hunt_hidden_state(&mut self, inputs: &Inputs) -> Option<Fault>;

    /// Shows the state to the looker.
    fn look(&self, looker: &mut Looker);

    /// The error is the fault of a state that serde cannot write.
    fn save(&self) -> Result<Saved, Fault>;

    /// The error is the fault of a state that serde cannot read back.
    fn load(&mut self, saved: &Saved) -> Result<(), Fault>;

    /// The state with the names of its fields, if serde can write it.
    fn to_tokens(&self) -> Option<Vec<u8>>;

    /// Replaces the state alone, if serde can read it.
    fn load_tokens(&mut self, tokens: &[u8]) -> Option<()>;

    fn duplicate(&self) -> Box<dyn Subject>;

    /// Plays all of the inputs, or as many as come before a stop.
    fn play(&mut self, inputs: &Inputs) -> Option<Stop> {
        inputs.holds().iter().find_map(|hold| self.hold(hold))
    }
}

pub(crate) struct GameOf<S> {
    setup: PackedSetup,
    seed: u64,
    goal: Option<Goal<S>>,
}

impl<S: Simulation> GameOf<S> {
    /// The game that this run is of. The run must not have begun.
    pub fn new(run: &Run<S>, goal: Option<Goal<S>>) -> Result<Self> {
        Ok(Self {
            setup: PackedSetup::of(run)?,
            seed: run.seed(),
            goal,
        })
    }

    pub fn new_run(&self) -> Result<Run<S>> {
        let setup = self.setup.unpack().and_then(|setup| setup.read());
        let setup: S::Setup = setup.map_err(|unreadable| Error::invalid(unreadable.cause))?;
        catch_panic(|| Run::new(setup, self.seed))
    }
}

impl<S: Simulation> Game for GameOf<S> {
    fn start(&self, pulse: &Pulse) -> Result<Box<dyn Subject>> {
        let run = self.new_run()?;
        Ok(Box::new(SubjectOf {
            inspector: Inspector::new(&run),
            run,
            goal: self.goal.clone(),
            pulse: pulse.clone(),
            unbeaten_ticks: 0,
        }))
    }

    fn actions(&self) -> usize {
        S::Action::ALL.len()
    }

    fn enums(&self) -> Enums {
        Enums::of::<S>()
    }
}

#[derive(Clone)]
struct SubjectOf<S: Simulation> {
    run: Run<S>,
    inspector: Inspector,
    goal: Option<Goal<S>>,
    pulse: Pulse,
    /// The ticks that it has run since the pulse last beat.
    unbeaten_ticks: u32,
}

impl<S: Simulation> SubjectOf<S> {
    #[inline]
    fn step(&mut self, levels: &Levels) -> Option<Stop> {
        self.run.step_levels(levels);
        self.unbeaten_ticks += 1;
        if self.unbeaten_ticks == TICKS_PER_BEAT {
            self.unbeaten_ticks = 0;
            self.pulse.beat();
        }
        if let Some(fault) = self.inspector.check(&self.run) {
            return Some(Stop::Fault(Box::new(fault)));
        }
        let goal = self.goal.as_ref()?;
        match catch_fault(|| goal(self.run.state())) {
            Ok(true) => Some(Stop::Goal),
            Ok(false) => None,
            Err(panic) => Some(Stop::GoalPanicked(panic.message)),
        }
    }
}

impl<S: Simulation> Subject for SubjectOf<S> {
    fn ticks(&self) -> u32 {
        self.run.ticks()
    }

    fn input(&self) -> &Levels {
        self.run.input().levels()
    }

    fn outcome(&self) -> Outcome {
        self.run.state().outcome()
    }

    fn hold(&mut self, hold: &Hold) -> Option<Stop> {
        let played = catch_fault(|| (0..hold.ticks).find_map(|_| self.step(&hold.levels)));
        played.unwrap_or_else(|panic| Some(Stop::Fault(Box::new(panic))))
    }

    fn space_censuses(&mut self, ticks: u32) {
        self.inspector.space_censuses(ticks as usize);
    }

    fn hunt_hidden_state(&mut self, inputs: &Inputs) -> Option<Fault> {
        let mut lanes = match Lanes::thorough(&self.run) {
            Ok(lanes) => lanes,
            Err(error) => return Some(unsavable(&error)),
        };
        if let Some(fault) = lanes.find_fault(&self.run, None) {
            return Some(fault);
        }
        for &levels in inputs.each_tick() {
            self.pulse.beat();
            if let Some(Stop::Fault(fault)) = self.hold(&Hold { levels, ticks: 1 }) {
                return Some(*fault);
            }
            if let Some(fault) = lanes.find_fault(&self.run, Some(Input::from_levels(levels))) {
                return Some(fault);
            }
        }
        None
    }

    fn look(&self, looker: &mut Looker) {
        looker.look(self.run.state());
    }

    fn save(&self) -> Result<Saved, Fault> {
        catch_fault(|| Saved::of(&self.run))?
    }

    fn load(&mut self, saved: &Saved) -> Result<(), Fault> {
        self.inspector.forget_past();
        catch_fault(|| saved.restore(&mut self.run))?
    }

    fn to_tokens(&self) -> Option<Vec<u8>> {
        catch_fault(|| to_tokens(self.run.state())).ok()?.ok()
    }

    fn load_tokens(&mut self, tokens: &[u8]) -> Option<()> {
        let state = catch_fault(|| from_tokens(tokens)).ok()?.ok()?;
        let input = *self.input();
        self.run.restore(state, self.run.ticks(), input);
        self.inspector.forget_past();
        Some(())
    }

    fn duplicate(&self) -> Box<dyn Subject> {
        Box::new(self.clone())
    }
}
