//! The files of checkpoints. A checkpoint is the replay of a run so far, from which the run goes on
//! later. Each slot holds one.

#[cfg(not(web))]
use super::disk_writer::Writer;
#[cfg(web)]
use super::page_writer::Writer;
use super::paths::unused_path;
use std::cell::OnceCell;
use std::path::{Path, PathBuf};
use tierce_core::internal::host;
use tierce_core::replay::{EXTENSION, Info};
use tierce_core::{Error, ErrorKind, Result};

/// Within the game's data folder.
const FOLDER: &str = "checkpoints";

pub(crate) struct Checkpoints {
    /// A store that saves nothing has none.
    data_folder: Option<PathBuf>,
    /// The version of the game's rules. A program without a simulation has none.
    pub rules: Option<u32>,
    slot: u32,
    /// Whether the slot has a checkpoint. A title screen asks in every frame, and the disk once.
    is_filled: OnceCell<bool>,
    /// Whether this program wrote what the slot holds.
    is_own: bool,
    writer: Writer,
}

impl Checkpoints {
    pub fn new(data_folder: Option<&Path>) -> Self {
        Self {
            data_folder: data_folder.map(PathBuf::from),
            rules: None,
            slot: 1,
            is_filled: OnceCell::new(),
            is_own: false,
            writer: Writer::in_background(),
        }
    }

    pub fn choose_slot(&mut self, slot: u32) {
        if slot != self.slot {
            self.slot = slot;
            self.is_filled = OnceCell::new();
            self.is_own = false;
        }
    }

    pub fn is_filled(&self) -> bool {
        *self.is_filled.get_or_init(|| self.saved_file().is_ok())
    }

    /// Replaces the slot's file in one step, without waiting for the disk. `rules` is the version
    /// that the replay is of.
    pub fn save(&mut self, replay: Vec<u8>, rules: u32) -> Result<()> {
        let Some(file) = self.file() else {
            return Ok(());
        };
        if !self.is_own {
            set_aside_if_unusable(&file, Some(rules))?;
        }
        self.writer.write(file, replay)?;
        self.is_filled = OnceCell::from(true);
        self.is_own = true;
        Ok(())
    }

    /// Empties the slot. A file there that this game cannot go on from is set aside instead.
    pub fn remove(&mut self) -> Result<()> {
        if let Ok(file) = self.saved_file() {
            if !self.is_own {
                set_aside_if_unusable(&file, self.rules)?;
            }
            if host::exists(&file) {
                host::remove_file(&file).map_err(Error::io(&file))?;
            }
        }
        self.is_own = false;
        self.is_filled = OnceCell::from(false);
        Ok(())
    }

    /// The slot's file, once the last save has reached it.
    pub fn saved_file(&self) -> Result<PathBuf> {
        self.writer.wait_for_saves();
        match self.file() {
            Some(file) if host::exists(&file) => Ok(file),
            _ => Err(Error::new(ErrorKind::Io, "no checkpoint has been saved")),
        }
    }

    fn file(&self) -> Option<PathBuf> {
        let name = format!("slot-{}.{EXTENSION}", self.slot);
        Some(self.data_folder.as_ref()?.join(FOLDER).join(name))
    }
}

/// The player had no way to go on from such a checkpoint, and another version of the game may have.
fn set_aside_if_unusable(file: &Path, rules: Option<u32>) -> Result<()> {
    let is_usable =
        Info::read(file).is_ok_and(|info| Some(info.header.rules) == rules && !info.is_cut_short());
    if is_usable || !host::exists(file) {
        return Ok(());
    }
    let aside = unused_path(&file.with_extension(format!("kept.{EXTENSION}")));
    host::rename(file, &aside).map_err(Error::io(file))?;
    let aside = aside.display();
    log::warn!("the old checkpoint cannot be used by this version, and is kept as {aside}");
    Ok(())
}

/// The program must not end before the last checkpoint is on the disk.
impl Drop for Checkpoints {
    fn drop(&mut self) {
        self.writer.wait_for_saves();
    }
}
