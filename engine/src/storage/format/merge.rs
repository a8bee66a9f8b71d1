//! Joins the changes that two copies of a game have made to one saved value.
//!
//! *Base* is the value that this copy started from, *ours* is what it has made of that, and
//! *theirs* is what the file holds now. Where both have changed one thing, ours wins.

use super::document::{Document, file_text};
use super::item::{Entry, Item, Style, by_key};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// A value without its type, which can be kept and compared.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Snapshot(Item);

/// How a list of tables is merged if both copies have changed it.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Lists {
    /// Each table keeps its place, as a player's bindings do, and is merged with its counterpart.
    ByPlace,
    /// Tables may move, as scores do, so the list is one value.
    Whole,
}

/// What this copy has done to a value.
pub(crate) struct Change {
    pub base: Snapshot,
    pub ours: Snapshot,
    pub lists: Lists,
}

impl Snapshot {
    /// `None` if the value's own `Serialize` fails.
    pub fn of(value: &impl Serialize) -> Option<Self> {
        Item::of(value, Style::Explicit).ok().map(Self)
    }

    /// `None` if it does not fit the type.
    pub fn into_value<T: DeserializeOwned>(self) -> Option<T> {
        let text = file_text(self.0, 1, Style::Explicit).ok()?;
        Document::parse(&text).ok()?.value().ok()
    }
}

impl Change {
    /// Makes the same change to another value.
    pub fn applied_to(&self, theirs: &Snapshot) -> Snapshot {
        Snapshot(self.merge(&self.base.0, &self.ours.0, &theirs.0))
    }

    fn merge(&self, base: &Item, ours: &Item, theirs: &Item) -> Item {
        if ours == base {
            return theirs.clone();
        }
        if theirs == base {
            return ours.clone();
        }
        match (base, ours, theirs) {
            (Item::Table(base), Item::Table(ours), Item::Table(theirs)) => {
                Item::Table(self.merge_tables(base, ours, theirs))
            }
            (Item::List(base), Item::List(ours), Item::List(theirs))
                if self.keeps_places(base, ours) =>
            {
                Item::List(self.merge_by_place(base, ours, theirs))
            }
            _ => ours.clone(),
        }
    }

    fn merge_tables(&self, base: &[Entry], ours: &[Entry], theirs: &[Entry]) -> Vec<Entry> {
        let in_base = by_key(base);
        let in_ours = by_key(ours);
        let in_theirs = by_key(theirs);
        let mut merged = Vec::new();
        for entry in ours {
            let key = entry.key.as_str();
            let value = match (in_base.get(key), in_theirs.get(key)) {
                (Some(base), Some(theirs)) => self.merge(base, &entry.value, theirs),
                // They have removed it, and we have left it alone.
                (Some(&base), None) if *base == entry.value => continue,
                // Each has added it.
                (None, Some(theirs)) => self.merge(&Item::Table(Vec::new()), &entry.value, theirs),
                (_, None) => entry.value.clone(),
            };
            let key = key.to_owned();
            merged.push(Entry { key, value });
        }
        for entry in theirs {
            let key = entry.key.as_str();
            if !in_base.contains_key(key) && !in_ours.contains_key(key) {
                merged.push(entry.clone());
            }
        }
        merged
    }

    fn keeps_places(&self, base: &[Item], ours: &[Item]) -> bool {
        let has_only_tables = ours.iter().all(|item| matches!(item, Item::Table(_)));
        self.lists == Lists::ByPlace && has_only_tables && base.len() == ours.len()
    }

    fn merge_by_place(&self, base: &[Item], ours: &[Item], theirs: &[Item]) -> Vec<Item> {
        let mut merged = Vec::new();
        for (index, (base, ours)) in base.iter().zip(ours).enumerate() {
            match theirs.get(index) {
                Some(theirs) => merged.push(self.merge(base, ours, theirs)),
                None => merged.push(ours.clone()),
            }
        }
        merged.extend(theirs.iter().skip(ours.len()).cloned());
        merged
    }
}
