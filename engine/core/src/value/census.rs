//! Finds NaNs in a value and counts its items: quickly whether and how many, and slowly where.

use super::path::{FieldPath, PathTracker};
use super::walk::{Descend, Group, Scalar, Sink, Step, walk, walk_outermost};
use serde::Serialize;

/// What a quick look at a value shows. It compiles to little more than a test of each float.
#[derive(Default)]
pub(crate) struct Census {
    pub has_nan: bool,
    /// The items of all its lists and maps, and the bytes of its text.
    pub items: usize,
    /// Whether `skip_serializing_if` left out a field.
    pub skips_fields: bool,
}

impl Census {
    #[inline]
    pub fn of(value: &impl Serialize) -> Self {
        let mut census = Self::default();
        // Hashing reports a value that cannot be walked.
        let _ = walk_outermost(value, &mut census);
        census
    }
}

impl Descend for Census {
    #[inline(always)]
    fn descend<T: Serialize + ?Sized>(&mut self, value: &T) -> Step {
        walk_outermost(value, self)
    }
}

impl Sink for Census {
    #[inline(always)]
    fn readable(&self) -> bool {
        false
    }

    #[inline(always)]
    fn scalar(&mut self, scalar: Scalar<'_>) {
        self.has_nan |= is_nan(scalar);
        if let Scalar::Text(text) = scalar {
            self.items += text.len();
        }
    }

    #[inline(always)]
    fn open(&mut self, group: Group) {
        self.items += announced_length(group);
    }

    #[inline(always)]
    fn field(&mut self, _name: &'static str) {}

    #[inline(always)]
    fn close(&mut self) {}

    #[inline(always)]
    fn skipped_field(&mut self, _name: &'static str) {
        self.skips_fields = true;
    }

    #[inline(always)]
    fn late_length(&mut self, length: usize) {
        self.items += length;
    }
}

#[inline(always)]
fn is_nan(scalar: Scalar<'_>) -> bool {
    match scalar {
        Scalar::F32(number) => number.is_nan(),
        Scalar::F64(number) => number.is_nan(),
        _ => false,
    }
}

#[inline(always)]
fn announced_length(group: Group) -> usize {
    match group {
        Group::List(Some(length)) | Group::Map(Some(length)) => length,
        _ => 0,
    }
}

/// The fields that hold a NaN, in order. Of those that differ only in indices, it gives the first.
pub(crate) fn nan_fields(value: &impl Serialize) -> Vec<FieldPath> {
    let mut finder = Finder::default();
    let _ = walk(value, &mut finder);
    finder.nan_fields
}

/// The path, without indices, of the lists, maps or texts that have gained most items between them.
pub(crate) fn most_grown_field<T: Serialize>(before: &T, after: &T) -> String {
    let before = lengths(before);
    let mut most_grown = String::new();
    let mut greatest_gain = 0;
    for (path, items) in lengths(after) {
        let earlier = before.iter().find(|(earlier, _)| *earlier == path);
        let gain = items.saturating_sub(earlier.map_or(0, |&(_, items)| items));
        if gain >= greatest_gain {
            greatest_gain = gain;
            most_grown = path;
        }
    }
    most_grown
}

fn lengths(value: &impl Serialize) -> Vec<(String, usize)> {
    let mut finder = Finder {
        lengths: Some(Vec::new()),
        ..Finder::default()
    };
    let _ = walk(value, &mut finder);
    finder.lengths.unwrap_or_default()
}

#[derive(Default)]
struct Finder {
    tracker: PathTracker,
    nan_fields: Vec<FieldPath>,
    /// If it is asked for them, the items under each path without indices.
    lengths: Option<Vec<(String, usize)>>,
}

impl Finder {
    fn note_length(&mut self, items: usize) {
        if let Some(lengths) = &mut self.lengths
            && items > 0
        {
            let path = self.tracker.path().general;
            match lengths.iter_mut().find(|(known, _)| *known == path) {
                Some((_, total)) => *total += items,
                None => lengths.push((path, items)),
            }
        }
    }

    fn note_nan(&mut self) {
        let path = self.tracker.path();
        let is_known = |known: &FieldPath| known.general == path.general;
        if !self.nan_fields.iter().any(is_known) {
            self.nan_fields.push(path);
        }
    }
}

impl Sink for Finder {
    fn readable(&self) -> bool {
        false
    }

    fn scalar(&mut self, scalar: Scalar<'_>) {
        if is_nan(scalar) {
            self.note_nan();
        }
        if let Scalar::Text(text) = scalar {
            self.note_length(text.len());
        }
        self.tracker.scalar(scalar);
    }

    fn open(&mut self, group: Group) {
        self.note_length(announced_length(group));
        self.tracker.open(group);
    }

    fn field(&mut self, name: &'static str) {
        self.tracker.field(name);
    }

    fn close(&mut self) {
        self.tracker.close();
    }
}
