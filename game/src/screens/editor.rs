//! Enters a name or a number: typed, or a character at a time with the directions.

use super::menu::{cue, turned};
use crate::sound::Cue;
use tierce::{app::Context, input::MenuInput, prelude::*};

pub const HINT: &str = "Type, or change it with the directions.\nEnter or A when done.";

pub struct Editor {
    /// What the directions go through. The first is the blank.
    alphabet: Vec<char>,
    accepts: fn(char) -> bool,
    text: Vec<char>,
    longest: usize,
    cursor: usize,
}

impl Editor {
    pub fn name(name: &str) -> Self {
        let alphabet = [' ']
            .into_iter()
            .chain('A'..='Z')
            .chain('0'..='9')
            .collect();
        Self {
            alphabet,
            accepts: |typed| !typed.is_control(),
            text: name.chars().take(8).collect(),
            longest: 8,
            cursor: 0,
        }
    }

    pub fn number(number: u64) -> Self {
        let (alphabet, text) = (
            [' '].into_iter().chain('0'..='9').collect(),
            number.to_string().chars().collect(),
        );
        Self {
            alphabet,
            accepts: |typed| typed.is_ascii_digit(),
            text,
            longest: 19,
            cursor: 0,
        }
    }

    /// Returns the text when it is done.
    pub fn update(&mut self, context: &mut Context) -> Option<String> {
        context.want_text();
        let devices = context.devices();
        for typed in devices
            .text()
            .chars()
            .filter(|&typed| (self.accepts)(typed))
        {
            self.text.truncate(self.cursor);
            self.text
                .extend((self.cursor < self.longest).then_some(typed));
            self.cursor = self.text.len();
        }
        if devices.pressed(Key::Backspace) {
            self.text.pop();
            self.cursor = self.text.len();
        }
        // Z, X and Space are menu keys too, but here they type.
        let input = context.menu().filter(|_| {
            ![Key::Z, Key::X, Key::Space]
                .iter()
                .any(|&key| devices.pressed(key))
        })?;
        cue(context, Cue::Move);
        match input {
            MenuInput::Left => self.cursor = self.cursor.saturating_sub(1),
            MenuInput::Right => self.cursor = (self.cursor + 1).min(self.text.len()),
            MenuInput::Up | MenuInput::Down => {
                self.cursor = self.cursor.min(self.longest - 1);
                self.text.resize(self.text.len().max(self.cursor + 1), ' ');
                let index = self
                    .alphabet
                    .iter()
                    .position(|&known| known == self.text[self.cursor])
                    .unwrap_or(0);
                self.text[self.cursor] = self.alphabet[turned(
                    index,
                    if input == MenuInput::Up { 1 } else { -1 },
                    self.alphabet.len(),
                )];
            }
            _ => return Some(self.text.iter().collect::<String>().trim().into()),
        }
        None
    }

    /// With brackets around the cursor.
    pub fn shown(&self) -> String {
        let (before, after) = self.text.split_at(self.cursor);
        format!(
            "{}[{}]{}",
            String::from_iter(before),
            after.first().unwrap_or(&' '),
            String::from_iter(after.iter().skip(1))
        )
    }
}
