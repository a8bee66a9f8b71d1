//! Prints JSON that is safe to show in a terminal, whatever a stranger's file has put into it.

use super::output::print_line;
use serde::Serialize;
use tierce_core::internal::{Tree, is_unprintable};
use tierce_core::{Error, Result};

/// Prints a value as JSON, on one line.
pub(super) fn print_json(value: &impl Serialize) -> Result<()> {
    let json = serde_json::to_string(value).map_err(Error::invalid)?;
    print_line(escape(&json))
}

/// Prints a state or a setup as JSON, indented.
pub(super) fn print_json_tree(tree: &Tree) -> Result<()> {
    print_line(escape(&format!("{tree:#}")))
}

/// Escapes the unprintable characters that JSON allows in a string. The value stays the same.
fn escape(json: &str) -> String {
    let mut escaped = String::with_capacity(json.len());
    for character in json.chars() {
        // A line feed within a string has been escaped already, so this one is part of the layout.
        if character != '\n' && is_unprintable(character) {
            escaped += &format!("\\u{:04x}", u32::from(character));
        } else {
            escaped.push(character);
        }
    }
    escaped
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_text_reads_back_the_same_from_json_with_nothing_unprintable() {
        let text: String = ('\0'..=char::MAX).collect();
        let json = escape(&serde_json::to_string(&text).unwrap());
        assert!(!json.contains(is_unprintable));
        assert!(serde_json::from_str::<String>(&json).unwrap() == text);
    }
}
