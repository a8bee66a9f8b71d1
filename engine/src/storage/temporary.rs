//! Files that are written under a name of their own, and then either take another's place or go.
//!
//! The crate `tempfile` does the same, but with its dependencies takes a fiftieth of a cold build.

use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::path::{Path, PathBuf};

/// Dropping it removes the file, unless that has been moved.
#[derive(Debug)]
pub(crate) struct TemporaryFile {
    pub file: File,
    path: PathBuf,
}

impl TemporaryFile {
    /// A new, empty file in this folder. Its name cannot be guessed, and no existing file is opened.
    pub fn create_in(folder: &Path) -> io::Result<Self> {
        let path = random_path_in(folder);
        let file = File::create_new(&path)?;
        Ok(Self { file, path })
    }

    /// Replaces whatever is at `target`, in one step. Both must be on one file system.
    pub fn move_to(self, target: &Path) -> io::Result<()> {
        std::fs::rename(&self.path, target)
    }
}

impl Drop for TemporaryFile {
    fn drop(&mut self) {
        // After a move there is nothing at this path.
        let _ = std::fs::remove_file(&self.path);
    }
}

/// Dropping it removes the folder, with all that is still in it.
#[derive(Debug)]
pub(crate) struct TemporaryFolder(PathBuf);

impl TemporaryFolder {
    /// A new, empty folder within this one.
    pub fn create_in(folder: &Path) -> io::Result<Self> {
        let path = random_path_in(folder);
        std::fs::create_dir(&path)?;
        Ok(Self(path))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for TemporaryFolder {
    fn drop(&mut self) {
        let _ = std::fs::remove_dir_all(&self.0);
    }
}

fn random_path_in(folder: &Path) -> PathBuf {
    let random = RandomState::new().hash_one(0);
    folder.join(format!(".tmp{random:016x}"))
}
