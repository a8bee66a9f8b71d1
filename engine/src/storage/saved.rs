//! What can be saved, and how a file of another version is read.

use super::format::Document;
use crate::text::decode;
use serde::{Serialize, de::DeserializeOwned};
use tierce_core::{Error, ErrorKind, Result};

/// A value that a [`Store`](super::Store) keeps in a file. With `#[serde(default)]`, fields can be
/// added without a new version.
pub trait Saved: Default + Serialize + DeserializeOwned {
    /// The file's name, without `.toml`.
    const NAME: &'static str;

    /// Raise it when old files no longer fit, and read those in [`upgrade`](Self::upgrade).
    const VERSION: u32 = 1;

    /// Whether it belongs with the user's settings rather than their data.
    const IS_SETTINGS: bool = false;

    /// Reads the text of a file with an older version. [`Store::parse`](super::Store::parse) reads
    /// it into the type that the game had then.
    ///
    /// # Errors
    /// If it cannot; the file is then set aside like any broken one.
    fn upgrade(version: u32, _text: &str) -> Result<Self> {
        let cause = format!("its version {version} cannot be read any more");
        Err(Error::invalid(cause))
    }
}

pub(super) fn from_bytes<T: Saved>(bytes: &[u8]) -> Result<T> {
    let text = decode(bytes)?;
    let document = Document::parse(&text)?;
    let version = document.version()?;
    if version > T::VERSION {
        let cause = "it is from a newer version of the game, and is left as it is";
        return Err(Error::new(ErrorKind::Unsupported, cause));
    }
    if version < T::VERSION {
        return T::upgrade(version, &text);
    }
    document.value()
}
