//! Takes a store's saves to the disk: at once, or for a running game on threads.

use super::commit::{CommitQueue, StagedFile};
use super::worker::Worker;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use tierce_core::Result;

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
}

impl Writer {
    pub fn in_background() -> Self {
        Self {
            background: Some(Background::default()),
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

    /// Replaces the file in one step.
    pub fn write(&self, path: PathBuf, contents: impl Into<Vec<u8>>) -> Result<()> {
        let bytes = contents.into();
        let staged = StagedFile::write(&path, &bytes)?;
        match &self.background {
            Some(background) => background.commits.push(path, bytes, staged),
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
