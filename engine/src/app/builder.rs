//! Describes a game to the engine. [`App::run`] is in `cli`, and for a browser in `page`.

use super::game::{Game, RulesVersion};
#[cfg(not(target_family = "wasm"))]
use super::goals::Goals;
use super::icon::{ShowIcon, icon_from};
use super::launcher::Launcher;
use super::own_content::ContentChecks;
use crate::graphics::{Canvas, Layout};
use crate::input::{Bindings, Input, RandomInput};
use crate::play::{FunctionView, MakeView, Recipe, Ruleset, RulesetOf, Versions, View};
use crate::runtime::{Context, Screen};
use crate::storage::Assets;
use std::sync::Arc;
use tierce_core::Result;
use tierce_core::replay::{Destination, Label};
use tierce_core::sim::{InputSource, Run, Simulation};

/// An option that a game adds to the command line.
pub(crate) struct GameOption {
    pub name: &'static str,
    pub help: &'static str,
}

struct OlderRules {
    ruleset: Arc<dyn Ruleset>,
    /// `None` if it shares the current rules' view, and so their layout.
    own_layout: Option<Layout>,
}

/// A game, ready to be given a window, pacing and the command line: `play`, `watch`, `verify`,
/// `explore`, `shrink`, `rerecord`, `screenshot`, `export`, `info`, `dump`, `diff` and `doctor`.
/// With the feature `net` it also has `host` and `join`, which play online.
///
/// In any window, F3 shows the pacing and Alt+Enter switches fullscreen. Outside a browser, F12
/// saves a screenshot.
#[must_use = "call `run`"]
pub struct App<S: Simulation> {
    pub(crate) title: String,
    pub(crate) assets: Assets,
    icon: Option<ShowIcon>,
    layout: Layout,
    older: Vec<OlderRules>,
    content_checks: ContentChecks,
    pub(crate) options: Vec<GameOption>,
    pub(crate) pattern_tools: bool,
    pub(crate) launcher: Launcher<S>,
}

impl<S: Simulation> App<S> {
    /// A game whose view is one function.
    pub fn drawing(title: &str, draw: fn(&S, &mut Canvas)) -> Self {
        Self::new(title, move |_| Ok(FunctionView { draw }))
    }

    /// A game with a [`View`], which `view` makes whenever one is needed.
    pub fn new<V: View<S>>(
        title: &str,
        view: impl Fn(&Assets) -> Result<V> + Send + Sync + 'static,
    ) -> Self {
        Self::with_versions(title, view, Versions::new())
    }

    /// A game that is played under the rules `S`, and whose one view also shows the replays of all
    /// these other [`Versions`].
    pub fn with_versions<V: View<S>>(
        title: &str,
        view: impl Fn(&Assets) -> Result<V> + Send + Sync + 'static,
        versions: Versions<V>,
    ) -> Self {
        let make_view: MakeView<V> = Arc::new(view);
        let mut older = Vec::new();
        for ruleset in versions.rulesets_besides::<S>(&make_view) {
            older.push(OlderRules {
                ruleset: ruleset.into(),
                own_layout: None,
            });
        }
        Self {
            title: title.into(),
            assets: Assets::default(),
            icon: None,
            layout: Layout::default(),
            older,
            content_checks: ContentChecks::default(),
            options: Vec::new(),
            pattern_tools: false,
            launcher: Launcher {
                recipe: Recipe::new(RulesetOf::new(make_view)),
                bindings: Bindings::default(),
                autopilot: random_autopilot(),
                co_pilot: None,
                make_setup: None,
                #[cfg(not(target_family = "wasm"))]
                goals: Goals::new(),
                title_screen: None,
                play_screen: None,
            },
        }
    }

    /// The game's version, for `--version` and for replays' headers.
    pub fn version(mut self, version: &str) -> Self {
        self.launcher.recipe.version = version.into();
        self
    }

    /// The logical size and its scaling. The default is 640 by 480.
    pub fn layout(mut self, layout: Layout) -> Self {
        self.layout = layout;
        self
    }

    /// Where the game's files are. The default is the folder `assets`.
    pub fn assets(mut self, assets: Assets) -> Self {
        self.assets = assets;
        self
    }

    /// The icon of the window, or of the browser's tab: a PNG file among the assets, best square.
    pub fn icon(mut self, path: &str) -> Self {
        self.icon = Some(icon_from(path.into()));
        self
    }

    /// The bindings before the player changes them, for more players or analogue actions.
    pub fn bindings(mut self, bindings: Bindings<S::Action>) -> Self {
        self.launcher.bindings = bindings;
        self
    }

    /// Who plays under `--autopilot`. The default presses things at random.
    pub fn autopilot(mut self, pilot: impl FnMut(&Run<S>) -> Input<S::Action> + 'static) -> Self {
        self.launcher.autopilot = Box::new(pilot);
        self
    }

    /// Amends each tick's input under `play`, as for a second player whom the game steers. It is given
    /// the run and the input of the player or the autopilot, and what it returns is recorded.
    ///
    /// It works with `--headless` and on the engine's plain screen. A game's
    /// [own screen](Self::play_screen) calls [`Session::update_with`](crate::app::Session::update_with).
    pub fn co_pilot(
        mut self,
        amend: impl FnMut(&Run<S>, Input<S::Action>) -> Input<S::Action> + 'static,
    ) -> Self {
        self.launcher.co_pilot = Some(Box::new(amend));
        self
    }

    /// Adds `--name VALUE` to `play`, `host`, `explore` and `rerecord`, for the
    /// [setup](Self::load_setup) to read.
    pub fn option(mut self, name: &'static str, help: &'static str) -> Self {
        self.options.push(GameOption { name, help });
        self
    }

    /// Names a goal for `explore --goal`, which searches for a state that passes this test. Every
    /// game has the goal `won`, which is reached when its [outcome](Simulation::outcome) says so.
    #[cfg_attr(target_family = "wasm", allow(unused_mut, unused_variables))]
    pub fn goal(
        mut self,
        name: &'static str,
        is_reached: impl Fn(&S) -> bool + Send + Sync + 'static,
    ) -> Self {
        #[cfg(not(target_family = "wasm"))]
        self.launcher.goals.add(name, Box::new(is_reached));
        self
    }

    /// What the program shows when it is given no command. Without one it plays at once.
    pub fn title_screen<T: Screen>(
        mut self,
        make: impl FnOnce(&mut Context) -> Result<T> + 'static,
    ) -> Self {
        self.launcher.title_screen = Some(Box::new(|context| Ok(Box::new(make(context)?))));
        self
    }

    /// What `play` shows in place of the engine's plain screen, unless `--autopilot` or `--ticks` is
    /// given. It gets the run, its label, and where `--record` wants it.
    pub fn play_screen<T: Screen>(
        mut self,
        make: impl FnOnce(&mut Context, Run<S>, Label, Option<Destination>) -> Result<T> + 'static,
    ) -> Self {
        self.launcher.play_screen = Some(Box::new(|context, run, label, destination| {
            let screen = make(context, run, label, destination)?;
            Ok(Box::new(screen))
        }));
        self
    }

    /// Keeps an earlier version of the [rules](Simulation::RULES) with a view and a layout of its
    /// own, so that its replays still verify and play. To share one view, use
    /// [`with_versions`](Self::with_versions).
    pub fn older_rules<Old: Simulation>(mut self, older: App<Old>) -> Self {
        self.older.push(OlderRules {
            ruleset: older.launcher.recipe.ruleset,
            own_layout: Some(older.layout),
        });
        for mut still_older in older.older {
            still_older.own_layout.get_or_insert(older.layout);
            self.older.push(still_older);
        }
        self.content_checks.append(older.content_checks);
        self
    }

    /// Says whether a setup holds the game's own levels, unchanged. A replay carries its levels, so
    /// one with easier ones verifies too. With this, `verify` and `info` tell the two apart.
    ///
    /// `is_own` is given the game's assets without any folder of `--assets`. It should compare the
    /// setup itself with them, and leave out the player's choices. Where versions of the rules have
    /// different types of setup, call this once for each type.
    pub fn own_content<Setup: 'static>(
        mut self,
        is_own: impl Fn(&Setup, &Assets) -> Result<bool> + Send + Sync + 'static,
    ) -> Self {
        self.content_checks.add(is_own);
        self
    }

    /// Adds `pattern check`, `pattern trace` and `pattern view`, for authors of BulletML.
    #[cfg(feature = "bullets")]
    pub fn pattern_tools(mut self) -> Self {
        self.pattern_tools = true;
        self
    }

    /// Separates what depends on the simulation's type from what does not.
    pub(crate) fn into_parts(self) -> (Game, Launcher<S>) {
        let mut older = Vec::new();
        for rules in self.older {
            older.push(RulesVersion {
                ruleset: rules.ruleset,
                layout: rules.own_layout.unwrap_or(self.layout),
            });
        }
        let game = Game {
            failed_write: Default::default(),
            id: S::ID,
            title: self.title,
            icon: self.icon,
            assets: self.assets,
            content_checks: self.content_checks,
            current: RulesVersion {
                ruleset: self.launcher.recipe.ruleset.clone(),
                layout: self.layout,
            },
            older,
        };
        (game, self.launcher)
    }
}

/// Presses things at random, from the seed of the first run that it plays.
fn random_autopilot<S: Simulation>() -> Box<dyn InputSource<S>> {
    let mut random = None;
    Box::new(move |run: &Run<S>| {
        let random = random.get_or_insert_with(|| RandomInput::new(run.seed()));
        random.sample()
    })
}
