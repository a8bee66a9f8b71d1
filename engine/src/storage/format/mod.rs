//! The text of a saved file: TOML, with a *mark* for each value that TOML itself lacks.
//!
//! `item` turns a value into TOML's shapes and `layout` prints those. `node` turns parsed TOML back
//! into serde's shapes and `reader` hands those to a type. `document` joins the two directions.

mod document;
mod item;
mod layout;
mod marks;
mod node;
mod reader;
#[cfg(test)]
mod tests;

pub(super) use document::{Document, to_text};
