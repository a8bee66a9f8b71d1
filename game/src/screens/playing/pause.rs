//! What is shown over a run that is paused.

use crate::rules::Mode;
use crate::screens::page::{heading, veil};
use crate::screens::theme::{overlay, rows_from};
use crate::view::frame::centered;
use crate::view::palette::TEXT;
use tierce::app::Context;
use tierce::input::MenuInput;
use tierce::prelude::*;
use tierce::ui::Menu;

#[derive(Clone, Copy, PartialEq)]
pub enum PauseRow {
    GoOn,
    SkipLesson,
    StartAgain,
    Options,
    Leave,
}

const ROWS: [(PauseRow, &str); 5] = [
    (PauseRow::GoOn, "Go on"),
    (PauseRow::SkipLesson, "Skip to Arcade"),
    (PauseRow::StartAgain, "Start again"),
    (PauseRow::Options, "Options"),
    (PauseRow::Leave, "Leave"),
];

pub struct PausePanel {
    menu: Menu,
    mode: Mode,
}

impl PausePanel {
    pub fn new(mode: Mode) -> Self {
        Self {
            menu: Menu::new(overlay(rows_from(207.0))),
            mode,
        }
    }

    /// One that shows its rows already in this frame, whose input has paused the game.
    pub fn opened(context: &Context, mode: Mode) -> Self {
        let mut panel = Self::new(mode);
        list_rows(panel.menu.begin_without_input(context), mode);
        panel
    }

    /// Returns what the player chose, if anything.
    pub fn update(&mut self, context: &mut Context) -> Option<PauseRow> {
        context.offer_touch_button(Pad::Start, "Go on");
        let picked = list_rows(self.menu.begin(context), self.mode);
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

fn list_rows(menu: &mut Menu, mode: Mode) -> Option<PauseRow> {
    for (row, label) in ROWS {
        let is_offered = row != PauseRow::SkipLesson || mode == Mode::Lesson;
        if is_offered && menu.button(label) {
            return Some(row);
        }
    }
    None
}
