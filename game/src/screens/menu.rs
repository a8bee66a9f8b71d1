//! A list of rows with a cursor. A screen names its rows with an enum, and is told what was chosen.

use crate::sound::{self, Cue};
use crate::view::frame::{MIDDLE, halo, on_field};
use crate::view::palette::{DIM, SHIP, TEXT};
use crate::view::text::{Text, text};
use std::cell::Cell;
use tierce::app::Context;
use tierce::input::MenuInput;
use tierce::prelude::*;

const ROW_HEIGHT: f32 = 23.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Choice<Row> {
    Pick(Row),
    /// Left or right on a row.
    Change(Row, Step),
    Back,
}

/// A step through a list.
#[derive(Clone, Copy, PartialEq)]
pub enum Step {
    Previous,
    Next,
}

impl Step {
    /// The neighbour of `index` among `count` indices, going round.
    pub fn turn(self, index: usize, count: usize) -> usize {
        let count = count.max(1);
        match self {
            Self::Previous => (index + count - 1) % count,
            Self::Next => (index + 1) % count,
        }
    }

    /// The neighbour of `current` among `items`, going round. One that is not there counts as the
    /// first.
    pub fn cycle<T: Copy + PartialEq>(self, current: T, items: &[T]) -> T {
        let index = items.iter().position(|&item| item == current);
        items[self.turn(index.unwrap_or(0), items.len())]
    }
}

/// What a row shows.
pub struct Line {
    label: &'static str,
    /// At the right. A row with none is centred.
    value: Text,
}

impl Line {
    pub fn new(label: &'static str, value: Text) -> Self {
        Self { label, value }
    }

    pub fn button(label: &'static str) -> Self {
        Self::new(label, text!(""))
    }

    pub fn switch(label: &'static str, is_on: bool) -> Self {
        Self::new(label, if is_on { text!("On") } else { text!("Off") })
    }
}

#[derive(Default)]
pub struct Menu {
    /// The index of the chosen row.
    pub cursor: usize,
    /// For how long it has been up.
    pub seconds: f32,
    /// Whether the player is playing by touch, so that hints should name no keys.
    pub is_touch: bool,
    /// Where the canvas was clicked or tapped in this frame.
    tap: Option<Vec2>,
    /// The index of the row that was then drawn there.
    tapped_row: Cell<Option<usize>>,
}

impl Menu {
    /// Follows this frame's input.
    pub fn update<Row: Copy>(
        &mut self,
        context: &mut Context,
        rows: &[Row],
    ) -> Option<Choice<Row>> {
        Some(match self.update_list(context, rows.len())? {
            Choice::Pick(index) => Choice::Pick(rows[index]),
            Choice::Change(index, step) => Choice::Change(rows[index], step),
            Choice::Back => Choice::Back,
        })
    }

    /// As [`update`](Self::update), for a list whose rows are known by index. If it is empty, the
    /// index is 0.
    pub fn update_list(&mut self, context: &mut Context, length: usize) -> Option<Choice<usize>> {
        self.seconds += context.elapsed().as_secs_f32();
        self.is_touch = context.devices().is_touch();
        let choice = match self.next_input(context)? {
            MenuInput::Up => {
                self.cursor = Step::Previous.turn(self.cursor, length);
                None
            }
            MenuInput::Down => {
                self.cursor = Step::Next.turn(self.cursor, length);
                None
            }
            MenuInput::Left => Some(Choice::Change(self.cursor, Step::Previous)),
            MenuInput::Right => Some(Choice::Change(self.cursor, Step::Next)),
            MenuInput::Confirm => Some(Choice::Pick(self.cursor)),
            _ => Some(Choice::Back),
        };
        let cue = match choice {
            Some(Choice::Pick(_)) => Cue::Confirm,
            Some(Choice::Back) => Cue::Back,
            Some(Choice::Change(..)) | None => Cue::Move,
        };
        play_cue(context, cue);
        choice
    }

    /// A tap moves the cursor to a row, and a tap on the cursor confirms. Rows are narrower than a
    /// finger, so one tap alone might leave a run by mistake.
    fn next_input(&mut self, context: &mut Context) -> Option<MenuInput> {
        self.tap = None;
        let tapped_row = self.tapped_row.take();
        if let Some(input) = context.menu() {
            return Some(input);
        }
        if tapped_row == Some(self.cursor) {
            return Some(MenuInput::Confirm);
        }
        if let Some(index) = tapped_row {
            self.cursor = index;
            play_cue(context, Cue::Move);
        }
        if context.devices().pressed(Mouse::Left) {
            self.tap = Some(context.devices().pointer());
        }
        None
    }

    /// What a hint calls the control that confirms.
    pub fn confirm_name(&self) -> &'static str {
        if self.is_touch { "OK" } else { "Enter or A" }
    }

    /// Draws the rows downwards from `top`, each as `line` describes it.
    pub fn draw<Row: Copy>(
        &self,
        canvas: &mut Canvas,
        top: f32,
        rows: &[Row],
        line: impl Fn(Row) -> Line,
    ) {
        for (index, &row) in rows.iter().enumerate() {
            self.draw_line(canvas, top, index, &line(row));
        }
    }

    fn draw_line(&self, canvas: &mut Canvas, top: f32, index: usize, line: &Line) {
        let y = top + index as f32 * ROW_HEIGHT;
        let is_chosen = index == self.cursor;
        let area = Rect::new(24.0, y - 3.0, 312.0, ROW_HEIGHT - 1.0);
        self.place_row(canvas, index, area);
        let label_color = if is_chosen { TEXT } else { DIM.mix(TEXT, 0.3) };
        let style = TextStyle::new(14.0).color(label_color);
        if line.value.is_empty() {
            canvas.text(line.label, vec2(MIDDLE, y), style.align(Align::Center));
            return;
        }
        canvas.text(line.label, vec2(36.0, y), style);
        let value_color = if is_chosen { SHIP } else { DIM };
        let style = style.color(value_color).align(Align::Right);
        canvas.text(&line.value, vec2(324.0, y), style);
    }

    /// Says where a row is, so that it can be tapped, and draws the cursor if it is on that row.
    pub fn place_row(&self, canvas: &mut Canvas, index: usize, area: Rect) {
        // Grown, the rows leave no gap between them.
        if let Some(tap) = self.tap
            && area.grown(1.0).contains(on_field(canvas, tap))
        {
            self.tapped_row.set(Some(index));
        }
        if index == self.cursor {
            self.highlight(canvas, area);
        }
    }

    /// Draws the cursor around this area.
    fn highlight(&self, canvas: &mut Canvas, area: Rect) {
        canvas.rounded_rect(area, 4.0, 0.0, SHIP.fade(0.13));
        let pulse = 0.65 + 0.15 * math::sin(self.seconds * 4.0);
        let pen = Paint::stroke(SHIP.fade(pulse), 1.0).glow(halo(canvas, 7.0));
        canvas.rounded_rect(area, 4.0, 0.0, pen);
    }
}

pub fn play_cue(context: &mut Context, cue: Cue) {
    if let Ok(sounds) = sound::effects() {
        sounds.cue(context.audio(), cue);
    }
}

pub fn play_title_music(context: &mut Context) {
    sound::play_music(context.audio(), Some(sound::TITLE));
}
