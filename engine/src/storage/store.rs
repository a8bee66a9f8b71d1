//! Settings and saves: versioned TOML files in the platform's folders.

#[cfg(not(web))]
use super::disk_writer::{Turn, Writer};
use super::format::{Document, Snapshot};
use super::memory::Memory;
#[cfg(web)]
use super::page_writer::{Turn, Writer};
use super::paths::{is_within, unused_path};
use super::saved::Saved;
use super::saved_file::{SavedFile, change_from, fresh_text, merged};
use crate::text::{decode, read_limited};
use serde::de::DeserializeOwned;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use tierce_core::internal::host;
use tierce_core::{Error, ErrorKind, Result};

/// Far more than any settings or scores need, and little enough to read without a pause.
const MAX_FILE_BYTES: usize = 16 << 20;

/// A store's folder in a page, named so that an error says where a file is. It is part of each
/// stored file's name, so it can never change. The page's `files.js` has it too. With its
/// root, joining a whole path to it gives that path, as on the desktop.
const FOLDER_IN_PAGE: &str = "/browser storage";

#[derive(Clone, Debug)]
struct Folders {
    settings: PathBuf,
    data: PathBuf,
}

/// A game's folders. No file is ever half written or lost: a broken one is renamed, and one from a
/// newer version is left alone.
///
/// In a browser the files are in the page's storage. There every change is made at once and stored
/// in the background, and the page itself tells the player if storage is full or blocked.
///
/// A file is TOML that a person can edit, with its `version` at the top. It holds whatever serde can
/// write and read back. What TOML has no form for is spelled with a `$`, as in `[3, "$none", 5]`;
/// `docs/state.md` in the repository lists these forms. Saving keeps that person's comments, order
/// and unknown keys, and what another copy of the game has saved meanwhile.
#[derive(Clone, Debug)]
pub struct Store {
    folders: Option<Folders>,
    writer: Writer,
    memory: Arc<Memory>,
}

impl Store {
    /// The folders that the operating system gives to the game with this ID.
    pub(crate) fn of_game(id: &str) -> Self {
        // A page has only this game's files.
        if cfg!(web) {
            return Self::in_folder(FOLDER_IN_PAGE);
        }
        let Some(project) = directories::ProjectDirs::from("", "", id) else {
            log::warn!("there is no home folder, so nothing will be saved");
            return Self::none();
        };
        Self::in_folders(project.config_dir(), project.data_dir())
    }

    /// One that loads defaults and saves nothing.
    pub fn none() -> Self {
        Self {
            folders: None,
            writer: Writer::default(),
            memory: Arc::default(),
        }
    }

    /// One that keeps everything in this folder.
    pub fn in_folder(folder: impl AsRef<Path>) -> Self {
        Self::in_folders(folder.as_ref(), folder.as_ref())
    }

    fn in_folders(settings: &Path, data: &Path) -> Self {
        let folders = Folders {
            settings: settings.into(),
            data: data.into(),
        };
        Self {
            folders: Some(folders),
            ..Self::none()
        }
    }

    /// The same folders, with saves that do not wait for the disk.
    pub(crate) fn with_background_saves(self) -> Self {
        Self {
            writer: Writer::in_background(),
            ..self
        }
    }

    /// Waits until every save is on the disk.
    pub(crate) fn wait_for_saves(&self) {
        self.writer.wait_for_saves();
    }

    /// Waits until every [change](Self::change_later) is made or has failed, but not for the disk.
    pub(crate) fn wait_for_changes(&self) {
        self.writer.wait_for_changes();
    }

    /// The folder for other files, such as replays. It may not exist yet.
    ///
    /// In a browser only the engine can open what is there, since `std::fs` always fails.
    pub fn data_folder(&self) -> Option<&Path> {
        Some(&self.folders.as_ref()?.data)
    }

    /// The files directly in a folder within the [data folder](Self::data_folder), as whole paths,
    /// sorted. A folder that is missing or unreadable has none.
    pub fn list(&self, folder: impl AsRef<Path>) -> Vec<PathBuf> {
        let Some(data) = self.data_folder() else {
            return Vec::new();
        };
        let mut files = host::files_in(&data.join(folder));
        files.sort();
        files
    }

    /// Removes a file within the [data folder](Self::data_folder), by its whole path as
    /// [`list`](Self::list) gives it.
    ///
    /// # Errors
    /// If it is elsewhere, is missing, or cannot be removed.
    pub fn remove(&self, file: impl AsRef<Path>) -> Result<()> {
        let file = file.as_ref();
        if !self.data_folder().is_some_and(|data| is_within(data, file)) {
            let cause = "it is outside the game's data folder, and is left as it is";
            return Err(Error::invalid(cause).in_file(file));
        }
        host::remove_file(file).map_err(Error::io(file))
    }

    /// The saved value, or the default. Any trouble is logged as a warning, which the window shows.
    pub fn load<T: Saved>(&self) -> T {
        let Some(path) = self.path::<T>() else {
            return T::default();
        };
        self.wait_for_changes();
        let value = match self.read(&path) {
            Ok(Some(file)) => file.value,
            Ok(None) => T::default(),
            Err(error) => {
                log::warn!("{error}");
                T::default()
            }
        };
        self.memory.set_known(&path, Snapshot::of(&value));
        value
    }

    /// Replaces the file in one step. Of [settings](Saved::IS_SETTINGS) it saves only what has
    /// changed since this store last loaded or saved them, so that other changes to the file survive.
    ///
    /// The store of a [`Context`](crate::app::Context) does not make the frame wait for the disk.
    /// It writes the new file now, and a thread puts that in place once the disk has it, before
    /// the program ends. Meanwhile [`load`](Self::load) gives the new value. Both do wait for
    /// [changes](Self::change_later) that are under way.
    ///
    /// # Errors
    /// If it cannot be written, or the file there is unreadable or from a newer version.
    pub fn save<T: Saved>(&self, value: &T) -> Result<()> {
        let Some(path) = self.path::<T>() else {
            return Ok(());
        };
        self.wait_for_changes();
        let turn = self.writer.take_turn(&path);
        // Reading sets a broken file aside, and fails for one that must not be overwritten.
        let file = self.read::<T>(&path)?;
        let joint = match &file {
            // Two runs' progress, mixed field by field, would be a state that neither has had.
            Some(file) if T::IS_SETTINGS => merged(self.memory.known(&path), value, &file.value),
            _ => None,
        };
        self.write(&path, file, joint.as_ref().unwrap_or(value), turn)?;
        self.memory.set_known(&path, Snapshot::of(value));
        Ok(())
    }

    /// Saves only what differs between `old` and `new`, as a [change](Self::change_later). It suits
    /// settings of which a game keeps a copy, since the file may have changed in other places.
    pub fn save_changes_later<T: Saved + Send + 'static>(&self, old: T, new: T) {
        self.change_later(move |saved: &mut T| {
            *saved = merged(Snapshot::of(&old), &new, saved).unwrap_or(new);
        });
    }

    /// Loads the saved value or the default, has `change` change it, and saves it. Any trouble is
    /// logged as a warning, which the window shows.
    ///
    /// The store of a [`Context`](crate::app::Context) leaves all of that to a thread, so this is
    /// the way to save during play. Changes are made in order, and before the program ends. A later
    /// [`load`](Self::load) or [`save`](Self::save) waits for them. Any other store makes the
    /// change now.
    pub fn change_later<T: Saved + 'static>(&self, change: impl FnOnce(&mut T) + Send + 'static) {
        let Some(path) = self.path::<T>() else {
            return;
        };
        let store = self.clone();
        self.writer.change(move || store.change_now(&path, change));
    }

    fn change_now<T: Saved>(&self, path: &Path, change: impl FnOnce(&mut T)) -> Result<()> {
        let turn = self.writer.wait_for_turn(path);
        let file = self.read::<T>(path)?;
        let mut value = match &file {
            Some(file) => file.copy_of_value()?,
            None => self.value_without_file(path),
        };
        let before = Snapshot::of(&value);
        change(&mut value);
        self.write(path, file, &value, turn)?;

        // A later `save` must not take this change for another copy's, and spare it.
        if let Some(known) = self.memory.known(path)
            && let Some(change) = change_from(before, &value)
        {
            self.memory.set_known(path, Some(change.applied_to(&known)));
        }
        Ok(())
    }

    /// If settings have lost their file while the game runs, those that are in force still hold.
    fn value_without_file<T: Saved>(&self, path: &Path) -> T {
        match self.memory.known(path) {
            Some(known) if T::IS_SETTINGS => known.into_value().unwrap_or_default(),
            _ => T::default(),
        }
    }

    /// Reads the text of a saved file as any type, whatever its version. It is for [`Saved::upgrade`].
    ///
    /// # Errors
    /// With the line and the column, if it is not TOML or does not fit the type.
    pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T> {
        Document::parse(text)?.value()
    }

    fn path<T: Saved>(&self) -> Option<PathBuf> {
        let folders = self.folders.as_ref()?;
        let folder = if T::IS_SETTINGS {
            &folders.settings
        } else {
            &folders.data
        };
        Some(folder.join(format!("{}.toml", T::NAME)))
    }

    /// Sets a broken file aside. Fails only for a file that is still there and must be left alone.
    fn read<T: Saved>(&self, path: &Path) -> Result<Option<SavedFile<T>>> {
        if let Some(text) = self.writer.pending_text(path) {
            return SavedFile::parse(text).map(Some);
        }
        if !host::exists(path) {
            return Ok(None);
        }

        let bytes = read_limited(path, MAX_FILE_BYTES)?;
        match decode(&bytes).and_then(|text| SavedFile::parse(text.into())) {
            Ok(file) => {
                self.memory.warn_once(path, &file.remarks);
                Ok(Some(file))
            }
            Err(error) if error.kind() == ErrorKind::Unsupported => Err(error.in_file(path)),
            Err(error) => {
                set_aside(path, error)?;
                Ok(None)
            }
        }
    }

    /// Writes the value into the text of the file that is there, or else as a new file.
    fn write<T: Saved>(
        &self,
        path: &Path,
        old_file: Option<SavedFile<T>>,
        value: &T,
        turn: Turn,
    ) -> Result<()> {
        let in_file = |error: Error| error.in_file(path);
        let text = match old_file {
            Some(old_file) => {
                let revision = old_file.revision(value).map_err(in_file)?;
                if revision.loses_text {
                    self.keep_copy(path, old_file.text)?;
                }
                revision.text
            }
            None => fresh_text(value).map_err(in_file)?,
        };
        if text.len() > MAX_FILE_BYTES {
            let error = Error::new(ErrorKind::Limit, "it would be larger than 16 MiB");
            return Err(error.in_file(path));
        }
        self.writer.write_in_turn(path.into(), text, turn)
    }

    fn keep_copy(&self, path: &Path, text: String) -> Result<()> {
        let copy = unused_path(&path.with_extension("old.toml"));
        self.writer.write(copy.clone(), text)?;
        let cause = format!(
            "saving replaces some of its text, so a copy is kept as {}",
            copy.display()
        );
        log::warn!("{}", Error::invalid(cause).in_file(path));
        Ok(())
    }
}

fn set_aside(path: &Path, why: Error) -> Result<()> {
    let aside = unused_path(&path.with_extension("broken.toml"));
    host::rename(path, &aside).map_err(Error::io(path))?;
    log::warn!("{}; it is kept as {}", why.in_file(path), aside.display());
    Ok(())
}
