//! Describes a game to the engine.

use super::cli::{Rules, Ruleset};
use super::{Assets, Context, Screen, View, session::Pilot, view::Drawing};
use crate::Result;
use crate::graphics::{Canvas, Layout};
use crate::input::{Bindings, Input, RandomInput};
use crate::replay::{Destination, Label};
use crate::sim::{Run, Simulation};
use std::{collections::BTreeMap, ffi::OsString, process::ExitCode};

pub(super) type MakeScreen = Box<dyn FnOnce(&mut Context) -> Result<Box<dyn Screen>>>;
pub(super) type MakePlayScreen<S> =
    Box<dyn FnOnce(&mut Context, Run<S>, Label, Option<Destination>) -> Result<Box<dyn Screen>>>;
pub(super) type MakeSetup<S> = Box<dyn FnOnce(&mut Request) -> Result<<S as Simulation>::Setup>>;

/// A game, ready to be given a window, pacing and the command line: `play`, `watch`, `verify`,
/// `screenshot`, `export`, `info`, `dump`, `diff` and `doctor`.
///
/// In any window, F3 shows the pacing, F12 saves a screenshot and Alt+Enter switches fullscreen.
#[must_use = "call `run`"]
pub struct App<S: Simulation> {
    pub(super) title: String,
    pub(super) version: String,
    pub(super) assets: Assets,
    pub(super) rules: Rules<S>,
    pub(super) older: Vec<Box<dyn Ruleset>>,
    pub(super) bindings: Bindings<S::Action>,
    pub(super) pilot: Pilot<S>,
    /// Names and help.
    pub(super) options: Vec<(&'static str, &'static str)>,
    pub(super) setup: MakeSetup<S>,
    pub(super) title_screen: Option<MakeScreen>,
    pub(super) play_screen: Option<MakePlayScreen<S>>,
    pub(super) pattern_tools: bool,
}

/// What `play` was asked for, from which a game makes its [setup](App::setup).
pub struct Request<'a> {
    pub(super) assets: &'a Assets,
    pub(super) options: BTreeMap<&'static str, String>,
    pub(super) label: Label,
    pub(super) misused: bool,
}

impl Request<'_> {
    /// The game's files.
    pub fn assets(&self) -> &Assets {
        self.assets
    }

    /// The value of one of the game's own [options](App::option), if it was given.
    ///
    /// # Errors
    /// A [`misuse`](Self::misuse), if it does not parse.
    pub fn option<T: std::str::FromStr<Err: std::fmt::Display>>(
        &mut self,
        name: &str,
    ) -> Result<Option<T>> {
        let parsed = self.options.get(name).map(|value| {
            value
                .parse()
                .map_err(|cause| format!("--{name} {value}: {cause}"))
        });
        parsed.transpose().map_err(|cause| self.misuse(cause))
    }

    /// An error for options that make no sense. Returned from the setup, it exits 2.
    pub fn misuse(&mut self, cause: impl std::fmt::Display) -> crate::Error {
        self.misused = true;
        crate::Error::invalid(cause)
    }

    /// Adds a [tag](Label::tag) to the replay's header.
    pub fn tag(&mut self, key: impl Into<String>, value: impl Into<String>) {
        self.label = std::mem::take(&mut self.label).tag(key, value);
    }
}

impl<S: Simulation> App<S> {
    /// A game whose view is one function.
    pub fn drawing(title: &str, draw: fn(&S, &mut Canvas)) -> Self {
        Self::new(title, move |_| Ok(Drawing(draw)))
    }

    /// A game with a [`View`], which `view` makes whenever one is needed.
    pub fn new<V: View<S>>(
        title: &str,
        view: impl Fn(&Assets) -> Result<V> + Send + Sync + 'static,
    ) -> Self {
        let mut random = None;
        Self {
            title: title.into(),
            version: String::new(),
            assets: Assets::default(),
            rules: Rules {
                layout: Layout::default(),
                view: std::sync::Arc::new(move |assets| Ok(Box::new(view(assets)?))),
            },
            older: Vec::new(),
            bindings: Bindings::default(),
            pilot: Box::new(move |run| {
                random
                    .get_or_insert_with(|| RandomInput::new(run.seed()))
                    .sample()
            }),
            options: Vec::new(),
            setup: Box::new(|_| Ok(S::Setup::default())),
            title_screen: None,
            play_screen: None,
            pattern_tools: false,
        }
    }

    /// The game's version, for `--version` and for replays' headers.
    pub fn version(self, version: &str) -> Self {
        Self {
            version: version.into(),
            ..self
        }
    }

    /// The logical size and its scaling. The default is 640 by 480.
    pub fn layout(mut self, layout: Layout) -> Self {
        self.rules.layout = layout;
        self
    }

    /// Where the game's files are. The default is the folder `assets`.
    pub fn assets(self, assets: Assets) -> Self {
        Self { assets, ..self }
    }

    /// The bindings before the player changes them, for more players or analogue actions.
    pub fn bindings(self, bindings: Bindings<S::Action>) -> Self {
        Self { bindings, ..self }
    }

    /// Who plays under `--autopilot`. The default presses things at random.
    pub fn autopilot(self, pilot: impl FnMut(&Run<S>) -> Input<S::Action> + 'static) -> Self {
        Self {
            pilot: Box::new(pilot),
            ..self
        }
    }

    /// Makes the setup for `play`, in place of its default.
    pub fn setup(self, setup: impl FnOnce(&mut Request) -> Result<S::Setup> + 'static) -> Self {
        Self {
            setup: Box::new(setup),
            ..self
        }
    }

    /// Adds `--name VALUE` to `play`, for the [setup](Self::setup) to read.
    pub fn option(mut self, name: &'static str, help: &'static str) -> Self {
        self.options.push((name, help));
        self
    }

    /// What the program shows when it is given no command. Without one it plays at once.
    pub fn title_screen<T: Screen>(
        self,
        make: impl FnOnce(&mut Context) -> Result<T> + 'static,
    ) -> Self {
        Self {
            title_screen: Some(Box::new(|context| Ok(Box::new(make(context)?)))),
            ..self
        }
    }

    /// What `play` shows in place of the engine's plain screen, unless `--autopilot` or `--ticks` is
    /// given. It gets the run, its label, and where `--record` wants it.
    pub fn play_screen<T: Screen>(
        self,
        make: impl FnOnce(&mut Context, Run<S>, Label, Option<Destination>) -> Result<T> + 'static,
    ) -> Self {
        let make: MakePlayScreen<S> =
            Box::new(|context, run, label, to| Ok(Box::new(make(context, run, label, to)?)));
        Self {
            play_screen: Some(make),
            ..self
        }
    }

    /// Keeps an earlier version of the [rules](Simulation::RULES), with its view and layout, so that
    /// its replays still verify and play.
    pub fn older_rules<Old: Simulation>(mut self, older: App<Old>) -> Self {
        self.older.push(Box::new(older.rules));
        self.older.extend(older.older);
        self
    }

    /// Adds `pattern check`, `pattern trace` and `pattern view`, for authors of BulletML.
    #[cfg(feature = "bullets")]
    pub fn pattern_tools(self) -> Self {
        Self {
            pattern_tools: true,
            ..self
        }
    }

    /// Runs the command line. Return the result from `main`.
    #[must_use = "return it from `main`"]
    pub fn run(self) -> ExitCode {
        self.run_with(std::env::args_os().skip(1))
    }

    /// As [`run`](Self::run), with these arguments, which leave out the program's name.
    #[must_use = "return it from `main`"]
    pub fn run_with(self, arguments: impl IntoIterator<Item = impl Into<OsString>>) -> ExitCode {
        super::cli::run(self, arguments.into_iter().map(Into::into).collect())
    }
}
