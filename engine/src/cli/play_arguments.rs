//! The options that every command with a window or a run has. The doc comments are their help.

use clap::Args;
use std::{num::NonZeroU32, path::PathBuf};
use tierce_core::TickRate;
use tierce_core::replay::MAX_TICKS;
use tierce_pacing::Policy;

#[derive(Args, Clone, Default)]
#[command(next_help_heading = "Display")]
pub struct DisplayArguments {
    /// auto, timer, smooth, classic or accframe
    #[arg(long, value_name = "POLICY")]
    pub pacing: Option<Policy>,
    /// Under vsync, start each frame as late as it can
    #[arg(long)]
    pub low_latency: bool,
    /// Cover the screen
    #[arg(long)]
    pub fullscreen: bool,
    /// Cover the screen, and try to switch it to the tick rate
    #[arg(long)]
    pub exclusive: bool,
    /// Run ticks at another rate, such as 50 or 60000/1001
    #[arg(long, value_name = "HZ", allow_hyphen_values = true)]
    pub tick_rate: Option<TickRate>,
    /// The most ticks that one frame runs to catch up [default: 5]
    #[arg(long, value_name = "N")]
    pub catch_up: Option<NonZeroU32>,
    /// Multiply the game's speed
    #[arg(long, value_name = "FACTOR", value_parser = positive)]
    pub speed: Option<f64>,
    /// Write a CSV row for each frame
    #[arg(long, value_name = "FILE")]
    pub frame_log: Option<PathBuf>,
    /// Replace files that exist
    #[arg(long, help_heading = None)]
    pub overwrite: bool,
}

impl DisplayArguments {
    /// The options that were given, and that only a window heeds.
    pub fn given_for_window(&self) -> Vec<&'static str> {
        given(&[
            ("--low-latency", self.low_latency),
            ("--fullscreen", self.fullscreen),
            ("--exclusive", self.exclusive),
        ])
    }

    /// The options that were given, and that only a game in real time heeds.
    pub fn given_for_pacing(&self) -> Vec<&'static str> {
        given(&[
            ("--pacing", self.pacing.is_some()),
            ("--tick-rate", self.tick_rate.is_some()),
            ("--catch-up", self.catch_up.is_some()),
            ("--speed", self.speed.is_some()),
            ("--frame-log", self.frame_log.is_some()),
        ])
    }
}

fn given(options: &[(&'static str, bool)]) -> Vec<&'static str> {
    let mut names = Vec::new();
    for &(name, is_given) in options {
        if is_given {
            names.push(name);
        }
    }
    names
}

pub(super) fn warn_of_headless(ignored_options: &[&str]) {
    for option in ignored_options {
        log::warn!("{option} has no effect with --headless");
    }
}

#[derive(Args, Default)]
pub struct PlayArguments {
    /// The seed [default: a random one]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Let the game play itself; no saved score or setting is touched
    #[arg(long)]
    pub autopilot: bool,
    /// Run exactly this many ticks, through a game over too, and exit
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=i64::from(MAX_TICKS)))]
    pub ticks: Option<u32>,
    /// Record a replay
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// The player's name, for the replay
    #[arg(long, value_name = "NAME")]
    pub player: Option<String>,
    /// Open no window and do not wait; without --ticks, stop at the game's end or after an hour of play
    #[arg(long)]
    pub headless: bool,
    #[command(flatten)]
    pub display: DisplayArguments,
}

pub(super) fn positive(text: &str) -> Result<f64, &'static str> {
    match text.parse() {
        Ok(number) if number > 0.0 && number <= 1000.0 => Ok(number),
        _ => Err("give a number above 0, up to 1000"),
    }
}
