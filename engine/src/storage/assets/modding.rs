//! Puts a *mod*, which is a folder of someone else's files, in front of a game's own assets.

use super::Assets;
use std::path::PathBuf;
#[cfg(not(web))]
use {
    crate::storage::mods::ModFolder,
    std::sync::Arc,
    tierce_core::{Error, Result},
};

impl Assets {
    /// Puts a folder of someone else's files in front of the game's own, as `--assets` does.
    #[must_use]
    pub fn with_mod(mut self, folder: impl Into<PathBuf>) -> Self {
        self.put_in_front(folder.into());
        self.mod_count += 1;
        self
    }

    /// The game's own files alone, if a folder has been [put in front](Self::with_mod) of them.
    pub fn without_mod(&self) -> Option<Self> {
        if self.mod_count == 0 {
            return None;
        }
        let mut own = self.clone();
        own.folders.drain(..self.mod_count);
        own.mod_count = 0;
        own.source_log = None;
        #[cfg(not(web))]
        own.mod_folder.take();
        Some(own)
    }
}

/// The mod that `--assets` names.
#[cfg(not(web))]
impl Assets {
    /// Puts the folder of `--assets` in front of the game's own files.
    pub(crate) fn add_mod(&mut self, folder: PathBuf) -> Result<()> {
        folder.read_dir().map_err(Error::io(&folder))?;
        *self = self.clone().with_mod(&folder);
        self.mod_folder = Some(Arc::new(ModFolder::new(folder)));
        Ok(())
    }

    /// Warns of the mod's files that nothing reads. `loaded` is what came of making the setup or the
    /// first screen. Only the first call does anything, and it walks the disk.
    pub(crate) fn warn_of_unread_files<T, E>(&self, loaded: &Result<T, E>) {
        if let Some(mod_folder) = &self.mod_folder {
            let has_loaded = loaded.is_ok();
            mod_folder.warn_of_unread_files(&self.folders[1..], self.embedded, has_loaded);
        }
    }

    /// For the end of a command: warns if there is a mod, and yet no asset was asked for.
    pub(crate) fn warn_of_unused_mod(&self) {
        if let Some(mod_folder) = &self.mod_folder {
            mod_folder.warn_if_unused();
        }
    }
}
