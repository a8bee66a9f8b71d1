//! Keeps the latest runs for which nobody has named a file: those that a screen starts, and in a
//! page, where nobody can say `--record`, those of the plain screen.

use crate::storage::{Store, unused_path};
use tierce_core::internal::host::calendar_time;
use tierce_core::replay::{Destination, EXTENSION};

/// These two are within the store's data folder. No other file goes there.
const FOLDER: &str = "recent-runs";
/// Each save of a map starts a replay, and those must not push out the runs that were played.
const FOLDER_AFTER_EDITS: &str = "edited-runs";
/// Enough that a good run outlasts a few more tries, and little for a browser to store.
const MOST_KEPT: usize = 20;
/// The time in a name is padded to this many digits, so that names sort by age.
const DIGITS: usize = 14;

/// Where to record a run of this game that starts now. It makes room by removing the oldest.
pub(crate) fn record_recent_run(store: &Store, game_id: &str) -> Option<Destination> {
    record_in(FOLDER, store, game_id)
}

/// As [`record_recent_run`], for a run that goes on under a setup that was loaded again.
pub(super) fn record_edited_run(store: &Store, game_id: &str) -> Option<Destination> {
    record_in(FOLDER_AFTER_EDITS, store, game_id)
}

fn record_in(folder_name: &str, store: &Store, game_id: &str) -> Option<Destination> {
    let folder = store.data_folder()?.join(folder_name);
    for file in store.list(folder_name).iter().rev().skip(MOST_KEPT - 1) {
        if let Err(error) = store.remove(file) {
            log::warn!("{error}");
        }
    }
    let milliseconds = calendar_time().as_millis();
    let name = format!("{game_id}-{milliseconds:0DIGITS$}.{EXTENSION}");
    Some(Destination::create_later(unused_path(&folder.join(name))))
}
