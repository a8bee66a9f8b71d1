//! The error of a file that does not fit a type, in words that a player can act on.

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
        let expected = in_plain_words(&expected);
        Self::custom(format!("expected {expected}, and found {found}"))
    }
}

/// Says what one of serde's names for a type allows, since a player knows no Rust.
fn in_plain_words(type_name: &str) -> &str {
    match type_name {
        "u8" => "a whole number from 0 to 255",
        "u16" => "a whole number from 0 to 65535",
        "u32" => "a whole number from 0 to 4294967295",
        "u64" | "usize" => "a whole number from 0 up",
        "i8" => "a whole number from -128 to 127",
        "i16" => "a whole number from -32768 to 32767",
        "i32" => "a whole number from -2147483648 to 2147483647",
        "i64" | "isize" => "a whole number",
        "f32" | "f64" => "a number",
        "a boolean" => "true or false",
        "a string" => "text in quotes",
        "a sequence" => "a list in square brackets",
        other => other,
    }
}
