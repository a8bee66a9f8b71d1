//! The files of a player who hosts or joins: the replay, and the evidence of a desync.

use super::arguments::OwnArguments;
use crate::app::{Game, PlayOptions};
use crate::play::{ReservedFile, Seat, evidence_folder_in};
use crate::storage::Store;
use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};
use tierce_core::sim::Simulation;
use tierce_core::{Error, Result};

/// A lock on the replay's file, for as long as this lives.
///
/// The file stays empty until the game starts, so a second player on this machine would otherwise
/// take it for a free one, and both would write to it.
#[derive(Default)]
pub struct Claim {
    _locked_file: Option<File>,
}

impl Claim {
    fn on(path: &Path) -> Result<Self> {
        // On Windows, a lock would keep our own recorder out too.
        if cfg!(windows) || !path.is_file() {
            return Ok(Self::default());
        }
        let Ok(file) = File::open(path) else {
            return Ok(Self::default());
        };
        // Any other error is of a file system that has no locks.
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            let cause = "another player records to it; give --record another name";
            return Err(Error::invalid(cause).in_file(path));
        }
        Ok(Self {
            _locked_file: Some(file),
        })
    }
}

pub fn seat_for<S: Simulation>(
    game: &Game,
    arguments: &OwnArguments,
    options: &PlayOptions,
) -> Result<(Seat<S>, Claim)> {
    let destination = options.destination()?;
    let claim = match &options.record {
        Some(path) => Claim::on(path)?,
        None => Claim::default(),
    };
    let seat = Seat {
        delay: arguments.delay,
        record: ReservedFile(destination),
        crash_folder: options.crash_folder.clone(),
        evidence_folder: Some(evidence_folder(game, options.record.as_deref())),
        ..Seat::default()
    };
    Ok((seat, claim))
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
