//! The file that a recording goes to.

use crate::host::{self, File, open_to_write};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use tierce_pacing::{Error, ErrorKind, Result};

/// Where a thread that writes a file leaves its error, for the program's exit status.
pub type FailureSlot = Arc<OnceLock<Error>>;

/// Where a recording goes.
#[derive(Debug)]
pub struct Destination {
    path: PathBuf,
    opening: Opening,
    pub(super) failure: FailureSlot,
}

#[derive(Debug)]
enum Opening {
    /// A file that was made for this recording.
    Created(File),
    /// A file that was there already. It keeps its contents until the recording starts.
    Existing(File),
    /// A new file, left to the writing thread, since opening can be slow too.
    CreateLater,
    /// A pipe or a device, left to the writing thread, since opening one can wait for a reader.
    Device,
}

impl Destination {
    /// A new file, made now, so that a bad path is known before the game starts.
    ///
    /// # Errors
    /// If it cannot be made, or holds something already.
    pub fn create(path: impl Into<PathBuf>) -> Result<Self> {
        let path = path.into();
        if has_contents(&path) {
            let cause = "it exists already, and is left as it is";
            return Err(Error::new(ErrorKind::Io, cause).in_file(path));
        }
        Self::overwrite(path)
    }

    /// A file that is replaced if it exists, once the recording has started.
    ///
    /// # Errors
    /// If it cannot be made.
    pub fn overwrite(path: impl Into<PathBuf>) -> Result<Self> {
        let path = path.into();
        let opening = match host::metadata(&path) {
            Ok(file) if !file.is_file() && !file.is_dir() => Opening::Device,
            Ok(_) => Opening::Existing(open_to_write(&path).map_err(Error::io(&path))?),
            Err(_) => Opening::Created(File::create(&path).map_err(Error::io(&path))?),
        };
        Ok(Self::new(path, opening))
    }

    /// A new file, made with its folder in the background. If that fails, or it exists, the
    /// recorder reports it as it would a full disk.
    pub fn create_later(path: impl Into<PathBuf>) -> Self {
        Self::new(path.into(), Opening::CreateLater)
    }

    fn new(path: PathBuf, opening: Opening) -> Self {
        Self {
            path,
            opening,
            failure: FailureSlot::default(),
        }
    }

    /// A failure to write is also left in the slot. It is for the crate `tierce`, and may change in
    /// any release.
    #[doc(hidden)]
    #[must_use]
    pub fn reporting_to(mut self, slot: &FailureSlot) -> Self {
        self.failure = Arc::clone(slot);
        self
    }

    /// Keeps other programs that do the same from recording to the file, until it is written. It is
    /// for the crate `tierce`, and may change in any release.
    #[doc(hidden)]
    pub fn claim(&self) -> Result<()> {
        // On Windows, a lock would keep readers out too. Any other error is of a file system that
        // has no locks.
        #[cfg(unix)]
        if let Opening::Created(file) | Opening::Existing(file) = &self.opening
            && let Err(std::fs::TryLockError::WouldBlock) = file.try_lock()
        {
            let cause = "another run records to it; give --record another name";
            return Err(Error::new(ErrorKind::Io, cause).in_file(&self.path));
        }
        Ok(())
    }

    /// The file's path.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// For a recording that never began to write: removes the empty file that was made for it. It
    /// is for the crate `tierce`, and may change in any release.
    #[doc(hidden)]
    pub fn abandon(self) {
        if let Opening::Created(file) = self.opening
            && !has_contents(&self.path)
        {
            drop(file);
            // If it was made through a link, the link stays.
            let made = self.path.canonicalize().unwrap_or(self.path);
            // An empty file that stays behind does no harm.
            let _ = host::remove_file(&made);
        }
    }

    pub(super) fn open(self) -> io::Result<File> {
        match self.opening {
            Opening::Created(_) if has_contents(&self.path) => Err(io::Error::other(
                "something else has written to it meanwhile",
            )),
            Opening::Created(file) => Ok(file),
            Opening::Existing(file) => {
                file.set_len(0)?;
                Ok(file)
            }
            Opening::Device => open_to_write(&self.path),
            Opening::CreateLater => {
                if let Some(folder) = self.path.parent() {
                    host::create_dir_all(folder)?;
                }
                File::create_new(&self.path)
            }
        }
    }
}

fn has_contents(path: &Path) -> bool {
    host::metadata(path).is_ok_and(|file| file.is_file() && file.len() > 0)
}

/// The error for a file that could not be opened or written.
pub(super) fn recording_stopped(path: &Path, error: &io::Error) -> Error {
    let cause = format!("recording stopped ({error}), so the run is not all there");
    Error::new(ErrorKind::Io, cause).in_file(path)
}
