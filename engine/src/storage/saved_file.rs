//! What one saved file holds, whatever its version, and the text that it gets for a new value.

use super::format::{
    Change, Document, Lists, Original, Reading, Snapshot, WrongValue, read_with_remarks, to_text,
};
use super::saved::Saved;
use std::collections::BTreeSet;
use tierce_core::{Error, ErrorKind, Result};

/// A file that has been read.
pub(super) struct SavedFile<T> {
    pub text: String,
    pub value: T,
    /// One for each wrong value or unknown key that was passed over.
    pub remarks: Vec<Error>,
    is_older_version: bool,
}

/// The text that a save puts in place of a file's.
pub(super) struct Revision {
    pub text: String,
    /// Whether it may lack something that a person wrote and the store did not understand.
    pub loses_text: bool,
}

impl<T: Saved> SavedFile<T> {
    pub fn parse(text: String) -> Result<Self> {
        let document = Document::parse(&text)?;
        let version = document.version()?;
        if version > T::VERSION {
            let cause = "it is from a newer version of the game, and is left as it is";
            return Err(Error::new(ErrorKind::Unsupported, cause));
        }
        let is_older_version = version < T::VERSION;
        let reading = if is_older_version {
            Reading {
                value: T::upgrade(version, &text)?,
                remarks: Vec::new(),
                used_keys: BTreeSet::new(),
            }
        } else {
            read_with_remarks(document, wrong_value::<T>())?
        };
        Ok(Self {
            text,
            value: reading.value,
            remarks: reading.remarks,
            is_older_version,
        })
    }

    /// Its value once more, since a saved type need not be `Clone`.
    pub fn copy_of_value(&self) -> Result<T> {
        Ok(Self::parse(self.text.clone())?.value)
    }

    /// Its text with a new value in it, or the text of a new file if it cannot take that value.
    pub fn revision(&self, new: &T) -> Result<Revision> {
        let fresh_text = fresh_text(new)?;
        let Some(text) = self.revised_text(new, &fresh_text) else {
            return Ok(Revision {
                text: fresh_text,
                loses_text: self.text.contains('#') || !self.remarks.is_empty(),
            });
        };
        let loses_text = !self.remarks.is_empty()
            && Self::parse(text.clone())?.remarks.len() < self.remarks.len();
        Ok(Revision { text, loses_text })
    }

    fn revised_text(&self, new: &T, fresh_text: &str) -> Option<String> {
        if self.is_older_version {
            return None;
        }
        let original = Original {
            text: &self.text,
            value: &self.value,
            version: T::VERSION,
            wrong_value: wrong_value::<T>(),
        };
        original.revised(new, fresh_text)
    }
}

/// The text of a new file.
pub(super) fn fresh_text<T: Saved>(value: &T) -> Result<String> {
    to_text(value, T::VERSION)
        .map_err(|error| Error::invalid(format!("it cannot be saved: {}", error.cause())))
}

/// What has been done to `base` to make `ours` of it.
pub(super) fn change_from<T: Saved>(base: Option<Snapshot>, ours: &T) -> Option<Change> {
    let lists = if T::IS_SETTINGS {
        Lists::ByPlace
    } else {
        Lists::Whole
    };
    Some(Change {
        base: base?,
        ours: Snapshot::of(ours)?,
        lists,
    })
}

/// `theirs`, with the change from `base` to `ours`. `None` if `ours` is to be saved as it is:
/// nobody else has changed anything, or the two changes do not fit the type together.
pub(super) fn merged<T: Saved>(base: Option<Snapshot>, ours: &T, theirs: &T) -> Option<T> {
    let change = change_from(base, ours)?;
    let theirs = Snapshot::of(theirs)?;
    if theirs == change.base {
        return None;
    }
    change.applied_to(&theirs).into_value()
}

/// A setting is soon chosen again. Progress that was read in part would be saved over the rest.
fn wrong_value<T: Saved>() -> WrongValue {
    if T::IS_SETTINGS {
        WrongValue::CostsItself
    } else {
        WrongValue::CostsTheFile
    }
}
