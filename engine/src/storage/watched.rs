//! Notices when a file is saved.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// Watched files are checked four times a second at 60 Hz, which feels immediate and costs little.
pub(crate) const FRAMES_BETWEEN_CHECKS: u64 = 15;

/// What tells one saved version of a file from the next.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Stamp {
    modified: SystemTime,
    length: u64,
}

impl Stamp {
    fn of(path: &Path) -> Option<Self> {
        let metadata = std::fs::metadata(path).ok()?;
        Some(Self {
            modified: metadata.modified().ok()?,
            length: metadata.len(),
        })
    }
}

#[derive(Debug)]
pub(crate) struct WatchedFile {
    pub path: PathBuf,
    last_seen: Option<Stamp>,
}

impl WatchedFile {
    pub fn new(path: PathBuf) -> Self {
        let last_seen = Stamp::of(&path);
        Self { path, last_seen }
    }

    /// Whether it was saved since the last call.
    pub fn changed(&mut self) -> bool {
        let stamp = Stamp::of(&self.path);
        // An editor may remove the file for a moment while it saves, which is no change yet.
        if stamp.is_none() || stamp == self.last_seen {
            return false;
        }
        self.last_seen = stamp;
        true
    }
}
