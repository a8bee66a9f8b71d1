//! Lists the files in a folder that could be meant as assets.

use super::paths::{extension_of, join};
use include_dir::Dir;
use std::collections::{BTreeSet, VecDeque};
use std::path::Path;

/// A folder that was given by mistake may hold a whole disk.
const MOST_ENTRIES: usize = 10_000;

/// What people and their systems put beside assets, up to the first dot or hyphen of its name.
const PAPERS: [&str; 8] = [
    "__macosx",
    "changelog",
    "copying",
    "credits",
    "licence",
    "license",
    "notice",
    "readme",
];
const SYSTEM_FILES: [&str; 2] = ["desktop.ini", "thumbs.db"];
/// The extensions of notes, and of the copies that editors keep.
const OTHER_EXTENSIONS: [&str; 7] = ["bak", "md", "old", "orig", "swo", "swp", "tmp"];

/// Their paths within `root`. Shallow files come first, and the walk stops at [`MOST_ENTRIES`].
/// Links to folders are not followed.
pub(super) fn files_on_disk(root: &Path) -> BTreeSet<String> {
    let mut files = BTreeSet::new();
    let mut folders = VecDeque::from([String::new()]);
    let mut entries_left = MOST_ENTRIES;
    while entries_left > 0
        && let Some(folder) = folders.pop_front()
    {
        let Ok(entries) = root.join(&folder).read_dir() else {
            continue;
        };
        for entry in entries.take(entries_left).flatten() {
            entries_left -= 1;
            let name = entry.file_name().to_string_lossy().into_owned();
            if is_no_asset(&name) {
                continue;
            }
            match entry.file_type() {
                Ok(kind) if kind.is_dir() => folders.push_back(join(&folder, &name)),
                Ok(kind) if kind.is_symlink() && entry.path().is_dir() => {}
                _ => {
                    files.insert(join(&folder, &name));
                }
            }
        }
    }
    files
}

pub(super) fn embedded_files(folder: &Dir) -> BTreeSet<String> {
    let mut files = BTreeSet::new();
    for file in folder.files() {
        files.insert(file.path().to_string_lossy().replace('\\', "/"));
    }
    for inner in folder.dirs() {
        files.extend(embedded_files(inner));
    }
    files
}

fn is_no_asset(name: &str) -> bool {
    let name = name.to_lowercase();
    let first_word = name.split(['.', '-']).next().unwrap_or_default();
    name.starts_with(['.', '#'])
        || name.ends_with('~')
        || PAPERS.contains(&first_word)
        || SYSTEM_FILES.contains(&name.as_str())
        || OTHER_EXTENSIONS.contains(&extension_of(&name))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_walk_of_a_huge_folder_stops() {
        let folder = tempfile::tempdir().unwrap();
        for number in 0..=MOST_ENTRIES {
            std::fs::File::create(folder.path().join(number.to_string())).unwrap();
        }
        assert_eq!(files_on_disk(folder.path()).len(), MOST_ENTRIES);
    }
}
