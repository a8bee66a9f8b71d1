//! What a screen writes on the field: a notice, such as "REWIND", or the briefing on the controls.

use super::backing::Backing;
use super::hint;
use super::label::{BODY, Label};
use super::strip::STRIP;
use crate::scene::{FIELD, Scene};
use crate::view::frame::{MIDDLE, is_wide};
use crate::view::palette::TEXT;
use tierce::prelude::*;

const PADDING: Vec2 = vec2(9.0, 3.0);
/// A longer line of a briefing is wrapped.
const WIDEST: f32 = 336.0;
const BRIEFING_EM: f32 = 11.0;
/// The top of a notice: under the boss's bar, under the strip, and under a hint.
const WIDE_TOP: f32 = 10.0;
const TALL_TOP: f32 = STRIP.max.y + 3.0;
const BELOW_HINT: f32 = 136.0;

/// Draws it on a backing near the top of the field, where nothing else is written.
pub fn draw_notice(canvas: &mut Canvas, scene: &Scene, text: &str, color: Color) {
    let top = if hint::may_be_at_top(canvas, scene) {
        BELOW_HINT
    } else if is_wide(canvas) {
        WIDE_TOP
    } else {
        TALL_TOP
    };
    let label = Label::new(BODY, color).centered();
    let size = canvas.measure(text, label.style()) + 2.0 * PADDING;
    let area = Rect::new(MIDDLE - size.x / 2.0, top, size.x, size.y);
    let backing = Backing::new(scene, area);
    backing.draw(canvas, 6.0);
    let place = vec2(MIDDLE, top + PADDING.y);
    label.fade(backing.writing).draw(canvas, text, place);
}

/// Draws a few lines on a backing at the bottom of the field, below where the ships start.
pub fn draw_briefing(canvas: &mut Canvas, scene: &Scene, text: &str, opacity: f32) {
    let label = Label::new(BRIEFING_EM, TEXT).centered();
    let size = canvas.measure(text, label.style().wrap(WIDEST)) + 2.0 * PADDING;
    let top = FIELD.max.y - size.y - PADDING.y;
    let area = Rect::new(MIDDLE - size.x / 2.0, top, size.x, size.y);
    let backing = Backing::behind_ships(scene, area).fade(opacity);
    backing.draw(canvas, 6.0);
    let style = label.fade(backing.writing).style().wrap(WIDEST);
    canvas.text(text, vec2(MIDDLE, top + PADDING.y), style);
}
