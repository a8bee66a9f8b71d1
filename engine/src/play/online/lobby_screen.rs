//! The ready screen on which a host or a guest waits for the others.

use super::message::draw_message;
use super::play_screen::PlayScreen;
use crate::graphics::{Canvas, Color};
use crate::net::{GuestLobby, HostLobby, Lobby};
use crate::play::party::{Party, Seat};
use crate::play::recipe::Recipe;
use crate::runtime::{Context, Flow, Screen};
use crate::ui::{Menu, Theme};
use tierce_core::Result;
use tierce_core::sim::Simulation;

pub(crate) struct LobbyScreen<S: Simulation> {
    heading: &'static str,
    /// What the host passes on to the guests, a row each.
    invitation: Vec<InvitationRow>,
    /// `None` once it has failed or started.
    lobby: Option<Box<dyn Lobby<S>>>,
    seat: Seat<S>,
    /// Why it has failed, or else the latest news.
    message: Option<String>,
    theme: Theme,
    menu: Menu,
}

struct InvitationRow {
    name: &'static str,
    value: String,
}

impl<S: Simulation> LobbyScreen<S> {
    pub fn hosting(context: &Context, lobby: HostLobby<S>, seat: Seat<S>) -> Result<Self> {
        let mut invitation = Vec::new();
        for address in lobby.addresses() {
            invitation.push(InvitationRow {
                name: "Address",
                value: address.to_string(),
            });
        }
        invitation.push(InvitationRow {
            name: "Code",
            value: lobby.code().to_string(),
        });
        let mut screen = Self::new(context, "Host", Box::new(lobby), seat)?;
        screen.invitation = invitation;
        Ok(screen)
    }

    pub fn joining(context: &Context, lobby: GuestLobby<S>, seat: Seat<S>) -> Result<Self> {
        Self::new(context, "Join", Box::new(lobby), seat)
    }

    fn new(
        context: &Context,
        heading: &'static str,
        lobby: Box<dyn Lobby<S>>,
        seat: Seat<S>,
    ) -> Result<Self> {
        let theme = Recipe::<S>::of(context)?.theme(context.assets())?;
        Ok(Self {
            heading,
            invitation: Vec::new(),
            lobby: Some(lobby),
            seat,
            message: None,
            menu: Menu::new(theme.clone()),
            theme,
        })
    }

    /// A failure ends a program that was started for this game, and is otherwise shown.
    fn wait(&mut self, context: &Context) -> Result<()> {
        let Some(lobby) = &mut self.lobby else {
            return Ok(());
        };
        let result = lobby.update(context.now());
        if let Some(news) = lobby.take_news().pop() {
            self.message = Some(news);
        }
        if let Err(error) = result {
            self.lobby = None;
            if self.seat.last_status.is_some() {
                return Err(error);
            }
            self.message = Some(error.to_string());
        }
        Ok(())
    }

    fn take_party(&mut self) -> Option<Party<S>> {
        let start = self.lobby.take_if(|lobby| lobby.is_complete())?.start()?;
        Some(Party::new(start, std::mem::take(&mut self.seat)))
    }

    fn list_rows(&mut self, context: &mut Context) -> Flow {
        self.menu.begin(context);
        self.menu.heading(self.theme.word(self.heading));
        for InvitationRow { name, value } in &self.invitation {
            let name = self.theme.word(name);
            self.menu.label(format_args!("{name} {value}"));
        }
        let mut way_out = "Back";
        if let Some(lobby) = &self.lobby {
            self.menu.footer(lobby.progress());
            way_out = "Cancel";
        }
        if self.menu.button(self.theme.word(way_out)) || self.menu.went_back() {
            return Flow::Pop;
        }
        Flow::Stay
    }
}

impl<S: Simulation> Screen for LobbyScreen<S> {
    fn update(&mut self, context: &mut Context) -> Result<Flow> {
        self.wait(context)?;
        match self.take_party() {
            Some(party) => Ok(Flow::Replace(screen_for(context, party)?)),
            None => Ok(self.list_rows(context)),
        }
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        canvas.clear(Color::BLACK);
        self.menu.draw(canvas);
        if let Some(message) = &self.message {
            draw_message(canvas, message);
        }
    }

    fn close(&mut self, context: &mut Context) -> Result<()> {
        if let Some(lobby) = &mut self.lobby {
            lobby.leave(context.now());
        }
        Ok(())
    }
}

/// Only the ready screen knows that it should leave at the end of a scripted run.
fn screen_for<S: Simulation>(context: &mut Context, party: Party<S>) -> Result<Box<dyn Screen>> {
    match &Recipe::<S>::of(context)?.online.make_screen {
        Some(make_screen) if !party.is_scripted() => make_screen(context, party),
        _ => Ok(Box::new(PlayScreen::open(context, party)?)),
    }
}
