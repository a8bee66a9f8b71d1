//! Starts the tool that the command line names.

use super::check::check_files;
use super::trace::trace;
use super::view::{HEIGHT, PatternView, WIDTH};
use crate::app::Game;
use crate::cli::arguments::PatternTool;
use crate::cli::output::Exit;
use crate::cli::play_arguments::DisplayArguments;
use crate::cli::window::{show, tool_config};
use crate::graphics::Layout;
use crate::runtime::MakeScreen;
use std::path::PathBuf;
use tierce_core::{Result, TickRate};

pub(in crate::cli) fn run(game: &Game, tool: PatternTool) -> Result<Exit> {
    match tool {
        PatternTool::Check { files } => {
            mute_logged_warnings();
            check_files(&files)
        }
        PatternTool::Trace { file, rank, rand } => {
            mute_logged_warnings();
            trace(&file, rank, rand)
        }
        PatternTool::View { file, rank } => view(game, file, rank),
    }
}

fn view(game: &Game, file: PathBuf, rank: f64) -> Result<Exit> {
    let config = tool_config(game, Layout::new(WIDTH, HEIGHT), TickRate::SIXTY);
    let view = PatternView::open(file, rank)?;
    let make_screen: MakeScreen = Box::new(|_| Ok(Box::new(view)));
    show(game, config, &DisplayArguments::default(), make_screen)
}

/// `check` and `trace` print a pattern's warnings and limits themselves, which the log would repeat.
fn mute_logged_warnings() {
    log::set_max_level(log::LevelFilter::Error);
}
