//! Draws what an online game has to say, which can be too long for a menu's row.

use crate::graphics::{Canvas, TextStyle};
use crate::runtime::widgets::{caption, in_standard_units};
use tierce_core::math::vec2;

const TEXT_SIZE: f32 = 14.0;
const SIDE_MARGIN: f32 = 30.0;
/// Where its top is, as a share of the canvas's height: above a short menu, and below the notices.
const TOP: f32 = 0.12;

pub(super) fn draw_message(canvas: &mut Canvas, message: &str) {
    in_standard_units(canvas, |canvas, size| {
        let style = TextStyle::new(TEXT_SIZE).wrap(size.x - 2.0 * SIDE_MARGIN);
        caption(canvas, message, vec2(size.x / 2.0, size.y * TOP), style);
    });
}
