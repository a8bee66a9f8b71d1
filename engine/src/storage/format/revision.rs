//! Puts a new value into the text of an existing file, and checks that it reads as that value.

use super::document::{Document, to_text, top_table, with_marks};
use super::editor::edit;
use super::item::{Item, Style};
use super::remarks::{WrongValue, read_with_remarks};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::collections::BTreeSet;
use tierce_core::internal::Fingerprint;

/// A file of the current version, and the value that it is read as.
pub(crate) struct Original<'a, T> {
    pub text: &'a str,
    pub value: &'a T,
    pub version: u32,
    pub wrong_value: WrongValue,
}

/// What a text is read as.
struct Meaning {
    value: Fingerprint,
    used_keys: BTreeSet<String>,
}

impl Meaning {
    /// A key that the type reads and never writes does not show in a fingerprint. It must go all the
    /// same, or a game that migrates it would do so at every start.
    fn is_as_good_as(&self, fresh: &Self) -> bool {
        self.value == fresh.value && self.used_keys.is_subset(&fresh.used_keys)
    }
}

impl<T: Default + Serialize + DeserializeOwned> Original<'_, T> {
    /// The text with the new value in it. `fresh_text` is what a new file of that value would hold.
    /// `None` if the text cannot be changed so that it reads as that file would.
    pub fn revised(&self, new: &T, fresh_text: &str) -> Option<String> {
        if self.has_nothing_to_keep() {
            return Some(fresh_text.into());
        }
        let wanted = self.read_back(fresh_text)?;
        for style in Style::ALL {
            if let Some(text) = self.edited(new, style)
                && let Some(found) = self.read_back(&text)
                && found.is_as_good_as(&wanted)
            {
                return Some(text);
            }
        }
        None
    }

    fn has_nothing_to_keep(&self) -> bool {
        let is_as_written = to_text(self.value, self.version).is_ok_and(|text| text == self.text);
        is_as_written || self.text.trim().is_empty()
    }

    fn edited(&self, new: &T, style: Style) -> Option<String> {
        let old = top_table(Item::of(self.value, style).ok()?, style).ok()?;
        let new = top_table(Item::of(new, style).ok()?, style).ok()?;
        let text = edit(self.text, &old, &new)?;
        if style == Style::Unmarked || Document::parse(self.text).ok()?.has_marks {
            return Some(text);
        }
        Some(with_marks(&text))
    }

    fn read_back(&self, text: &str) -> Option<Meaning> {
        let document = Document::parse(text).ok()?;
        if document.version().ok()? != self.version {
            return None;
        }
        let reading = read_with_remarks::<T>(document, self.wrong_value).ok()?;
        Some(Meaning {
            value: Fingerprint::of(&reading.value).ok()?,
            used_keys: reading.used_keys,
        })
    }
}
