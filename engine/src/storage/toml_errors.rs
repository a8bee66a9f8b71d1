//! Reads a TOML asset, with errors for whoever wrote the file: they give the line and the key, and
//! say what is allowed without naming a type of Rust's.

use super::type_words::in_plain_words;
use crate::text::{line_and_column, located};
use std::ops::Range;
use tierce_core::{Error, Result};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

/// A longer value is not repeated in an error, whose line and column point at it anyway.
const LONGEST_QUOTE_BYTES: usize = 40;

pub(super) fn parse_toml<T: serde::de::DeserializeOwned>(text: &str) -> Result<T> {
    toml::from_str(text).map_err(|error| match reworded(&error, text) {
        Some(reworded) => reworded,
        None => located(&error, text),
    })
}

/// Points an error at the value with this dotted key, or at as much of the way to it as there is.
pub(super) fn locate_key(text: &str, key: &str, error: Error) -> Error {
    let Some(document) = parse_with_spans(text) else {
        return error;
    };
    let mut value = &document;
    for step in key.split('.') {
        let inner = match value.get_ref() {
            DeValue::Array(items) => step.parse().ok().and_then(|index: usize| items.get(index)),
            other => other.get(step),
        };
        match inner {
            Some(inner) => value = inner,
            None => break,
        }
    }
    let (line, column) = line_and_column(text, value.span().start);
    error.at(line, column)
}

fn parse_with_spans(text: &str) -> Option<Spanned<DeValue<'_>>> {
    let table = DeTable::parse(text).ok()?;
    let span = table.span();
    Some(Spanned::new(span, DeValue::Table(table.into_inner())))
}

/// The error in plain words, if it is about a value that does not fit its field.
fn reworded(error: &toml::de::Error, text: &str) -> Option<Error> {
    let allowed = allowed_values(error.message())?;
    let span = error.span()?;
    let document = parse_with_spans(text)?;
    let subject = name_of_value(&document, &span, "the file")?;

    let mut cause = format!("{subject} must be {allowed}");
    let written = text.get(span.clone())?;
    let is_heading = written.starts_with('[') && error.message().starts_with("invalid type: map");
    if is_heading && error.message().ends_with("a sequence") {
        cause = format!("{subject} is a list, so write its heading as [{written}]");
    } else if written.len() <= LONGEST_QUOTE_BYTES && !written.contains('\n') {
        cause += &format!(", not {written}");
    }
    let (line, column) = line_and_column(text, span.start);
    Some(Error::invalid(cause).at(line, column))
}

/// What to call the value at `span`, if it is `value` or lies in it. `name` is what `value` is called.
fn name_of_value(value: &Spanned<DeValue>, span: &Range<usize>, name: &str) -> Option<String> {
    match value.get_ref() {
        DeValue::Table(table) => {
            for (key, inner) in table {
                let inner_name = format!("`{}`", key.get_ref());
                if let Some(found) = name_of_value(inner, span, &inner_name) {
                    return Some(found);
                }
            }
        }
        DeValue::Array(items) if value.span() != *span => {
            for (number, item) in (1..).zip(items.iter()) {
                let item_name = format!("item {number} of {name}");
                if let Some(found) = name_of_value(item, span, &item_name) {
                    return Some(found);
                }
            }
        }
        _ => {}
    }
    (value.span() == *span).then(|| name.to_owned())
}

/// Serde says what it expected only in its message, such as "invalid value: integer `300`,
/// expected u8".
fn allowed_values(message: &str) -> Option<String> {
    // This is what the TOML reader says when an enum is given a number or a list.
    if message == "wanted string or table" {
        return Some("the name of one of its choices, in quotes".to_owned());
    }
    let (complaint, expected) = message.rsplit_once(", expected ")?;
    if complaint.starts_with("unknown variant ") {
        return Some(expected.replace('`', "\""));
    }
    if !complaint.starts_with("invalid ") {
        return None;
    }
    // A list that is too short for a struct or a tuple is better left to serde's own words.
    if complaint.starts_with("invalid length") {
        return None;
    }
    in_plain_words(expected)
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde::de::DeserializeOwned;
    use std::collections::BTreeMap;
    use std::fmt::Debug;
    use std::num::{NonZeroI8, NonZeroU16};

    fn error_for<T: DeserializeOwned + Debug>(value: &str) -> String {
        let text = format!("# A comment\nevery = {value}");
        let parsed = parse_toml::<BTreeMap<String, T>>(&text);
        parsed.unwrap_err().to_string()
    }

    #[test]
    fn a_number_out_of_range_gets_its_line_its_key_and_the_range() {
        assert_eq!(
            error_for::<u8>("300"),
            "line 2, column 9: `every` must be a whole number from 0 to 255, not 300"
        );
    }

    #[test]
    fn every_type_of_integer_has_its_range_in_words() {
        macro_rules! check {
            ($($integer:ty),*) => {$(
                let range = format!("from {} to {}, not 1.5", <$integer>::MIN, <$integer>::MAX);
                let error = error_for::<$integer>("1.5");
                assert!(error.ends_with(&range), "{error}");
            )*};
        }
        check!(u8, u16, u32, u64, u128, usize, NonZeroU16);
        check!(i8, i16, i32, i64, i128, isize);
        assert!(error_for::<NonZeroI8>("0").contains("-128 to 127 other than 0"));
        assert!(error_for::<u128>("-1").contains("from 0 to"));
        assert!(error_for::<u8>("99999999999999999999").contains("from 0 to 255"));
    }

    #[test]
    fn a_value_of_the_wrong_kind_is_told_what_it_should_be() {
        #[derive(Debug, serde::Deserialize)]
        enum Side {
            Left,
            Right,
        }
        for (error, words) in [
            (error_for::<bool>("1"), "`every` must be true or false"),
            (error_for::<String>("1"), "must be text in quotes, not 1"),
            (error_for::<Vec<u8>>("[]\n[parts]"), "heading as [[parts]]"),
            (error_for::<Side>("1"), "`every` must be the name of one of"),
            (error_for::<Vec<u8>>("1"), "must be a list"),
            (error_for::<Vec<u8>>("[1, -1]"), "item 2 of `every` must"),
            (error_for::<Side>("'Up'"), "\"Left\" or \"Right\", not 'Up'"),
        ] {
            assert!(error.contains(words), "{error}");
        }
    }

    #[test]
    fn a_key_leads_to_its_value_or_to_the_table_that_lacks_it() {
        let text = "[[room]]\nx = 1\n[[room]]\nwaves = [\n{ x = 1 },\n{ x = 2 },\n]";
        for (key, place) in [
            ("room.1.waves.1.x", "line 6, column 7"),
            ("room.1.waves.1.y", "line 6, column 1"),
            ("room.1.x", "line 3, column 1"),
        ] {
            let error = locate_key(text, key, Error::invalid("no"));
            assert_eq!(error.to_string(), format!("{place}: no"));
        }
    }
}
