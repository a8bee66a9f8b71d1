//! Finds the fields of a value that may lose something when it is saved, and the one that refuses
//! to be written.
//!
//! Serde shows nothing of what a type leaves out, but Rust tells each type's name and size. A type
//! that is larger than all that it writes is hiding something. That is no proof of a fault, since a
//! cache is harmless, so it only serves to explain a fault that has been seen.

use super::path::{FieldPath, PathTracker};
use super::walk::{Descend, Group, Scalar, Sink, Step, walk_outermost};
use serde::Serialize;
use std::any::type_name_of_val;
use std::fmt;

/// How the names of types start that are known to save all that matters: Rust's and the engine's.
const SOUND_TYPES: [&str; 8] = [
    "core::",
    "alloc::",
    "std::",
    "[",
    "(",
    "&",
    "tierce::",
    "tierce_core::sim::",
];
/// The type in which serde's derive wraps a field with `with` or `serialize_with`.
const CUSTOM_WRAPPER: &str = "__SerializeWith";

/// A field that holds more than serde writes of it. It prints as a sentence with a remedy.
pub(crate) struct Suspect {
    pub path: FieldPath,
    type_name: &'static str,
    sign: Sign,
}

#[derive(Clone, Copy, PartialEq)]
enum Sign {
    /// A struct that is larger than the fields that it writes.
    SkippedField,
    /// A collection with more to it than its items.
    Bookkeeping,
    /// A field that is written by a function, which hides its type.
    CustomFunction,
}

impl fmt::Display for Suspect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let path = &self.path.general;
        let type_name = without_modules(self.type_name);
        match self.sign {
            Sign::SkippedField => write!(
                f,
                "{path} (`{type_name}`) has a field that serde skips: save it too, or work it out \
                 afresh in each tick; if it is a world of entities, use `Entities` in its place"
            ),
            Sign::Bookkeeping => write!(
                f,
                "{path} (`{type_name}`) holds more than the items that it saves, such as the order \
                 in which it reuses free slots: use `Entities`, `Vec` or `BTreeMap` in its place"
            ),
            Sign::CustomFunction => write!(
                f,
                "{path} is saved by a function of its own, which may leave something out, such as \
                 the order of free slots: save that too, or use `Entities`, `Vec` or `BTreeMap`"
            ),
        }
    }
}

/// The value's suspects, outer ones first. Of those that differ only in indices, it gives the first.
pub(crate) fn suspects_in(value: &impl Serialize) -> Vec<Suspect> {
    let mut search = Search::default();
    // Hashing reports a value that cannot be walked.
    let _ = search.descend(value);
    search.suspects
}

/// The innermost field whose `Serialize` fails, as its path and its type.
pub(super) fn refusing_field(value: &impl Serialize) -> Option<String> {
    let mut search = Search::default();
    let _ = search.descend(value);
    search.refusing_field
}

/// Turns `a::b::Map<a::Key, u8>` into `Map<Key, u8>`.
fn without_modules(type_name: &str) -> String {
    let is_in_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let mut short = String::new();
    for piece in type_name.split("::") {
        short.truncate(short.trim_end_matches(is_in_word).len());
        short.push_str(piece);
    }
    short
}

#[derive(Default)]
struct Search {
    tracker: PathTracker,
    /// The values that are being walked, outermost first.
    open: Vec<OpenValue>,
    suspects: Vec<Suspect>,
    refusing_field: Option<String>,
}

/// What is known of a value's type, and of what it has written so far.
struct OpenValue {
    type_name: &'static str,
    size: usize,
    alignment: usize,
    /// The first group that it opened.
    form: Option<Group>,
    children: usize,
    /// The size of the fields that it has written, or `None` if that says nothing of its own.
    written_size: Option<usize>,
}

impl OpenValue {
    fn of<T: ?Sized>(value: &T) -> Self {
        Self {
            type_name: type_name_of_val(value),
            size: size_of_val(value),
            alignment: align_of_val(value),
            form: None,
            children: 0,
            written_size: Some(0),
        }
    }

    fn count(&mut self, child: &Self) {
        let is_key = matches!(self.form, Some(Group::Map(_))) && self.children.is_multiple_of(2);
        self.children += 1;
        if is_key {
            return;
        }
        // Such a child is not a field, but stands for one or is an enum's tag.
        if child.is_custom() || child.type_name.starts_with('&') || child.type_name == "str" {
            self.written_size = None;
        }
        if let Some(size) = &mut self.written_size {
            *size += child.size;
        }
    }

    fn is_custom(&self) -> bool {
        self.type_name.contains(CUSTOM_WRAPPER)
    }

    fn sign(&self) -> Option<Sign> {
        if self.is_custom() {
            return Some(Sign::CustomFunction);
        }
        let name = self.type_name;
        if SOUND_TYPES.iter().any(|start| name.starts_with(start)) {
            return None;
        }
        match self.form? {
            // A map of unknown length is a struct with a flattened field.
            Group::Struct | Group::Tuple | Group::Map(None) => {
                let padded_size = self.written_size?.next_multiple_of(self.alignment);
                (self.size > padded_size).then_some(Sign::SkippedField)
            }
            Group::List(_) | Group::Map(_) => {
                (self.size > size_of::<Vec<()>>()).then_some(Sign::Bookkeeping)
            }
            Group::Variant(..) => None,
        }
    }

    fn describe(&self, path: &FieldPath) -> String {
        if self.is_custom() {
            return path.exact.clone();
        }
        format!("{} (`{}`)", path.exact, without_modules(self.type_name))
    }
}

impl Search {
    /// Returns the value's path.
    fn start_value(&mut self, value: OpenValue) -> FieldPath {
        if let Some(parent) = self.open.last_mut() {
            parent.count(&value);
        }
        self.open.push(value);
        self.tracker.path()
    }

    /// Judges the value that has just been walked. The suspects from `first_inside` on are in it.
    fn finish_value(&mut self, path: FieldPath, first_inside: usize, has_failed: bool) {
        let Some(value) = self.open.pop() else {
            return;
        };
        if has_failed && self.refusing_field.is_none() {
            self.refusing_field = Some(value.describe(&path));
        }
        let Some(sign) = value.sign() else {
            return;
        };
        if sign != Sign::SkippedField {
            // What is inside is that type's own business, and would only distract.
            self.suspects.truncate(first_inside);
        }
        let is_known = |known: &Suspect| known.path.general == path.general;
        if !self.suspects.iter().any(is_known) {
            let suspect = Suspect {
                path,
                type_name: value.type_name,
                sign,
            };
            self.suspects.insert(first_inside, suspect);
        }
    }
}

impl Descend for Search {
    fn descend<T: Serialize + ?Sized>(&mut self, value: &T) -> Step {
        let path = self.start_value(OpenValue::of(value));
        let first_inside = self.suspects.len();
        let result = walk_outermost(value, self);
        self.finish_value(path, first_inside, result.is_err());
        result
    }

    fn unwrap_to<T: ?Sized>(&mut self, inner: &T) {
        if let Some(value) = self.open.last_mut()
            && !value.is_custom()
        {
            *value = OpenValue::of(inner);
        }
    }
}

impl Sink for Search {
    fn readable(&self) -> bool {
        false
    }

    fn scalar(&mut self, scalar: Scalar<'_>) {
        self.tracker.scalar(scalar);
    }

    fn open(&mut self, group: Group) {
        if let Some(value) = self.open.last_mut() {
            value.form.get_or_insert(group);
        }
        self.tracker.open(group);
    }

    fn field(&mut self, name: &'static str) {
        self.tracker.field(name);
    }

    fn close(&mut self) {
        self.tracker.close();
    }

    fn skipped_field(&mut self, _name: &'static str) {
        if let Some(value) = self.open.last_mut() {
            value.written_size = None;
        }
    }
}
