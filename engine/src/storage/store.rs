//! Settings and saves: versioned TOML files in the platform's folders.

#[cfg(not(web))]
use super::disk_writer::Writer;
#[cfg(web)]
use super::page_writer::Writer;
use super::paths::{is_within, unused_path};
use crate::text::{decode, parse_toml, read_limited};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::path::{Path, PathBuf};
use tierce_core::internal::host;
use tierce_core::{Error, ErrorKind, Result};

/// Far more than any settings or scores need, and little enough to read without a pause.
const MAX_FILE_BYTES: usize = 16 << 20;

/// A store's folder in a page, named so that an error says where a file is. It is part of each
/// stored file's name, so it can never change. The page's `files.js` has it too. With its
/// root, joining a whole path to it gives that path, as on the desktop.
const FOLDER_IN_PAGE: &str = "/browser storage";

/// A struct that a [`Store`] keeps in a file. It may not have a field named `version`. With
/// `#[serde(default)]`, fields can be added without a new version.
pub trait Saved: Default + Serialize + DeserializeOwned {
    /// The file's name, without `.toml`.
    const NAME: &'static str;

    /// Raise it when old files no longer fit, and read those in [`upgrade`](Self::upgrade).
    const VERSION: u32 = 1;

    /// Whether it belongs with the user's settings rather than their data.
    const IS_SETTINGS: bool = false;

    /// Reads the text of a file with an older version.
    ///
    /// # Errors
    /// If it cannot; the file is then set aside like any broken one.
    fn upgrade(version: u32, _text: &str) -> Result<Self> {
        let cause = format!("its version {version} cannot be read any more");
        Err(Error::invalid(cause))
    }
}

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
            return parse_toml(&text).map(Some);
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
        let text = to_text(value).map_err(|error| {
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

fn to_text<T: Saved>(value: &T) -> Result<String> {
    let fields = toml::to_string(value).map_err(Error::invalid)?;
    let text = format!("version = {}\n{fields}", T::VERSION);
    // What cannot be read back would be set aside as broken at the next start.
    parse_toml::<T>(&text)?;
    Ok(text)
}

fn from_bytes<T: Saved>(bytes: &[u8]) -> Result<T> {
    let text = decode(bytes)?;
    let version = version_of(&text)?;
    if version > T::VERSION {
        let cause = "it is from a newer version of the game, and is left as it is";
        return Err(Error::new(ErrorKind::Unsupported, cause));
    }
    if version < T::VERSION {
        return T::upgrade(version, &text);
    }
    parse_toml(&text)
}

/// A file that names no version has version 1.
fn version_of(text: &str) -> Result<u32> {
    #[derive(Deserialize)]
    struct Versioned {
        version: Option<u32>,
    }

    let file: Versioned = parse_toml(text)?;
    Ok(file.version.unwrap_or(1))
}

fn set_aside(path: &Path, why: Error) -> Result<()> {
    let aside = unused_path(&path.with_extension("broken.toml"));
    host::rename(path, &aside).map_err(Error::io(path))?;
    log::warn!("{}; it is kept as {}", why.in_file(path), aside.display());
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::fs;

    #[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
    struct Progress {
        level: u32,
        name: String,
    }

    impl Saved for Progress {
        const NAME: &'static str = "progress";
        const VERSION: u32 = 2;

        fn upgrade(_: u32, text: &str) -> Result<Self> {
            parse_toml(&text.replace("stage", "level"))
        }
    }

    struct Fixture {
        folder: tempfile::TempDir,
        store: Store,
        file: PathBuf,
    }

    fn store_with(contents: &[u8]) -> Fixture {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::in_folder(&folder);
        let file = folder.path().join("progress.toml");
        fs::write(&file, contents).unwrap();
        Fixture {
            folder,
            store,
            file,
        }
    }

    #[test]
    fn an_old_file_as_notepad_saves_it_is_upgraded_and_saved_back() {
        let old = "\u{feff}version = 1\r\nstage = 3\r\nname = 'Zoë \"\u{5b50}'\r\n";
        let fixture = store_with(old.as_bytes());
        let expected = Progress {
            level: 3,
            name: "Zoë \"\u{5b50}".into(),
        };
        assert_eq!(fixture.store.load::<Progress>(), expected);

        fixture.store.save(&expected).unwrap();
        let saved = fs::read_to_string(&fixture.file).unwrap();
        assert!(saved.starts_with("version = 2\nlevel = 3"));
        assert_eq!(fixture.store.load::<Progress>(), expected);
    }

    #[test]
    fn every_broken_file_is_set_aside_even_by_a_save() {
        let fixture = store_with(b"level = = 1");
        assert_eq!(fixture.store.load::<Progress>(), Progress::default());
        fs::write(&fixture.file, b"\xff\x00").unwrap();
        fixture.store.save(&Progress::default()).unwrap();

        let kept = |name| fs::read(fixture.folder.path().join(name)).unwrap();
        assert_eq!(kept("progress.broken.toml"), b"level = = 1");
        assert_eq!(kept("progress.broken-2.toml"), b"\xff\x00");
    }

    #[test]
    fn a_file_from_a_newer_version_is_never_overwritten() {
        let fixture = store_with(b"version = 3");
        assert_eq!(fixture.store.load::<Progress>(), Progress::default());

        for store in [
            fixture.store.clone(),
            fixture.store.clone().with_background_saves(),
        ] {
            let error = store.save(&Progress::default()).unwrap_err();
            assert_eq!(error.kind(), ErrorKind::Unsupported);
            store.change_later(|progress: &mut Progress| progress.level = 1);
            store.wait_for_saves();
            assert_eq!(fs::read(&fixture.file).unwrap(), b"version = 3");
        }
    }

    #[test]
    fn a_background_save_is_loaded_at_once_and_the_last_one_ends_in_the_file() {
        let fixture = store_with(b"version = 2\nlevel = 0\nname = ''");
        let background = fixture.store.clone().with_background_saves();
        for level in 1..=200 {
            background
                .save(&Progress {
                    level,
                    name: String::new(),
                })
                .unwrap();
            assert_eq!(background.load::<Progress>().level, level);
        }

        background.wait_for_saves();
        assert_eq!(fixture.store.load::<Progress>().level, 200);
        let files = fixture.folder.path().read_dir().unwrap().count();
        assert_eq!(files, 1, "no temporary file is left");
    }

    #[test]
    fn changes_return_before_they_are_made_and_are_made_in_order() {
        let fixture = store_with(b"version = 2\nlevel = 1\nname = 'kept'");
        let background = fixture.store.clone().with_background_saves();
        let (release, released) = std::sync::mpsc::channel();
        background.change_later(move |progress: &mut Progress| {
            let patience = std::time::Duration::from_secs(30);
            released.recv_timeout(patience).unwrap();
            progress.level += 1;
        });
        background.change_later(|progress: &mut Progress| progress.level *= 10);
        assert_eq!(fixture.store.load::<Progress>().level, 1);

        release.send(()).unwrap();
        assert_eq!(background.load::<Progress>().level, 20);
        background.change_later(|progress: &mut Progress| progress.level += 3);
        background.wait_for_saves();
        let saved: Progress = fixture.store.load();
        assert_eq!(saved.level, 23);
        assert_eq!(saved.name, "kept");
    }

    #[test]
    fn a_change_may_use_the_store_and_one_that_panics_costs_only_itself() {
        let fixture = store_with(b"version = 2\nlevel = 1\nname = ''");
        let background = fixture.store.clone().with_background_saves();
        background.change_later(|_: &mut Progress| panic!("a game's mistake"));
        let inner = background.clone();
        background.change_later(move |progress: &mut Progress| {
            progress.level += inner.load::<Progress>().level;
            inner.change_later(|progress: &mut Progress| progress.level *= 10);
        });
        background.wait_for_saves();
        assert_eq!(fixture.store.load::<Progress>().level, 20);
    }

    #[test]
    fn a_background_save_still_fails_at_once_where_nothing_can_be_written() {
        let fixture = store_with(b"");
        let inside_a_file = Store::in_folder(&fixture.file).with_background_saves();
        let error = inside_a_file.save(&Progress::default()).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Io);
    }
}
