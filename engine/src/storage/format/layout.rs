//! Prints a table as a TOML document, with the headers and blank lines that the crate `toml` gives it.

use super::item::{Entry, Item};

/// The lines of a table, and of all the tables in it.
pub(super) fn print(table: &Item) -> String {
    let text = section(table, "");
    text.trim_start_matches('\n').into()
}

/// The tables that a value is printed as, each under a header. None, if it fits after its key.
fn sections<'a>(entry: &'a Entry, parent: &Item) -> &'a [Item] {
    let is_table = |item: &Item| item.entries().is_some();
    match &entry.value {
        Item::List(_) if matches!(parent, Item::Variant(_)) => &[],
        Item::List(items) if items.iter().all(is_table) => items,
        value if is_table(value) => std::slice::from_ref(value),
        _ => &[],
    }
}

/// The entries of a table that fit after their keys, a line each.
pub(super) fn lines(table: &Item) -> String {
    let mut lines = String::new();
    for entry in table.entries().unwrap_or_default() {
        if sections(entry, table).is_empty() {
            lines += &entry.inline();
            lines.push('\n');
        }
    }
    lines
}

/// A table that has this name, and all the tables in it. A blank line precedes each header.
pub(super) fn section(table: &Item, path: &str) -> String {
    let lines = lines(table);
    let inner = inner_sections(table, path);
    // A table that holds only tables is named by their headers.
    let is_implied = lines.is_empty() && !inner.is_empty();
    if path.is_empty() || is_implied {
        return lines + &inner;
    }
    format!("\n[{path}]\n{lines}{inner}")
}

/// The same, for a table in a list that has this name.
pub(super) fn list_section(table: &Item, path: &str) -> String {
    let inner = inner_sections(table, path);
    format!("\n[[{path}]]\n{}{inner}", lines(table))
}

/// The entries of a table that need headers.
pub(super) fn inner_sections(table: &Item, path: &str) -> String {
    let separator = if path.is_empty() { "" } else { "." };
    let mut text = String::new();
    for entry in table.entries().unwrap_or_default() {
        let inner_path = format!("{path}{separator}{}", entry.key);
        for inner in sections(entry, table) {
            text += &match entry.value {
                Item::List(_) => list_section(inner, &inner_path),
                _ => section(inner, &inner_path),
            };
        }
    }
    text
}
