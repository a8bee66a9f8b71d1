//! The ready screen on which a host or a guest waits for the others.

use super::play_screen::PlayScreen;
use super::remembered::list_delay;
use crate::graphics::{Canvas, Color};
use crate::net::{DEFAULT_PORT, GuestLobby, HostLobby, Lobby};
use crate::play::party::{Party, Seat};
use crate::play::recipe::Recipe;
use crate::runtime::{Context, Flow, Screen};
use crate::ui::{Menu, PassageKind, Theme};
use tierce_core::Result;
use tierce_core::sim::Simulation;

/// "Cancel" cannot be picked for this long, or a double press on "Join" would pick it.
const DOUBLE_PRESS_SECONDS: f32 = 0.4;

pub(super) const HOW_TO_REACH: &str =
    "You need one network, a VPN, or the host's UDP port forwarded to it.";

pub(crate) struct LobbyScreen<S: Simulation> {
    /// A host has one.
    invitation: Option<Invitation>,
    /// `None` once it has failed or started.
    lobby: Option<Box<dyn Lobby<S>>>,
    seat: Seat<S>,
    /// The latest.
    news: Option<String>,
    failure: Option<String>,
    theme: Theme,
    menu: Menu,
}

/// What the host passes on to the guests.
struct Invitation {
    /// A line each.
    addresses: Vec<String>,
    code: String,
}

impl<S: Simulation> LobbyScreen<S> {
    pub fn hosting(context: &Context, lobby: HostLobby<S>, seat: Seat<S>) -> Result<Self> {
        let addresses = lobby.addresses();
        let has_usual_port = addresses.iter().all(|own| own.port() == DEFAULT_PORT);
        let invitation = Invitation {
            addresses: addresses.iter().map(ToString::to_string).collect(),
            code: lobby.code().to_string(),
        };
        let mut screen = Self::new(context, Box::new(lobby), seat)?;
        screen.invitation = Some(invitation);
        if !has_usual_port && !screen.is_from_command_line() {
            screen.news = Some("The usual port is in use, so this game has another.".into());
        }
        screen.list_first_rows(context);
        Ok(screen)
    }

    pub fn joining(context: &Context, lobby: GuestLobby<S>, seat: Seat<S>) -> Result<Self> {
        let mut screen = Self::new(context, Box::new(lobby), seat)?;
        screen.list_first_rows(context);
        Ok(screen)
    }

    fn new(context: &Context, lobby: Box<dyn Lobby<S>>, seat: Seat<S>) -> Result<Self> {
        let theme = Recipe::<S>::of(context)?.lobby_theme(context.assets())?;
        Ok(Self {
            invitation: None,
            lobby: Some(lobby),
            seat,
            news: None,
            failure: None,
            menu: Menu::new(theme.clone()),
            theme,
        })
    }

    pub(super) fn failure(&self) -> Option<&str> {
        self.failure.as_deref()
    }

    fn is_from_command_line(&self) -> bool {
        self.seat.last_status.is_some()
    }

    /// A failure ends a program that was started for this game, and is otherwise shown.
    fn wait(&mut self, context: &Context) -> Result<()> {
        let Some(lobby) = &mut self.lobby else {
            return Ok(());
        };
        let result = lobby.update(context.now());
        if let Some(news) = lobby.take_news().pop() {
            self.news = Some(news);
        }
        if let Err(error) = result {
            self.lobby = None;
            if self.is_from_command_line() {
                return Err(error);
            }
            self.failure = Some(error.to_string());
        }
        Ok(())
    }

    fn take_party(&mut self) -> Option<Party<S>> {
        let start = self.lobby.take_if(|lobby| lobby.is_complete())?.start()?;
        Some(Party::new(start, std::mem::take(&mut self.seat)))
    }

    /// It may be drawn before its first update.
    fn list_first_rows(&mut self, context: &Context) {
        self.menu.begin_without_input(context);
        self.list_rows(context);
    }

    fn list_passages(&mut self) {
        let theme = &self.theme;
        let menu = &mut self.menu;
        if let Some(invitation) = &self.invitation {
            menu.passage(PassageKind::Caption, theme.word("Address"));
            for address in &invitation.addresses {
                menu.passage(PassageKind::Value, address);
            }
            menu.passage(PassageKind::Caption, theme.word("Code"));
            menu.passage(PassageKind::Value, &invitation.code);
        }
        if let Some(message) = self.failure.as_ref().or(self.news.as_ref()) {
            menu.passage(PassageKind::Prose, theme.word(message));
        }
        if let Some(lobby) = &self.lobby {
            menu.passage(PassageKind::Prose, theme.word(&lobby.progress()));
        }
    }

    fn list_rows(&mut self, context: &Context) -> Flow {
        self.list_passages();
        let is_host = self.invitation.is_some();
        let heading = if is_host { "Host" } else { "Join" };
        self.menu.heading(self.theme.word(heading));
        self.menu.footer(self.theme.word(HOW_TO_REACH));
        if is_host && !self.is_from_command_line() {
            self.seat.delay = list_delay(context, &mut self.menu, &self.theme, self.seat.delay);
        }
        let is_picked = self.menu.button(self.theme.word("Cancel"));
        let is_double_press = !is_host && self.menu.seconds() < DOUBLE_PRESS_SECONDS;
        if (is_picked && !is_double_press) || self.menu.went_back() {
            return Flow::Pop;
        }
        Flow::Stay
    }
}

impl<S: Simulation> Screen for LobbyScreen<S> {
    fn update(&mut self, context: &mut Context) -> Result<Flow> {
        self.wait(context)?;
        if let Some(party) = self.take_party() {
            return Ok(Flow::Replace(screen_for(context, party)?));
        }
        self.menu.begin(context);
        Ok(self.list_rows(context))
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        canvas.clear(Color::BLACK);
        self.menu.draw(canvas);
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
