//! The command line's grammar. The doc comments are its help.

#[cfg(not(target_family = "wasm"))]
use super::explore::{ExploreArguments, ShrinkArguments};
#[cfg(online)]
use super::online::{HostArguments, JoinArguments};
use super::play_arguments::{DisplayArguments, PlayArguments, positive};
use clap::{Args, Parser, Subcommand};
use std::{num::NonZeroU32, path::PathBuf};

#[derive(Parser)]
#[command(about = None, long_about = None, after_help = "\
Exit status: 0 success; 1 a fault, a desync or a difference; 2 wrong usage; 3 a bad file, a refused
or lost connection, or another error; 4 a truncated replay; 5 a goal that was not reached. In a window,
F3 shows the pacing, F12 saves a screenshot and Alt+Enter switches fullscreen.")]
pub(super) struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// Look for assets in this folder first, and reload them when they are saved
    #[arg(long, global = true, value_name = "DIR", display_order = 900)]
    pub assets: Option<PathBuf>,
    #[command(flatten)]
    pub display: DisplayArguments,
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Play at once, with no menu
    Play(PlayArguments),
    /// Play online: choose the game, and wait for the others to join
    #[cfg(online)]
    Host(HostArguments),
    /// Play online, in a game that someone hosts
    #[cfg(online)]
    Join(JoinArguments),
    /// Watch a replay
    Watch {
        file: PathBuf,
        #[command(flatten)]
        display: DisplayArguments,
    },
    /// Run replays again and compare every tick
    Verify(VerifyArguments),
    /// Play a replay's inputs under today's rules and levels, and report what changed
    Rerecord(RerecordArguments),
    /// Play the game by itself, and save a short replay of each fault that it finds
    #[cfg(not(target_family = "wasm"))]
    Explore(ExploreArguments),
    /// Cut a replay that shows a fault down to the shortest that shows the same
    #[cfg(not(target_family = "wasm"))]
    Shrink(ShrinkArguments),
    /// Save one tick of a replay as a PNG
    Screenshot(ScreenshotArguments),
    /// Turn a replay into PNG files, or a video through ffmpeg
    Export(ExportArguments),
    /// Print what a replay says of itself, and what its setup really is
    Info {
        file: PathBuf,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Print a replay's state at one tick, or its setup, as JSON
    Dump {
        file: PathBuf,
        /// Print the state after this many ticks
        #[arg(long, value_name = "N", required_unless_present = "setup")]
        tick: Option<u32>,
        /// Print the whole setup instead of a state
        #[arg(long, conflicts_with = "tick")]
        setup: bool,
    },
    /// Compare two dumps, or two replays
    Diff { first: PathBuf, second: PathBuf },
    /// Measure the display and explain the pacing
    Doctor(DoctorArguments),
    /// Check, trace and view BulletML patterns
    #[cfg(feature = "bullets")]
    #[command(subcommand)]
    Pattern(PatternTool),
}

#[derive(Args)]
pub(super) struct VerifyArguments {
    /// Replays, and folders to search for them
    #[arg(required = true, value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// Print one JSON object a file, a line each
    #[arg(long)]
    pub json: bool,
    /// Also hunt hidden state: run twice, through snapshots, with seeking, and with the view
    #[arg(long)]
    pub deep: bool,
}

#[derive(Args)]
pub(super) struct RerecordArguments {
    pub file: PathBuf,
    /// The new replay
    #[arg(long, value_name = "FILE")]
    pub output: PathBuf,
    /// Replace the new replay's file if it exists
    #[arg(long)]
    pub overwrite: bool,
    /// Use the setup in the old replay, not today's levels
    #[arg(long)]
    pub keep_setup: bool,
}

#[derive(Args)]
pub(super) struct ScreenshotArguments {
    pub file: PathBuf,
    /// Show the state after this many ticks
    #[arg(long, value_name = "N")]
    pub tick: u32,
    /// The file to write
    #[arg(long, value_name = "PNG")]
    pub output: PathBuf,
    /// Pixels for each logical unit
    #[arg(long, default_value_t = 1.0, value_parser = positive)]
    pub scale: f64,
    /// Replace the file even if it is not a PNG
    #[arg(long)]
    pub overwrite: bool,
}

#[derive(Args)]
pub(super) struct ExportArguments {
    pub file: PathBuf,
    /// A folder for PNG files; or, with an extension such as .mp4, .webm or .gif, a video
    #[arg(long, value_name = "PATH")]
    pub output: PathBuf,
    /// The first tick
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub from: u32,
    /// The last tick [default: the end]
    #[arg(long, value_name = "N")]
    pub to: Option<u32>,
    /// Draw only every Nth tick; for a GIF it is raised to give 50 frames a second at most
    #[arg(long, value_name = "N", default_value_t = NonZeroU32::MIN)]
    pub every: NonZeroU32,
    /// Pixels for each logical unit
    #[arg(long, default_value_t = 1.0, value_parser = positive)]
    pub scale: f64,
    /// Replace the video, or the frames that the folder holds
    #[arg(long)]
    pub overwrite: bool,
}

#[derive(Args)]
pub(super) struct DoctorArguments {
    /// How long to measure
    #[arg(long, default_value_t = 4.0, value_parser = positive)]
    pub seconds: f64,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
    /// Write a plot of the frame times
    #[arg(long, value_name = "PNG")]
    pub plot: Option<PathBuf>,
    #[command(flatten)]
    pub display: DisplayArguments,
}

#[cfg(feature = "bullets")]
#[derive(Subcommand)]
pub(super) enum PatternTool {
    /// Load patterns, and run each for ten seconds at ranks 0, 0.5 and 1
    Check {
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
    },
    /// Print every bullet's position after ticks 60, 120, 180, 240 and 300, as CSV
    Trace {
        file: PathBuf,
        /// The value of $rank
        #[arg(long, default_value_t = 0.5, value_parser = share)]
        rank: f64,
        /// The value of every $rand
        #[arg(long, default_value_t = 0.5, value_parser = share)]
        rand: f64,
    },
    /// Watch a pattern in a window, and reload it when it is saved
    View {
        file: PathBuf,
        /// The first value of $rank
        #[arg(long, default_value_t = 0.5, value_parser = share)]
        rank: f64,
    },
}

#[cfg(feature = "bullets")]
fn share(text: &str) -> Result<f64, &'static str> {
    match text.parse() {
        Ok(number) if (0.0..=1.0).contains(&number) => Ok(number),
        _ => Err("give a number from 0 to 1"),
    }
}
