//! Keeps a command from destroying a file.
//!
//! Every command's inputs and outputs are listed in `uses`, and checked before the command starts.
//! An output that is made whole is then `staged`, so that an old file outlives a failure.

mod kind;
mod output_check;
mod staged;
mod uses;

#[cfg(not(target_family = "wasm"))]
pub(super) use output_check::is_same_file;
pub(super) use staged::{StagedFile, save_png, stop_if_interrupted, write_folder};
pub(super) use uses::FileUses;
