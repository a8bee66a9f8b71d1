//! Keeps a saved number within its range, for `#[serde(deserialize_with)]`.

use serde::de::Error;
use serde::{Deserialize, Deserializer};
use std::fmt::Display;

/// Reads an unsigned number, and refuses one above `highest`.
pub(crate) fn read_up_to<'de, D, N>(deserializer: D, highest: N) -> Result<N, D::Error>
where
    D: Deserializer<'de>,
    N: Deserialize<'de> + PartialOrd + Display,
{
    match N::deserialize(deserializer) {
        Ok(number) if number <= highest => Ok(number),
        _ => Err(D::Error::custom(format!(
            "expected a whole number from 0 to {highest}"
        ))),
    }
}
