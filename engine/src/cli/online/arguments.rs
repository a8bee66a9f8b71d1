//! The grammar of `host` and `join`. The doc comments are their help.

use crate::cli::play_arguments::PlayArguments;
use crate::net::{JoinCode, MAX_DELAY, Network, Udp, parse_address};
use crate::play::GameOptions;
use clap::{Arg, Args, value_parser};
use std::net::SocketAddr;

#[derive(Args)]
#[command(mut_args(describe_online))]
pub struct HostArguments {
    /// Where to listen [default: port 7373, on every address of IPv4 and IPv6]
    #[arg(long, value_name = "ADDRESS:PORT", value_parser = listening_address)]
    pub listen: Option<SocketAddr>,
    /// What guests must know to join [default: a random one, which is printed]
    #[arg(long, value_name = "WORD")]
    pub code: Option<JoinCode>,
    /// How many play, the host among them [default: all that the game has controls for]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(2..=4))]
    pub players: Option<u8>,
    /// Whether the game has an option `players` of its own, which is then given the same number.
    #[arg(skip)]
    pub has_game_players: bool,
    #[command(flatten)]
    pub own: OwnArguments,
}

/// It has `play`'s options too, apart from those that the host chooses.
#[derive(Args)]
#[command(mut_args(describe_online))]
#[command(mut_args(hide_if_hosts_choice))]
pub struct JoinArguments {
    /// The host's address or name; the port is 7373 if none is given
    #[arg(value_name = "ADDRESS:PORT")]
    pub address: String,
    /// The host's join code
    #[arg(long, value_name = "WORD")]
    pub code: JoinCode,
    #[command(flatten)]
    pub own: OwnArguments,
}

#[derive(Args)]
pub struct OwnArguments {
    /// Let your own input wait this many ticks, so that the others see fewer corrections
    #[arg(long, value_name = "TICKS", default_value_t = 0)]
    #[arg(value_parser = value_parser!(u32).range(..=i64::from(MAX_DELAY)))]
    pub delay: u32,
    #[command(flatten)]
    pub play: PlayArguments,
}

impl JoinArguments {
    /// The name of an option that was given, and is the host's to choose.
    pub fn hosts_choice<'a>(&self, game_options: &'a GameOptions) -> Option<&'a str> {
        let play = &self.own.play;
        if play.seed.is_some() {
            Some("seed")
        } else if play.display.speed.is_some() {
            Some("speed")
        } else if play.display.tick_rate.is_some() {
            Some("tick-rate")
        } else {
            game_options.keys().next().map(String::as_str)
        }
    }
}

fn hide_if_hosts_choice(argument: Arg) -> Arg {
    let is_hosts_choice = matches!(argument.get_long(), Some("seed" | "speed" | "tick-rate"));
    argument.hide(is_hosts_choice)
}

/// Words those of `play`'s options anew that mean something else online.
fn describe_online(argument: Arg) -> Arg {
    match argument.get_long() {
        Some("headless") => argument.help(
            "Open no window, but keep real time; without --ticks, play until the game ends or someone leaves",
        ),
        Some("ticks") => argument.help(
            "Stop everyone after this many ticks, through a game over too; the lowest that anyone gives holds",
        ),
        _ => argument,
    }
}

/// Of a name's addresses it takes the one that a guest would.
fn listening_address(text: &str) -> Result<SocketAddr, String> {
    if let Some(address) = parse_address(text) {
        return Ok(address);
    }
    // The system would take a port alone for an address.
    if !text.starts_with(char::is_alphabetic) {
        return Err("give an address and a port, such as 0.0.0.0:7373 or [::]:7373".into());
    }
    let addresses = Udp.look_up(text).map_err(|error| error.to_string())?;
    let likeliest = addresses.into_iter().min_by_key(SocketAddr::is_ipv6);
    likeliest.ok_or_else(|| "that name has no address".into())
}
