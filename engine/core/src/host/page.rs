//! A web page's files and calendar.
//!
//! The page holds every file in memory, so nothing here waits. It has no folders: a file's name is
//! its whole path. It stores changes by itself, and tells the player if it cannot.

use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Component, Path, PathBuf};
use std::time::Duration;

mod script {
    use wasm_bindgen::prelude::wasm_bindgen;

    #[wasm_bindgen(raw_module = "./tierce/files.js")]
    extern "C" {
        #[wasm_bindgen(js_name = fileLength)]
        pub fn length(name: &str) -> Option<usize>;

        #[wasm_bindgen(js_name = isReadOnly)]
        pub fn is_read_only(name: &str) -> bool;

        #[wasm_bindgen(js_name = listFiles)]
        pub fn list() -> Vec<String>;

        #[wasm_bindgen(js_name = readInto)]
        pub fn read_into(name: &str, offset: usize, buffer: &mut [u8]) -> usize;

        #[wasm_bindgen(js_name = replaceFrom)]
        pub fn replace_from(name: &str, offset: usize, bytes: &[u8]);

        #[wasm_bindgen(js_name = removeFile)]
        pub fn remove(name: &str);

        #[wasm_bindgen(js_name = renameFile)]
        pub fn rename(from: &str, to: &str);
    }

    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_namespace = Date, js_name = now)]
        pub fn milliseconds_since_1970() -> f64;
    }
}

/// For a replay's header.
pub fn platform_name() -> String {
    "wasm32 browser".into()
}

/// A clock that is set to before 1970 gives zero.
pub fn calendar_time() -> Duration {
    Duration::from_millis(script::milliseconds_since_1970() as u64)
}

/// What the page calls a file. A path cannot leave the top, so `../assets` is `assets`, which is
/// where `cargo tierce ship` puts it.
fn name_of(path: &Path) -> String {
    let mut parts = Vec::new();
    for component in path.components() {
        match component {
            Component::Normal(part) => parts.push(part.to_string_lossy()),
            Component::ParentDir => drop(parts.pop()),
            Component::CurDir | Component::RootDir | Component::Prefix(_) => {}
        }
    }
    parts.join("/")
}

fn length_of(name: &str) -> io::Result<usize> {
    script::length(name).ok_or_else(|| io::Error::new(ErrorKind::NotFound, "there is no such file"))
}

fn writable_name(path: &Path) -> io::Result<String> {
    let name = name_of(path);
    if script::is_read_only(&name) {
        let cause = "it was downloaded, and cannot be changed";
        return Err(io::Error::new(ErrorKind::PermissionDenied, cause));
    }
    Ok(name)
}

/// An open file. It is always written at its end.
#[derive(Debug)]
pub struct File {
    name: String,
    /// Where it is read next.
    position: usize,
}

impl File {
    fn named(name: String) -> Self {
        Self { name, position: 0 }
    }

    /// Opens a file to read it.
    pub fn open(path: &Path) -> io::Result<Self> {
        let name = name_of(path);
        length_of(&name)?;
        Ok(Self::named(name))
    }

    /// Makes an empty file, in place of any that is there.
    pub fn create(path: &Path) -> io::Result<Self> {
        let file = Self::named(writable_name(path)?);
        file.set_len(0)?;
        Ok(file)
    }

    /// Makes an empty file, unless there is one.
    pub fn create_new(path: &Path) -> io::Result<Self> {
        if exists(path) {
            let cause = "it exists already";
            return Err(io::Error::new(ErrorKind::AlreadyExists, cause));
        }
        Self::create(path)
    }

    /// Shortens the file. It cannot lengthen it.
    pub fn set_len(&self, length: u64) -> io::Result<()> {
        script::replace_from(&self.name, length as usize, &[]);
        Ok(())
    }
}

impl Read for File {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = script::read_into(&self.name, self.position, buffer);
        self.position += count;
        Ok(count)
    }
}

impl Seek for File {
    fn seek(&mut self, target: SeekFrom) -> io::Result<u64> {
        let position = match target {
            SeekFrom::Start(offset) => i128::from(offset),
            SeekFrom::Current(offset) => self.position as i128 + i128::from(offset),
            SeekFrom::End(offset) => length_of(&self.name)? as i128 + i128::from(offset),
        };
        self.position = usize::try_from(position).map_err(|_| ErrorKind::InvalidInput)?;
        Ok(self.position as u64)
    }
}

impl Write for File {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        script::replace_from(&self.name, length_of(&self.name)?, bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// What is known of a file.
pub struct Metadata {
    length: usize,
}

#[expect(clippy::len_without_is_empty, reason = "as in the standard library")]
impl Metadata {
    /// A page has nothing but plain files.
    pub fn is_file(&self) -> bool {
        true
    }

    /// A page has nothing but plain files.
    pub fn is_dir(&self) -> bool {
        false
    }

    /// In bytes.
    pub fn len(&self) -> u64 {
        self.length as u64
    }
}

/// Fails if there is no such file.
pub fn metadata(path: &Path) -> io::Result<Metadata> {
    let length = length_of(&name_of(path))?;
    Ok(Metadata { length })
}

/// Whether there is a file at this path.
pub fn exists(path: &Path) -> bool {
    script::length(&name_of(path)).is_some()
}

/// Opens a file that exists, and leaves its contents.
pub fn open_to_write(path: &Path) -> io::Result<File> {
    writable_name(path)?;
    File::open(path)
}

/// The files directly in a folder, in any order.
pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let wanted = name_of(folder);
    let mut files = Vec::new();
    for name in script::list() {
        let (parent, file) = name.rsplit_once('/').unwrap_or(("", &name));
        if parent == wanted {
            files.push(folder.join(file));
        }
    }
    files
}

/// A file needs no folder to be made for it.
pub fn create_dir_all(_folder: &Path) -> io::Result<()> {
    Ok(())
}

/// Fails if there is no such file.
pub fn remove_file(path: &Path) -> io::Result<()> {
    script::remove(&open_to_write(path)?.name);
    Ok(())
}

/// Moves a file in one step, over any that is at `to`.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    script::rename(&open_to_write(from)?.name, &writable_name(to)?);
    Ok(())
}
