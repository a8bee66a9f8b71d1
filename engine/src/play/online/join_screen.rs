//! The ready screen on which a guest enters the host's address and the join code.

use super::lobby_screen::LobbyScreen;
use super::message::draw_message;
use crate::graphics::{Canvas, Color};
use crate::net::{GuestLobby, JoinOptions};
use crate::play::party::Seat;
use crate::play::recipe::Recipe;
use crate::runtime::{Context, Flow, Screen};
use crate::ui::{Menu, TextRules, Theme};
use std::marker::PhantomData;
use tierce_core::Result;
use tierce_core::sim::Simulation;

/// The alphabets are what a pad can enter. Anything can be typed.
const ADDRESS: TextRules =
    TextRules::new(255).alphabet(" 0123456789.:abcdefghijklmnopqrstuvwxyz-[]");
const CODE: TextRules = TextRules::new(255).alphabet(" abcdefghijklmnopqrstuvwxyz0123456789-");

pub(super) struct JoinScreen<S> {
    address: String,
    code: String,
    /// Why the last try did not get as far as calling.
    failure: Option<String>,
    theme: Theme,
    menu: Menu,
    simulation: PhantomData<S>,
}

impl<S: Simulation> JoinScreen<S> {
    pub fn new(context: &Context) -> Result<Self> {
        let theme = Recipe::<S>::of(context)?.theme(context.assets())?;
        Ok(Self {
            address: String::new(),
            code: String::new(),
            failure: None,
            menu: Menu::new(theme.clone()),
            theme,
            simulation: PhantomData,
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
        LobbyScreen::joining(context, lobby, Seat::default())
    }
}

impl<S: Simulation> Screen for JoinScreen<S> {
    fn update(&mut self, context: &mut Context) -> Result<Flow> {
        let theme = &self.theme;
        let menu = self.menu.begin(context);
        menu.heading(theme.word("Join"));
        menu.footer(theme.word("The host's screen shows both"));
        menu.text_entry(theme.word("Address"), &mut self.address, ADDRESS);
        menu.text_entry(theme.word("Code"), &mut self.code, CODE);
        let is_filled = !self.address.is_empty() && !self.code.is_empty();
        let wants_to_join = menu.enabled(is_filled).button(theme.word("Join"));
        if menu.button(theme.word("Back")) || menu.went_back() {
            return Ok(Flow::Pop);
        }
        if wants_to_join {
            self.failure = None;
            match self.call(context) {
                Ok(lobby) => return Ok(Flow::push(lobby)),
                Err(error) => self.failure = Some(error.to_string()),
            }
        }
        Ok(Flow::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        canvas.clear(Color::BLACK);
        self.menu.draw(canvas);
        if let Some(failure) = &self.failure {
            draw_message(canvas, failure);
        }
    }
}
