//! Where a run that is not being recorded goes if its simulation panics.

use crate::storage::Store;
use std::path::PathBuf;

/// Within the game's data folder.
const FOLDER: &str = "crashes";

/// There is none for a store that saves nothing.
pub(super) fn crash_folder_in(store: &Store) -> Option<PathBuf> {
    Some(store.data_folder()?.join(FOLDER))
}

/// For a run that has no store, such as the autopilot's. With no home it is the temporary folder.
#[cfg(not(web))]
pub(crate) fn crash_folder_of_game(id: &str) -> PathBuf {
    match directories::ProjectDirs::from("", "", id) {
        Some(project) => project.data_dir().join(FOLDER),
        None => std::env::temp_dir(),
    }
}
