//! The ready screen for an online run, with a pause menu and one for its end.

use super::session::OnlineSession;
use crate::graphics::Canvas;
use crate::input::MenuInput;
use crate::net::OnlineStatus;
use crate::play::party::Party;
use crate::play::playing::headline;
use crate::play::recipe::Recipe;
use crate::play::view::View;
use crate::runtime::widgets::{caption, in_standard_units};
use crate::runtime::{Context, Flow, Screen};
use crate::ui::{Menu, PassageKind, Theme};
use std::rc::Rc;
use tierce_core::Result;
use tierce_core::math::vec2;
use tierce_core::sim::Simulation;

/// The end can come at any moment, and the player may still be hammering a button. So its menu takes
/// no input until nothing has been pressed for this long.
const QUIET_SECONDS: f32 = 0.6;
/// By then the player has read it, and is pressing in order to leave.
const LONGEST_DEAF_SECONDS: f32 = 3.0;
/// For how much of the game a player is told which one they are.
const INTRODUCTION_SECONDS: f64 = 3.0;

/// In standard units.
const BANNER_TEXT_SIZE: f32 = 18.0;
const BANNER_MARGIN: f32 = 30.0;
/// Where its top is, as a share of the canvas's height: clear of the notices and the F3 panel.
const BANNER_TOP: f32 = 0.72;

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
    /// The age at which the last menu starts to take input, in seconds.
    deaf_until: f32,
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
            deaf_until: QUIET_SECONDS,
        })
    }

    fn show_menu(&mut self, menu: OpenMenu) {
        self.open_menu = menu;
        // A game's area for its menus is made for a few short rows.
        let theme = match self.session.status() {
            OnlineStatus::Disconnected(_) | OnlineStatus::Desynced(_) => {
                self.theme.clone().centred()
            }
            _ => self.theme.clone(),
        };
        self.menu = Menu::new(theme);
        self.session.set_paused(menu == OpenMenu::Pause);
    }

    /// Leaves the game unless it is over. An ending that is confirmed counts, even if the ticks
    /// after it are cut short. Call it once.
    fn finish(&mut self, context: &mut Context) -> Result<()> {
        let has_desync = matches!(
            self.session.status(),
            OnlineStatus::Comparing | OnlineStatus::Desynced(_)
        );
        self.session.finish(context)?;
        if has_desync || self.is_scripted {
            return Ok(());
        }
        let run = self.session.confirmed_run();
        if run.state().outcome().ending.is_some()
            && let Some(on_ending) = &self.recipe.on_ending
        {
            on_ending(context, run)?;
        }
        Ok(())
    }

    fn is_deaf(&mut self, context: &Context) -> bool {
        let age = self.menu.seconds();
        if self.open_menu != OpenMenu::End || age >= self.deaf_until {
            return false;
        }
        if !context.devices().presses().is_empty() {
            self.deaf_until = (age + QUIET_SECONDS).min(LONGEST_DEAF_SECONDS);
        }
        true
    }

    /// What the player should know of a game that is not over.
    fn news(&self) -> Option<String> {
        let player = self.session.player();
        let seconds = f64::from(self.session.run().ticks()) / S::TICK_RATE.hz();
        let is_new = seconds < INTRODUCTION_SECONDS && self.open_menu == OpenMenu::None;
        match self.session.status() {
            OnlineStatus::Starting | OnlineStatus::Playing if is_new => {
                Some(format!("You are player {}", player + 1))
            }
            OnlineStatus::Playing => None,
            OnlineStatus::Paused(pauser) if pauser == player => None,
            status => Some(status.to_string()),
        }
    }

    fn draw_banner(&self, canvas: &mut Canvas, text: &str) {
        in_standard_units(canvas, |canvas, size| {
            let width = size.x - 2.0 * BANNER_MARGIN;
            let style = self.theme.style(BANNER_TEXT_SIZE).wrap(width);
            caption(canvas, text, vec2(size.x / 2.0, size.y * BANNER_TOP), style);
        });
    }

    fn list_pause_rows(&mut self) -> Flow {
        self.menu.heading(self.theme.word("Paused"));
        if let Some(news) = self.news() {
            self.menu
                .passage(PassageKind::Prose, self.theme.word(&news));
        }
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
        let status = self.session.status();
        let heading = match status {
            OnlineStatus::Finished => headline(outcome),
            OnlineStatus::Desynced(_) => "Out of sync",
            _ => "Disconnected",
        };
        self.menu.heading(self.theme.word(heading));
        if status != OnlineStatus::Finished {
            let cause = status.to_string();
            self.menu
                .passage(PassageKind::Prose, self.theme.word(&cause));
        }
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
            self.show_menu(OpenMenu::End);
            self.finish(context)?;
            if self.is_scripted {
                return Ok(Flow::Pop);
            }
        }

        let is_deaf = self.is_deaf(context);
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
        } else if let Some(news) = self.news() {
            self.draw_banner(canvas, self.theme.word(&news));
        }
    }

    fn close(&mut self, context: &mut Context) -> Result<()> {
        if self.open_menu == OpenMenu::End {
            return Ok(());
        }
        self.finish(context)
    }
}
