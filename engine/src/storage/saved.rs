//! What can be saved.

use serde::{Serialize, de::DeserializeOwned};
use tierce_core::{Error, Result};

/// A value that a [`Store`](super::Store) keeps in a file. With `#[serde(default)]`, fields can be
/// added without a new version.
pub trait Saved: Default + Serialize + DeserializeOwned {
    /// The file's name, without `.toml`.
    const NAME: &'static str;

    /// Raise it when old files no longer fit, and read those in [`upgrade`](Self::upgrade).
    const VERSION: u32 = 1;

    /// Whether it belongs with the user's settings rather than their data. In settings, a wrong
    /// value costs only itself. In data, it has the whole file set aside.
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
