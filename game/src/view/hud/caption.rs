//! Centred text in which `{fire}` and the like are drawn as the caps of the player's keys.
//!
//! Text in a script that joins, runs from right to left or has no spaces is laid out by the engine
//! instead, with each key's name in square brackets.

use super::facts::Facts;
use super::key_names::Command;
use super::label::Label;
use super::wrapping::{Lines, Piece, pieces};
use crate::view::palette::{INK, SHIP, TEXT};
use crate::view::text::{Text, text};
use std::fmt::Write;
use tierce::prelude::*;

/// From one line to the next, in ems. It leaves room between caps.
const LINE_PITCH: f32 = 1.55;
const CAP_HEIGHT: f32 = 1.35;
/// A cap is this many columns wider than its name.
const CAP_PADDING: f32 = 1.6;
/// In text with more line breaks than this, they count as spaces.
const MOST_BREAKS: usize = 5;
/// In bytes. A hint can hold `{move}` 26 times, and that can stand for eight keys with long names.
const LONGEST_SPELLING: usize = 6000;

pub struct Caption<'a> {
    text: &'a str,
    /// By command.
    keys: [Text; Command::ALL.len()],
    /// `None` if the engine lays it out.
    lines: Option<Lines<'a>>,
    em: f32,
    column_width: f32,
    room: Vec2,
}

impl<'a> Caption<'a> {
    /// `keys` is what [`keys_of`] or [`keys_of_all`] returned. It takes no more than `room`.
    pub fn new(canvas: &mut Canvas, text: &'a str, keys: [Text; 4], em: f32, room: Vec2) -> Self {
        let mut caption = Self {
            text,
            keys,
            lines: None,
            em,
            column_width: canvas.measure("m", TextStyle::new(em)).x,
            room,
        };
        let columns = room.x / caption.column_width;
        let rows = (room.y / (LINE_PITCH * em)) as usize;
        let lines = Lines::balanced(text, columns, |words| caption.columns(words));
        caption.lines = lines.filter(|lines| lines.len() <= rows);
        caption
    }

    pub fn size(&self, canvas: &mut Canvas) -> Vec2 {
        let Some(lines) = &self.lines else {
            let spelling = self.spell_out();
            let style = self.engine_style(canvas, &spelling, 1.0);
            return canvas.measure(&spelling, style);
        };
        let mut columns: f32 = 0.0;
        for line in lines.iter() {
            columns = columns.max(self.columns(line));
        }
        let height = lines.len() as f32 * LINE_PITCH * self.em;
        vec2(columns * self.column_width, height)
    }

    /// `top` is the middle of its top edge.
    pub fn draw(&self, canvas: &mut Canvas, top: Vec2, opacity: f32) {
        let Some(lines) = &self.lines else {
            let spelling = self.spell_out();
            let style = self.engine_style(canvas, &spelling, opacity);
            canvas.text(&spelling, top, style);
            return;
        };
        let pitch = LINE_PITCH * self.em;
        for (row, line) in lines.iter().enumerate() {
            let half_width = self.columns(line) * self.column_width / 2.0;
            let start = top + vec2(-half_width, (row as f32 + 0.5) * pitch);
            self.draw_line(canvas, line, start, opacity);
        }
    }

    /// `pen` is the middle of the line's left end.
    fn draw_line(&self, canvas: &mut Canvas, line: &str, mut pen: Vec2, opacity: f32) {
        let to_top_of_text = vec2(0.0, -0.58 * self.em);
        for piece in pieces(line) {
            let width = self.piece_columns(piece) * self.column_width;
            match piece {
                Piece::Words(words) => {
                    let label = Label::new(self.em, TEXT).fade(opacity);
                    label.draw(canvas, words, pen + to_top_of_text);
                }
                Piece::Key(command) => {
                    let center = pen + vec2(width / 2.0, 0.0);
                    let size = vec2(width - 2.0, CAP_HEIGHT * self.em);
                    draw_cap(canvas, Rect::around(center, size), opacity);
                    let label = Label::new(self.em, SHIP).centered().fade(opacity);
                    let name = &self.keys[command as usize];
                    label.draw(canvas, name, center + to_top_of_text);
                }
            }
            pen.x += width;
        }
    }

    fn columns(&self, text: &str) -> f32 {
        pieces(text).map(|piece| self.piece_columns(piece)).sum()
    }

    fn piece_columns(&self, piece: Piece) -> f32 {
        match piece {
            Piece::Words(words) => words.chars().count() as f32,
            Piece::Key(command) => self.keys[command as usize].chars().count() as f32 + CAP_PADDING,
        }
    }

    fn spell_out(&self) -> Text<LONGEST_SPELLING> {
        let keeps_breaks = self.text.matches(is_line_break).count() <= MOST_BREAKS;
        let mut spelling = Text::default();
        // The only error is that it is full, and it has room for any hint.
        for piece in pieces(self.text) {
            match piece {
                Piece::Key(command) => {
                    let _ = write!(spelling, "[{}]", self.keys[command as usize]);
                }
                Piece::Words(words) => {
                    for character in words.chars() {
                        let is_dropped = is_line_break(character) && !keeps_breaks;
                        let _ = spelling.write_char(if is_dropped { ' ' } else { character });
                    }
                }
            }
        }
        spelling
    }

    fn engine_style(&self, canvas: &mut Canvas, text: &str, opacity: f32) -> TextStyle<'static> {
        let label = Label::new(self.em, TEXT).centered().fade(opacity);
        label.fitted(canvas, text, self.room)
    }
}

fn is_line_break(character: char) -> bool {
    matches!(character, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

fn draw_cap(canvas: &mut Canvas, area: Rect, opacity: f32) {
    let mut base = area;
    base.max.y += 1.5;
    canvas.rounded_rect(base, 3.0, 0.0, SHIP.fade(0.55 * opacity));
    canvas.rounded_rect(area, 3.0, 0.0, INK.mix(SHIP, 0.14).fade(opacity));
    canvas.rounded_rect(area, 3.0, 0.0, Paint::stroke(SHIP.fade(0.7 * opacity), 0.8));
}

/// One player's keys, by command.
pub fn keys_of(facts: Facts, player: usize) -> [Text; 4] {
    Command::ALL.map(|command| text!("{}", key_or_action(facts, player, command)))
}

/// The keys of everyone who is playing, by command.
pub fn keys_of_all(facts: Facts) -> [Text; 4] {
    let is_duet = facts.keys.is_duet();
    Command::ALL.map(|command| {
        let first = key_or_action(facts, 0, command);
        match facts.keys.name(1, command) {
            Some(second) if is_duet && second != first => text!("{first} or {second}"),
            _ => text!("{first}"),
        }
    })
}

/// A command that has no key goes by its own name.
fn key_or_action<'a>(facts: Facts<'a>, player: usize, command: Command) -> &'a str {
    let key = facts.keys.name(player, command);
    key.unwrap_or(command.touch_name())
}
