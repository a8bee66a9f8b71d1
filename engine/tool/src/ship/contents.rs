//! The files of a folder or an archive, gathered in memory.
//!
//! Nothing is packed from the output folder, so what an earlier run left there is never shipped.

use crate::console;
use anyhow::{Context, Result, bail};
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use walkdir::{DirEntry, WalkDir};

pub struct File {
    pub bytes: Vec<u8>,
    pub is_program: bool,
}

/// Files by their paths, which use `/`.
#[derive(Default)]
pub struct Contents {
    files: BTreeMap<String, File>,
}

impl Contents {
    /// Every file in a folder and below it, but for hidden ones. Links are followed.
    pub fn read_folder(folder: &Path) -> Result<Self> {
        let mut contents = Self::default();
        let walk = WalkDir::new(folder).follow_links(true).min_depth(1);
        // What is hidden is skipped before it can fail, as an editor's lock, a link to nowhere, does.
        for entry in walk.into_iter().filter_entry(|entry| !is_hidden(entry)) {
            let entry = match entry {
                Ok(entry) => entry,
                Err(error) if error.path().is_some_and(has_hidden_name) => continue,
                Err(error) => match (error.path(), error.io_error()) {
                    (Some(path), Some(cause)) => bail!("cannot read {}: {cause}", path.display()),
                    _ => bail!("{error}"),
                },
            };
            if entry.file_type().is_file() {
                let path = portable_path(entry.path().strip_prefix(folder)?)
                    .with_context(|| entry.path().display().to_string())?;
                contents.add(&path, read(entry.path())?)?;
            } else if !entry.file_type().is_dir() {
                let path = entry.path().display();
                console::warn(&format!("{path} is not shipped, since it is not a file"));
            }
        }
        Ok(contents)
    }

    pub fn add(&mut self, path: &str, bytes: impl Into<Vec<u8>>) -> Result<()> {
        let file = File {
            bytes: bytes.into(),
            is_program: false,
        };
        self.insert(path.to_owned(), file)
    }

    pub fn add_program(&mut self, path: &str, bytes: Vec<u8>) -> Result<()> {
        let file = File {
            bytes,
            is_program: true,
        };
        self.insert(path.to_owned(), file)
    }

    pub fn add_all(&mut self, other: Self) -> Result<()> {
        for (path, file) in other.files {
            self.insert(path, file)?;
        }
        Ok(())
    }

    fn insert(&mut self, path: String, file: File) -> Result<()> {
        if self.files.contains_key(&path) {
            bail!("two files would both be shipped as {path}; rename one");
        }
        if let Some(name) = self.file_and_folder(&path) {
            bail!("both a file and a folder would be shipped as {name}; rename one");
        }
        self.files.insert(path, file);
        Ok(())
    }

    /// The name that would be both a file's and a folder's if `path` were added.
    fn file_and_folder<'a>(&self, path: &'a str) -> Option<&'a str> {
        let as_folder = format!("{path}/");
        let next = self.files.range(as_folder.clone()..).next();
        if next.is_some_and(|(other, _)| other.starts_with(&as_folder)) {
            return Some(path);
        }
        let mut folders = path.match_indices('/').map(|(end, _)| &path[..end]);
        folders.find(|folder| self.files.contains_key(*folder))
    }

    /// The same files, moved into a folder.
    pub fn inside(self, folder: &str) -> Self {
        let mut files = BTreeMap::new();
        for (path, file) in self.files {
            files.insert(format!("{folder}/{path}"), file);
        }
        Self { files }
    }

    pub fn remove(&mut self, path: &str) -> Option<File> {
        self.files.remove(path)
    }

    pub fn remove_ending_in(&mut self, ending: &str) {
        self.files.retain(|path, _| !path.ends_with(ending));
    }

    pub fn get(&self, path: &str) -> Option<&File> {
        self.files.get(path)
    }

    /// In the order of their paths.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &File)> {
        self.files.iter().map(|(path, file)| (path.as_str(), file))
    }
}

/// A file's bytes, or an error that names it.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

fn is_hidden(entry: &DirEntry) -> bool {
    has_hidden_name(entry.path())
}

fn has_hidden_name(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default();
    name.as_encoded_bytes().starts_with(b".")
}

fn portable_path(path: &Path) -> Result<String> {
    let mut names = Vec::new();
    for name in path {
        names.push(name.to_str().context("its name is not UTF-8; rename it")?);
    }
    Ok(names.join("/"))
}
