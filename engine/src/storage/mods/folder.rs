//! A mod's folder: the record of what the game has asked for, and the warnings that follow from it.

use super::judging::{Advice, Evidence, Requests, UnreadFile};
use super::walk::{embedded_files, files_on_disk};
use crate::notices::MAX_NOTICES;
use include_dir::Dir;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// With the one that counts the rest, the window can show all the warnings at once.
const MOST_FILES_NAMED: usize = MAX_NOTICES - 1;

/// More folders than this are no help in finding the right one.
const MOST_FOLDERS_NAMED: usize = 4;

#[derive(Debug)]
pub(in crate::storage) struct ModFolder {
    path: PathBuf,
    requests: Mutex<Requests>,
    has_been_judged: AtomicBool,
}

impl ModFolder {
    pub fn new(path: PathBuf) -> Self {
        Self {
            path,
            requests: Mutex::default(),
            has_been_judged: AtomicBool::new(false),
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    fn requests(&self) -> MutexGuard<'_, Requests> {
        self.requests.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn note_read(&self, path: &str) {
        let path = path.trim_start_matches("./");
        self.requests().read.insert(path.to_owned());
    }

    pub fn note_listed(&self, folder: &str) {
        self.requests().listed_folders.insert(folder.to_owned());
    }

    pub fn warn_if_unused(&self) {
        let requests = self.requests().clone();
        if requests.read.is_empty() && requests.listed_folders.is_empty() {
            let folder = self.path.display();
            log::warn!("--assets {folder} had no effect, since this command read no asset");
        }
    }

    /// The game's own files are those in `own_folders` and in `embedded`.
    pub fn warn_of_unread_files(
        &self,
        own_folders: &[PathBuf],
        embedded: Option<&Dir>,
        has_loaded: bool,
    ) {
        if self.has_been_judged.swap(true, Ordering::Relaxed) {
            return;
        }
        let mut own_files = embedded.map(embedded_files).unwrap_or_default();
        for folder in own_folders {
            own_files.extend(files_on_disk(folder));
        }
        let unread = self.unread_files(&own_files, has_loaded);

        for file in unread.iter().take(MOST_FILES_NAMED) {
            let name = self.path.join(&file.path);
            let advice = self.words_for(&file.advice);
            log::warn!("{}: nothing reads this file{advice}", name.display());
        }
        if unread.len() > MOST_FILES_NAMED {
            let more = unread.len() - MOST_FILES_NAMED;
            let folder = self.path.display();
            log::warn!("{folder}: nothing reads at least {more} more of its files");
        }
    }

    fn unread_files(&self, own_files: &BTreeSet<String>, has_loaded: bool) -> Vec<UnreadFile> {
        let whole_path = self.whole_path();
        let mod_name = whole_path.file_name().unwrap_or_default();
        let requests = self.requests().clone();
        let evidence = Evidence {
            mod_files: &files_on_disk(&self.path),
            mod_name: &mod_name.to_string_lossy(),
            own_files,
            requests: &requests,
            has_loaded,
        };
        let mut unread = evidence.unread_files();
        unread.retain(|file| !self.is_found_in_another_case(file));
        unread
    }

    /// Windows and macOS find `Stages/1.toml` when they are asked for `stages/1.toml`.
    fn is_found_in_another_case(&self, file: &UnreadFile) -> bool {
        match &file.advice {
            Advice::Rename(meant) => {
                meant.eq_ignore_ascii_case(&file.path) && self.path.join(meant).exists()
            }
            _ => false,
        }
    }

    /// Unlike a path such as `.`, it has a name and a parent.
    fn whole_path(&self) -> PathBuf {
        std::path::absolute(&self.path).unwrap_or_default()
    }

    fn words_for(&self, advice: &Advice) -> String {
        match advice {
            Advice::GiveInnerFolder(inner) => {
                format!("; try --assets {}", self.path.join(inner).display())
            }
            Advice::GiveOuterFolder => {
                let mut outer = self.whole_path();
                outer.pop();
                format!("; try --assets {}", outer.display())
            }
            Advice::Rename(meant) => format!("; should it be called {meant}?"),
            Advice::MoveTo(folders) if folders.len() <= MOST_FOLDERS_NAMED => {
                format!("; should it be in {}/?", folders.join("/ or "))
            }
            Advice::MoveTo(_) | Advice::None => String::new(),
        }
    }
}
