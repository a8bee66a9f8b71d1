//! The registry of a game's rules versions.

use super::any_playback::AnyPlayback;
use super::ruleset::{MakeView, Ruleset, RulesetOf};
use super::scan::ReplayScan;
use super::view::View;
use std::any::TypeId;
use std::path::{Path, PathBuf};
use tierce_core::Result;
use tierce_core::internal::{
    Verification, read_info_with_true_tags, rules_of_bytes, rules_of_file,
};
use tierce_core::replay::{Info, Playback, Report};
use tierce_core::sim::Simulation;

/// Every version of a game's [rules](Simulation::RULES), all shown by one view of the type `V`.
///
/// Each version is a [`Simulation`] that never changes once replays of it are out. The view stays
/// free to change. Give the list to [`App::with_versions`](crate::App::with_versions), so that
/// every command picks the rules that a file names, and open replays through it in your own screens.
///
/// ```
/// # use tierce::{app::Versions, prelude::*};
/// # macro_rules! rules { ($name:ident, $number:literal) => { mod $name {
/// #     use tierce::prelude::*;
/// #     #[derive(Clone, serde::Serialize, serde::Deserialize)]
/// #     pub struct Game { pub ship: Vec2 }
/// #     impl Simulation for Game {
/// #         const ID: &str = "stars";
/// #         const RULES: u32 = $number;
/// #         type Action = Button;
/// #         type Setup = ();
/// #         type Event = ();
/// #         fn new(_: &(), _: u64) -> Result<Self> { Ok(Self { ship: Vec2::ZERO }) }
/// #         fn tick(&mut self, _: &mut Tick<Self>) {}
/// #     }
/// # } } }
/// # rules!(v1, 1);
/// # rules!(v2, 2);
/// /// What the view needs of any version.
/// trait Shown: Simulation {
///     fn ship(&self) -> Vec2;
/// }
///
/// impl Shown for v1::Game {
///     fn ship(&self) -> Vec2 {
///         self.ship
///     }
/// }
///
/// impl Shown for v2::Game {
///     fn ship(&self) -> Vec2 {
///         self.ship
///     }
/// }
///
/// struct Sky;
///
/// impl<S: Shown> View<S> for Sky {
///     fn draw(&mut self, run: &Run<S>, canvas: &mut Canvas) {
///         canvas.circle(run.state().ship(), 8.0, Color::WHITE);
///     }
/// }
///
/// let versions = Versions::new().with::<v1::Game>().with::<v2::Game>();
/// let app = App::<v2::Game>::with_versions("Stars", |_| Ok(Sky), versions);
/// ```
pub struct Versions<V> {
    entries: Vec<Entry<V>>,
}

/// One version, as functions that know its type.
struct Entry<V> {
    simulation: TypeId,
    rules: u32,
    open: fn(&Path) -> Result<AnyPlayback<V>>,
    from_bytes: fn(&str, &[u8]) -> Result<AnyPlayback<V>>,
    read_info: fn(&Path) -> Result<Info>,
    start_verifying: fn(&Path) -> Verification,
    ruleset: fn(MakeView<V>) -> Box<dyn Ruleset>,
}

impl<V: 'static> Versions<V> {
    /// An empty list. Opening or verifying a replay panics until a version is added.
    pub fn new() -> Self {
        Self {
            entries: Vec::new(),
        }
    }

    /// Adds a version.
    #[must_use]
    pub fn with<S: Simulation>(mut self) -> Self
    where
        V: View<S>,
    {
        self.entries.push(Entry {
            simulation: TypeId::of::<S>(),
            rules: S::RULES,
            open: |path| Playback::<S>::open(path).map(AnyPlayback::new),
            from_bytes: |name, bytes| Playback::<S>::from_bytes(name, bytes).map(AnyPlayback::new),
            read_info: read_info_with_true_tags::<S>,
            start_verifying: Verification::start::<S>,
            ruleset: |make_view| Box::new(RulesetOf::<S>::new(make_view)),
        });
        self
    }

    /// Opens a replay under the rules that it names, before its first tick.
    ///
    /// # Errors
    /// As [`Playback::open`].
    pub fn open(&self, path: impl AsRef<Path>) -> Result<AnyPlayback<V>> {
        let path = path.as_ref();
        let entry = self.entry_for(rules_of_file(path));
        (entry.open)(path)
    }

    /// Opens a replay in memory, such as an embedded one. Errors call it `name`.
    ///
    /// # Errors
    /// As [`Playback::open`].
    pub fn from_bytes(&self, name: &str, replay: &[u8]) -> Result<AnyPlayback<V>> {
        let entry = self.entry_for(rules_of_bytes(replay));
        (entry.from_bytes)(name, replay)
    }

    /// [Verifies](tierce_core::replay::verify) a replay under the rules that it names.
    pub fn verify(&self, path: impl AsRef<Path>) -> Report {
        let path = path.as_ref();
        let entry = self.entry_for(rules_of_file(path));
        (entry.start_verifying)(path).finish()
    }

    /// Starts to read and verify replays while frames go on, as a list of them needs.
    pub fn scan(&self, files: Vec<PathBuf>) -> ReplayScan {
        let versions = self.clone();
        let read_info = move |path: &Path| {
            let entry = versions.entry_for(rules_of_file(path));
            (entry.read_info)(path)
        };
        let versions = self.clone();
        let start_verifying = move |path: &Path| {
            let entry = versions.entry_for(rules_of_file(path));
            (entry.start_verifying)(path)
        };
        ReplayScan::start(files, Box::new(read_info), Box::new(start_verifying))
    }

    /// The version that a replay names; failing that the last one, which will say what is wrong.
    fn entry_for(&self, rules: Option<u32>) -> &Entry<V> {
        let named = self
            .entries
            .iter()
            .rfind(|entry| Some(entry.rules) == rules);
        let entry = named.or(self.entries.last());
        entry.expect("a list of versions needs at least one; add it with `with`")
    }

    /// Every version but `S`, for the command line.
    pub(crate) fn rulesets_besides<S: Simulation>(
        &self,
        make_view: &MakeView<V>,
    ) -> Vec<Box<dyn Ruleset>> {
        let mut rulesets = Vec::new();
        for entry in &self.entries {
            if entry.simulation != TypeId::of::<S>() {
                rulesets.push((entry.ruleset)(make_view.clone()));
            }
        }
        rulesets
    }
}

// Written out, since deriving these would ask the same of `V`.

impl<V: 'static> Default for Versions<V> {
    fn default() -> Self {
        Self::new()
    }
}

impl<V> Clone for Versions<V> {
    fn clone(&self) -> Self {
        Self {
            entries: self.entries.clone(),
        }
    }
}

impl<V> Clone for Entry<V> {
    fn clone(&self) -> Self {
        Self { ..*self }
    }
}
