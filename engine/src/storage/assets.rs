//! A game's files, embedded in the program or in a folder beside it.

mod modding;

#[cfg(not(web))]
use super::mods::ModFolder;
use super::reloadable::Reloadable;
use super::sources::{SourceLog, Sources, fingerprint, is_asset_path};
use super::toml_errors::{locate_key, parse_toml};
use super::watched::WatchedFile;
use crate::graphics::{Font, Shader};
use crate::text::{decode, read_limited};
use include_dir::Dir;
use std::borrow::Cow;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use tierce_core::internal::host;
use tierce_core::{Error, ErrorKind, Result};

/// An asset is read whole, so this bounds the memory that a wrong file can take.
const MAX_FILE_BYTES: usize = 256 << 20;

/// Enough to reach a workspace's root from a program in `target/release/examples`.
const FOLDERS_ABOVE_PROGRAM: usize = 3;

/// Embeds a folder in the program, as [`Assets`](crate::app::Assets):
/// `embed!("$CARGO_MANIFEST_DIR/assets")`. Cargo notices changed files, but not added ones.
///
/// Under `cargo run` the folder itself is read first, so that files reload when they are saved.
#[macro_export]
macro_rules! embed {
    ($folder:tt) => {{
        use $crate::__include_dir as include_dir;
        static FOLDER: include_dir::Dir = include_dir::include_dir!($folder);
        $crate::app::Assets::__embedded(&FOLDER)
            .__from(::core::option_env!("CARGO_PKG_NAME"), $folder)
    }};
}

#[derive(Debug)]
struct WatchedAsset {
    file: WatchedFile,
    asset: Box<dyn Reloadable>,
}

/// Where a game's files come from. Paths inside it use `/`, and a file is at most 256 MiB.
///
/// Textures and shaders that come from a folder are reloaded when they are saved. `--assets DIR` on
/// the command line puts a folder in front of any assets, embedded ones too, and warns of the
/// files in it that nothing reads.
///
/// Every loader fails, with the file's name and the cause, if the file is missing or not valid.
///
/// A clone is cheap, and reads the same files.
#[derive(Clone, Debug)]
pub struct Assets {
    /// Tried in order, before what is embedded.
    folders: Vec<PathBuf>,
    embedded: Option<&'static Dir<'static>>,
    watched: Arc<Mutex<Vec<WatchedAsset>>>,
    source_log: Option<SourceLog>,
    /// The first of `folders`, if `--assets` gave it.
    #[cfg(not(web))]
    mod_folder: Option<Arc<ModFolder>>,
    /// How many of the first `folders` are not the game's own.
    mod_count: usize,
    /// The whole paths of the files that the command is to replace.
    outputs: Arc<[PathBuf]>,
}

impl Assets {
    /// A folder, found from any working directory: a relative one is looked for beside the program,
    /// in the crate that Cargo is running, above the program, and last in the working directory.
    /// In a browser it is the folder that `cargo tierce ship` put beside the page.
    pub fn folder(folder: impl AsRef<Path>) -> Self {
        Self {
            folders: vec![find_folder(folder.as_ref())],
            embedded: None,
            #[cfg(not(web))]
            mod_folder: None,
            mod_count: 0,
            outputs: Arc::default(),
            source_log: None,
            watched: Arc::default(),
        }
    }

    #[doc(hidden)]
    pub fn __embedded(folder: &'static Dir<'static>) -> Self {
        Self {
            folders: Vec::new(),
            embedded: Some(folder),
            #[cfg(not(web))]
            mod_folder: None,
            mod_count: 0,
            outputs: Arc::default(),
            source_log: None,
            watched: Arc::default(),
        }
    }

    /// Puts the embedded folder itself in front, if Cargo is running the package that embedded it.
    #[doc(hidden)]
    pub fn __from(mut self, package: Option<&str>, folder: &str) -> Self {
        if !cfg!(web)
            && std::env::var("CARGO_PKG_NAME").ok().as_deref() == package
            && let Some(root) = std::env::var_os("CARGO_MANIFEST_DIR")
            && let Some(within) = folder.strip_prefix("$CARGO_MANIFEST_DIR/")
        {
            self.put_in_front(Path::new(&root).join(within));
        }
        self
    }

    fn put_in_front(&mut self, folder: PathBuf) {
        self.folders.insert(0, folder);
    }

    fn on_disk(&self, path: &str) -> Option<PathBuf> {
        let mut candidates = self.folders.iter().map(|folder| folder.join(path));
        candidates.find(|file| host::exists(file))
    }

    /// What errors call a file.
    pub(crate) fn name(&self, path: &str) -> PathBuf {
        self.on_disk(path).unwrap_or(path.into())
    }

    /// A file's bytes.
    pub fn bytes(&self, path: &str) -> Result<Cow<'static, [u8]>> {
        let bytes = self.read(path)?;
        if let Some(log) = &self.source_log {
            log.note(path, &bytes);
        }
        Ok(bytes)
    }

    fn read(&self, path: &str) -> Result<Cow<'static, [u8]>> {
        #[cfg(not(web))]
        if let Some(mod_folder) = &self.mod_folder {
            mod_folder.note_read(path);
        }
        if let Some(file) = self.on_disk(path) {
            self.check_is_no_output(&file)?;
            return read_limited(&file, MAX_FILE_BYTES).map(Cow::Owned);
        }
        match self.embedded.and_then(|embedded| embedded.get_file(path)) {
            Some(file) => Ok(Cow::Borrowed(file.contents())),
            None => Err(self.missing(path)),
        }
    }

    /// Makes it an error to read one of these files. A command reads its assets before it writes
    /// anything, so it then never replaces one that it needs.
    #[cfg(not(web))]
    pub(crate) fn keep_from_being_outputs(&mut self, outputs: Vec<PathBuf>) {
        self.outputs = outputs.into();
    }

    fn check_is_no_output(&self, file: &Path) -> Result<()> {
        if !self.outputs.is_empty()
            && let Ok(whole_path) = file.canonicalize()
            && self.outputs.contains(&whole_path)
        {
            let cause =
                "it is being read as an asset, and is left as it is; give the output another name";
            return Err(Error::invalid(cause).in_file(file));
        }
        Ok(())
    }

    fn missing(&self, path: &str) -> Error {
        #[cfg(not(web))]
        if let Some(mod_folder) = &self.mod_folder {
            let cause = "there is no such asset, here or among the game's own";
            return Error::new(ErrorKind::Io, cause).in_file(mod_folder.path().join(path));
        }
        if self.embedded.is_some() {
            return Error::new(ErrorKind::Io, "no such asset is embedded").in_file(path);
        }
        let own_folder = self.folders.last().cloned().unwrap_or_default();
        Error::new(ErrorKind::Io, "there is no such asset").in_file(own_folder.join(path))
    }

    /// Parses a file, and names it in any error.
    pub(crate) fn load<T>(&self, path: &str, parse: impl FnOnce(&[u8]) -> Result<T>) -> Result<T> {
        let bytes = self.bytes(path)?;
        parse(&bytes).map_err(|error| error.in_file(self.name(path)))
    }

    /// The paths of the files directly in a folder, sorted, without hidden ones.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let folder = folder.trim_end_matches('/');
        #[cfg(not(web))]
        if let Some(mod_folder) = &self.mod_folder {
            mod_folder.note_listed(folder);
        }
        let mut paths = BTreeSet::new();
        for file in self.files_in(folder) {
            let Some(name) = file.file_name().and_then(|name| name.to_str()) else {
                continue;
            };
            if name.starts_with('.') {
                continue;
            }
            if folder.is_empty() {
                paths.insert(name.to_owned());
            } else {
                paths.insert(format!("{folder}/{name}"));
            }
        }
        paths.into_iter().collect()
    }

    /// Those on the disk, and then the embedded ones.
    fn files_in(&self, folder: &str) -> Vec<PathBuf> {
        let mut files = Vec::new();
        for base in &self.folders {
            files.extend(host::files_in(&base.join(folder)));
        }

        let embedded = match self.embedded {
            Some(root) if !folder.is_empty() => root.get_dir(folder),
            root => root,
        };
        if let Some(embedded) = embedded {
            for file in embedded.files() {
                files.push(file.path().to_owned());
            }
        }
        files
    }

    /// A UTF-8 file's text, without any byte order mark.
    pub fn text(&self, path: &str) -> Result<String> {
        self.load(path, |bytes| Ok(decode(bytes)?.into()))
    }

    /// A TOML file. An error has the line and the column, and for a value that does not fit also
    /// its key and what it may be.
    pub fn toml<T: serde::de::DeserializeOwned>(&self, path: &str) -> Result<T> {
        self.load(path, |bytes| parse_toml(&decode(bytes)?))
    }

    /// Gives an error of the game's own the name of a TOML file, and the line and the column of a
    /// value in it. This is for a value that [`toml`](Self::toml) took, but that the game refuses.
    ///
    /// `key` is the way to the value, with dots between its steps and with lists counted from 0:
    /// `waves.2.speed`. If the file leaves that value out, the error points at the table that
    /// would hold it. The file is read again.
    pub fn locate_in_toml(&self, path: &str, key: &str, mut error: Error) -> Error {
        if let Ok(bytes) = self.read(path)
            && let Ok(text) = decode(&bytes)
        {
            error = locate_key(&text, key, error);
        }
        error.in_file(self.name(path))
    }

    /// A GLSL file.
    pub fn shader(&self, path: &str) -> Result<Shader> {
        let shader = Shader::new(self.name(path), &self.text(path)?);
        self.watch(path, shader.clone());
        Ok(shader)
    }

    /// A TTF or OTF file.
    pub fn font(&self, path: &str) -> Result<Font> {
        Font::from_bytes(self.bytes(path)?).map_err(|error| error.in_file(self.name(path)))
    }

    /// A BulletML file. It is named by `path` alone, so that no replay holds a path of its author's.
    #[cfg(feature = "bullets")]
    pub fn pattern(&self, path: &str) -> Result<crate::bullets::Pattern> {
        crate::bullets::Pattern::from_bytes(path, &self.bytes(path)?)
    }

    fn watched(&self) -> MutexGuard<'_, Vec<WatchedAsset>> {
        self.watched.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// From now on, gives the asset its file's bytes whenever that is saved.
    pub(crate) fn watch(&self, path: &str, asset: impl Reloadable) {
        // What a page has downloaded never changes.
        if cfg!(web) {
            return;
        }
        if let Some(path) = self.on_disk(path) {
            let file = WatchedFile::new(path);
            let asset = Box::new(asset);
            self.watched().push(WatchedAsset { file, asset });
        }
    }

    /// Reloads the textures and shaders whose files were saved; a bad file is a warning, and leaves
    /// the old one in use. The engine's loop calls it several times a second.
    pub fn reload(&self) {
        let mut watched = self.watched();
        for WatchedAsset { file, asset } in watched.iter_mut() {
            if !file.changed() {
                continue;
            }
            let bytes = read_limited(&file.path, MAX_FILE_BYTES);
            if let Err(error) = bytes.and_then(|bytes| asset.reload(&bytes)) {
                log::warn!("{}", error.in_file(&file.path));
            }
        }
        watched.retain(|entry| entry.asset.is_in_use());
    }
}

/// The [sources](super::sources) of setups.
impl Assets {
    /// A clone that lists the files that are read through it.
    pub(crate) fn listing_sources(&self) -> Self {
        Self {
            source_log: Some(SourceLog::new()),
            ..self.clone()
        }
    }

    /// A clone for reading what no setup can hold, and so is no source.
    pub(super) fn unlisted(&self) -> Self {
        Self {
            source_log: None,
            ..self.clone()
        }
    }

    pub(crate) fn listed_sources(&self) -> Sources {
        match &self.source_log {
            Some(log) => log.sources(),
            None => Sources::new(),
        }
    }

    /// The paths of those that now hold something else. One that is missing is passed over, since
    /// a server that verifies replays may have no assets at all.
    pub(crate) fn changed_sources<'a>(&self, sources: &'a Sources) -> Vec<&'a str> {
        let counts_missing = false;
        self.differing_sources(sources, counts_missing)
    }

    /// As [`changed_sources`](Self::changed_sources), with those that are missing too.
    #[cfg(online)]
    pub(crate) fn changed_or_missing_sources<'a>(&self, sources: &'a Sources) -> Vec<&'a str> {
        let counts_missing = true;
        self.differing_sources(sources, counts_missing)
    }

    fn differing_sources<'a>(&self, sources: &'a Sources, counts_missing: bool) -> Vec<&'a str> {
        let mut differing = Vec::new();
        for (path, other_fingerprint) in sources {
            if !is_asset_path(path) {
                continue;
            }
            let differs = match self.read(path) {
                Ok(bytes) => fingerprint(&bytes) != *other_fingerprint,
                Err(_) => counts_missing,
            };
            if differs {
                differing.push(path.as_str());
            }
        }
        differing
    }

    /// Those that are on the disk.
    #[cfg(not(web))]
    pub(crate) fn watch_sources(&self, sources: &Sources) -> Vec<WatchedFile> {
        let files = sources.keys().filter_map(|path| self.on_disk(path));
        files.map(WatchedFile::new).collect()
    }
}

/// Searches as [`Assets::folder`] describes.
fn find_folder(folder: &Path) -> PathBuf {
    if cfg!(web) {
        return folder.to_owned();
    }
    let program = std::env::current_exe().unwrap_or_default();
    let mut ancestors = program.ancestors().skip(1).map(PathBuf::from);

    let mut bases = Vec::new();
    bases.extend(ancestors.next());
    if let Some(package) = std::env::var_os("CARGO_MANIFEST_DIR") {
        bases.push(package.into());
    }
    bases.extend(ancestors.take(FOLDERS_ABOVE_PROGRAM));
    for base in bases {
        let candidate = base.join(folder);
        if candidate.is_dir() {
            return candidate;
        }
    }
    folder.to_owned()
}

/// The folder `assets`.
impl Default for Assets {
    fn default() -> Self {
        Self::folder("assets")
    }
}
