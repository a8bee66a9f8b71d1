//! The error of a file that does not fit a type, in words that a player can act on.

use crate::storage::type_words::in_plain_words;
use serde::de;
use std::fmt;

/// Why a file does not fit a type.
#[derive(Debug)]
pub(super) struct Misfit {
    pub cause: String,
    /// Where in the text the innermost value that does not fit starts.
    pub offset: Option<usize>,
    /// Where the key of the innermost entry that holds that value starts.
    pub key_offset: Option<usize>,
}

impl Misfit {
    pub fn at(offset: usize, cause: &str) -> Self {
        Self {
            cause: cause.into(),
            offset: Some(offset),
            key_offset: None,
        }
    }
}

impl fmt::Display for Misfit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.cause)
    }
}

impl std::error::Error for Misfit {}

impl de::Error for Misfit {
    fn custom<T: fmt::Display>(cause: T) -> Self {
        Self {
            cause: cause.to_string(),
            offset: None,
            key_offset: None,
        }
    }

    fn invalid_type(found: de::Unexpected, expected: &dyn de::Expected) -> Self {
        Self::invalid_value(found, expected)
    }

    fn invalid_value(found: de::Unexpected, expected: &dyn de::Expected) -> Self {
        let expected = expected.to_string();
        let expected = in_plain_words(&expected).unwrap_or(expected);
        Self::custom(format!("expected {expected}, and found {found}"))
    }
}
