//! Settings and saves: versioned TOML files in the platform's folders.

#[cfg(not(web))]
use super::disk_writer::Writer;
use super::format::{Document, to_text};
#[cfg(web)]
use super::page_writer::Writer;
use super::paths::{is_within, unused_path};
use super::saved::{Saved, from_bytes};
use crate::text::read_limited;
use serde::de::DeserializeOwned;
use std::path::{Path, PathBuf};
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
/// `docs/state.md` in the repository lists these forms.
#[derive(Clone, Debug)]
pub struct Store {
    folders: Option<Folders>,
    writer: Writer,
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
            writer: Writer::default(),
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
        match self.read(&path) {
            Ok(value) => value.unwrap_or_default(),
            Err(error) => {
                log::warn!("{error}");
                T::default()
            }
        }
    }

    /// Replaces the file in one step.
    ///
    /// The store of a [`Context`](crate::app::Context) does not make the frame wait for the disk.
    /// It writes the new file now, and a thread puts that in place once the disk has it, before
    /// the program ends. Meanwhile [`load`](Self::load) gives the new value.
    ///
    /// # Errors
    /// If it cannot be written, or the file there is unreadable or from a newer version.
    pub fn save<T: Saved>(&self, value: &T) -> Result<()> {
        let Some(path) = self.path::<T>() else {
            return Ok(());
        };
        self.wait_for_changes();
        // Reading sets a broken file aside, and fails for one that must not be overwritten.
        self.read::<T>(&path)?;
        self.write_value(path, value)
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
        self.writer.change(move || {
            let mut value = store.read(&path)?.unwrap_or_default();
            change(&mut value);
            store.write_value(path, &value)
        });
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
    fn read<T: Saved>(&self, path: &Path) -> Result<Option<T>> {
        if let Some(text) = self.writer.pending_text(path) {
            return Self::parse(&text).map(Some);
        }
        if !host::exists(path) {
            return Ok(None);
        }

        let bytes = read_limited(path, MAX_FILE_BYTES)?;
        match from_bytes(&bytes) {
            Ok(value) => Ok(Some(value)),
            Err(error) if error.kind() == ErrorKind::Unsupported => Err(error.in_file(path)),
            Err(error) => {
                set_aside(path, error)?;
                Ok(None)
            }
        }
    }

    fn write_value<T: Saved>(&self, path: PathBuf, value: &T) -> Result<()> {
        let text = to_text(value, T::VERSION).map_err(|error| {
            let cause = format!("it cannot be saved: {}", error.cause());
            Error::invalid(cause).in_file(&path)
        })?;
        self.write(path, text)
    }

    fn write(&self, path: PathBuf, text: String) -> Result<()> {
        if text.len() > MAX_FILE_BYTES {
            let error = Error::new(ErrorKind::Limit, "it would be larger than 16 MiB");
            return Err(error.in_file(path));
        }
        self.writer.write(path, text)
    }
}

fn set_aside(path: &Path, why: Error) -> Result<()> {
    let aside = unused_path(&path.with_extension("broken.toml"));
    host::rename(path, &aside).map_err(Error::io(path))?;
    log::warn!("{}; it is kept as {}", why.in_file(path), aside.display());
    Ok(())
}
