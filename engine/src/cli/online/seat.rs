//! The files of a player who hosts or joins: the replay, and the evidence of a desync.

use super::arguments::OwnArguments;
use crate::app::{Game, PlayOptions};
use crate::play::{ReservedFile, Seat, evidence_folder_in};
use crate::storage::Store;
use std::path::{Path, PathBuf};
use tierce_core::Result;
use tierce_core::sim::Simulation;

pub fn seat_for<S: Simulation>(
    game: &Game,
    arguments: &OwnArguments,
    options: &PlayOptions,
) -> Result<Seat<S>> {
    let destination = options.destination()?;
    Ok(Seat {
        delay: arguments.delay,
        record: ReservedFile(destination),
        crash_folder: options.crash_folder.clone(),
        evidence_folder: Some(evidence_folder(game, options.record.as_deref())),
        ..Seat::default()
    })
}

/// Beside the replay, if there is one. Otherwise among the game's data, even for the autopilot.
fn evidence_folder(game: &Game, replay: Option<&Path>) -> PathBuf {
    if let Some(replay) = replay
        && replay.is_file()
        && let Some(folder) = replay.parent()
    {
        return folder.into();
    }
    evidence_folder_in(&Store::of_game(game.id)).unwrap_or_else(std::env::temp_dir)
}
