//! Decides which of a mod's files nothing reads, and what to advise for each.

use super::near_names::KnownNames;
use super::paths::{extension_of, folder_of, join, name_of};
use std::collections::BTreeSet;

/// Each file may be compared with all of the game's own, so this bounds the time that judging
/// takes. A game with a hundred files has two thousand of a mod's judged.
const MOST_COMPARISONS: usize = 200_000;

/// What a game has asked its assets for.
#[derive(Clone, Debug, Default)]
pub(super) struct Requests {
    /// These include files that turned out to be missing.
    pub read: BTreeSet<String>,
    pub listed_folders: BTreeSet<String>,
}

/// All that a mod's files are judged by.
pub(super) struct Evidence<'a> {
    pub mod_files: &'a BTreeSet<String>,
    /// The last name in the path of the mod's folder.
    pub mod_name: &'a str,
    pub own_files: &'a BTreeSet<String>,
    pub requests: &'a Requests,
    /// Whether the game finished loading. After an error, it may just not have come to a file.
    pub has_loaded: bool,
}

/// The surest advice is ordered first.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Advice {
    /// The mod is really this folder within the one that was given.
    GiveInnerFolder(String),
    /// The mod is really the folder above the one that was given.
    GiveOuterFolder,
    Rename(String),
    /// The game has files with its extension in these other folders.
    MoveTo(Vec<String>),
    None,
}

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct UnreadFile {
    pub advice: Advice,
    pub path: String,
}

impl Evidence<'_> {
    /// Those with the surest advice come first.
    pub fn unread_files(&self) -> Vec<UnreadFile> {
        // A game with no files of its own gives nothing to go by.
        if self.own_files.is_empty() {
            return Vec::new();
        }
        let known = KnownNames::new(self.own_files.union(&self.requests.read));
        let strangers = self.mod_files.iter().filter(|path| !known.contains(path));
        let mut unread = Vec::new();
        let most_judged = MOST_COMPARISONS / self.own_files.len();
        for path in strangers.take(most_judged) {
            if let Some(advice) = self.judge(path, &known) {
                let path = path.clone();
                unread.push(UnreadFile { advice, path });
            }
        }
        unread.sort();
        unread
    }

    /// It is `None` for a file that the game may yet read.
    fn judge(&self, path: &str, known: &KnownNames) -> Option<Advice> {
        let is_listed = self.requests.listed_folders.contains(folder_of(path));
        if is_listed && known.fits(path) {
            return None;
        }
        if !path.contains('/') && known.fits(&join(self.mod_name, path)) {
            return Some(Advice::GiveOuterFolder);
        }
        if let Some(folder) = inner_mod_folder(path, known) {
            return Some(Advice::GiveInnerFolder(folder.to_owned()));
        }
        if let Some(meant) = known.nearest(path)
            && !self.mod_files.contains(&meant)
        {
            return Some(Advice::Rename(meant));
        }
        if self.has_loaded && self.is_overdue(path) {
            return Some(place_for(path, known));
        }
        None
    }

    /// Whether the game has read most of its own files that are like this one, and so does not load
    /// them one at a time. If it has none like it, there is no reason to wait either.
    fn is_overdue(&self, path: &str) -> bool {
        let mut alike = Vec::from_iter(self.own_files);
        alike.retain(|own| extension_of(own) == extension_of(path));
        if alike.iter().any(|own| folder_of(own) == folder_of(path)) {
            alike.retain(|own| folder_of(own) == folder_of(path));
        }
        let read = alike
            .iter()
            .filter(|&&own| self.requests.read.contains(own));
        alike.is_empty() || read.count() * 2 > alike.len()
    }
}

/// The folders at the start of a path, if the game would know the rest without them.
fn inner_mod_folder<'a>(path: &'a str, known: &KnownNames) -> Option<&'a str> {
    if known.fits(path) {
        return None;
    }
    for (slash, _) in path.match_indices('/') {
        let rest = &path[slash + 1..];
        let has_folder = rest != name_of(path);
        if known.contains(rest) || (has_folder && known.fits(rest)) {
            return Some(&path[..slash]);
        }
    }
    None
}

fn place_for(path: &str, known: &KnownNames) -> Advice {
    let mut folders = known.folders_with(extension_of(path));
    folders.retain(|folder| !folder.is_empty());
    if folders.is_empty() || folders.contains(&folder_of(path)) {
        return Advice::None;
    }
    Advice::MoveTo(folders.into_iter().map(str::to_owned).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    const OWN_FILES: &str =
        "rules.toml levels/level1.tmx levels/level2.tmx art/hero.png art/cat.png";

    fn paths(words: &str) -> BTreeSet<String> {
        words.split_whitespace().map(str::to_owned).collect()
    }

    /// The files that get a warning, in a game that has read these and has listed `levels`.
    fn unread(mod_files: &str, read: &str, has_loaded: bool) -> Vec<String> {
        let evidence = Evidence {
            mod_files: &paths(mod_files),
            mod_name: "mod",
            own_files: &paths(OWN_FILES),
            requests: &Requests {
                read: paths(read),
                listed_folders: paths("levels"),
            },
            has_loaded,
        };
        let files = evidence.unread_files();
        files.into_iter().map(|file| file.path).collect()
    }

    #[test]
    fn files_that_a_game_may_load_later_get_no_warning() {
        let later = "levels/level2.tmx levels/level3.tmx levels/cave.tmx art/hero.png \
                     art/hero2.png art/bat.png art/cave/wall.png";
        assert_eq!(unread(later, "rules.toml levels/level1.tmx", true), [""; 0]);
    }

    #[test]
    fn a_misnamed_file_gets_a_warning_though_the_game_loads_its_kind_later() {
        assert_eq!(unread("art/hreo.png", "", true), ["art/hreo.png"]);
    }

    #[test]
    fn a_new_file_is_overdue_once_its_kind_has_been_read_unless_loading_failed() {
        let read = "art/hero.png art/cat.png";
        assert_eq!(unread("art/wall.png", read, true), ["art/wall.png"]);
        assert_eq!(unread("art/wall.png", read, false), [""; 0]);
    }
}
