//! Notices when a file is saved.

use std::path::PathBuf;
use std::time::SystemTime;

/// Files are looked at once in this many frames.
pub(super) const LOOK_EVERY: u64 = 15;

#[derive(Debug)]
pub(super) struct Watched {
    pub path: PathBuf,
    stamp: Option<(SystemTime, u64)>,
}

impl Watched {
    pub fn new(path: PathBuf) -> Self {
        let mut watched = Self { path, stamp: None };
        watched.changed();
        watched
    }

    /// Whether it was saved since the last call. An editor may remove it for a moment, which is not.
    pub fn changed(&mut self) -> bool {
        let stamp = std::fs::metadata(&self.path)
            .ok()
            .and_then(|file| Some((file.modified().ok()?, file.len())));
        stamp.is_some() && std::mem::replace(&mut self.stamp, stamp) != stamp
    }
}
