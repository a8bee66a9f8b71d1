//! What the engine does with any value that serde can write, be it a state or a setup.
//!
//! | job | file |
//! | --- | --- |
//! | visit every part of a value | `walk` |
//! | hash it, part by part | `hash`, `xxh3` |
//! | do that faster | `pack`, `memo` |
//! | dump it, and compare two dumps | `tree`, `difference` |
//! | store it with the names of its fields | `tokens` |
//! | read that back into a type that may have changed | `read`, `source`, `mismatch` |
//! | read what postcard stored without names | `positional` |
//! | tell whether a copy is exact | `fingerprint` |
//! | list its fields, and say which came or went | `fields`, `probe` |
//! | list the variants of its enums | `enums` |
//! | find a NaN in it, and count its items | `census`, `path` |
//! | say which field loses something in saving, or cannot be written | `suspects` |
//! | list its fields' values, for a search | `looker`, `leaf` |
//! | put a part of one value into another, or alter one | `graft`, `nudge` |

mod census;
mod difference;
#[cfg(not(target_family = "wasm"))]
mod enums;
mod fields;
mod fingerprint;
#[cfg(not(target_family = "wasm"))]
mod graft;
mod hash;
#[cfg(not(target_family = "wasm"))]
mod leaf;
#[cfg(not(target_family = "wasm"))]
mod looker;
mod memo;
mod mismatch;
#[cfg(not(target_family = "wasm"))]
mod nudge;
mod pack;
mod path;
mod positional;
mod probe;
mod read;
mod source;
mod suspects;
#[cfg(test)]
mod tests;
mod tokens;
mod tree;
mod tree_reader;
mod walk;
mod xxh3;

pub(crate) use census::{Census, most_grown_field, nan_fields};
pub use difference::Difference;
#[cfg(not(target_family = "wasm"))]
pub(crate) use enums::Enums;
pub use fields::FieldChanges;
pub(crate) use fields::FieldNames;
pub use fingerprint::Fingerprint;
#[cfg(not(target_family = "wasm"))]
pub(crate) use graft::Grafts;
pub(crate) use hash::{MAX_PARTS, StateHasher, unhashable};
#[cfg(not(target_family = "wasm"))]
pub(crate) use leaf::{Leaf, LeafKind, mix};
#[cfg(not(target_family = "wasm"))]
pub(crate) use looker::Looker;
pub use memo::{BlockMemo, HashMemo};
pub(crate) use mismatch::Mismatch;
#[cfg(not(target_family = "wasm"))]
pub(crate) use nudge::nudge_integers;
pub(crate) use path::FieldPath;
pub(crate) use positional::from_postcard;
pub(crate) use read::from_tokens;
pub(crate) use suspects::suspects_in;
pub(crate) use tokens::{check_tokens, to_tokens};
pub use tree::Tree;
pub use walk::{Group, Scalar, Sink, walk};
