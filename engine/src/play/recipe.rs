//! What a game's `App` has said about its runs, kept so that any screen can start one.

#[cfg(online)]
use super::party::Party;
use super::ruleset::RulesetOf;
#[cfg(online)]
use crate::runtime::Screen;
use crate::runtime::{Context, Flow};
use crate::storage::Assets;
use crate::ui::Theme;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;
use tierce_core::replay::Label;
use tierce_core::sim::{Run, Simulation};
use tierce_core::{Error, Result};

/// The game's own options that were given, by name.
pub(crate) type GameOptions = BTreeMap<String, String>;

pub(super) fn named_options(options: &[(&str, &str)]) -> GameOptions {
    let mut named = GameOptions::new();
    for &(name, value) in options {
        named.insert(name.into(), value.into());
    }
    named
}

/// What a setup is to be made for.
#[derive(Clone, Copy)]
pub(crate) struct SetupWishes<'a> {
    pub options: &'a GameOptions,
    /// How many play it, if it is hosted online.
    pub online_players: Option<usize>,
}

impl<'a> SetupWishes<'a> {
    pub fn offline(options: &'a GameOptions) -> Self {
        Self {
            options,
            online_players: None,
        }
    }
}

/// Makes a setup, and adds to the label what a replay should say of it.
pub(crate) type LoadSetup<S> = Rc<dyn Fn(&Assets, SetupWishes, Label) -> Result<LoadedSetup<S>>>;
pub(crate) type RunTest<S> = Rc<dyn Fn(&Run<S>) -> bool>;
pub(crate) type OnEnding<S> = Rc<dyn Fn(&mut Context, &Run<S>) -> Result<()>>;
pub(crate) type MakeTheme = Rc<dyn Fn(&Assets) -> Result<Theme>>;
pub(crate) type OpenScreen = Rc<dyn Fn(&mut Context) -> Result<Flow>>;

#[cfg(online)]
pub(crate) type MakeOnlineScreen<S> = Rc<dyn Fn(&mut Context, Party<S>) -> Result<Box<dyn Screen>>>;

#[cfg(online)]
#[derive(Clone)]
pub(crate) struct OnlineRecipe<S: Simulation> {
    /// Without one, an online run has the ready screen.
    pub make_screen: Option<MakeOnlineScreen<S>>,
    pub lobby_theme: Option<MakeTheme>,
    pub run_out_ticks: u16,
}

pub(crate) struct LoadedSetup<S: Simulation> {
    pub setup: S::Setup,
    pub label: Label,
}

/// Where a screen gets a setup from.
#[derive(Clone)]
pub(crate) enum SetupOrigin<S: Simulation> {
    /// The type's default.
    Default,
    /// The game's function can be called only once, which is for the command line.
    CommandLineOnly,
    Loaded(LoadSetup<S>),
}

#[derive(Clone)]
pub(crate) struct Recipe<S: Simulation> {
    /// The game's version, as text.
    pub version: String,
    pub ruleset: Arc<RulesetOf<S>>,
    pub setup_origin: SetupOrigin<S>,
    /// Whether the last tick has reached a checkpoint.
    pub is_checkpoint: Option<RunTest<S>>,
    #[cfg(online)]
    pub online: OnlineRecipe<S>,
    // The rest is for the screen of `Context::start_run`.
    pub pause_theme: Option<MakeTheme>,
    pub open_options: Option<OpenScreen>,
    pub can_save_when_paused: bool,
    pub on_ending: Option<OnEnding<S>>,
}

impl<S: Simulation> Recipe<S> {
    pub fn new(ruleset: RulesetOf<S>) -> Self {
        Self {
            version: String::new(),
            ruleset: Arc::new(ruleset),
            setup_origin: SetupOrigin::Default,
            is_checkpoint: None,
            #[cfg(online)]
            online: OnlineRecipe {
                make_screen: None,
                lobby_theme: None,
                run_out_ticks: 0,
            },
            pause_theme: None,
            open_options: None,
            can_save_when_paused: false,
            on_ending: None,
        }
    }

    /// That of the game that is running.
    pub fn of(context: &Context) -> Result<Rc<Self>> {
        if let Some(recipe) = context.recipe.clone()
            && let Ok(recipe) = recipe.downcast()
        {
            return Ok(recipe);
        }
        Err(Error::invalid(format_args!(
            "no run of {} can start here, since the `App` was made for another simulation",
            std::any::type_name::<S>()
        )))
    }

    pub fn label(&self) -> Label {
        Label::default().build(&self.version)
    }

    pub fn theme(&self, assets: &Assets) -> Result<Theme> {
        match &self.pause_theme {
            Some(make_theme) => make_theme(assets),
            None => Ok(Theme::default()),
        }
    }

    #[cfg(online)]
    pub fn lobby_theme(&self, assets: &Assets) -> Result<Theme> {
        match &self.online.lobby_theme {
            Some(make_theme) => make_theme(assets),
            None => Ok(self.theme(assets)?.centred()),
        }
    }

    pub fn load_setup(&self, assets: &Assets, wishes: SetupWishes) -> Result<LoadedSetup<S>> {
        match &self.setup_origin {
            SetupOrigin::Loaded(load) => load(assets, wishes, self.label()),
            SetupOrigin::Default if wishes.options.is_empty() => Ok(LoadedSetup {
                setup: S::Setup::default(),
                label: self.label(),
            }),
            SetupOrigin::Default => Err(Error::invalid(
                "a run was started with options, and nothing reads them; call `App::load_setup`",
            )),
            SetupOrigin::CommandLineOnly => Err(Error::invalid(
                "a screen cannot start a run with the function that `App::setup` has, which can be \
                 called only once; give it to `App::load_setup` instead",
            )),
        }
    }
}
