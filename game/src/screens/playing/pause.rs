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

impl PauseRow {
    /// Those of a run that is played at this machine alone.
    pub fn all_for(mode: Mode) -> &'static [Self] {
        use PauseRow::{GoOn, Leave, Options, SkipLesson, StartAgain};
        match mode {
            Mode::Lesson => &[GoOn, SkipLesson, StartAgain, Options, Leave],
            _ => &[GoOn, StartAgain, Options, Leave],
        }
    }

    fn label(self) -> &'static str {
        match self {
            Self::GoOn => "Go on",
            Self::SkipLesson => "Skip to Arcade",
            Self::StartAgain => "Start again",
            Self::Options => "Options",
            Self::Leave => "Leave",
        }
    }
}

pub struct PausePanel {
    menu: Menu,
    rows: &'static [PauseRow],
}

impl PausePanel {
    pub fn new(rows: &'static [PauseRow]) -> Self {
        Self {
            menu: Menu::new(overlay(rows_from(207.0))),
            rows,
        }
    }

    /// One that shows its rows already in this frame, whose input has paused the game.
    pub fn opened(context: &Context, rows: &'static [PauseRow]) -> Self {
        let mut panel = Self::new(rows);
        list_rows(panel.menu.begin_without_input(context), rows);
        panel
    }

    /// Returns what the player chose, if anything.
    pub fn update(&mut self, context: &mut Context) -> Option<PauseRow> {
        context.offer_touch_button(Pad::Start, "Go on");
        let picked = list_rows(self.menu.begin(context), self.rows);
        // Not by X, which would still be held and spend the refrain.
        if context.menu() == Some(MenuInput::Pause) {
            return Some(PauseRow::GoOn);
        }
        picked
    }

    pub fn draw(&mut self, canvas: &mut Canvas) {
        centered(canvas, draw_paused);
        self.menu.draw(canvas);
    }
}

/// Dims the field, and says that the game is paused.
pub fn draw_paused(canvas: &mut Canvas) {
    veil(canvas, 0.72);
    heading(canvas, "PAUSED", 150.0, TEXT);
}

fn list_rows(menu: &mut Menu, rows: &[PauseRow]) -> Option<PauseRow> {
    rows.iter().copied().find(|row| menu.button(row.label()))
}
