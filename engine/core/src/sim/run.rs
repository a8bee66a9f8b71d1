//! One run of a simulation. A run only steps: sources choose its input, and recordings observe it.

use super::simulation::{Simulation, Tick};
use crate::input::{Input, Levels};
use crate::value::{StateHasher, unhashable};
use std::cell::Cell;
use std::sync::Arc;
use tierce_pacing::Result;

/// A new run has room for this many events in a tick, so that few games ever grow the list.
const READY_EVENTS: usize = 256;

thread_local! {
    /// The buffers of [`Run::hash`], so that a game can call it on every tick without allocating.
    static SPARE_HASHER: Cell<Option<StateHasher>> = const { Cell::new(None) };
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
            events: Vec::with_capacity(READY_EVENTS),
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
        self.step_levels(input.levels());
    }

    /// As [`step`](Self::step), for a caller that need not copy a whole [`Input`] together.
    pub(crate) fn step_levels(&mut self, levels: &Levels) {
        self.input.advance(levels);
        self.ticks = self.ticks.wrapping_add(1);
        self.events.clear();
        let mut tick = Tick::new(&self.input, &*self.setup, self.ticks, &mut self.events);
        self.state.tick(&mut tick);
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

    /// The list of [`events`](Self::events), through which a view is shown those of a corrected
    /// tick. It is for the crate `tierce`, and may change in any release.
    #[doc(hidden)]
    pub fn events_mut(&mut self) -> &mut Vec<S::Event> {
        &mut self.events
    }

    /// The state's hash, as `verify` prints it. It is the same on every platform.
    ///
    /// # Errors
    /// If the state cannot be serialised, or serialises to nothing.
    pub fn hash(&self) -> Result<u64> {
        // A thread that is ending may have lost its spare already, and then does without.
        let spare = SPARE_HASHER.try_with(Cell::take).unwrap_or_default();
        let mut hasher = spare.unwrap_or_default();
        self.hash_parts(&mut hasher)?;
        let hash = hasher.whole();
        let _ = SPARE_HASHER.try_with(|spare| spare.set(Some(hasher)));
        Ok(hash)
    }

    /// The hash of each of the state's parts.
    pub(crate) fn hash_parts<'a>(&self, hasher: &'a mut StateHasher) -> Result<&'a [u64]> {
        hasher.hash(&self.state)?;
        if hasher.saw_nothing() {
            self.refuse_if_empty_from_the_start()?;
        }
        Ok(hasher.parts())
    }

    /// A state may pass through a value with nothing in it, as an untagged enum can. Only one that
    /// starts so is refused, which happens before a recording has written anything.
    #[cold]
    fn refuse_if_empty_from_the_start(&self) -> Result<()> {
        let mut hasher = StateHasher::default();
        hasher.hash(&S::new(&self.setup, self.seed)?)?;
        if hasher.saw_nothing() {
            let cause = if size_of::<S>() == 0 {
                "it serialises to nothing, so any two states would agree"
            } else {
                "it serialises to nothing, since serde skips all that it holds; in place of a type \
                 that serde cannot write, use `Entities`, `Vec` or `BTreeMap`"
            };
            return Err(unhashable(cause));
        }
        Ok(())
    }

    /// A run like this one, with another state.
    pub(crate) fn with_state(&self, state: S) -> Self {
        Self {
            state,
            setup: Arc::clone(&self.setup),
            events: Vec::new(),
            ..*self
        }
    }

    /// Puts the run at a tick that it has been at, with the state and the input that it had then.
    pub(crate) fn restore(&mut self, state: S, ticks: u32, input: Levels) {
        self.state = state;
        self.ticks = ticks;
        self.input = Input::from_levels(input);
        self.events.clear();
    }
}

/// The copy has no [`events`](Run::events) until its next tick. `clone_from` calls the state's
/// `clone_from`. Write that by hand to copy without allocating, since a derived one makes a new state.
impl<S: Simulation> Clone for Run<S> {
    fn clone(&self) -> Self {
        self.with_state(self.state.clone())
    }

    fn clone_from(&mut self, source: &Self) {
        self.state.clone_from(&source.state);
        self.setup = Arc::clone(&source.setup);
        self.seed = source.seed;
        self.ticks = source.ticks;
        self.input = source.input;
        self.events.clear();
    }
}
