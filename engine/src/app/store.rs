//! Settings and saves: versioned TOML files in the platform's folders.

use crate::text::{decode, parse_toml, read_limited};
use crate::{Error, ErrorKind, Result};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::io::Write;
use std::path::{Path, PathBuf};

const MOST_BYTES: usize = 16 << 20;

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
        Err(Error::invalid(format_args!(
            "its version {version} cannot be read any more"
        )))
    }
}

#[derive(Deserialize)]
struct Versioned {
    version: Option<u32>,
}

/// A game's folders. No file is ever half written or lost: a broken one is renamed, and one from a
/// newer version is left alone.
#[derive(Clone, Debug)]
pub struct Store {
    /// For settings and for data.
    folders: Option<[PathBuf; 2]>,
}

impl Store {
    pub(super) fn of_game(id: &str) -> Self {
        let folders = directories::ProjectDirs::from("", "", id);
        folders
            .is_none()
            .then(|| log::warn!("there is no home folder, so nothing will be saved"));
        Self {
            folders: folders
                .map(|folders| [folders.config_dir().into(), folders.data_dir().into()]),
        }
    }

    /// One that loads defaults and saves nothing.
    pub fn none() -> Self {
        Self { folders: None }
    }

    /// One that keeps everything in this folder.
    pub fn in_folder(folder: impl AsRef<Path>) -> Self {
        Self {
            folders: Some([folder.as_ref().into(), folder.as_ref().into()]),
        }
    }

    /// The folder for other files, such as replays. It may not exist yet.
    pub fn data_folder(&self) -> Option<&Path> {
        self.folders.as_ref().map(|[_, data]| data.as_path())
    }

    fn path<T: Saved>(&self) -> Option<PathBuf> {
        Some(self.folders.as_ref()?[usize::from(!T::IS_SETTINGS)].join(format!("{}.toml", T::NAME)))
    }

    /// The saved value, or the default. Any trouble is logged as a warning, which the window shows.
    pub fn load<T: Saved>(&self) -> T {
        let loaded = self
            .path::<T>()
            .map_or(Ok(None), |path| read_or_set_aside(&path));
        loaded
            .inspect_err(|error| log::warn!("{error}"))
            .ok()
            .flatten()
            .unwrap_or_default()
    }

    /// Replaces the file in one step.
    ///
    /// # Errors
    /// If it cannot be written, or the file there is unreadable or from a newer version.
    pub fn save<T: Saved>(&self, value: &T) -> Result<()> {
        let Some(path) = self.path::<T>() else {
            return Ok(());
        };
        read_or_set_aside::<T>(&path)?;
        let text = toml::to_string(value).map(|text| format!("version = {}\n{text}", T::VERSION));
        let text = text
            .map_err(Error::invalid)
            .and_then(|text| parse_toml::<T>(&text).map(|_| text));
        let text = text.map_err(|error| {
            Error::invalid(format_args!("it cannot be saved: {}", error.cause())).in_file(&path)
        })?;
        if text.len() > MOST_BYTES {
            return Err(
                Error::new(ErrorKind::Limit, "it would be larger than 16 MiB").in_file(&path),
            );
        }
        // Through a link, not over it, for those who keep their settings elsewhere.
        let path = path.canonicalize().unwrap_or(path);
        let write = || {
            let folder = path.parent().unwrap_or(&path);
            std::fs::create_dir_all(folder)?;
            let mut file = tempfile::NamedTempFile::new_in(folder)?;
            file.write_all(text.as_bytes())?;
            file.as_file().sync_all()?;
            file.persist(&path)
                .map(drop)
                .map_err(|failure| failure.error)
        };
        write().map_err(Error::io(&path))
    }
}

/// Fails only for a file that is still there and must not be overwritten.
fn read_or_set_aside<T: Saved>(path: &Path) -> Result<Option<T>> {
    if !path.exists() {
        return Ok(None);
    }
    let parse = |bytes: &[u8]| {
        let text = decode(bytes)?;
        match parse_toml::<Versioned>(&text)?.version.unwrap_or(1) {
            version if version == T::VERSION => parse_toml(&text),
            version if version < T::VERSION => T::upgrade(version, &text),
            _ => Err(Error::new(
                ErrorKind::Unsupported,
                "it is from a newer version of the game, and is left as it is",
            )),
        }
    };
    match parse(&read_limited(path, MOST_BYTES)?).map_err(|error| error.in_file(path)) {
        Err(error) if error.kind() != ErrorKind::Unsupported => {
            let aside = unused_path(&path.with_extension("broken.toml"));
            std::fs::rename(path, &aside).map_err(Error::io(path))?;
            log::warn!("{error}; it is kept as {}", aside.display());
            Ok(None)
        }
        result => result.map(Some),
    }
}

/// `path`, or the first of `name-2.ext`, `name-3.ext` and so on that does not exist.
pub(super) fn unused_path(path: &Path) -> PathBuf {
    let numbered = (2_u32..).map(|number| {
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}"));
        path.with_file_name(name)
            .with_added_extension(path.extension().unwrap_or_default())
    });
    std::iter::once(path.to_owned())
        .chain(numbered)
        .find(|path| !path.exists())
        .unwrap_or_default()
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

    fn store_with(contents: &[u8]) -> (tempfile::TempDir, Store, PathBuf) {
        let folder = tempfile::tempdir().unwrap();
        let (store, file) = (
            Store::in_folder(&folder),
            folder.path().join("progress.toml"),
        );
        fs::write(&file, contents).unwrap();
        (folder, store, file)
    }

    #[test]
    fn an_old_file_as_notepad_saves_it_is_upgraded_and_saved_back() {
        let (_folder, store, file) = store_with(
            "\u{feff}version = 1\r\nstage = 3\r\nname = 'Zoë \"\u{5b50}'\r\n".as_bytes(),
        );
        let expected = Progress {
            level: 3,
            name: "Zoë \"\u{5b50}".into(),
        };
        assert_eq!(store.load::<Progress>(), expected);
        store.save(&expected).unwrap();
        assert!(
            fs::read_to_string(file)
                .unwrap()
                .starts_with("version = 2\nlevel = 3")
        );
        assert_eq!(store.load::<Progress>(), expected);
    }

    #[test]
    fn every_broken_file_is_set_aside_even_by_a_save() {
        let (folder, store, file) = store_with(b"level = = 1");
        assert_eq!(store.load::<Progress>(), Progress::default());
        fs::write(file, b"\xff\x00").unwrap();
        store.save(&Progress::default()).unwrap();
        let kept = ["progress.broken.toml", "progress.broken-2.toml"]
            .map(|name| fs::read(folder.path().join(name)).unwrap());
        assert_eq!(kept, [&b"level = = 1"[..], b"\xff\x00"]);
    }

    #[test]
    fn a_file_from_a_newer_version_is_never_overwritten() {
        let (_folder, store, file) = store_with(b"version = 3");
        assert_eq!(store.load::<Progress>(), Progress::default());
        assert_eq!(
            store.save(&Progress::default()).unwrap_err().kind(),
            ErrorKind::Unsupported
        );
        assert_eq!(fs::read(file).unwrap(), b"version = 3");
    }
}
