//! Whether one output may be written, and whether it can be.

use super::kind::Kind;
use crate::storage::{TemporaryFile, follow_links};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use tierce_core::{Error, ErrorKind, Result};

/// One block of a disk. If that much cannot be written, the command cannot succeed.
const TRIAL_BYTES: usize = 4096;

/// A file that a command writes.
pub(in crate::cli) struct Output<'a> {
    pub path: &'a Path,
    pub kind: Kind,
    /// The option that names it, such as `--record`.
    pub option: &'static str,
}

impl Output<'_> {
    pub fn refusal(&self, cause: &str) -> Error {
        let option = self.option;
        let cause = format!("{cause}; give {option} another name");
        Error::new(ErrorKind::Io, cause).in_file(self.path)
    }

    pub fn would_replace(&self, file: &Path) -> bool {
        if self.kind == Kind::Frames
            && let Ok(file) = file.canonicalize()
            && file.extension() == Some("png".as_ref())
        {
            return is_same_file(&file, &self.path.join(file.file_name().unwrap_or_default()));
        }
        is_same_file(file, self.path)
    }

    /// Whether it is the file or the pipe that the command prints to.
    pub fn is_standard_output(&self) -> bool {
        let standard_output = fs::metadata("/dev/stdout");
        let is_discarded = self.path == Path::new("/dev/null");
        !is_discarded && standard_output.is_ok_and(|stream| is_hard_link_to(&stream, self.path))
    }

    pub fn check(&self, overwrite: bool) -> Result<()> {
        if self.kind.is_folder() {
            return self.check_folder(overwrite);
        }
        let Ok(existing) = self.path.metadata() else {
            return try_writing_beside(self.path).map_err(Error::io(self.path));
        };
        if existing.is_dir() {
            return Err(self.refusal("it is a folder"));
        }
        if !existing.is_file() {
            // A pipe or a device holds nothing to lose.
            return Ok(());
        }
        if existing.len() > 0 && !overwrite && !self.kind.freely_replaces(self.path) {
            return Err(self.needs_overwrite());
        }
        self.try_replacing().map_err(Error::io(self.path))
    }

    fn check_folder(&self, overwrite: bool) -> Result<()> {
        if self.path.symlink_metadata().is_ok() && !self.path.is_dir() {
            return Err(self.refusal("it is not a folder, and is left as it is"));
        }
        if self.kind == Kind::Frames && !overwrite && has_entries(self.path) {
            return Err(self.needs_overwrite());
        }
        // The folders that are missing are made only when there is something to put in them.
        let mut ancestors = self.path.ancestors();
        let nearest = ancestors.find(|folder| folder.exists());
        try_writing_in(nearest.unwrap_or(Path::new("."))).map_err(Error::io(self.path))
    }

    fn needs_overwrite(&self) -> Error {
        let objection = self.kind.objection_to(self.path);
        let cause = format!("{objection}, and is left as it is; --overwrite replaces it");
        Error::new(ErrorKind::Io, cause).in_file(self.path)
    }

    fn try_replacing(&self) -> io::Result<()> {
        File::options().write(true).open(self.path)?;
        match try_writing_beside(self.path) {
            Err(error) if self.kind.can_be_streamed() && is_locked_folder(&error) => Ok(()),
            tried => tried,
        }
    }
}

fn has_entries(folder: &Path) -> bool {
    folder
        .read_dir()
        .is_ok_and(|mut entries| entries.next().is_some())
}

fn try_writing_beside(file: &Path) -> io::Result<()> {
    let target = follow_links(file)?;
    try_writing_in(target.parent().unwrap_or(&target))
}

/// Finds a missing folder or a full disk now, and not after long work or in place of an old file.
fn try_writing_in(folder: &Path) -> io::Result<()> {
    let mut trial = TemporaryFile::create_in(folder)?;
    trial.file.write_all(&[0; TRIAL_BYTES])
}

fn is_locked_folder(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::PermissionDenied
}

/// Whether two paths lead to one file, or would once it is made. Pipes and devices can be shared.
pub(in crate::cli) fn is_same_file(first: &Path, second: &Path) -> bool {
    if let Ok(metadata) = first.metadata() {
        if !metadata.is_file() {
            return false;
        }
        if is_hard_link_to(&metadata, second) {
            return true;
        }
    }
    match (follow_links(first), follow_links(second)) {
        (Ok(first), Ok(second)) => first == second,
        _ => false,
    }
}

#[cfg(unix)]
fn is_hard_link_to(file: &fs::Metadata, path: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    let Ok(other) = path.metadata() else {
        return false;
    };
    file.dev() == other.dev() && file.ino() == other.ino()
}

/// The standard library does not tell elsewhere.
#[cfg(not(unix))]
fn is_hard_link_to(_: &fs::Metadata, _: &Path) -> bool {
    false
}
