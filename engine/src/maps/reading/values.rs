//! Colours and numbers as the editors write them, and the readers' errors.

use serde_json::Value;
use std::fmt::Display;
use tierce_core::{Error, ErrorKind, Result};

/// Up to this, every whole number is a float of its own.
const LARGEST_EXACT: f64 = (1u64 << 53) as f64;

/// Reads `#rrggbb` or `#aarrggbb`, whose `#` may be missing. An empty text is no colour.
pub fn parse_color(text: &str) -> Result<Option<[u8; 4]>> {
    let digits = text.trim().trim_start_matches('#');
    let number = u32::from_str_radix(digits, 16).map(u32::to_be_bytes);
    match (digits.len(), number) {
        (0, _) => Ok(None),
        (6, Ok([_, red, green, blue])) => Ok(Some([red, green, blue, u8::MAX])),
        (8, Ok([alpha, red, green, blue])) => Ok(Some([red, green, blue, alpha])),
        _ => Err(Error::invalid(format_args!("{text:?} is not a colour"))),
    }
}

/// A colour as a property holds it.
pub fn color_value(text: &str) -> Result<Value> {
    Ok(parse_color(text)?.map_or(Value::Null, Value::from))
}

/// Makes every whole number an integer, so that `3.0` reads as any type that `3` does.
pub fn tidy_numbers(value: &mut Value) {
    match value {
        Value::Array(items) => {
            for item in items {
                tidy_numbers(item);
            }
        }
        Value::Object(members) => {
            for member in members.values_mut() {
                tidy_numbers(member);
            }
        }
        Value::Number(number) if number.is_f64() => {
            let float = number.as_f64().unwrap_or_default();
            if float.fract() == 0.0 && float.abs() <= LARGEST_EXACT {
                *value = Value::from(float as i64);
            }
        }
        _ => {}
    }
}

/// An error of the kind [`ErrorKind::Unsupported`].
pub fn unsupported(cause: impl Display) -> Error {
    Error::new(ErrorKind::Unsupported, cause)
}

/// An error with what was being read in front of it. The result names no file of its own yet.
pub fn within(context: impl Display, error: Error) -> Error {
    Error::new(error.kind(), format_args!("{context}: {error}"))
}
