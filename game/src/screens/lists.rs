//! What the lists of replays and of scores have in common.

use crate::view::frame::{centered, on_field};
use tierce::app::Context;
use tierce::input::MenuInput;
use tierce::prelude::*;
use tierce::ui::{Menu, RowInput};

/// From the top of a row to the top of its text.
const TEXT_INSET: f32 = 4.0;

/// Left or right, which turn the page.
pub fn page_turn(context: &Context) -> Option<RowInput> {
    match context.menu()? {
        MenuInput::Left => Some(RowInput::Previous),
        MenuInput::Right => Some(RowInput::Next),
        _ => None,
    }
}

/// With no row to pick, confirming leaves too.
pub fn is_left(menu: &Menu, context: &Context, row_count: usize) -> bool {
    menu.went_back() || (row_count == 0 && context.menu() == Some(MenuInput::Confirm))
}

/// Draws a list whose rows are laid out on the field. `draw_row` is given a row's index, and the y
/// of its text.
pub fn draw_list(menu: &mut Menu, canvas: &mut Canvas, draw_row: impl Fn(&mut Canvas, usize, f32)) {
    menu.draw_with(canvas, |canvas, index, area| {
        let y = on_field(canvas, area.min).y + TEXT_INSET;
        centered(canvas, |canvas| draw_row(canvas, index, y));
    });
}
