//! Enters a name or a number: typed, or a character at a time with the directions.

use super::menu::{Step, play_cue};
use crate::sound::Cue;
use crate::view::text::{Text, text};
use std::fmt::{self, Display, Write};
use tierce::app::Context;
use tierce::input::MenuInput;
use tierce::prelude::*;

const BLANK: char = ' ';
const LONGEST_NAME: usize = 8;
/// Every number of this many digits fits a `u64`.
const LONGEST_NUMBER: usize = 19;
/// These are menu keys too, but here they type.
const TYPING_KEYS: [Key; 3] = [Key::Z, Key::X, Key::Space];

pub fn hint(is_touch: bool) -> &'static str {
    if is_touch {
        "Type, or change it with the stick.\nOK when done."
    } else {
        "Type, or change it with the directions.\nEnter or A when done."
    }
}

pub struct Editor {
    /// What the directions go through. The first is the blank.
    alphabet: Vec<char>,
    /// Whether a character may be typed.
    accepts: fn(char) -> bool,
    text: Vec<char>,
    longest: usize,
    /// An index in `text`, or its length.
    cursor: usize,
}

impl Editor {
    pub fn name(name: &str) -> Self {
        Self {
            alphabet: " ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789".chars().collect(),
            accepts: |typed| !typed.is_control(),
            text: name.chars().take(LONGEST_NAME).collect(),
            longest: LONGEST_NAME,
            cursor: 0,
        }
    }

    pub fn number(number: u64) -> Self {
        Self {
            alphabet: " 0123456789".chars().collect(),
            accepts: |typed| typed.is_ascii_digit(),
            text: number.to_string().chars().collect(),
            longest: LONGEST_NUMBER,
            cursor: 0,
        }
    }

    /// Follows this frame's input. Returns the text when it is done.
    pub fn update(&mut self, context: &mut Context) -> Option<String> {
        context.want_text();
        let devices = context.devices();
        for typed in devices.text().chars() {
            self.type_character(typed);
        }
        if devices.pressed(Key::Backspace) {
            self.text.pop();
            self.cursor = self.text.len();
        }
        if TYPING_KEYS.iter().any(|&key| devices.pressed(key)) {
            return None;
        }
        let input = context.menu()?;
        play_cue(context, Cue::Move);
        match input {
            MenuInput::Left => self.cursor = self.cursor.saturating_sub(1),
            MenuInput::Right => self.cursor = (self.cursor + 1).min(self.text.len()),
            MenuInput::Up => self.turn_character(Step::Next),
            MenuInput::Down => self.turn_character(Step::Previous),
            _ => return Some(String::from_iter(&self.text).trim().into()),
        }
        None
    }

    /// A typed character replaces everything from the cursor on.
    fn type_character(&mut self, typed: char) {
        if !(self.accepts)(typed) {
            return;
        }
        self.text.truncate(self.cursor);
        if self.text.len() < self.longest {
            self.text.push(typed);
        }
        self.cursor = self.text.len();
    }

    /// Changes the character under the cursor to its neighbour in the alphabet.
    fn turn_character(&mut self, step: Step) {
        self.cursor = self.cursor.min(self.longest - 1);
        if self.cursor == self.text.len() {
            self.text.push(BLANK);
        }
        self.text[self.cursor] = step.cycle(self.text[self.cursor], &self.alphabet);
    }

    /// The text, with brackets around the cursor.
    pub fn shown(&self) -> Text {
        text!("{self}")
    }
}

impl Display for Editor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, &character) in self.text.iter().enumerate() {
            if index == self.cursor {
                write!(f, "[{character}]")?;
            } else {
                f.write_char(character)?;
            }
        }
        if self.cursor == self.text.len() {
            write!(f, "[{BLANK}]")?;
        }
        Ok(())
    }
}
