//! Outputs that are made in a temporary folder, and take their places only once they are whole.
//!
//! So a failure or Ctrl+C leaves no partial file and no temporary one, and keeps any old one.

use crate::cli::signals::{Interruption, is_interrupted};
use crate::graphics::Image;
use crate::storage::{TemporaryFolder, follow_links};
use std::fs::{self, File};
use std::io;
use std::path::Path;
use tierce_core::{Error, ErrorKind, Result};

/// An output of one file, which has been checked.
pub(in crate::cli) struct StagedFile<'a> {
    output: &'a Path,
    may_replace: bool,
}

impl<'a> StagedFile<'a> {
    /// Call it before any long work, so that a file which appears meanwhile is noticed.
    pub fn new(output: &'a Path, overwrite: bool) -> Self {
        Self {
            output,
            may_replace: overwrite || output.exists(),
        }
    }

    /// Has `write` make the file at a temporary path, beside which it may make others for its own use.
    pub fn write<T>(self, write: impl FnOnce(&Path) -> Result<T>) -> Result<T> {
        let output = self.output;
        let _interruption = Interruption::defer();
        let target = follow_links(output).map_err(Error::io(output))?;
        let is_device = output.exists() && !output.is_file();
        let folder = match target.parent() {
            Some(beside) if !is_device => TemporaryFolder::create_in(beside),
            _ => TemporaryFolder::create_in(&std::env::temp_dir()),
        };
        let folder = folder.map_err(Error::io(output))?;

        let extension = output.extension().unwrap_or_default();
        let staged = folder.path().join("output").with_extension(extension);
        let written = write(&staged).map_err(|error| blame_output(error, &folder, output))?;
        stop_if_interrupted()?;
        if !self.may_replace && output.exists() {
            let cause = "it has appeared meanwhile, and is left as it is";
            return Err(Error::new(ErrorKind::Io, cause).in_file(output));
        }
        let committed = if is_device {
            copy_into(&staged, output)
        } else {
            replace(&staged, &target)
        };
        committed.map_err(Error::io(output))?;
        Ok(written)
    }
}

pub(in crate::cli) fn save_png(image: &Image, output: &Path) -> Result<()> {
    StagedFile::new(output, true).write(|staged| image.save_png(staged))
}

/// Has `write` fill a temporary folder, and then `make_room` clear away the old files of `output`.
/// The new files then move there.
pub(in crate::cli) fn write_folder(
    output: &Path,
    write: impl FnOnce(&Path) -> Result<()>,
    make_room: impl FnOnce() -> Result<()>,
) -> Result<()> {
    let _interruption = Interruption::defer();
    let is_new = !output.exists();
    fs::create_dir_all(output).map_err(Error::io(output))?;
    let filled = fill_folder(output, write, make_room);
    if filled.is_err() && is_new {
        // The first error is the one to report.
        let _ = fs::remove_dir(output);
    }
    filled
}

/// Long work on a staged output calls this now and then.
pub(in crate::cli) fn stop_if_interrupted() -> Result<()> {
    if is_interrupted() {
        return Err(Error::new(ErrorKind::Io, "it was interrupted"));
    }
    Ok(())
}

fn fill_folder(
    output: &Path,
    write: impl FnOnce(&Path) -> Result<()>,
    make_room: impl FnOnce() -> Result<()>,
) -> Result<()> {
    let folder = TemporaryFolder::create_in(output).map_err(Error::io(output))?;
    write(folder.path()).map_err(|error| blame_output(error, &folder, output))?;
    stop_if_interrupted()?;
    make_room()?;
    move_files(folder.path(), output).map_err(Error::io(output))
}

fn move_files(staged: &Path, output: &Path) -> io::Result<()> {
    for entry in staged.read_dir()? {
        let new = entry?;
        fs::rename(new.path(), output.join(new.file_name()))?;
    }
    Ok(())
}

/// The name of a temporary file would mean nothing to the user.
fn blame_output(error: Error, folder: &TemporaryFolder, output: &Path) -> Error {
    match error.file() {
        Some(file) if file.starts_with(folder.path()) => {
            Error::new(error.kind(), error.cause()).in_file(output)
        }
        _ => error,
    }
}

fn copy_into(staged: &Path, device: &Path) -> io::Result<()> {
    let mut device = File::options().write(true).open(device)?;
    io::copy(&mut File::open(staged)?, &mut device)?;
    Ok(())
}

fn replace(staged: &Path, target: &Path) -> io::Result<()> {
    File::options().write(true).open(staged)?.sync_all()?;
    if let Ok(old) = target.metadata() {
        fs::set_permissions(staged, old.permissions())?;
    }
    fs::rename(staged, target)
}
