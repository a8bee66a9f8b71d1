//! Files: a game's assets, the player's settings and saves, and watching a file for changes.

mod assets;
mod checkpoints;
#[cfg(not(web))]
mod commit;
mod cursors;
#[cfg(not(web))]
mod disk_writer;
#[cfg(not(web))]
mod folder_lock;
mod format;
#[cfg(test)]
mod hand_edit_tests;
mod limits;
mod memory;
#[cfg(not(web))]
mod mods;
#[cfg(web)]
mod page_writer;
mod paths;
mod pictures;
mod reloadable;
mod saved;
mod saved_file;
mod sounds;
mod sources;
mod store;
#[cfg(test)]
mod store_tests;
mod temporary;
mod toml_errors;
#[cfg(test)]
mod two_copies_tests;
mod type_words;
mod watched;
#[cfg(not(web))]
mod worker;

pub use assets::Assets;
pub(crate) use checkpoints::Checkpoints;
pub(crate) use limits::read_up_to;
pub(crate) use paths::{follow_links, unused_path};
pub use saved::Saved;
pub use store::Store;
pub(crate) use temporary::{TemporaryFile, TemporaryFolder};
pub(crate) use watched::FRAMES_BETWEEN_CHECKS;
#[cfg(any(feature = "bullets", not(web)))]
pub(crate) use watched::WatchedFile;
