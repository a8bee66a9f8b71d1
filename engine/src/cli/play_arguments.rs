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
    /// Replace the recording's file if it exists
    #[arg(long, requires = "record")]
    pub overwrite: bool,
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
