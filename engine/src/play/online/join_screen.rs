//! The ready screen on which a guest enters the host's address and the join code.
//!
//! It opens with the address being entered, and confirming one field starts the next. It shows the
//! guest's lobby itself, so that a refusal leads back to the form and a game does not.

use super::lobby_screen::{HOW_TO_REACH, LobbyScreen};
use super::remembered::{Remembered, list_delay};
use crate::graphics::{Canvas, Color};
use crate::net::{GuestLobby, JoinOptions};
use crate::play::party::Seat;
use crate::play::recipe::Recipe;
use crate::runtime::{Context, Flow, Screen};
use crate::ui::{Menu, PassageKind, TextRules, Theme};
use tierce_core::Result;
use tierce_core::sim::Simulation;

/// The longest name that a machine can have.
const LONGEST_ENTRY: usize = 255;
/// The alphabets are what a pad can enter. Anything can be typed.
const ADDRESS: TextRules =
    TextRules::new(LONGEST_ENTRY).alphabet(" 0123456789abcdefghijklmnopqrstuvwxyz-[]:.");
const CODE: TextRules =
    TextRules::new(LONGEST_ENTRY).alphabet(" abcdefghijklmnopqrstuvwxyz0123456789-");

/// The first rows, in order.
#[derive(Clone, Copy)]
enum Row {
    Address,
    Code,
    Join,
}

pub(super) struct JoinScreen<S: Simulation> {
    address: String,
    code: String,
    delay: u32,
    /// While the host is being called.
    lobby: Option<LobbyScreen<S>>,
    /// Why the last call failed.
    failure: Option<String>,
    theme: Theme,
    menu: Menu,
}

impl<S: Simulation> JoinScreen<S> {
    pub fn new(context: &mut Context) -> Result<Self> {
        let theme = Recipe::<S>::of(context)?.lobby_theme(context.assets())?;
        let remembered = context.store().load::<Remembered>();
        let mut menu = Menu::new(theme.clone());
        menu.start_entry(&remembered.address, ADDRESS);
        context.want_text();
        Ok(Self {
            delay: remembered.delay(),
            address: remembered.address,
            code: String::new(),
            lobby: None,
            failure: None,
            theme,
            menu,
        })
    }

    fn call(&self, context: &Context) -> Result<LobbyScreen<S>> {
        let options = JoinOptions {
            host: self.address.clone(),
            code: self.code.parse()?,
            last_tick: None,
            player: String::new(),
            version: Recipe::<S>::of(context)?.version.clone(),
        };
        let lobby = GuestLobby::open(&*context.network, options, context.assets().clone())?;
        Remembered::save_address(context, self.address.clone());
        let seat = Seat {
            delay: self.delay,
            ..Seat::default()
        };
        LobbyScreen::joining(context, lobby, seat)
    }

    /// A row has no room for a long address, so what is being entered is also shown here in full.
    fn list_passage(&mut self) {
        let unconfirmed = self.menu.unconfirmed_text().unwrap_or_default().to_owned();
        if !unconfirmed.is_empty() {
            self.menu.passage(PassageKind::Value, unconfirmed);
            return;
        }
        let advice = "Type or paste the address and the code that the host's screen shows.";
        let text = self.theme.word(self.failure.as_deref().unwrap_or(advice));
        self.menu.passage(PassageKind::Prose, text);
    }

    fn list_rows(&mut self, context: &mut Context) -> Flow {
        // A click elsewhere confirms too, and then the player has another row in mind.
        let is_confirmed = self.menu.entered().is_some() && context.menu().is_some();
        self.list_passage();
        let theme = &self.theme;
        let menu = &mut self.menu;
        menu.heading(theme.word("Join"));
        menu.footer(theme.word(HOW_TO_REACH));
        menu.text_entry(theme.word("Address"), &mut self.address, ADDRESS);
        menu.text_entry(theme.word("Code"), &mut self.code, CODE);
        let is_filled = !self.address.is_empty() && !self.code.is_empty();
        let wants_to_join = menu.enabled(is_filled).button(theme.word("Join"));
        self.delay = list_delay(context, menu, theme, self.delay);
        if menu.button(theme.word("Back")) || menu.went_back() {
            return Flow::Pop;
        }

        if is_confirmed && menu.cursor() == Row::Address as usize {
            menu.set_cursor(Row::Code as usize);
            menu.start_entry(&self.code, CODE);
            context.want_text();
        } else if is_confirmed && is_filled {
            menu.set_cursor(Row::Join as usize);
        } else if wants_to_join {
            // Looking up a name can take long.
            context.frame.is_loading = true;
            match self.call(context) {
                Ok(lobby) => self.lobby = Some(lobby),
                Err(error) => self.failure = Some(error.to_string()),
            }
        }
        Flow::Stay
    }
}

impl<S: Simulation> Screen for JoinScreen<S> {
    fn update(&mut self, context: &mut Context) -> Result<Flow> {
        let Some(lobby) = &mut self.lobby else {
            self.menu.begin(context);
            return Ok(self.list_rows(context));
        };
        let flow = lobby.update(context)?;
        self.failure = lobby.failure().map(String::from);
        if self.failure.is_none() && !matches!(flow, Flow::Pop) {
            return Ok(flow);
        }
        lobby.close(context)?;
        self.lobby = None;
        self.menu.begin_without_input(context);
        Ok(self.list_rows(context))
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        if let Some(lobby) = &mut self.lobby {
            lobby.draw(canvas);
        } else {
            canvas.clear(Color::BLACK);
            self.menu.draw(canvas);
        }
    }

    fn close(&mut self, context: &mut Context) -> Result<()> {
        match &mut self.lobby {
            Some(lobby) => lobby.close(context),
            None => Ok(()),
        }
    }
}
