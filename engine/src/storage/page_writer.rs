//! Hands a store's saves to the web page. That stores them in the background by itself, so here
//! nothing is ever pending.

use std::io::Write;
use std::path::{Path, PathBuf};
use tierce_core::internal::host::File;
use tierce_core::{Error, Result};

/// A page has its own copy of the files, which nothing changes while it saves.
pub(super) struct Turn;

#[derive(Clone, Debug, Default)]
pub(super) struct Writer {}

impl Writer {
    pub fn in_background() -> Self {
        Self {}
    }

    /// A failure is logged as a warning.
    pub fn change(&self, job: impl FnOnce() -> Result<()>) {
        if let Err(error) = job() {
            log::warn!("{error}");
        }
    }

    /// Replaces the file in one step, since the page stores all of a frame's changes to it together.
    pub fn write(&self, path: PathBuf, contents: impl Into<Vec<u8>>) -> Result<()> {
        let mut file = File::create(&path).map_err(Error::io(&path))?;
        file.write_all(&contents.into()).map_err(Error::io(&path))
    }

    pub fn take_turn(&self, _: &Path) -> Turn {
        Turn
    }

    pub fn wait_for_turn(&self, _: &Path) -> Turn {
        Turn
    }

    pub fn write_in_turn(&self, path: PathBuf, text: String, _: Turn) -> Result<()> {
        self.write(path, text)
    }

    pub fn pending_text(&self, _: &Path) -> Option<String> {
        None
    }

    pub fn wait_for_changes(&self) {}

    pub fn wait_for_saves(&self) {}
}
