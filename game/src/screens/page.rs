//! The backdrop, headings and notes that menus stand among.

use crate::scene::FIELD;
use crate::view::backdrop;
use crate::view::frame::{MIDDLE, centered, draw_edges};
use crate::view::palette::{self, DIM, INK, TEXT};
use tierce::prelude::*;

/// Pages have the first stage's look.
const THEME: u8 = 0;

/// What is around the contents of a screen that fills the field.
pub struct Page<'a> {
    pub title: &'a str,
    /// Shown at the foot.
    pub hint: &'a str,
    /// For how long it has been up.
    pub seconds: f32,
}

impl Page<'_> {
    pub fn draw(&self, canvas: &mut Canvas, draw_contents: impl FnOnce(&mut Canvas)) {
        canvas.clear(INK);
        centered(canvas, |canvas| {
            self.draw_surroundings(canvas);
            draw_contents(canvas);
        });
    }

    fn draw_surroundings(&self, canvas: &mut Canvas) {
        canvas.with_clip(FIELD, |canvas| {
            backdrop::draw(canvas, THEME, self.seconds * 0.4);
        });
        veil(canvas, 0.6);
        heading(canvas, self.title, 26.0, TEXT);
        note(canvas, self.hint, 436.0);
    }
}

/// Dims the field, and edges it.
pub fn veil(canvas: &mut Canvas, opacity: f32) {
    canvas.rect(FIELD, INK.fade(opacity));
    draw_edges(canvas, palette::theme(THEME).lines);
}

pub fn heading(canvas: &mut Canvas, text: &str, y: f32, color: Color) {
    let style = TextStyle::new(24.0).color(color).align(Align::Center);
    canvas.text(text, vec2(MIDDLE, y), style);
}

pub fn note(canvas: &mut Canvas, text: &str, y: f32) {
    let style = TextStyle::new(11.0).color(DIM).align(Align::Center);
    canvas.text(text, vec2(MIDDLE, y), style.wrap(330.0));
}
