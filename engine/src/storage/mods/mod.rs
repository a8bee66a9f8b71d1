//! A *mod* is the folder that `--assets` puts in front of a game's own files. This module warns of
//! the files in it that nothing reads.
//!
//! What a game will read later cannot be known, so a file is judged by the game's own files and by
//! what the game has asked for so far. `folder` keeps that record and words the warnings, `judging`
//! decides which files get one, `near_names` finds what a file should be called, and `walk` lists them.

mod folder;
mod judging;
mod near_names;
mod paths;
mod walk;

pub(super) use folder::ModFolder;
