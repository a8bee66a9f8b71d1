//! Outputs that are made in a temporary folder, and take their places only once they are whole.
//!
//! So a failure or Ctrl+C leaves no partial file and no temporary one, and keeps any old one.

use crate::cli::signals::{Interruption, is_interrupted};
use crate::graphics::Image;
use crate::storage::{TemporaryFolder, follow_links};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::path::Path;
use tierce_core::{Error, ErrorKind, Result};

/// An output that has been checked.
pub(in crate::cli) struct StagedOutput<'a> {
    output: &'a Path,
    may_replace: bool,
}

impl<'a> StagedOutput<'a> {
    /// Call it before any long work, so that a file which appears meanwhile is noticed.
    pub fn new(output: &'a Path, overwrite: bool) -> Self {
        Self {
            output,
            may_replace: overwrite || output.exists(),
        }
    }

    /// Has `write` make the file at a temporary path. Files that it makes beside that one, such as
    /// the parts of a video, go beside the output.
    pub fn write(self, write: impl FnOnce(&Path) -> Result<()>) -> Result<()> {
        let output = self.output;
        let _interruption = Interruption::defer();
        let folder = temporary_folder_for(output).map_err(Error::io(output))?;
        let staged = folder.path().join(output.file_name().unwrap_or_default());
        write(&staged).map_err(|error| blame_output(error, &folder, output))?;
        stop_if_interrupted()?;

        let names = names_in(folder.path()).map_err(Error::io(output))?;
        for name in &names {
            self.check_is_free(&output.with_file_name(name))?;
        }
        for name in &names {
            let place = output.with_file_name(name);
            commit(&folder.path().join(name), &place).map_err(Error::io(&place))?;
        }
        Ok(())
    }

    pub fn write_bytes(self, bytes: &[u8]) -> Result<()> {
        self.write(|staged| fs::write(staged, bytes).map_err(Error::io(staged)))
    }

    fn check_is_free(&self, place: &Path) -> Result<()> {
        if self.may_replace || !place.exists() {
            return Ok(());
        }
        let cause = "it is in the way, and is left as it is; --overwrite replaces it";
        Err(Error::new(ErrorKind::Io, cause).in_file(place))
    }
}

pub(in crate::cli) fn save_png(image: &Image, output: &Path) -> Result<()> {
    if output
        .extension()
        .is_some_and(|extension| !extension.eq_ignore_ascii_case("png"))
    {
        log::warn!(
            "{}: it is written as a PNG, whatever its name",
            output.display()
        );
    }
    StagedOutput::new(output, true).write(|staged| image.save_png(staged))
}

/// Has `write` fill a temporary folder, and then `make_room` clear away the old files of `output`.
/// The new files then move there.
pub(in crate::cli) fn write_folder(
    output: &Path,
    write: impl FnOnce(&Path) -> Result<()>,
    make_room: impl FnOnce() -> Result<()>,
) -> Result<()> {
    let _interruption = Interruption::defer();
    let ancestors = output.ancestors();
    let new_folders = Vec::from_iter(ancestors.take_while(|folder| !folder.exists()));
    fs::create_dir_all(output).map_err(Error::io(output))?;
    let filled = fill_folder(output, write, make_room);
    if filled.is_err() {
        for folder in new_folders {
            // The first error is the one to report.
            let _ = fs::remove_dir(folder);
        }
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
    for name in names_in(staged)? {
        fs::rename(staged.join(&name), output.join(&name))?;
    }
    Ok(())
}

fn names_in(folder: &Path) -> io::Result<Vec<OsString>> {
    let mut names = Vec::new();
    for entry in folder.read_dir()? {
        names.push(entry?.file_name());
    }
    Ok(names)
}

/// Whether it is a pipe or a device, which is written into and never replaced.
fn is_device(output: &Path) -> bool {
    output.exists() && !output.is_file()
}

/// It is on the output's file system, so that a file can be moved from it in one step.
fn temporary_folder_for(output: &Path) -> io::Result<TemporaryFolder> {
    if is_device(output) {
        return TemporaryFolder::create_in(&std::env::temp_dir());
    }
    let target = follow_links(output)?;
    TemporaryFolder::create_in(target.parent().unwrap_or(&target))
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

fn commit(staged: &Path, output: &Path) -> io::Result<()> {
    if is_device(output) {
        let mut device = File::options().write(true).open(output)?;
        io::copy(&mut File::open(staged)?, &mut device)?;
        return Ok(());
    }
    File::options().write(true).open(staged)?.sync_all()?;
    if let Ok(old) = output.metadata() {
        fs::set_permissions(staged, old.permissions())?;
    }
    fs::rename(staged, follow_links(output)?)
}
