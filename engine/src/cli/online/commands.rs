//! From the arguments of `host` and `join` to a lobby, and from the game's end to an exit status.

use super::arguments::{HostArguments, JoinArguments, OwnArguments};
use super::headless;
use super::invitation::print_invitation;
use super::seat::seat_for;
use crate::app::{Game, Launcher, SetupError};
use crate::cli::output::{Exit, print_error};
use crate::cli::play::{play_options, store_for};
use crate::cli::play_arguments::DisplayArguments;
use crate::cli::signals::Interruption;
use crate::cli::window;
use crate::net::{
    GuestLobby, HostLobby, HostOptions, JoinCode, JoinOptions, Lobby, OnlineStatus, Udp,
};
use crate::pacing::MAX_SPEED;
use crate::play::{GameOptions, LobbyScreen, Seat, StatusSlot};
use crate::runtime::Context;
use std::rc::Rc;
use tierce_core::sim::Simulation;
use tierce_core::{Error, Result};

type MakeLobbyScreen<S, L> = fn(&Context, L, Seat<S>) -> Result<LobbyScreen<S>>;

pub fn host<S: Simulation>(
    game: &Game,
    mut launcher: Launcher<S>,
    mut arguments: HostArguments,
    mut game_options: GameOptions,
) -> Result<Exit> {
    let most_players = launcher.most_online_players();
    let player_count = arguments.players.unwrap_or(most_players);
    if player_count > most_players {
        let cause = format!(
            "--players {player_count}: this game is for {most_players} at most, since it has \
             bindings for no more"
        );
        return Ok(misuse(&Error::invalid(cause)));
    }
    if arguments.has_game_players {
        let players = game_options.entry("players".into());
        players.or_insert(player_count.to_string());
    }
    let mut options = play_options(game, &arguments.own.play, game_options);
    options.online_players = Some(player_count.into());
    let new_run = match launcher.new_run(&game.assets, &options) {
        Ok(new_run) => new_run,
        Err(SetupError::Misuse(error)) => return Ok(misuse(&error)),
        Err(SetupError::Other(error)) => return Err(error),
    };
    let _interruption = defer_interruption(&arguments.own);
    let seat = seat_for(game, &arguments.own, &options)?;
    let hosting = HostOptions {
        listen: arguments.listen,
        code: match arguments.code {
            Some(code) => code,
            None => JoinCode::generate()?,
        },
        player_count,
        last_tick: options.ticks,
        run_out_ticks: launcher.recipe.online.run_out_ticks,
        speed: take_speed::<S>(&mut arguments.own.play.display),
    };
    let lobby = HostLobby::open(&Udp, hosting, new_run.run, new_run.label)?;
    print_invitation(game, lobby.addresses(), lobby.code())?;
    let screen = LobbyScreen::hosting;
    meet_and_play(game, launcher, &arguments.own, seat, lobby, screen)
}

pub fn join<S: Simulation>(
    game: &Game,
    launcher: Launcher<S>,
    arguments: JoinArguments,
    game_options: &GameOptions,
) -> Result<Exit> {
    if let Some(option) = arguments.hosts_choice(game_options) {
        let cause = format!("--{option} is the host's to choose");
        return Ok(misuse(&Error::invalid(cause)));
    }
    let options = play_options(game, &arguments.own.play, GameOptions::new());
    let _interruption = defer_interruption(&arguments.own);
    let seat = seat_for(game, &arguments.own, &options)?;
    let joining = JoinOptions {
        host: arguments.address,
        code: arguments.code,
        last_tick: options.ticks,
        player: options.player_name().into(),
        version: launcher.recipe.version.clone(),
    };
    let lobby = GuestLobby::open(&Udp, joining, game.assets.clone())?;
    let screen = LobbyScreen::joining;
    meet_and_play(game, launcher, &arguments.own, seat, lobby, screen)
}

fn misuse(error: &Error) -> Exit {
    print_error(error);
    Exit::Usage
}

/// A window hears of Ctrl+C as a request to close it, and needs none of this.
fn defer_interruption(arguments: &OwnArguments) -> Option<Interruption> {
    arguments.play.headless.then(Interruption::defer)
}

/// The session applies the speed on every side, so the host's own pacer must not.
fn take_speed<S: Simulation>(display: &mut DisplayArguments) -> f64 {
    let tick_rate = display.tick_rate.take().unwrap_or(S::TICK_RATE);
    let speed = display.speed.take().unwrap_or(1.0);
    (speed * tick_rate.hz() / S::TICK_RATE.hz()).min(MAX_SPEED)
}

fn meet_and_play<S: Simulation, L: Lobby<S> + 'static>(
    game: &Game,
    launcher: Launcher<S>,
    arguments: &OwnArguments,
    mut seat: Seat<S>,
    lobby: L,
    make_screen: MakeLobbyScreen<S, L>,
) -> Result<Exit> {
    let play = &arguments.play;
    let config = launcher.runtime_config(game, store_for(game, play));
    if play.autopilot {
        seat.autopilot = Some(launcher.autopilot);
    }
    if play.headless {
        let status = headless::play(game, Box::new(lobby), seat, &play.display)?;
        return Ok(exit_after(&status));
    }

    let last_status = StatusSlot::default();
    seat.last_status = Some(Rc::clone(&last_status));
    let screen = move |context: &mut Context| {
        let screen = make_screen(context, lobby, seat)?;
        Ok(Box::new(screen) as _)
    };
    let exit = window::show(game, config, &play.display, Box::new(screen))?;
    match last_status.take() {
        Some(status) => Ok(exit_after(&status)),
        None => Ok(exit),
    }
}

/// A player who leaves a game that still goes on has had no failure.
fn exit_after(status: &OnlineStatus) -> Exit {
    let exit = match status {
        OnlineStatus::Disconnected(_) => Exit::Failure,
        OnlineStatus::Comparing | OnlineStatus::Desynced(_) => Exit::Different,
        _ => return Exit::Success,
    };
    print_error(&Error::invalid(status));
    exit
}
