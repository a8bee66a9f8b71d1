//! Finds the keys in a caption's text, and breaks it into lines around them.
//!
//! Lengths are in columns: the width of one letter of the built-in font, which is a monospace.

use super::key_names::Command;
use std::ops::Deref;

/// A longer caption is left to the engine, which can make it smaller.
const MOST_LINES: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Piece<'a> {
    Words(&'a str),
    Key(Command),
}

/// A text's words and keys, in order. Braces that stand for no key are words.
pub fn pieces(mut text: &str) -> impl Iterator<Item = Piece<'_>> {
    std::iter::from_fn(move || {
        if let Some(command) = leading_command(text) {
            text = &text[command.placeholder().len()..];
            return Some(Piece::Key(command));
        }
        let mut braces = text.match_indices('{').map(|(index, _)| index);
        let next_key = braces.find(|&index| leading_command(&text[index..]).is_some());
        let (words, rest) = text.split_at(next_key.unwrap_or(text.len()));
        text = rest;
        (!words.is_empty()).then_some(Piece::Words(words))
    })
}

fn leading_command(text: &str) -> Option<Command> {
    let mut commands = Command::ALL.into_iter();
    commands.find(|command| text.starts_with(command.placeholder()))
}

/// Whether a character takes one column, and stands in a line that runs from left to right.
fn is_plain(character: char) -> bool {
    matches!(
        character,
        '\n' | ' '..='~' | '¡'..='¬' | '®'..='ž' | 'Ά'..='ώ' | 'Ѐ'..='џ' | '‐'..='…'
    )
}

#[derive(Default)]
pub struct Lines<'a> {
    lines: [&'a str; MOST_LINES],
    count: usize,
}

impl<'a> Lines<'a> {
    /// As few lines as fit, of about one length. `None` if the text needs more than breaks at spaces.
    pub fn balanced(text: &'a str, columns: f32, measure: impl Fn(&str) -> f32) -> Option<Self> {
        if !text.chars().all(is_plain) {
            return None;
        }
        let mut best = Self::filled(text, columns, &measure)?;
        let mut narrower = columns - 3.0;
        while best.count > 1
            && let Some(lines) = Self::filled(text, narrower, &measure)
            && lines.count == best.count
        {
            best = lines;
            narrower -= 3.0;
        }
        Some(best)
    }

    /// Puts as many words on each line as fit.
    fn filled(text: &'a str, columns: f32, measure: &impl Fn(&str) -> f32) -> Option<Self> {
        let mut wrapped = Self::default();
        for paragraph in text.lines() {
            let mut rest = paragraph.trim();
            while !rest.is_empty() {
                let end = longest_fit(rest, columns, measure)?;
                *wrapped.lines.get_mut(wrapped.count)? = rest[..end].trim_end();
                wrapped.count += 1;
                rest = rest[end..].trim_start();
            }
        }
        Some(wrapped)
    }
}

/// The end of the last word that fits. `None` if not even the first does.
fn longest_fit(text: &str, columns: f32, measure: &impl Fn(&str) -> f32) -> Option<usize> {
    let mut fitting = None;
    let mut end = 0;
    let mut width = 0.0;
    for word in text.split(' ') {
        end += word.len();
        width += measure(word);
        if width > columns {
            break;
        }
        fitting = Some(end);
        // The space after it.
        end += 1;
        width += 1.0;
    }
    fitting
}

impl<'a> Deref for Lines<'a> {
    type Target = [&'a str];

    fn deref(&self) -> &[&'a str] {
        &self.lines[..self.count]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wrap(text: &str, columns: f32) -> Option<Vec<&str>> {
        let lines = Lines::balanced(text, columns, |word| word.chars().count() as f32)?;
        Some(lines.to_vec())
    }

    #[test]
    fn braces_that_stand_for_no_key_are_words() {
        let found: Vec<_> = pieces("{jump} {{fire}{move}é{focus").collect();
        let expected = [
            Piece::Words("{jump} {"),
            Piece::Key(Command::Fire),
            Piece::Key(Command::Move),
            Piece::Words("é{focus"),
        ];
        assert_eq!(found, expected);
    }

    #[test]
    fn lines_are_of_about_one_length_and_end_at_a_newline() {
        let lines = wrap("one two three four five six\nseven", 24.0).unwrap();
        assert_eq!(lines, ["one two three", "four five six", "seven"]);
    }

    #[test]
    fn what_needs_more_than_breaks_at_spaces_is_left_to_the_engine() {
        assert!(wrap("Привет, Zoë", 20.0).is_some());
        assert!(wrap("שלום", 20.0).is_none());
        assert!(wrap("unbreakable", 5.0).is_none());
        assert!(wrap(&"a ".repeat(MOST_LINES + 1), 1.0).is_none());
    }
}
