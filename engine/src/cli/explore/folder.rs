//! The folder that `explore` writes to. What an earlier search left there is renamed, so that it
//! is neither lost nor taken for a new finding.

use super::heat_map::is_heat_map;
use crate::cli::files::{is_same_file, write_folder};
use crate::graphics::Image;
use crate::text::read_limited;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use tierce_core::internal::Printable;
use tierce_core::replay::EXTENSION;
use tierce_core::sim::FaultKind;
use tierce_core::{Error, Result};

pub(super) const GOAL_FILE: &str = "goal.replay";
pub(super) const FURTHEST_FILE: &str = "furthest.replay";
pub(super) const PICTURE_FILE: &str = "places.png";

/// A replay to be written.
pub(super) struct NamedReplay<'a> {
    pub name: String,
    pub bytes: &'a [u8],
}

pub(super) struct Folder<'a> {
    pub path: &'a Path,
    /// The replay that the search started from. It keeps its name unless a new file needs that.
    pub input: Option<&'a Path>,
}

impl Folder<'_> {
    pub fn path_of(&self, name: &str) -> PathBuf {
        self.path.join(name)
    }

    /// Makes these the only files that have the names which `explore` gives.
    pub fn save(&self, replays: &[NamedReplay], picture: Option<&Image>) -> Result<()> {
        let write = |staged: &Path| {
            for replay in replays {
                let path = staged.join(&replay.name);
                fs::write(&path, replay.bytes).map_err(Error::io(&path))?;
            }
            match picture {
                Some(picture) => picture.save_png(staged.join(PICTURE_FILE)),
                None => Ok(()),
            }
        };
        write_folder(self.path, write, || {
            self.make_room_for_replays(replays)?;
            self.make_room_for_picture(picture.is_some())
        })
    }

    fn make_room_for_replays(&self, replays: &[NamedReplay]) -> Result<()> {
        for name in self.replay_names().map_err(Error::io(self.path))? {
            let path = self.path_of(&name);
            let is_input = self.input.is_some_and(|input| is_same_file(input, &path));
            let can_stay = match replays.iter().find(|new| new.name == name) {
                Some(new) => read_limited(&path, new.bytes.len()).is_ok_and(|old| old == new.bytes),
                None => is_input,
            };
            if can_stay {
                continue;
            }
            if is_given_by_explore(&name) {
                set_aside(&path)?;
            } else {
                let path = Printable(path.display());
                log::warn!("{path}: it is not from this search, and is left as it is");
            }
        }
        Ok(())
    }

    fn make_room_for_picture(&self, has_new_picture: bool) -> Result<()> {
        let path = self.path_of(PICTURE_FILE);
        if path.is_file() && fs::read(&path).is_ok_and(|png| is_heat_map(&png)) {
            fs::remove_file(&path).map_err(Error::io(&path))?;
        }
        if has_new_picture && path.symlink_metadata().is_ok() {
            set_aside(&path)?;
        }
        Ok(())
    }

    fn replay_names(&self) -> io::Result<Vec<String>> {
        let mut names = Vec::new();
        for entry in self.path.read_dir()? {
            let name = entry?.file_name();
            if Path::new(&name).extension() == Some(EXTENSION.as_ref()) {
                names.push(name.to_string_lossy().into_owned());
            }
        }
        names.sort();
        Ok(names)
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
