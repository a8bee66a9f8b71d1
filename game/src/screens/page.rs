//! The backdrop, headings and notes that menus stand among.

use crate::scene::FIELD;
use crate::view::backdrop;
use crate::view::frame::{MIDDLE, centered, draw_edges};
use crate::view::palette::{self, DIM, INK};
use tierce::app::Context;
use tierce::prelude::*;

/// Pages have the first stage's look.
const THEME: u8 = 0;

/// What is behind a screen that fills the field, and has been up for this long.
pub fn draw_backdrop(canvas: &mut Canvas, seconds: f32) {
    canvas.clear(INK);
    centered(canvas, |canvas| {
        canvas.with_clip(FIELD, |canvas| backdrop::draw(canvas, THEME, seconds * 0.4));
        veil(canvas, 0.6);
    });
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

/// What a hint calls the control that confirms.
pub fn confirm_name(context: &Context) -> &'static str {
    if context.devices().is_touch() {
        "OK"
    } else {
        "Enter or A"
    }
}
