//! Takes a store's saves to the disk: at once, or for a running game on threads.

use super::commit::{CommitQueue, StagedFile};
use super::folder_lock::{FolderLock, FolderLocks};
use super::worker::Worker;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;
use tierce_core::Result;

/// How long a save waits for another copy's. One that takes longer has probably been stopped.
const PATIENCE: Duration = Duration::from_secs(2);

/// Keeps other copies of the game from saving, from the reading of a file until it is replaced.
#[derive(Default)]
pub(super) struct Turn {
    lock: Option<Arc<FolderLock>>,
}

/// The threads of a running game's store.
#[derive(Clone, Debug, Default)]
struct Background {
    /// Carries out changes, up to staging the file.
    changes: Arc<Worker>,
    commits: Arc<CommitQueue>,
}

/// The default one waits for the disk.
#[derive(Clone, Debug, Default)]
pub(super) struct Writer {
    background: Option<Background>,
    locks: Arc<FolderLocks>,
}

impl Writer {
    pub fn in_background() -> Self {
        Self {
            background: Some(Background::default()),
            locks: Arc::default(),
        }
    }

    /// A failure is logged as a warning.
    pub fn change(&self, job: impl FnOnce() -> Result<()> + Send + 'static) {
        if let Some(background) = &self.background {
            background.changes.push(Box::new(job));
        } else if let Err(error) = job() {
            log::warn!("{error}");
        }
    }

    /// For a caller that may be a frame: in a running game it does not wait for another copy.
    pub fn take_turn(&self, path: &Path) -> Turn {
        match self.background {
            Some(_) => self.turn_within(path, Duration::ZERO),
            None => self.wait_for_turn(path),
        }
    }

    pub fn wait_for_turn(&self, path: &Path) -> Turn {
        self.turn_within(path, PATIENCE)
    }

    fn turn_within(&self, path: &Path, patience: Duration) -> Turn {
        let folder = path.parent().unwrap_or(path);
        let lock = self.locks.lock(folder, patience);
        Turn { lock }
    }

    /// Replaces the file in one step.
    pub fn write(&self, path: PathBuf, contents: impl Into<Vec<u8>>) -> Result<()> {
        self.write_in_turn(path, contents, Turn::default())
    }

    /// The turn ends when the file has been replaced.
    pub fn write_in_turn(
        &self,
        path: PathBuf,
        contents: impl Into<Vec<u8>>,
        turn: Turn,
    ) -> Result<()> {
        let bytes = contents.into();
        let staged = StagedFile::write(&path, &bytes)?;
        match &self.background {
            Some(background) => background.commits.push(path, bytes, staged, turn.lock),
            None => staged.commit()?,
        }
        Ok(())
    }

    /// What the file is about to hold, if a save of it is pending.
    pub fn pending_text(&self, path: &Path) -> Option<String> {
        self.background.as_ref()?.commits.pending_text(path)
    }

    pub fn wait_for_changes(&self) {
        if let Some(background) = &self.background {
            background.changes.wait();
        }
    }

    pub fn wait_for_saves(&self) {
        if let Some(background) = &self.background {
            background.changes.wait();
            background.commits.wait();
        }
    }
}
