//! Finds what a file should have been called, from the names that a game knows.

use super::paths::{extension_of, folder_of, join, name_of, stem_of};
use std::collections::{BTreeMap, BTreeSet};

/// Shorter words that differ in a letter, such as `bat` and `cat`, are as a rule different words.
const SHORTEST_MISSPELT_WORD: usize = 4;

/// The names of files, by their folders.
pub(super) struct KnownNames<'a>(BTreeMap<&'a str, BTreeSet<&'a str>>);

impl<'a> KnownNames<'a> {
    pub fn new(paths: impl IntoIterator<Item = &'a String>) -> Self {
        let mut folders = BTreeMap::<_, BTreeSet<_>>::new();
        for path in paths {
            let names = folders.entry(folder_of(path)).or_default();
            names.insert(name_of(path));
        }
        Self(folders)
    }

    /// Whether it is in a known folder, beside a file with the same extension.
    pub fn fits(&self, path: &str) -> bool {
        let Some(names) = self.0.get(folder_of(path)) else {
            return false;
        };
        let extension = extension_of(path);
        names.iter().any(|name| extension_of(name) == extension)
    }

    pub fn contains(&self, path: &str) -> bool {
        let names = self.0.get(folder_of(path));
        names.is_some_and(|names| names.contains(name_of(path)))
    }

    /// The folders that hold a file with this extension.
    pub fn folders_with(&self, extension: &str) -> Vec<&'a str> {
        let mut folders = Vec::new();
        for (&folder, names) in &self.0 {
            if names.iter().any(|name| extension_of(name) == extension) {
                folders.push(folder);
            }
        }
        folders
    }

    /// Another path that was probably meant: a known one, or else one that [fits](Self::fits).
    pub fn nearest(&self, path: &str) -> Option<String> {
        let meant = match self.known_folder(folder_of(path)) {
            Some("") => self.meant_at_top(path)?,
            Some(folder) => self.meant_in(folder, name_of(path))?,
            None => return None,
        };
        if meant == path { None } else { Some(meant) }
    }

    fn known_folder(&self, folder: &str) -> Option<&'a str> {
        if folder.is_empty() {
            return Some("");
        }
        nearest_word(folder, self.0.keys().copied())
    }

    /// A file at the top may be a known one that lacks its folder.
    fn meant_at_top(&self, name: &str) -> Option<String> {
        for folder in self.0.keys() {
            if let Some(path) = self.meant_in(folder, name)
                && self.contains(&path)
            {
                return Some(path);
            }
        }
        self.meant_in("", name)
    }

    fn meant_in(&self, folder: &str, name: &str) -> Option<String> {
        let names = self.0.get(folder)?;
        let name = with_known_extension(name, names)?;
        let extension = extension_of(&name);
        let of_its_kind = names.iter().filter(|name| extension_of(name) == extension);
        let stems = of_its_kind.map(|name| stem_of(name));
        match nearest_word(stem_of(&name), stems) {
            Some(stem) if !extension.is_empty() => {
                Some(join(folder, &format!("{stem}.{extension}")))
            }
            _ => Some(join(folder, &name)),
        }
    }
}

/// Mends an extension that is misspelt, missing, or followed by another as in `1.toml.txt`.
fn with_known_extension(name: &str, neighbours: &BTreeSet<&str>) -> Option<String> {
    let extensions: BTreeSet<&str> = neighbours.iter().map(|name| extension_of(name)).collect();
    for shortened in [stem_of(name), name] {
        let written = extension_of(shortened);
        if !written.is_empty()
            && let Some(extension) = nearest_word(written, extensions.iter().copied())
        {
            return Some(format!("{}.{extension}", stem_of(shortened)));
        }
    }
    // The extension is missing or quite another, so only the rest of the name can tell.
    let mut namesakes = neighbours.iter();
    let namesake = namesakes.find(|known| stem_of(known) == stem_of(name))?;
    let is_plain_text = matches!(extension_of(name), "" | "txt");
    is_plain_text.then(|| (*namesake).to_owned())
}

/// The word itself, or else one that differs only in its case, or else one that is a slip away.
fn nearest_word<'a>(word: &str, known: impl Iterator<Item = &'a str> + Clone) -> Option<&'a str> {
    let lowercase = word.to_lowercase();
    let find = |test: &dyn Fn(&str) -> bool| known.clone().find(|known| test(known));
    find(&|known| known == word)
        .or_else(|| find(&|known| known.to_lowercase() == lowercase))
        .or_else(|| find(&|known| is_misspelling(&lowercase, &known.to_lowercase())))
}

/// Words whose digits differ are no misspellings of each other: `level4` follows `level3`.
fn is_misspelling(word: &str, known: &str) -> bool {
    let digits = |word: &str| word.replace(|letter: char| !letter.is_ascii_digit(), "");
    known.len() >= SHORTEST_MISSPELT_WORD
        && word.len().abs_diff(known.len()) <= 1
        && digits(word) == digits(known)
        && strsim::osa_distance(word, known) == 1
}
