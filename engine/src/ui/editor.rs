//! Enters a line of text: typed, or a character at a time with the directions.

use super::graphemes;
use super::row_input::RowInput;
use crate::input::{Control, Key, MenuInput};
use std::ops::Range;

/// What may be entered in a [text entry](crate::ui::Menu::text_entry).
#[derive(Clone, Copy, Debug)]
pub struct TextRules {
    longest: usize,
    alphabet: &'static str,
    accepts: fn(char) -> bool,
}

impl TextRules {
    /// Any one line of at most this many characters, as a reader counts them: a letter with its
    /// accents is one, and so is a flag.
    pub const fn new(longest: usize) -> Self {
        Self {
            longest,
            alphabet: " ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789",
            accepts: |_| true,
        }
    }

    /// At most this many of the digits 0 to 9. A pad can also leave blanks between them.
    pub const fn digits(longest: usize) -> Self {
        Self {
            longest,
            alphabet: " 0123456789",
            accepts: |typed| typed.is_ascii_digit(),
        }
    }

    /// Chooses the characters that up and down go through. Put a space first, with which a pad
    /// rubs a character out. At first they are a space, A to Z and the digits.
    #[must_use]
    pub const fn alphabet(self, alphabet: &'static str) -> Self {
        Self { alphabet, ..self }
    }

    /// Chooses the characters that may be typed. Control characters never may.
    #[must_use]
    pub const fn accepting(self, accepts: fn(char) -> bool) -> Self {
        Self { accepts, ..self }
    }
}

/// What a control did to an editor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Edit {
    Nothing,
    Changed,
    Confirmed,
    Cancelled,
}

#[derive(Debug)]
pub(super) struct Editor {
    rules: TextRules,
    pub text: String,
    /// The offset of a grapheme in `text`, or its length.
    caret: usize,
    /// Until the first edit, typing replaces the whole text.
    pub is_all_selected: bool,
}

impl Editor {
    pub fn new(text: &str, rules: TextRules) -> Self {
        Self {
            rules,
            text: graphemes::prefix(text, rules.longest).into(),
            caret: 0,
            is_all_selected: true,
        }
    }

    /// The grapheme after the caret, which up and down change. At the end it is empty.
    pub fn at_caret(&self) -> Range<usize> {
        self.caret..self.caret + graphemes::first_length(&self.text[self.caret..])
    }

    pub fn type_text(&mut self, typed: &str) {
        for character in typed.chars() {
            if !character.is_control() && (self.rules.accepts)(character) {
                self.insert(character);
            }
        }
    }

    pub fn press(&mut self, control: Control) -> Edit {
        match control {
            // These are menu keys too, but here they type.
            Control::Key(Key::Z | Key::X | Key::Space) => return Edit::Nothing,
            Control::Key(Key::Backspace) => self.delete_before_caret(),
            Control::Key(Key::Delete) => self.text.replace_range(self.at_caret(), ""),
            Control::Key(Key::Home) => self.caret = 0,
            Control::Key(Key::End) => self.caret = self.text.len(),
            _ => match MenuInput::from_control(control) {
                Some(MenuInput::Left) => self.move_left(),
                Some(MenuInput::Right) => self.caret = self.at_caret().end,
                Some(MenuInput::Up) => self.turn_character(RowInput::Next),
                Some(MenuInput::Down) => self.turn_character(RowInput::Previous),
                Some(MenuInput::Confirm) => return Edit::Confirmed,
                Some(MenuInput::Back | MenuInput::Pause) => return Edit::Cancelled,
                None => return Edit::Nothing,
            },
        }
        self.is_all_selected = false;
        Edit::Changed
    }

    /// The limit is checked afterwards, since an accent adds no grapheme.
    fn insert(&mut self, character: char) {
        if self.is_all_selected {
            self.is_all_selected = false;
            self.text.clear();
        }
        self.text.insert(self.caret, character);
        if graphemes::count(&self.text) > self.rules.longest {
            self.text.remove(self.caret);
        } else {
            self.caret += character.len_utf8();
        }
    }

    fn move_left(&mut self) {
        self.caret = graphemes::start_before(&self.text, self.caret);
    }

    fn delete_before_caret(&mut self) {
        if self.is_all_selected {
            self.caret = self.text.len();
        }
        let end = self.caret;
        self.move_left();
        self.text.replace_range(self.caret..end, "");
    }

    /// Changes the grapheme after the caret to its neighbour in the alphabet. One that is not in
    /// the alphabet counts as its first, and so does the room at the end of the text.
    fn turn_character(&mut self, step: RowInput) {
        let is_full = graphemes::count(&self.text) >= self.rules.longest;
        if is_full && self.caret == self.text.len() {
            self.move_left();
        }
        let place = self.at_caret();
        if is_full && place.is_empty() {
            return;
        }
        let alphabet = self.rules.alphabet;
        let old = &self.text[place.clone()];
        let index = alphabet.chars().position(|letter| old.starts_with(letter));
        let neighbour = step.turn(index.unwrap_or(0), alphabet.chars().count());
        if let Some(new) = alphabet.chars().nth(neighbour) {
            self.text.replace_range(place, new.encode_utf8(&mut [0; 4]));
        }
    }
}
