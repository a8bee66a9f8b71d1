//! What the lists of replays, scores and puzzles have in common.

use crate::rules::ShipKind;
use crate::view::frame::{centered, on_field};
use crate::view::palette::livery;
use crate::view::ships;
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

/// Draws a run's ship small at this place, and its partner's beside it.
pub fn draw_ships(canvas: &mut Canvas, place: Vec2, ship: ShipKind, partner: Option<ShipKind>) {
    ships::draw_still(canvas, ship, place, 0.5, livery(0).ship);
    if let Some(partner) = partner {
        let beside = place + vec2(13.0, 0.0);
        ships::draw_still(canvas, partner, beside, 0.5, livery(1).ship);
    }
}
