//! A game's files, embedded in the program or in a folder beside it.

use super::watched::Watched;
use crate::audio::{Music, Sound};
use crate::graphics::{Font, Image, Shader, Texture};
use crate::text::{decode, parse_toml, read_limited};
use crate::{Error, ErrorKind, Result};
use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

const MOST_BYTES: usize = 256 << 20;

/// Embeds a folder in the program, as [`Assets`](crate::app::Assets):
/// `embed!("$CARGO_MANIFEST_DIR/assets")`. Cargo notices changed files, but not added ones.
#[macro_export]
macro_rules! embed {
    ($folder:tt) => {{
        use $crate::__include_dir as include_dir;
        static FOLDER: include_dir::Dir = include_dir::include_dir!($folder);
        $crate::app::Assets::__embedded(&FOLDER)
    }};
}

#[derive(Debug)]
enum Live {
    Texture(Texture),
    Shader(Shader),
}

/// Where a game's files come from. Paths inside it use `/`, and a file is at most 256 MiB.
///
/// Textures and shaders that come from a folder are reloaded when they are saved. `--assets DIR` on
/// the command line puts a folder in front of any assets, embedded ones too.
///
/// Every loader fails, with the file's name and the cause, if the file is missing or not valid.
#[derive(Debug)]
pub struct Assets {
    /// Tried in order, before what is embedded.
    folders: Vec<PathBuf>,
    embedded: Option<&'static include_dir::Dir<'static>>,
    live: Mutex<Vec<(Watched, Live)>>,
}

impl Assets {
    /// A folder, found from any working directory: a relative one is looked for beside the program,
    /// in the crate that Cargo is running, above the program, and last in the working directory.
    pub fn folder(folder: impl AsRef<Path>) -> Self {
        let program = std::env::current_exe().unwrap_or_default();
        let mut bases: Vec<PathBuf> = program
            .ancestors()
            .skip(1)
            .take(4)
            .map(Into::into)
            .collect();
        if let Some(package) = std::env::var_os("CARGO_MANIFEST_DIR") {
            bases.insert(bases.len().min(1), package.into());
        }
        let found = bases
            .iter()
            .map(|base| base.join(&folder))
            .find(|folder| folder.is_dir());
        Self {
            folders: vec![found.unwrap_or(folder.as_ref().into())],
            embedded: None,
            live: Mutex::default(),
        }
    }

    #[doc(hidden)]
    pub fn __embedded(folder: &'static include_dir::Dir<'static>) -> Self {
        Self {
            folders: Vec::new(),
            embedded: Some(folder),
            live: Mutex::default(),
        }
    }

    pub(super) fn put_in_front(&mut self, folder: PathBuf) {
        self.folders.insert(0, folder);
    }

    fn on_disk(&self, path: &str) -> Option<PathBuf> {
        self.folders
            .iter()
            .map(|folder| folder.join(path))
            .find(|file| file.exists())
    }

    /// What errors call a file.
    fn name(&self, path: &str) -> PathBuf {
        self.on_disk(path).unwrap_or(path.into())
    }

    /// A file's bytes.
    pub fn bytes(&self, path: &str) -> Result<Cow<'static, [u8]>> {
        if let Some(file) = self.on_disk(path) {
            return read_limited(&file, MOST_BYTES).map(Cow::Owned);
        }
        let missing = || match self.folders.last().filter(|_| self.embedded.is_none()) {
            Some(folder) => {
                Error::new(ErrorKind::Io, "there is no such asset").in_file(folder.join(path))
            }
            None => Error::new(ErrorKind::Io, "no such asset is embedded").in_file(path),
        };
        self.embedded
            .and_then(|folder| folder.get_file(path))
            .map(|file| file.contents().into())
            .ok_or_else(missing)
    }

    fn load<T>(&self, path: &str, parse: impl FnOnce(&[u8]) -> Result<T>) -> Result<T> {
        parse(&self.bytes(path)?).map_err(|error| error.in_file(self.name(path)))
    }

    /// The paths of the files directly in a folder, sorted, without hidden ones.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let folder = folder.trim_end_matches('/');
        let on_disk = self
            .folders
            .iter()
            .flat_map(|base| base.join(folder).read_dir())
            .flatten()
            .flatten();
        let embedded = self.embedded.and_then(|root| {
            if folder.is_empty() {
                Some(root)
            } else {
                root.get_dir(folder)
            }
        });
        let files = on_disk
            .map(|entry| entry.path())
            .filter(|path| path.is_file());
        let files = files.chain(
            embedded
                .into_iter()
                .flat_map(|folder| folder.files())
                .map(|file| file.path().into()),
        );
        let names = files.filter_map(|file| {
            file.file_name()?
                .to_str()
                .filter(|name| !name.starts_with('.'))
                .map(String::from)
        });
        let paths = names.map(|name| {
            if folder.is_empty() {
                name
            } else {
                format!("{folder}/{name}")
            }
        });
        paths
            .collect::<std::collections::BTreeSet<_>>()
            .into_iter()
            .collect()
    }

    /// A UTF-8 file's text, without any byte order mark.
    pub fn text(&self, path: &str) -> Result<String> {
        self.load(path, |bytes| Ok(decode(bytes)?.into()))
    }

    /// A TOML file. An error has the line and the column.
    pub fn toml<T: serde::de::DeserializeOwned>(&self, path: &str) -> Result<T> {
        self.load(path, |bytes| parse_toml(&decode(bytes)?))
    }

    /// A PNG file.
    pub fn texture(&self, path: &str) -> Result<Texture> {
        let texture = Texture::new(self.load(path, Image::from_png)?);
        self.watch(path, Live::Texture(texture.clone()));
        Ok(texture)
    }

    /// A GLSL file.
    pub fn shader(&self, path: &str) -> Result<Shader> {
        let shader = Shader::new(self.name(path), &self.text(path)?);
        self.watch(path, Live::Shader(shader.clone()));
        Ok(shader)
    }

    /// A TTF or OTF file.
    pub fn font(&self, path: &str) -> Result<Font> {
        Font::from_bytes(self.bytes(path)?).map_err(|error| error.in_file(self.name(path)))
    }

    /// A WAV or Ogg file, decoded now.
    pub fn sound(&self, path: &str) -> Result<Sound> {
        self.load(path, Sound::from_bytes)
    }

    /// A WAV or Ogg file, decoded as it plays.
    pub fn music(&self, path: &str) -> Result<Music> {
        self.load(path, Music::from_bytes)
    }

    /// A BulletML file. It is named by `path` alone, so that no replay holds a path of its author's.
    #[cfg(feature = "bullets")]
    pub fn pattern(&self, path: &str) -> Result<crate::bullets::Pattern> {
        crate::bullets::Pattern::from_bytes(path, &self.bytes(path)?)
    }

    fn live(&self) -> MutexGuard<'_, Vec<(Watched, Live)>> {
        self.live.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn watch(&self, path: &str, live: Live) {
        self.live()
            .extend(self.on_disk(path).map(|file| (Watched::new(file), live)));
    }

    /// Reloads the textures and shaders whose files were saved; a bad file is a warning, and leaves
    /// the old one in use. The engine's loop calls it several times a second.
    pub fn reload(&self) {
        self.live().retain_mut(|(file, live)| {
            if file.changed() {
                let reloaded = read_limited(&file.path, MOST_BYTES).and_then(|bytes| match live {
                    Live::Texture(texture) => {
                        Image::from_png(&bytes).map(|image| texture.replace(image))
                    }
                    Live::Shader(shader) => decode(&bytes).map(|source| shader.replace(&source)),
                });
                reloaded.unwrap_or_else(|error| log::warn!("{}", error.in_file(&file.path)));
            }
            match live {
                Live::Texture(texture) => texture.is_shared(),
                Live::Shader(shader) => shader.is_shared(),
            }
        });
    }
}

/// The folder `assets`.
impl Default for Assets {
    fn default() -> Self {
        Self::folder("assets")
    }
}
