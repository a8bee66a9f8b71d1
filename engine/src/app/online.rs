//! What a game can tell the engine about its online runs. None of it is needed.

use super::builder::App;
use crate::play::Party;
use crate::runtime::{Context, Screen};
use crate::storage::Assets;
use crate::ui::Theme;
use std::rc::Rc;
use tierce_core::Result;
use tierce_core::sim::Simulation;

impl<S: Simulation> App<S> {
    /// What shows an online run once the players have met, in place of the engine's ready screen,
    /// unless `--autopilot` or `--ticks` is given. It plays with an
    /// [`OnlineSession`](crate::app::OnlineSession).
    pub fn online_screen<T: Screen>(
        mut self,
        make: impl Fn(&mut Context, Party<S>) -> Result<T> + 'static,
    ) -> Self {
        self.launcher.recipe.online.make_screen = Some(Rc::new(move |context, party| {
            let screen = make(context, party)?;
            Ok(Box::new(screen))
        }));
        self
    }

    /// The look and the words of the ready screens on which players meet: the host's lobby, and the
    /// guest's form. Nothing is behind them, so this is the place for a [backdrop](Theme::backdrop).
    /// Without it they have the [pause menu's look](Self::pause_theme), in the middle of a black canvas.
    pub fn lobby_theme(mut self, make: impl Fn(&Assets) -> Result<Theme> + 'static) -> Self {
        self.launcher.recipe.online.lobby_theme = Some(Rc::new(make));
        self
    }

    /// Lets an online run go on for this many ticks after its [ending](crate::sim::Outcome), so that
    /// the last explosion is seen out. All players stop at the same tick.
    pub fn online_run_out(mut self, ticks: u16) -> Self {
        self.launcher.recipe.online.run_out_ticks = ticks;
        self
    }
}
