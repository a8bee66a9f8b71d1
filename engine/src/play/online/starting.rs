//! Hosts or joins an online run from a menu.

use super::join_screen::JoinScreen;
use super::lobby_screen::LobbyScreen;
use super::next_port::NextFreePort;
use super::remembered::Remembered;
use crate::net::{HostLobby, HostOptions, JoinCode};
use crate::play::party::Seat;
use crate::play::recipe::{Recipe, SetupWishes, named_options};
use crate::play::run_screen::go_or_warn;
use crate::play::seed::fresh_seed;
use crate::runtime::{Context, Flow};
use tierce_core::input::MAX_PLAYERS;
use tierce_core::sim::{Run, Simulation};
use tierce_core::{Error, Result};

impl Context {
    /// Hosts an online run for 2 to 4 players, the host among them. Return the result from
    /// [`Screen::update`](crate::app::Screen::update). A ready screen shows the address and the join
    /// code until everyone has joined, and then the run is played.
    ///
    /// `options` and the setup are as for [`start_run`](Self::start_run). It listens on UDP port
    /// 7373, or on the next that is free. If the run cannot be hosted, the reason is a warning in the
    /// window and the result is [`Flow::Stay`].
    pub fn host_run<S: Simulation>(&mut self, players: usize, options: &[(&str, &str)]) -> Flow {
        self.host_seeded_run::<S>(players, options, fresh_seed())
    }

    /// As [`host_run`](Self::host_run), with this seed in place of a fresh one.
    pub fn host_seeded_run<S: Simulation>(
        &mut self,
        players: usize,
        options: &[(&str, &str)],
        seed: u64,
    ) -> Flow {
        go_or_warn(open_lobby::<S>(self, players, options, seed), Flow::push)
    }

    /// As [`host_run`](Self::host_run), for a guest. A ready screen asks for the address and the code.
    pub fn join_run<S: Simulation>(&mut self) -> Flow {
        go_or_warn(JoinScreen::<S>::new(self), Flow::push)
    }
}

fn open_lobby<S: Simulation>(
    context: &Context,
    players: usize,
    options: &[(&str, &str)],
    seed: u64,
) -> Result<LobbyScreen<S>> {
    if !(2..=MAX_PLAYERS).contains(&players) {
        let cause = format_args!("an online game has 2 to {MAX_PLAYERS} players, not {players}");
        return Err(Error::invalid(cause));
    }
    let recipe = Recipe::<S>::of(context)?;
    let wishes = SetupWishes {
        options: &named_options(options),
        online_players: Some(players),
    };
    let loaded = recipe.load_setup(context.assets(), wishes)?;
    let run = Run::new(loaded.setup, seed)?;
    let hosting = HostOptions {
        listen: None,
        code: JoinCode::generate()?,
        player_count: players as u8,
        last_tick: None,
        run_out_ticks: recipe.online.run_out_ticks,
        speed: 1.0,
    };
    let network = NextFreePort(&*context.network);
    let lobby = HostLobby::open(&network, hosting, run, loaded.label)?;
    let seat = Seat {
        delay: context.store().load::<Remembered>().delay(),
        ..Seat::default()
    };
    LobbyScreen::hosting(context, lobby, seat)
}
