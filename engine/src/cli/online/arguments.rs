//! The grammar of `host` and `join`. The doc comments are their help.

use crate::cli::play_arguments::PlayArguments;
use crate::net::{JoinCode, MAX_DELAY, parse_address};
use clap::{Args, value_parser};
use std::net::SocketAddr;

#[derive(Args)]
#[command(mut_arg("headless", describe_headless))]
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
    #[command(flatten)]
    pub own: OwnArguments,
}

/// It has `play`'s options too, apart from those that the host chooses.
#[derive(Args)]
#[command(mut_arg("headless", describe_headless))]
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
    /// An option that was given, and is the host's to choose.
    pub fn hosts_choice(&self) -> Option<&'static str> {
        let play = &self.own.play;
        if play.seed.is_some() {
            Some("--seed")
        } else if play.display.speed.is_some() {
            Some("--speed")
        } else if play.display.tick_rate.is_some() {
            Some("--tick-rate")
        } else {
            None
        }
    }
}

fn hide_if_hosts_choice(argument: clap::Arg) -> clap::Arg {
    let is_hosts_choice = matches!(argument.get_long(), Some("seed" | "speed" | "tick-rate"));
    argument.hide(is_hosts_choice)
}

fn describe_headless(argument: clap::Arg) -> clap::Arg {
    argument.help("Open no window, and keep real time")
}

fn listening_address(text: &str) -> Result<SocketAddr, &'static str> {
    parse_address(text).ok_or("give an address in numbers, such as 0.0.0.0:7373 or [::]:7373")
}
