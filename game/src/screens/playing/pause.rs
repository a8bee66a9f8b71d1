//! What is shown over a run that is paused.

use crate::screens::page::{heading, veil};
use crate::screens::theme::{overlay, rows_from};
use crate::view::frame::centered;
use crate::view::palette::TEXT;
use tierce::app::Context;
use tierce::input::MenuInput;
use tierce::prelude::*;
use tierce::ui::Menu;

#[derive(Clone, Copy)]
pub enum PauseRow {
    GoOn,
    StartAgain,
    Options,
    Leave,
}

const ROWS: [(PauseRow, &str); 4] = [
    (PauseRow::GoOn, "Go on"),
    (PauseRow::StartAgain, "Start again"),
    (PauseRow::Options, "Options"),
    (PauseRow::Leave, "Leave"),
];

pub struct PausePanel {
    menu: Menu,
}

impl PausePanel {
    pub fn new() -> Self {
        Self {
            menu: Menu::new(overlay(rows_from(207.0))),
        }
    }

    /// One that shows its rows already in this frame, whose input has paused the game.
    pub fn opened(context: &Context) -> Self {
        let mut panel = Self::new();
        list_rows(panel.menu.begin_without_input(context));
        panel
    }

    /// Returns what the player chose, if anything.
    pub fn update(&mut self, context: &mut Context) -> Option<PauseRow> {
        context.offer_touch_button(Pad::Start, "Go on");
        let picked = list_rows(self.menu.begin(context));
        // Not by X, which would still be held and spend the refrain.
        if context.menu() == Some(MenuInput::Pause) {
            return Some(PauseRow::GoOn);
        }
        picked
    }

    pub fn draw(&mut self, canvas: &mut Canvas) {
        centered(canvas, |canvas| {
            veil(canvas, 0.72);
            heading(canvas, "PAUSED", 150.0, TEXT);
        });
        self.menu.draw(canvas);
    }
}

fn list_rows(menu: &mut Menu) -> Option<PauseRow> {
    for (row, label) in ROWS {
        if menu.button(label) {
            return Some(row);
        }
    }
    None
}
