//! What a game tells the engine about its runs: their setup, their checkpoints and their pause menu.

use super::builder::App;
use super::request::Request;
use crate::play::{LoadedSetup, SetupOrigin, SetupWishes};
use crate::runtime::{Context, Flow, Screen};
use crate::storage::Assets;
use crate::ui::Theme;
use std::rc::Rc;
use tierce_core::Result;
use tierce_core::sim::{Run, Simulation};

impl<S: Simulation> App<S> {
    /// Loads the setup of each run, in place of its default: for [`Context::start_run`], and for
    /// `play`, `host`, `explore` and `rerecord`.
    ///
    /// The engine notes which [assets](Request::assets) the function reads. When one of them is
    /// saved, the run that is being played [takes the change](crate::app::Session::reload). A replay
    /// carries its own copy of the setup, and says which of those files have changed since.
    pub fn load_setup(mut self, load: impl Fn(&mut Request) -> Result<S::Setup> + 'static) -> Self {
        let load = Rc::new(move |request: &mut Request| request.list_sources_of(&load));
        let load_once = Rc::clone(&load);
        self.launcher.make_setup = Some(Box::new(move |request| load_once(request)));

        let load_again = move |assets: &Assets, wishes: SetupWishes, label| {
            let mut request = Request::new(assets, wishes, label);
            let setup = load(&mut request)?;
            let label = request.label;
            Ok(LoadedSetup { setup, label })
        };
        self.launcher.recipe.setup_origin = SetupOrigin::Loaded(Rc::new(load_again));
        self
    }

    /// As [`load_setup`](Self::load_setup), for a function that can be called only once. It serves
    /// only `play`, `host`, `explore` and `rerecord`, and the assets that it reads are not followed.
    pub fn setup(mut self, setup: impl FnOnce(&mut Request) -> Result<S::Setup> + 'static) -> Self {
        self.launcher.make_setup = Some(Box::new(setup));
        self.launcher.recipe.setup_origin = SetupOrigin::CommandLineOnly;
        self
    }

    /// Saves a [checkpoint](crate::app::Session::save_checkpoint) after each tick that passes this
    /// test, which usually looks for one of the run's [events](Run::events). Only runs that a screen
    /// has started save any, so trying a level with `play` costs nobody their progress. A run
    /// that has ended saves none.
    pub fn checkpoint_when(mut self, is_checkpoint: impl Fn(&Run<S>) -> bool + 'static) -> Self {
        self.launcher.recipe.is_checkpoint = Some(Rc::new(is_checkpoint));
        self
    }

    /// Puts Save in the pause menu of [`Context::start_run`], which saves a checkpoint anywhere.
    pub fn save_anywhere(mut self) -> Self {
        self.launcher.recipe.can_save_when_paused = true;
        self
    }

    /// Is told when a run of [`Context::start_run`] or [`Context::continue_run`] reaches its ending.
    /// The ready screen of an online run tells it too, on every player's machine. This is the place
    /// to save a best score, or to unlock a level.
    pub fn on_ending(
        mut self,
        note: impl Fn(&mut Context, &Run<S>) -> Result<()> + 'static,
    ) -> Self {
        self.launcher.recipe.on_ending = Some(Rc::new(note));
        self
    }

    /// The look and the words of the menus that [`Context::start_run`] shows over a run, and of
    /// those over an online run. A [backdrop](Theme::backdrop) would hide the run.
    pub fn pause_theme(mut self, make: impl Fn(&Assets) -> Result<Theme> + 'static) -> Self {
        self.launcher.recipe.pause_theme = Some(Rc::new(make));
        self
    }

    /// What Options in that pause menu opens, in place of a plain
    /// [`OptionsScreen`](crate::ui::OptionsScreen).
    pub fn options_screen<T: Screen>(
        mut self,
        make: impl Fn(&mut Context) -> Result<T> + 'static,
    ) -> Self {
        let open = move |context: &mut Context| Ok(Flow::push(make(context)?));
        self.launcher.recipe.open_options = Some(Rc::new(open));
        self
    }
}
