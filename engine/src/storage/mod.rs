//! Files: a game's assets, the player's settings and saves, and watching a file for changes.

mod assets;
mod checkpoints;
#[cfg(not(web))]
mod commit;
mod cursors;
#[cfg(not(web))]
mod disk_writer;
#[cfg(web)]
mod page_writer;
mod paths;
mod pictures;
mod reloadable;
mod sounds;
mod sources;
mod store;
mod temporary;
mod watched;
#[cfg(not(web))]
mod worker;

pub use assets::Assets;
pub(crate) use checkpoints::Checkpoints;
pub(crate) use paths::unused_path;
pub use store::{Saved, Store};
pub(crate) use temporary::TemporaryFile;
pub(crate) use watched::FRAMES_BETWEEN_CHECKS;
#[cfg(any(feature = "bullets", not(web)))]
pub(crate) use watched::WatchedFile;
