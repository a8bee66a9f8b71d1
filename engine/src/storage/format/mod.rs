//! The text of a saved file: TOML, with a *mark* for each value that TOML itself lacks.
//!
//! `item` turns a value into TOML's shapes and `layout` prints those. `node` turns parsed TOML back
//! into serde's shapes and `reader` hands those to a type. `document` joins the two directions.
//!
//! The rest is for files that others change too. `remarks` reads past a person's mistakes, and
//! `merge` joins the changes of two copies of a game. `revision` saves into a person's text, by
//! having `editor` make a `patch` of it.

mod document;
mod editor;
mod item;
mod layout;
mod marks;
mod merge;
mod misfit;
mod node;
mod patch;
mod reader;
mod remarks;
mod revision;
#[cfg(test)]
mod tests;

pub(super) use document::{Document, to_text};
pub(super) use merge::{Change, Lists, Snapshot};
pub(super) use remarks::{Reading, WrongValue, read_with_remarks};
pub(super) use revision::Original;
