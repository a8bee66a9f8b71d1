//! The folder that `explore` writes to. What an earlier search left there is renamed, so that it
//! is neither lost nor taken for a new finding.

use super::heat_map::is_heat_map;
use crate::graphics::Image;
use crate::storage::TemporaryFile;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use tierce_core::internal::Printable;
use tierce_core::replay::EXTENSION;
use tierce_core::sim::FaultKind;
use tierce_core::{Error, ErrorKind, Result};

pub(super) const GOAL_FILE: &str = "goal.replay";
pub(super) const FURTHEST_FILE: &str = "furthest.replay";
const PICTURE_FILE: &str = "places.png";

/// A replay to be written.
pub(super) struct NamedReplay<'a> {
    pub name: String,
    pub bytes: &'a [u8],
}

pub(super) struct Folder(PathBuf);

impl Folder {
    /// Makes the folder if need be, and checks that files can be made in it.
    pub fn create(path: &Path) -> Result<Self> {
        if path.exists() && !path.is_dir() {
            let cause = "it is not a folder, and is left as it is; give --output a folder";
            return Err(Error::new(ErrorKind::Io, cause).in_file(path));
        }
        let created = fs::create_dir_all(path).and_then(|()| TemporaryFile::create_in(path));
        created.map_err(Error::io(path))?;
        Ok(Self(path.into()))
    }

    pub fn path_of(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }

    /// Makes these the only replays that have the names which `explore` gives.
    pub fn save_replays(&self, replays: &[NamedReplay]) -> Result<()> {
        for name in self.replay_names().map_err(Error::io(&self.0))? {
            let path = self.path_of(&name);
            let is_found_again = |new: &NamedReplay| {
                new.name == name && fs::read(&path).is_ok_and(|old| old == new.bytes)
            };
            if !is_given_by_explore(&name) {
                let path = Printable(path.display());
                log::warn!("{path}: it is not from this search, and is left as it is");
            } else if !replays.iter().any(is_found_again) {
                set_aside(&path)?;
            }
        }
        for replay in replays {
            let path = self.path_of(&replay.name);
            self.write(&path, replay.bytes).map_err(Error::io(&path))?;
        }
        Ok(())
    }

    /// Puts this picture, or none, in place of an earlier search's. Returns where it is.
    pub fn save_picture(&self, picture: Option<Image>) -> Result<Option<PathBuf>> {
        let path = self.path_of(PICTURE_FILE);
        if path.is_file() && fs::read(&path).is_ok_and(|png| is_heat_map(&png)) {
            fs::remove_file(&path).map_err(Error::io(&path))?;
        }
        let Some(picture) = picture else {
            return Ok(None);
        };
        if path.symlink_metadata().is_ok() {
            set_aside(&path)?;
        }
        picture.save_png(&path)?;
        Ok(Some(path))
    }

    fn replay_names(&self) -> io::Result<Vec<String>> {
        let mut names = Vec::new();
        for entry in self.0.read_dir()? {
            let name = entry?.file_name();
            if Path::new(&name).extension() == Some(EXTENSION.as_ref()) {
                names.push(name.to_string_lossy().into_owned());
            }
        }
        names.sort();
        Ok(names)
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let mut temporary = TemporaryFile::create_in(&self.0)?;
        temporary.file.write_all(bytes)?;
        temporary.move_to(path)
    }
}

/// `number` counts all the faults of a search, from 1.
pub(super) fn fault_file(kind: FaultKind, number: usize) -> String {
    format!("{kind}-{number}.{EXTENSION}")
}

fn is_given_by_explore(name: &str) -> bool {
    if name == GOAL_FILE || name == FURTHEST_FILE {
        return true;
    }
    let stem = name.trim_end_matches(EXTENSION).trim_end_matches('.');
    let Some((kind, number)) = stem.rsplit_once('-') else {
        return false;
    };
    let kind = serde_json::from_value::<FaultKind>(kind.into());
    kind.is_ok() && number.parse::<usize>().is_ok()
}

/// Adds `.old` to a file's name, with a number if that is taken.
fn set_aside(path: &Path) -> Result<()> {
    let mut new_path = path.with_added_extension("old");
    let mut number = 1;
    while new_path.symlink_metadata().is_ok() {
        number += 1;
        new_path = path.with_added_extension(format!("old{number}"));
    }
    fs::rename(path, &new_path).map_err(Error::io(path))?;
    log::warn!(
        "{}: it is not from this search, and is now {}",
        Printable(path.display()),
        Printable(new_path.display())
    );
    Ok(())
}
