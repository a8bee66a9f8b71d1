//! The ready screen for an online run, with a pause menu and one for its end.

use super::message::draw_message;
use super::session::OnlineSession;
use crate::graphics::Canvas;
use crate::input::MenuInput;
use crate::net::OnlineStatus;
use crate::play::party::Party;
use crate::play::playing::headline;
use crate::play::recipe::Recipe;
use crate::play::view::View;
use crate::runtime::{Context, Flow, Screen};
use crate::ui::{Menu, Theme};
use std::rc::Rc;
use tierce_core::Result;
use tierce_core::sim::Simulation;

/// The last menu takes no input for this long, since the player may still be hammering a button.
const DEAF_SECONDS: f32 = 0.6;

#[derive(Clone, Copy, PartialEq)]
enum OpenMenu {
    None,
    Pause,
    End,
}

pub(super) struct PlayScreen<S: Simulation> {
    session: OnlineSession<S, Box<dyn View<S>>>,
    recipe: Rc<Recipe<S>>,
    /// It then leaves as soon as the game is over.
    is_scripted: bool,
    theme: Theme,
    menu: Menu,
    open_menu: OpenMenu,
}

impl<S: Simulation> PlayScreen<S> {
    pub fn open(context: &mut Context, party: Party<S>) -> Result<Self> {
        let recipe = Recipe::<S>::of(context)?;
        let theme = recipe.theme(context.assets())?;
        let mut view = recipe.ruleset.make_view(context.assets())?;
        view.open(context);
        Ok(Self {
            is_scripted: party.is_scripted(),
            session: OnlineSession::start(context, party, view)?,
            recipe,
            menu: Menu::new(theme.clone()),
            theme,
            open_menu: OpenMenu::None,
        })
    }

    fn show_menu(&mut self, menu: OpenMenu) {
        self.open_menu = menu;
        self.menu = Menu::new(self.theme.clone());
        self.session.set_paused(menu == OpenMenu::Pause);
    }

    fn end(&mut self, context: &mut Context) -> Result<()> {
        self.session.finish(context)?;
        self.show_menu(OpenMenu::End);
        if self.session.status() == OnlineStatus::Finished
            && !self.is_scripted
            && let Some(on_ending) = &self.recipe.on_ending
        {
            on_ending(context, self.session.confirmed_run())?;
        }
        Ok(())
    }

    fn list_pause_rows(&mut self) -> Flow {
        self.menu.heading(self.theme.word("Paused"));
        if self.menu.button(self.theme.word("Go on")) || self.menu.went_back() {
            self.open_menu = OpenMenu::None;
            self.session.set_paused(false);
        }
        if self.menu.button(self.theme.word("Leave")) {
            return Flow::Pop;
        }
        Flow::Stay
    }

    fn list_end_rows(&mut self) -> Flow {
        let outcome = self.session.confirmed_run().state().outcome();
        let heading = match self.session.status() {
            OnlineStatus::Finished => headline(outcome),
            OnlineStatus::Desynced(_) => "Out of sync",
            _ => "Disconnected",
        };
        self.menu.heading(self.theme.word(heading));
        if outcome.score != 0 {
            let score = self.theme.word("Score");
            self.menu.label(format_args!("{score} {}", outcome.score));
        }
        if self.menu.button(self.theme.word("Leave")) || self.menu.went_back() {
            return Flow::Pop;
        }
        Flow::Stay
    }
}

impl<S: Simulation> Screen for PlayScreen<S> {
    fn update(&mut self, context: &mut Context) -> Result<Flow> {
        let menu_before = self.open_menu;
        if menu_before == OpenMenu::None && context.menu() == Some(MenuInput::Pause) {
            self.show_menu(OpenMenu::Pause);
        }
        self.session.update(context)?;
        if self.session.status().is_over() && self.open_menu != OpenMenu::End {
            self.end(context)?;
            if self.is_scripted {
                return Ok(Flow::Pop);
            }
        }

        let is_deaf = self.open_menu == OpenMenu::End && self.menu.seconds() < DEAF_SECONDS;
        match self.open_menu {
            OpenMenu::None => return Ok(Flow::Stay),
            menu if menu != menu_before || is_deaf => self.menu.begin_without_input(context),
            _ => self.menu.begin(context),
        };
        if self.open_menu == OpenMenu::End {
            return Ok(self.list_end_rows());
        }
        Ok(self.list_pause_rows())
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.session.draw(canvas);
        if self.open_menu != OpenMenu::None {
            self.menu.draw(canvas);
        }
        match self.session.status() {
            OnlineStatus::Playing | OnlineStatus::Finished => {}
            OnlineStatus::Paused(player) if player == self.session.player() => {}
            status => draw_message(canvas, &status.to_string()),
        }
    }

    fn close(&mut self, context: &mut Context) -> Result<()> {
        self.session.finish(context)
    }
}
