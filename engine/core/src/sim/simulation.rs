//! The trait that a game's rules implement, and what they are given on each tick.

use super::outcome::Outcome;
use super::tags::Tags;
use crate::input::{Action, Input};
use serde::{Serialize, de::DeserializeOwned};
use tierce_pacing::{Result, TickRate};

/// A game's whole state, and the rules that advance it.
///
/// Everything that a later tick depends on must be in `Self` and serialised, or in the setup.
/// Keep out clocks, statics, `HashMap`s and the standard library's `sin`, `powf` and the like;
/// [`Rng`](crate::sim::Rng) and [`math`](crate::math) take their place. `tierce::testing::check`
/// finds lapses.
pub trait Simulation: Clone + Serialize + DeserializeOwned + 'static {
    /// Names the game in its replays and in the user's folders. It must never change.
    const ID: &'static str;

    /// The version of the rules. Raise it with any change that would play an old replay
    /// differently or alter the state's shape, and keep the old type in a list of
    /// `tierce::app::Versions`. While a game is still being made,
    /// [`rerecord`](crate::replay::rerecord()) carries replays over a change instead.
    const RULES: u32 = 1;

    /// Ticks a second.
    const TICK_RATE: TickRate = TickRate::SIXTY;

    /// By how many items the state may grow before that counts as a [fault](crate::sim::Fault). The
    /// items are those of all its lists and maps, and the bytes of its text.
    const MAX_GROWTH: usize = 1 << 17;

    /// What the players can do. See [`actions!`](crate::actions).
    type Action: Action;

    /// Data that a run depends on and never changes, such as a difficulty and level maps. It is
    /// stored in the replay, so editing those files later breaks no replay. `()` if there is none.
    ///
    /// Old replays stay readable when fields are reordered or removed, and when a new field has
    /// `#[serde(default)]`.
    type Setup: Default + Serialize + DeserializeOwned + 'static;

    /// What ticks tell the view, for sounds and particles. `()` if nothing.
    type Event;

    /// The state before the first tick.
    ///
    /// # Errors
    /// If the setup makes no sense. It may come from a stranger's replay.
    fn new(setup: &Self::Setup, seed: u64) -> Result<Self>;

    /// Advances by one tick.
    fn tick(&mut self, tick: &mut Tick<'_, Self>);

    /// The score, and whether the game is over. Replays store it, and verifying recomputes it.
    fn outcome(&self) -> Outcome {
        Outcome::playing(0)
    }

    /// What a setup says about its run, such as the mode and the difficulty. By default it says
    /// nothing.
    ///
    /// Every recording gets these tags, in place of any of the same names in its
    /// [`Label`](crate::replay::Label). A replay whose tags contradict them is
    /// [mislabelled](crate::replay::Verdict::Mislabelled), so keep the values as they are once
    /// replays are out. Adding a tag is safe, unless earlier replays got another value under its
    /// name from their label. The setup may be one that [`new`](Self::new) rejects.
    fn tags(_setup: &Self::Setup) -> Tags {
        Tags::new()
    }

    /// Checks what must hold after every tick, such as that nobody stands inside a wall. `explore`
    /// searches for a state that fails it, and tests and debug builds call it too.
    ///
    /// # Errors
    /// With what is wrong. Messages that differ only in their numbers count as one fault.
    fn check_invariants(&self, _setup: &Self::Setup) -> Result<(), String> {
        Ok(())
    }

    /// Whether two events stand for the same happening, so that a view should be shown only one.
    ///
    /// Online, a tick is run again when a guess of another player's input turns out wrong. Each of
    /// its events is then paired with one that was shown the first time, and only those that are
    /// left over are shown. By default, any two of one variant of an enum make a pair. That shows
    /// the right number of each kind. To show the right one among several in a tick, compare what
    /// tells them apart, such as a player's number, but nothing that a correction would shift.
    fn is_same_event(first: &Self::Event, second: &Self::Event) -> bool {
        std::mem::discriminant(first) == std::mem::discriminant(second)
    }
}

/// What a simulation is given for one tick.
pub struct Tick<'a, S: Simulation> {
    input: &'a Input<S::Action>,
    setup: &'a S::Setup,
    number: u32,
    events: &'a mut Vec<S::Event>,
}

impl<'a, S: Simulation> Tick<'a, S> {
    pub(super) fn new(
        input: &'a Input<S::Action>,
        setup: &'a S::Setup,
        number: u32,
        events: &'a mut Vec<S::Event>,
    ) -> Self {
        Self {
            input,
            setup,
            number,
            events,
        }
    }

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
