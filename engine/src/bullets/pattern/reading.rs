//! Which parts of a pattern run, where it goes beyond BulletML's grammar.
//!
//! Replays hold their patterns as source, and must play as they were recorded. Tierce 0.1 left out
//! some things that libBulletML runs, so there are two readings, and a stored pattern says which it
//! needs. They differ only for patterns that the grammar forbids.

use super::document::{child, elements, name};
use roxmltree::Node;

/// Ends the stored source of a pattern that needs the full reading. XML allows it after the root.
pub(super) const FULL_READING_MARK: &str = "<?tierce reading=\"full\"?>";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reading {
    /// As in libBulletML.
    Full,
    /// As in Tierce 0.1: a `<repeat>` has one action, a `<fire>` has one bullet, and only the
    /// attribute `type` makes a pattern horizontal.
    Narrow,
}

impl Reading {
    /// The reading that a stored source needs.
    pub fn of_stored(source: &str) -> Self {
        if source.ends_with(FULL_READING_MARK) {
            Self::Full
        } else {
            Self::Narrow
        }
    }

    /// The actions that a `<repeat>` runs or the bullets that a `<fire>` fires, in order.
    ///
    /// libBulletML starts at the first that is written in place, or else at the first reference,
    /// and goes on to the end. So it skips references that come before one written in place.
    pub fn body<'a, 'i>(self, parent: Node<'a, 'i>) -> Vec<Node<'a, 'i>> {
        let Some([in_place, reference]) = body_names(parent) else {
            return Vec::new();
        };
        let Some(first) = child(parent, in_place).or_else(|| child(parent, reference)) else {
            return Vec::new();
        };
        if self == Self::Narrow {
            return vec![first];
        }
        elements(parent)
            .skip_while(|&node| node != first)
            .filter(|&node| name(node) == in_place || name(node) == reference)
            .collect()
    }

    /// Whether a pattern is for a game that scrolls sideways. libBulletML looks only at the values
    /// of the root's attributes, so a misspelt `type` works there.
    pub fn is_horizontal(self, root: Node) -> bool {
        match self {
            Self::Full => root.attributes().any(|any| any.value() == "horizontal"),
            Self::Narrow => root.attribute("type") == Some("horizontal"),
        }
    }
}

/// The names of the children that make up a `<repeat>`'s or a `<fire>`'s body: the one that is
/// written in place, and the reference.
pub(super) fn body_names(parent: Node) -> Option<[&'static str; 2]> {
    match name(parent) {
        "repeat" => Some(["action", "actionRef"]),
        "fire" => Some(["bullet", "bulletRef"]),
        _ => None,
    }
}

/// Whether the two readings make anything different of a document.
pub(super) fn readings_differ(root: Node) -> bool {
    if Reading::Full.is_horizontal(root) != Reading::Narrow.is_horizontal(root) {
        return true;
    }
    root.descendants()
        .any(|node| Reading::Full.body(node).len() > 1)
}
