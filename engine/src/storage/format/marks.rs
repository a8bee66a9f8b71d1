//! The words with a meaning of their own in a saved file. They can never change.

/// The key at the top of every file. It is not part of the value.
pub(super) const VERSION: &str = "version";

/// A file has marks only if this is its first key. Any other is plain TOML, in which a `$` is just
/// a character. No value can be taken for this key, since the version is written before the value.
pub(super) const HAS_MARKS: &str = "$marks";

/// Every other mark starts with this. Before a TOML value, it makes a key of that value.
pub(super) const PREFIX: char = '$';

/// The string that stands for `None`.
pub(super) const NONE: &str = "$none";

/// The string that stands for `()` or a unit struct.
pub(super) const UNIT: &str = "$unit";

/// The only key of a table that stands for a `Some` around `None`, `()` or another such table.
pub(super) const SOME: &str = "$some";

/// The only key of a table that stands for a string which would be taken for a mark.
pub(super) const TEXT: &str = "$text";

/// The key of the whole value, if that cannot be the file's top-level table.
pub(super) const VALUE: &str = "$value";

/// The only field of the struct as which the crate `toml` shows its dates to serde.
pub(super) const DATE: &str = "$__toml_private_datetime";
