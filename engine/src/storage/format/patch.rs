//! Collects changes to a TOML text, and then makes them all at once. Until then, every offset is
//! one into the unchanged text.

use std::ops::Range;

struct Replacement {
    range: Range<usize>,
    text: String,
}

pub(super) struct Patch<'a> {
    text: &'a str,
    replacements: Vec<Replacement>,
}

impl<'a> Patch<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            text,
            replacements: Vec::new(),
        }
    }

    pub fn replace(&mut self, range: Range<usize>, text: String) {
        self.replacements.push(Replacement { range, text });
    }

    /// Texts that are inserted at one offset keep their order.
    pub fn insert(&mut self, offset: usize, text: String) {
        self.replace(offset..offset, text);
    }

    /// Removes the range with what is before it on its line. A comment after it stays.
    pub fn remove_line(&mut self, range: Range<usize>) {
        let start = range.start - self.line_before(range.start).len();
        let line_end = self.next_line(range.end);
        let comment = self.slice(range.end..line_end).trim_start();
        self.replace(start..line_end - comment.len(), String::new());
    }

    /// Removes the range, and the comma after it if there is one.
    pub fn remove_with_comma(&mut self, mut range: Range<usize>) {
        let rest = self.slice(range.end..self.text.len());
        if let Some(after_comma) = rest.trim_start().strip_prefix(',') {
            range.end = self.text.len() - after_comma.len();
        }
        self.replace(range, String::new());
    }

    /// The changed text. `None` if two changes overlap.
    pub fn apply(mut self) -> Option<String> {
        let is_from_windows = self.text.contains("\r\n");
        let line_end = if is_from_windows { "\r\n" } else { "\n" };
        let place = |replacement: &Replacement| (replacement.range.start, replacement.range.end);
        self.replacements.sort_by_key(place);

        let mut changed = String::new();
        let mut copied_up_to = 0;
        for Replacement { range, text } in self.replacements {
            changed += self.text.get(copied_up_to..range.start)?;
            changed += &text.replace('\n', line_end);
            copied_up_to = range.end;
        }
        changed += self.text.get(copied_up_to..)?;
        Some(changed)
    }

    pub fn first_character(&self, range: Range<usize>) -> Option<char> {
        self.slice(range).chars().next()
    }

    /// What stands before the offset on its line.
    pub fn line_before(&self, offset: usize) -> &'a str {
        self.slice(0..offset).rsplit('\n').next().unwrap_or("")
    }

    /// Where the line after the offset's starts.
    pub fn next_line(&self, offset: usize) -> usize {
        match self.slice(offset..self.text.len()).find('\n') {
            Some(distance) => offset + distance + 1,
            None => self.text.len(),
        }
    }

    /// The comments in a range that holds no string, each with the end of its line.
    pub fn comments_in(&self, range: Range<usize>) -> String {
        let mut comments = String::new();
        for line in self.slice(range).lines() {
            if let Some((_, comment)) = line.split_once('#') {
                comments += &format!(" #{comment}\n");
            }
        }
        comments
    }

    fn slice(&self, range: Range<usize>) -> &'a str {
        self.text.get(range).unwrap_or("")
    }
}
