//! Changes a file's text only where its value has changed, so that a person's comments, order,
//! spelling and unknown keys stay.
//!
//! *Old* is the value that the text is read as, and *new* is the one that it is to be read as. The
//! crate `toml_edit` would refuse a file with an integer beyond 64 signed bits, which a save may hold.

use super::item::{Entry, Item, by_key};
use super::layout;
use super::patch::Patch;
use crate::spelling::are_alike;
use toml::Spanned;
use toml::de::{DeString, DeTable, DeValue};
use toml_writer::ToTomlKey;

type FileKey<'a> = Spanned<DeString<'a>>;
type FileValue<'a> = Spanned<DeValue<'a>>;

/// The text with the changes from `old` to `new`, which are top-level tables. It may be wrong for a
/// file of an unusual form, so the caller reads it back.
pub(super) fn edit(text: &str, old: &Item, new: &Item) -> Option<String> {
    let mut text = text.to_owned();
    if !text.ends_with('\n') {
        text.push('\n');
    }
    let root = DeTable::parse(&text).ok()?;
    let mut editor = Editor {
        patch: Patch::new(&text),
    };
    let table = FileTable {
        entries: root.get_ref(),
        form: Form::Section { body_start: 0 },
        path: String::new(),
    };
    editor.change_table(&table, old.entries()?, new.entries()?);
    editor.patch.apply()
}

/// How a table is written.
#[derive(Clone, Copy)]
enum Form {
    /// As the lines below a header, or at the top of the file.
    Section { body_start: usize },
    /// Between braces.
    Inline { opening_brace: usize },
    /// Only as a part of longer names, such as `a` in `[a.b]` or in `a.b = 1`.
    Implied,
}

struct FileTable<'a> {
    entries: &'a DeTable<'a>,
    form: Form,
    /// Its name in a header.
    path: String,
}

impl FileTable<'_> {
    fn path_of(&self, key: &FileKey) -> String {
        let key = key_as_toml(key);
        if self.path.is_empty() {
            return key;
        }
        format!("{}.{key}", self.path)
    }
}

fn key_as_toml(key: &FileKey) -> String {
    let name: &str = key.get_ref();
    name.to_toml_key()
}

struct Editor<'a> {
    patch: Patch<'a>,
}

impl Editor<'_> {
    fn change_table(&mut self, table: &FileTable, old: &[Entry], new: &[Entry]) {
        let in_old = by_key(old);
        let in_new = by_key(new);
        // A key that is read as itself, such as a map's "Bob", is not another way to write "bob".
        let spellings_of = |wanted: &str| {
            let mut found = Vec::new();
            for (key, value) in table.entries {
                let written = key_as_toml(key);
                let is_alike = are_alike(key.get_ref(), wanted.trim_matches('"'));
                if written == wanted || (is_alike && !in_old.contains_key(written.as_str())) {
                    found.push((key, value));
                }
            }
            found
        };

        for entry in old {
            if !in_new.contains_key(entry.key.as_str()) {
                for (key, value) in spellings_of(&entry.key) {
                    self.remove_entry(table.form, key, value);
                }
            }
        }

        let mut additions = Vec::new();
        for entry in new {
            let old_value = in_old.get(entry.key.as_str()).copied();
            if old_value == Some(&entry.value) {
                continue;
            }
            let mut is_written = false;
            for (key, value) in spellings_of(&entry.key) {
                if self.change_value(value, table.path_of(key), old_value, &entry.value) {
                    is_written = true;
                } else {
                    self.remove_entry(table.form, key, value);
                }
            }
            if !is_written {
                additions.push(entry.clone());
            }
        }
        if !additions.is_empty() {
            self.add_entries(table, additions);
        }
    }

    /// Returns whether it could. Sections cannot become a value of another shape where they stand.
    fn change_value(
        &mut self,
        value: &FileValue,
        path: String,
        old: Option<&Item>,
        new: &Item,
    ) -> bool {
        if let DeValue::Table(entries) = value.get_ref()
            && let Some(old) = old.and_then(Item::entries)
            && let Some(new) = new.entries()
        {
            let form = self.form_of(value);
            // With no entries left, nothing would name it.
            if new.is_empty() && matches!(form, Form::Implied) {
                return false;
            }
            let table = FileTable {
                entries,
                form,
                path,
            };
            self.change_table(&table, old, new);
            return true;
        }

        let is_inline = self.is_inline(value);
        if let DeValue::Array(items) = value.get_ref()
            && let Some(Item::List(old)) = old
            && let Item::List(new) = new
            && items.len() == old.len()
        {
            if is_inline {
                self.change_inline_list(value, items, old, new);
                return true;
            }
            if !new.is_empty() && new.iter().all(|item| item.entries().is_some()) {
                self.change_sections(items, &path, old, new);
                return true;
            }
        }

        if is_inline {
            self.patch.replace(value.span(), new.inline());
        }
        is_inline
    }

    fn change_inline_list(
        &mut self,
        list: &FileValue,
        items: &[FileValue],
        old: &[Item],
        new: &[Item],
    ) {
        if old.len() == new.len() {
            for (index, item) in items.iter().enumerate() {
                // A set is read in an order of its own, so even an unchanged value may move.
                if old[index] != new[index] || matches!(new[index], Item::Scalar(_)) {
                    self.change_value(item, String::new(), Some(&old[index]), &new[index]);
                }
            }
            return;
        }

        // The comments among the old items go before the new ones.
        let mut text = String::from("[");
        let mut gap_start = list.span().start;
        for item in items {
            text += &self.patch.comments_in(gap_start..item.span().start);
            gap_start = item.span().end;
        }
        text += &self.patch.comments_in(gap_start..list.span().end);
        text += &Vec::from_iter(new.iter().map(Item::inline)).join(", ");
        text.push(']');
        self.patch.replace(list.span(), text);
    }

    /// Changes a list that is written as `[[path]]` sections.
    fn change_sections(&mut self, sections: &[FileValue], path: &str, old: &[Item], new: &[Item]) {
        let mut rest = new;
        let mut end = 0;
        for (index, section) in sections.iter().enumerate() {
            end = self.end_of(section);
            let Some((next, others)) = rest.split_first() else {
                self.remove_lines(section);
                continue;
            };
            if old[index] == *next {
                rest = others;
            } else if old[index..].contains(next) {
                self.remove_lines(section);
            } else {
                self.change_value(section, path.into(), Some(&old[index]), next);
                rest = others;
            }
        }
        for item in rest {
            self.patch.insert(end, layout::list_section(item, path));
        }
    }

    fn add_entries(&mut self, table: &FileTable, additions: Vec<Entry>) {
        let inline_entries = Vec::from_iter(additions.iter().map(Entry::inline));
        let additions = Item::Table(additions);
        let lines = table.entries.iter();
        let lines = lines.filter(|(_, value)| self.is_inline(value));
        let last_line = lines.max_by_key(|(_, value)| value.span().end);
        let table_end = self.end_of_entries(table.entries);

        match (table.form, last_line) {
            (Form::Inline { opening_brace }, _) => {
                let comma = if table.entries.is_empty() { "" } else { "," };
                let text = format!(" {}{comma}", inline_entries.join(", "));
                self.patch.insert(opening_brace + 1, text);
            }
            (Form::Section { body_start }, _) => {
                let lines_end = match last_line {
                    Some((_, value)) => self.end_of(value),
                    None => body_start,
                };
                self.patch.insert(lines_end, layout::lines(&additions));
                let sections = layout::inner_sections(&additions, &table.path);
                self.patch.insert(table_end.max(body_start), sections);
            }
            // Its keys have dots, and the new ones begin as the last of those does.
            (Form::Implied, Some((key, value))) => {
                let prefix = self.patch.line_before(key.span().start);
                for entry in inline_entries {
                    let line = format!("{prefix}{entry}\n");
                    self.patch.insert(self.end_of(value), line);
                }
            }
            (Form::Implied, None) => {
                let sections = layout::section(&additions, &table.path);
                self.patch.insert(table_end, sections);
            }
        }
    }

    fn remove_entry(&mut self, form: Form, key: &FileKey, value: &FileValue) {
        if let Form::Inline { .. } = form {
            let entry = key.span().start..value.span().end;
            self.patch.remove_with_comma(entry);
        } else {
            self.remove_lines(value);
        }
    }

    /// Removes a value together with its key or its headers, but not its comments.
    fn remove_lines(&mut self, value: &FileValue) {
        if self.is_inline(value) {
            self.patch.remove_line(value.span());
            return;
        }
        if let Form::Section { .. } = self.form_of(value)
            && value.get_ref().is_table()
        {
            self.patch.remove_line(value.span());
        }
        for inner in inner_values(value) {
            self.remove_lines(inner);
        }
    }

    /// The parser gives a table the span of its braces, of its header, or else of its key.
    fn form_of(&self, table: &FileValue) -> Form {
        let span = table.span();
        match self.patch.first_character(span.clone()) {
            Some('{') => Form::Inline {
                opening_brace: span.start,
            },
            Some('[') => Form::Section {
                body_start: self.patch.next_line(span.end),
            },
            _ => Form::Implied,
        }
    }

    /// Whether all of the value stands in one piece after an `=`.
    fn is_inline(&self, value: &FileValue) -> bool {
        match value.get_ref() {
            DeValue::Table(_) => matches!(self.form_of(value), Form::Inline { .. }),
            DeValue::Array(items) => items.first().is_none_or(|first| self.is_inline(first)),
            _ => true,
        }
    }

    /// The start of the line after the last one that holds a part of the value.
    fn end_of(&self, value: &FileValue) -> usize {
        let mut end = self.patch.next_line(value.span().end);
        if !self.is_inline(value) {
            for inner in inner_values(value) {
                end = end.max(self.end_of(inner));
            }
        }
        end
    }

    fn end_of_entries(&self, entries: &DeTable) -> usize {
        let ends = entries.values().map(|value| self.end_of(value));
        ends.max().unwrap_or(0)
    }
}

fn inner_values<'a>(value: &'a FileValue<'a>) -> Vec<&'a FileValue<'a>> {
    match value.get_ref() {
        DeValue::Table(entries) => entries.values().collect(),
        DeValue::Array(items) => items.iter().collect(),
        _ => Vec::new(),
    }
}
