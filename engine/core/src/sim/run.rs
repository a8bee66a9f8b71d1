//! One run of a simulation.

use super::{Simulation, StateHasher, Tree};
use crate::input::{Input, Levels};
use crate::{Error, ErrorKind, Result};
use std::sync::Arc;

/// What a simulation is given for one tick.
pub struct Tick<'a, S: Simulation> {
    input: &'a Input<S::Action>,
    setup: &'a S::Setup,
    number: u32,
    events: &'a mut Vec<S::Event>,
}

impl<'a, S: Simulation> Tick<'a, S> {
    /// What the players are doing.
    pub fn input(&self) -> &'a Input<S::Action> {
        self.input
    }

    /// The run's setup.
    pub fn setup(&self) -> &'a S::Setup {
        self.setup
    }

    /// This tick's number. The first is 1.
    pub fn number(&self) -> u32 {
        self.number
    }

    /// Tells the view that something happened.
    pub fn emit(&mut self, event: S::Event) {
        self.events.push(event);
    }
}

/// A simulation with its setup, its seed and its place in time. Views get one to look at.
pub struct Run<S: Simulation> {
    state: S,
    setup: Arc<S::Setup>,
    seed: u64,
    ticks: u32,
    input: Input<S::Action>,
    events: Vec<S::Event>,
}

/// A run at one tick, without its setup.
pub(crate) struct Snapshot {
    pub ticks: u32,
    input: Levels,
    state: Box<[u8]>,
}

impl Snapshot {
    pub fn bytes(&self) -> usize {
        size_of::<Self>() + self.state.len()
    }
}

impl<S: Simulation> Run<S> {
    /// A run before its first tick.
    ///
    /// # Errors
    /// If [`Simulation::new`] rejects the setup.
    pub fn new(setup: impl Into<Arc<S::Setup>>, seed: u64) -> Result<Self> {
        let setup = setup.into();
        let state = S::new(&setup, seed)?;
        Ok(Self {
            state,
            setup,
            seed,
            ticks: 0,
            input: Input::default(),
            events: Vec::new(),
        })
    }

    /// A fresh run with this one's setup and the given seed.
    ///
    /// # Errors
    /// As [`new`](Self::new).
    pub fn restart(&self, seed: u64) -> Result<Self> {
        Self::new(Arc::clone(&self.setup), seed)
    }

    /// Runs one tick.
    pub fn step(&mut self, input: Input<S::Action>) {
        self.input = input.after(self.input.levels());
        self.ticks = self.ticks.wrapping_add(1);
        self.events.clear();
        let (input, number) = (&self.input, self.ticks);
        self.state.tick(&mut Tick {
            input,
            setup: &*self.setup,
            number,
            events: &mut self.events,
        });
    }

    /// The state.
    pub fn state(&self) -> &S {
        &self.state
    }

    /// The setup.
    pub fn setup(&self) -> &S::Setup {
        &self.setup
    }

    /// The seed.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// How many ticks have run.
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// The last tick's input.
    pub fn input(&self) -> &Input<S::Action> {
        &self.input
    }

    /// What the last tick emitted.
    pub fn events(&self) -> &[S::Event] {
        &self.events
    }

    /// The state's hash, as `verify` prints it. It is the same on every platform.
    ///
    /// # Errors
    /// If the state cannot be serialised, or serialises to nothing.
    pub fn hash(&self) -> Result<u64> {
        let mut hasher = StateHasher::default();
        hasher.hash(&self.state)?;
        Ok(hasher.whole())
    }

    pub(crate) fn tree(&self) -> Result<Tree> {
        Tree::of(&self.state)
    }

    pub(crate) fn snapshot(&self) -> Result<Snapshot> {
        let state = postcard::to_stdvec(&self.state)
            .map_err(no_snapshot)?
            .into();
        Ok(Snapshot {
            ticks: self.ticks,
            input: *self.input.levels(),
            state,
        })
    }

    pub(crate) fn restore(&mut self, snapshot: &Snapshot) -> Result<()> {
        self.state = postcard::from_bytes(&snapshot.state).map_err(no_snapshot)?;
        (self.ticks, self.input) = (snapshot.ticks, Input::from_levels(snapshot.input));
        self.events.clear();
        Ok(())
    }
}

fn no_snapshot(error: postcard::Error) -> Error {
    let advice = "serde's flatten, untagged, tag and skip_serializing_if cannot be used in a state";
    Error::new(
        ErrorKind::State,
        format_args!("the state does not survive a snapshot ({error}); {advice}"),
    )
}

/// The copy has no [`events`](Run::events) until its next tick.
impl<S: Simulation> Clone for Run<S> {
    fn clone(&self) -> Self {
        Self {
            state: self.state.clone(),
            setup: Arc::clone(&self.setup),
            events: Vec::new(),
            ..*self
        }
    }
}
