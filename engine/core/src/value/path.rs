//! Follows a walk, and says where in the value it is.

use super::walk::{Group, Scalar};
use std::fmt::Write;

/// What the value itself is called.
const TOP: &str = "the state";

/// Where a field is in a value.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct FieldPath {
    /// Such as `enemies[3].speed`.
    pub exact: String,
    /// The same without indices and keys, such as `enemies[].speed`.
    pub general: String,
}

/// Tell it of each step of a walk. Asked before a value, it gives that value's path.
#[derive(Default)]
pub(super) struct PathTracker {
    open: Vec<OpenGroup>,
}

struct OpenGroup {
    group: Group,
    /// How many values, keys included, it has had.
    children: usize,
    /// The present field of a struct, or the latest key of a map if that was plain.
    name: String,
}

impl PathTracker {
    pub fn scalar(&mut self, scalar: Scalar<'_>) {
        if matches!(scalar, Scalar::Some) {
            return;
        }
        if let Some(parent) = self.open.last_mut()
            && parent.expects_key()
        {
            parent.name = key_text(scalar);
        }
        self.count_child();
    }

    pub fn open(&mut self, group: Group) {
        if let Some(parent) = self.open.last_mut()
            && parent.expects_key()
        {
            parent.name.clear();
        }
        self.open.push(OpenGroup {
            group,
            children: 0,
            name: String::new(),
        });
    }

    pub fn field(&mut self, name: &'static str) {
        if let Some(parent) = self.open.last_mut() {
            name.clone_into(&mut parent.name);
        }
    }

    pub fn close(&mut self) {
        self.open.pop();
        self.count_child();
    }

    fn count_child(&mut self) {
        if let Some(parent) = self.open.last_mut() {
            parent.children += 1;
        }
    }

    pub fn path(&self) -> FieldPath {
        let mut path = FieldPath::default();
        for open in &self.open {
            match open.group {
                // A map of unknown length is a struct with a flattened field.
                Group::Struct | Group::Map(None) => path.push_name(&open.name),
                Group::Variant(_, name) => path.push_name(name),
                Group::List(_) | Group::Tuple => path.push_index(open.children),
                Group::Map(_) if open.name.is_empty() => path.push_index(open.children / 2),
                Group::Map(_) => path.push_index(&open.name),
            }
        }
        path.or_top()
    }
}

impl OpenGroup {
    fn expects_key(&self) -> bool {
        matches!(self.group, Group::Map(_)) && self.children.is_multiple_of(2)
    }
}

impl FieldPath {
    /// Names the value itself, if there has been no step.
    pub(super) fn or_top(mut self) -> Self {
        if self.exact.is_empty() {
            self.push_name(TOP);
        }
        self
    }

    pub(super) fn push_name(&mut self, name: &str) {
        for text in [&mut self.exact, &mut self.general] {
            if !text.is_empty() {
                text.push('.');
            }
            text.push_str(name);
        }
    }

    pub(super) fn push_index(&mut self, index: impl std::fmt::Display) {
        let _ = write!(self.exact, "[{index}]");
        self.general.push_str("[]");
    }
}

fn key_text(key: Scalar<'_>) -> String {
    match key {
        Scalar::Signed(number, _) => number.to_string(),
        Scalar::Unsigned(number, _) => number.to_string(),
        Scalar::Text(text) | Scalar::Variant(_, text) => text.into(),
        _ => String::new(),
    }
}
