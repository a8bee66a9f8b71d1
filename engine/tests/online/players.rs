//! Several machines on one network, whose frames run in turn.

use crate::game::{Tally, app};
use std::time::Duration;
use tempfile::TempDir;
use tierce::app::Store;
use tierce::input::Control;
use tierce::prelude::*;
use tierce::replay::{Report, verify};
use tierce::testing::{Harness, Network};

pub const HOST: usize = 0;
pub const GUEST: usize = 1;
pub const SECOND: u32 = 60;
/// Longer than any timeout.
const MOST_FRAMES: u32 = 15 * SECOND;

pub struct Players {
    pub network: Network,
    pub games: Vec<Harness>,
    folders: Vec<TempDir>,
}

/// What the host's lobby shows.
pub struct Invitation {
    pub address: String,
    pub code: String,
}

impl Players {
    /// Each is at the title screen.
    pub fn new(count: usize, make_app: impl Fn() -> App<Tally>) -> Self {
        let network = Network::new(1);
        let mut games = Vec::new();
        let mut folders = Vec::new();
        for _ in 0..count {
            let folder = TempDir::new().unwrap();
            let mut game = Harness::start(make_app(), Store::in_folder(&folder)).unwrap();
            game.plug_into(&network);
            game.frame().unwrap();
            games.push(game);
            folders.push(folder);
        }
        Self {
            network,
            games,
            folders,
        }
    }

    /// Two who are playing, with a round trip of 150 ms.
    pub fn playing() -> Self {
        let mut players = Self::new(2, app);
        players.meet();
        players
    }

    /// The first hosts and the others join, until they have played for half a second.
    pub fn meet(&mut self) {
        self.network.set_round_trip(Duration::from_millis(150));
        let invitation = self.host();
        for guest in 1..self.games.len() {
            self.join(guest, &invitation);
        }
        self.wait_for(HOST, "ticks\n30\n");
    }

    pub fn host(&mut self) -> Invitation {
        if self.games.len() == 3 {
            self.tap(HOST, Key::Down);
        }
        self.tap(HOST, Key::Enter);
        Invitation {
            address: self.line_after(HOST, "Address"),
            code: self.line_after(HOST, "Code"),
        }
    }

    pub fn open_form(&mut self, guest: usize) {
        self.tap(guest, Key::End);
        self.tap(guest, Key::Enter);
    }

    /// It leaves the cursor on "Join".
    pub fn fill_in_form(&mut self, guest: usize, invitation: &Invitation) {
        self.open_form(guest);
        self.enter(guest, &invitation.address);
        self.enter(guest, &invitation.code);
    }

    pub fn join(&mut self, guest: usize, invitation: &Invitation) {
        self.fill_in_form(guest, invitation);
        self.tap(guest, Key::Enter);
    }

    pub fn type_text(&mut self, player: usize, text: &str) {
        self.games[player].type_text(text).unwrap();
        self.frames_without(player, 1);
    }

    pub fn enter(&mut self, player: usize, text: &str) {
        self.type_text(player, text);
        self.tap(player, Key::Enter);
    }

    pub fn hold(&mut self, player: usize, control: impl Into<Control>, frames: u32) {
        let control = control.into();
        self.games[player].press(control);
        self.frames(frames);
        self.games[player].release(control);
        self.frames(1);
    }

    pub fn tap(&mut self, player: usize, control: impl Into<Control>) {
        self.hold(player, control, 1);
    }

    pub fn frames(&mut self, count: u32) {
        for _ in 0..count {
            for game in &mut self.games {
                game.frame().unwrap();
            }
        }
    }

    pub fn frames_without(&mut self, absent: usize, count: u32) {
        for _ in 0..count {
            for (player, game) in self.games.iter_mut().enumerate() {
                if player != absent {
                    game.frame().unwrap();
                }
            }
        }
    }

    pub fn text(&self, player: usize) -> &str {
        self.games[player].text()
    }

    pub fn shows(&self, player: usize, text: &str) -> bool {
        self.text(player).contains(text)
    }

    #[track_caller]
    pub fn assert_shows(&self, player: usize, text: &str) {
        let shown = self.text(player);
        assert!(shown.contains(text), "{text:?} is not in:\n{shown}");
    }

    #[track_caller]
    pub fn wait_for(&mut self, player: usize, text: &str) {
        for _ in 0..MOST_FRAMES {
            if self.shows(player, text) {
                return;
            }
            self.frames(1);
        }
        self.assert_shows(player, text);
    }

    #[track_caller]
    pub fn line_after(&self, player: usize, caption: &str) -> String {
        self.assert_shows(player, caption);
        let mut lines = self.text(player).lines();
        lines.find(|&line| line == caption);
        lines.next().unwrap().into()
    }

    pub fn ticks(&self, player: usize) -> u32 {
        self.line_after(player, "ticks").parse().unwrap()
    }

    /// Closes the windows, and verifies the one replay that each player has.
    pub fn verify_replays(self) -> Vec<Report> {
        for game in self.games {
            game.close().unwrap();
        }
        let mut reports = Vec::new();
        for folder in &self.folders {
            let files = Store::in_folder(folder).list("recent-runs");
            assert_eq!(files.len(), 1);
            reports.push(verify::<Tally>(&files[0]));
        }
        reports
    }
}
