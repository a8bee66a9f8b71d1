//! Writes a replay in a web page, which has no threads and whose files are in memory.

use crate::host::File;
use crate::replay::destination::{Destination, FailureSlot, recording_stopped};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use tierce_pacing::Result;

/// The game's end of a file that is being written.
pub(crate) struct Appender {
    /// `None` after a failure.
    file: Option<File>,
    path: PathBuf,
    failure: FailureSlot,
}

impl Appender {
    pub fn append(&mut self, bytes: &[u8]) {
        self.change(|file| file.write_all(bytes));
    }

    /// Shortens the file to this length.
    pub fn cut(&mut self, length: u64) {
        self.change(|file| file.set_len(length));
    }

    fn change(&mut self, change: impl FnOnce(&mut File) -> io::Result<()>) {
        if let Some(file) = &mut self.file
            && let Err(error) = change(file)
        {
            self.fail(error);
        }
    }

    fn fail(&mut self, error: io::Error) {
        self.file = None;
        self.failure
            .get_or_init(|| recording_stopped(&self.path, &error));
    }
}

/// A replay that has been handed to the page, which stores it by itself. Nothing here waits.
#[derive(Debug)]
pub struct Saving {
    path: PathBuf,
    failure: FailureSlot,
    has_reported_failure: bool,
}

impl Saving {
    pub(crate) fn start(destination: Destination) -> (Appender, Self) {
        let saving = Self {
            path: destination.path().to_owned(),
            failure: Arc::clone(&destination.failure),
            has_reported_failure: false,
        };
        let mut appender = Appender {
            file: None,
            path: saving.path.clone(),
            failure: Arc::clone(&saving.failure),
        };
        match destination.open() {
            Ok(file) => appender.file = Some(file),
            Err(error) => appender.fail(error),
        }
        (appender, saving)
    }

    /// The file's path.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether [`wait`](Self::wait) would return at once, which in a page it always does.
    pub fn is_done(&self) -> bool {
        true
    }

    /// As [`wait`](Self::wait).
    ///
    /// # Errors
    /// If writing failed. An error is returned once only.
    pub fn wait_until_written(&mut self) -> Result<()> {
        self.wait()
    }

    /// Returns at once, since the file can be read whole already.
    ///
    /// # Errors
    /// If writing failed. An error is returned once only.
    pub fn wait(&mut self) -> Result<()> {
        match self.failure.get() {
            Some(error) if !self.has_reported_failure => {
                self.has_reported_failure = true;
                Err(error.clone())
            }
            _ => Ok(()),
        }
    }
}

impl Drop for Saving {
    fn drop(&mut self) {
        if let Err(error) = self.wait() {
            log::warn!("{error}");
        }
    }
}
