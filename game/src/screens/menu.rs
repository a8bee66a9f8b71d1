//! A list of choices, and the page that it stands on.

use crate::rules::FIELD;
use crate::sound::{self, Cue};
use crate::view::palette::{self, DIM, INK, SHIP, TEXT};
use crate::view::{art, backdrop, centered};
use tierce::{app::Context, input::MenuInput, prelude::*};

const ROW_HEIGHT: f32 = 23.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Pick(usize),
    /// Left, as -1, or right on a row.
    Change(usize, i32),
    Back,
}

#[derive(Default)]
pub struct Menu {
    pub cursor: usize,
    pub seconds: f32,
}

/// The index `step` further on, going round.
pub fn turned(index: usize, step: i32, count: usize) -> usize {
    (index as i32 + step).rem_euclid(count.max(1) as i32) as usize
}

pub fn cue(context: &mut Context, cue: Cue) {
    sound::effects()
        .into_iter()
        .for_each(|sounds| sounds.cue(context.audio(), cue));
}

pub fn on_off(on: bool) -> String {
    if on { "On" } else { "Off" }.into()
}

impl Menu {
    pub fn update(&mut self, context: &mut Context, rows: usize) -> Option<Choice> {
        self.seconds += context.elapsed().as_secs_f32();
        let (step, choice, sound) = match context.menu()? {
            MenuInput::Up => (-1, None, Cue::Move),
            MenuInput::Down => (1, None, Cue::Move),
            MenuInput::Left => (0, Some(Choice::Change(self.cursor, -1)), Cue::Move),
            MenuInput::Right => (0, Some(Choice::Change(self.cursor, 1)), Cue::Move),
            MenuInput::Confirm => (0, Some(Choice::Pick(self.cursor)), Cue::Confirm),
            _ => (0, Some(Choice::Back), Cue::Back),
        };
        self.cursor = turned(self.cursor, step, rows);
        cue(context, sound);
        choice
    }

    pub fn highlight(&self, canvas: &mut Canvas, area: Rect) {
        canvas.rounded_rect(area, 4.0, 0.0, SHIP.fade(0.13));
        let pen = Paint::stroke(SHIP.fade(0.65 + 0.15 * math::sin(self.seconds * 4.0)), 1.0);
        canvas.rounded_rect(area, 4.0, 0.0, pen.glow(art::glow(canvas, 7.0)));
    }

    /// A row with no value is centred.
    pub fn draw(&self, canvas: &mut Canvas, top: f32, rows: &[(impl AsRef<str>, String)]) {
        for (index, (label, value)) in rows.iter().enumerate() {
            let (y, chosen) = (top + index as f32 * ROW_HEIGHT, index == self.cursor);
            let style = TextStyle::new(14.0).color(if chosen { TEXT } else { DIM.mix(TEXT, 0.3) });
            if chosen {
                self.highlight(canvas, Rect::new(24.0, y - 3.0, 312.0, ROW_HEIGHT - 1.0));
            }
            if value.is_empty() {
                canvas.text(label.as_ref(), vec2(180.0, y), style.align(Align::Center));
            } else {
                canvas.text(label.as_ref(), vec2(36.0, y), style);
                canvas.text(
                    value,
                    vec2(324.0, y),
                    style
                        .color(if chosen { SHIP } else { DIM })
                        .align(Align::Right),
                );
            }
        }
    }

    /// A whole page, with a title above and a hint below.
    pub fn page(
        &self,
        canvas: &mut Canvas,
        title: &str,
        hint: &str,
        draw: impl FnOnce(&mut Canvas),
    ) {
        canvas.clear(INK);
        centered(canvas, |canvas| {
            canvas.with_clip(FIELD, |canvas| {
                backdrop::draw(canvas, 0, self.seconds * 0.4)
            });
            veil(canvas, 0.6);
            heading(canvas, title, 26.0, TEXT);
            note(canvas, hint, 436.0);
            draw(canvas);
        });
    }
}

/// Dims the field, and edges it.
pub fn veil(canvas: &mut Canvas, opacity: f32) {
    canvas.rect(FIELD, INK.fade(opacity));
    for x in [-1.0, 361.0] {
        canvas.line(
            vec2(x, 0.0),
            vec2(x, 480.0),
            Paint::stroke(palette::theme(0).lines, 1.5).glow(art::glow(canvas, 10.0)),
        );
    }
}

pub fn heading(canvas: &mut Canvas, text: &str, y: f32, color: Color) {
    canvas.text(
        text,
        vec2(180.0, y),
        TextStyle::new(24.0).color(color).align(Align::Center),
    );
}

pub fn note(canvas: &mut Canvas, text: &str, y: f32) {
    canvas.text(
        text,
        vec2(180.0, y),
        TextStyle::new(11.0)
            .color(DIM)
            .align(Align::Center)
            .wrap(330.0),
    );
}
