//! Replaces a file in one step, so that a crash leaves either the old contents or the new.
//!
//! The new contents are first *staged* in a temporary file beside the old one. To *commit* them is
//! to wait until that file has reached the disk (`fsync`), and then to rename it over the old one.
//! That wait can take many frames, so a running game leaves it to a [`CommitQueue`].

use super::folder_lock::FolderLock;
use super::paths::follow_links;
use super::temporary::TemporaryFile;
use crate::notices::spawn_sharing_warnings;
use std::collections::VecDeque;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use tierce_core::{Error, Result};

/// A file's new contents, written but not yet in its place. Dropping it abandons them.
#[derive(Debug)]
pub(super) struct StagedFile {
    temporary: TemporaryFile,
    target: PathBuf,
}

impl StagedFile {
    pub fn write(path: &Path, bytes: &[u8]) -> Result<Self> {
        // Through a link, not over it, for those who keep their settings elsewhere.
        let target = follow_links(path).map_err(Error::io(path))?;
        let temporary = write_beside(&target, bytes).map_err(Error::io(&target))?;
        Ok(Self { temporary, target })
    }

    /// Waits for the disk.
    pub fn commit(self) -> Result<()> {
        let Self { temporary, target } = self;
        temporary.file.sync_all().map_err(Error::io(&target))?;
        temporary.move_to(&target).map_err(Error::io(&target))
    }
}

fn write_beside(target: &Path, bytes: &[u8]) -> io::Result<TemporaryFile> {
    let folder = target.parent().unwrap_or(target);
    std::fs::create_dir_all(folder)?;
    let mut temporary = TemporaryFile::create_in(folder)?;
    temporary.file.write_all(bytes)?;
    Ok(temporary)
}

/// A save that has not reached its file yet.
#[derive(Debug)]
struct PendingSave {
    path: PathBuf,
    bytes: Vec<u8>,
    /// `None` while the worker is committing it.
    staged: Option<StagedFile>,
    /// Other copies of the game wait until the save is in its file.
    _lock: Option<Arc<FolderLock>>,
}

/// Commits staged files in order, on a worker thread that lives for as long as there are any.
#[derive(Debug, Default)]
pub(super) struct CommitQueue {
    /// The worker runs exactly while this is not empty.
    pending: Mutex<VecDeque<PendingSave>>,
    emptied: Condvar,
}

impl CommitQueue {
    /// Returns at once. If committing fails later, that is logged as a warning.
    pub fn push(
        self: &Arc<Self>,
        path: PathBuf,
        bytes: Vec<u8>,
        staged: StagedFile,
        lock: Option<Arc<FolderLock>>,
    ) {
        let mut pending = self.lock();
        let needs_worker = pending.is_empty();
        // A save of the same file that is still waiting its turn is out of date.
        pending.retain(|save| save.path != path || save.staged.is_none());
        pending.push_back(PendingSave {
            path,
            bytes,
            staged: Some(staged),
            _lock: lock,
        });
        if needs_worker {
            let queue = Arc::clone(self);
            spawn_sharing_warnings(move || queue.commit_all());
        }
    }

    /// What a text file is about to hold, if a save of it is pending.
    pub fn pending_text(&self, path: &Path) -> Option<String> {
        let pending = self.lock();
        let latest = pending.iter().rfind(|save| save.path == path)?;
        String::from_utf8(latest.bytes.clone()).ok()
    }

    /// Waits until every save is on the disk.
    pub fn wait(&self) {
        let _empty = self
            .emptied
            .wait_while(self.lock(), |pending| !pending.is_empty());
    }

    fn commit_all(&self) {
        let mut pending = self.lock();
        // A save stays in the queue until it is in its file, so that a load never misses it.
        while let Some(staged) = pending.front_mut().and_then(|save| save.staged.take()) {
            drop(pending);
            if let Err(error) = staged.commit() {
                log::warn!("{error}");
            }
            pending = self.lock();
            pending.pop_front();
        }
        self.emptied.notify_all();
    }

    fn lock(&self) -> MutexGuard<'_, VecDeque<PendingSave>> {
        self.pending.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
