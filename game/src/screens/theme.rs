//! How the engine's menus look and sound in this game.

use super::page::draw_backdrop;
use crate::scene::FIELD;
use crate::sound;
use crate::view::frame::halo;
use crate::view::palette::{DIM, SHIP, TEXT};
use tierce::app::Context;
use tierce::prelude::*;
use tierce::ui::{Cue, Theme};

/// Rows end above the hint.
const LOWEST_ROW_Y: f32 = 432.0;

/// The area for ordinary rows, the first of which has its top at this y of the field.
pub fn rows_from(top: f32) -> Rect {
    Rect::new(24.0, top, 312.0, LOWEST_ROW_Y - top)
}

/// For a menu over a picture, with its rows in this area of the field.
pub fn overlay(rows: Rect) -> Theme {
    let on_canvas = move |canvas_size: Vec2| {
        let shift = canvas_size / 2.0 - FIELD.center();
        Rect::around(rows.center() + shift, rows.size())
    };
    Theme::default()
        .area_for(on_canvas)
        .text_size(14.0)
        .rows(22.0, 1.0)
        .text_colors(TEXT, DIM)
        .accent(SHIP)
        .panel(Color::CLEAR)
        .slider_notches('■', '·')
        .bracket_caret()
        .cursor(draw_cursor)
        .sounds(play_cue)
}

/// For a screen that fills the field, with a heading at its top and a hint at its foot.
pub fn page(rows: Rect) -> Theme {
    overlay(rows)
        .backdrop(draw_backdrop)
        .capital_headings()
        .heading_at(26.0, 24.0)
        .hints_at(436.0, 11.0)
}

fn draw_cursor(canvas: &mut Canvas, area: Rect, seconds: f32) {
    canvas.rounded_rect(area, 4.0, 0.0, SHIP.fade(0.13));
    let pulse = 0.65 + 0.15 * math::sin(seconds * 4.0);
    let pen = Paint::stroke(SHIP.fade(pulse), 1.0).glow(halo(canvas, 7.0));
    canvas.rounded_rect(area, 4.0, 0.0, pen);
}

pub fn play_cue(audio: &mut Audio, cue: Cue) {
    let own_cue = match cue {
        Cue::Confirm => sound::Cue::Confirm,
        Cue::Back => sound::Cue::Back,
        _ => sound::Cue::Move,
    };
    if let Ok(sounds) = sound::effects() {
        sounds.cue(audio, own_cue);
    }
}

pub fn play_title_music(context: &mut Context) {
    sound::play_music(context.audio(), Some(sound::TITLE));
}
