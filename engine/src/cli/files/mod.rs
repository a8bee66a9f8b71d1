//! Keeps a command from destroying a file.
//!
//! Each output is checked before its command starts. One that is made whole is then `staged`, so
//! that an old file outlives a failure.

mod kind;
mod output_check;
mod staged;

pub(super) use kind::Kind;
pub(super) use output_check::{Output, is_same_file};
pub(super) use staged::{StagedOutput, save_png, stop_if_interrupted, write_folder};
