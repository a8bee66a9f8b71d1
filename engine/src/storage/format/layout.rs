//! Prints a table as a TOML document, with the headers and blank lines that the crate `toml` gives it.

use super::item::{Entry, Item};

/// The lines of a table, and of all the tables in it.
pub(super) fn print(table: &Item) -> String {
    let mut text = String::new();
    print_table(&mut text, table, "", false);
    text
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

fn print_table(text: &mut String, table: &Item, path: &str, is_in_list: bool) {
    let entries = table.entries().unwrap_or_default();
    let mut lines = String::new();
    for entry in entries {
        if sections(entry, table).is_empty() {
            lines += &entry.inline();
            lines.push('\n');
        }
    }

    // A table that holds only tables is named by their headers.
    let is_implied = lines.is_empty() && !entries.is_empty();
    if is_in_list {
        print_header(text, &format!("[{path}]"));
    } else if !path.is_empty() && !is_implied {
        print_header(text, path);
    }
    text.push_str(&lines);

    for entry in entries {
        let is_list = matches!(entry.value, Item::List(_));
        let separator = if path.is_empty() { "" } else { "." };
        for section in sections(entry, table) {
            let inner_path = format!("{path}{separator}{}", entry.key);
            print_table(text, section, &inner_path, is_list);
        }
    }
}

fn print_header(text: &mut String, path: &str) {
    if !text.is_empty() {
        text.push('\n');
    }
    *text += &format!("[{path}]\n");
}
