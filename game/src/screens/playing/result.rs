//! What is shown over a run that has ended: its summary, the name for a high score, and what to do next.

use super::report::Report;
use super::scorecard::Honour;
use super::summary;
use crate::rules::{Act, Game, MOST_PLAYERS, Mode};
use crate::saves::LONGEST_NAME;
use crate::screens::page::veil;
use crate::screens::shared::Shared;
use crate::screens::theme::{overlay, rows_from};
use crate::view::frame::centered;
use tierce::app::Context;
use tierce::prelude::*;
use tierce::ui::{Menu, TextRules};

/// A game runs on for this long before its result, so that the last explosion is seen out.
pub const RUN_OUT_TICKS: u16 = 80;
/// The panel fades in for this long, and ignores input, so that a stray press does not dismiss it.
const FADE_SECONDS: f32 = 0.5;
const NAME_RULES: TextRules = TextRules::new(LONGEST_NAME);

#[derive(Clone, Copy)]
pub enum ResultRow {
    /// Start the puzzle with this index.
    Puzzle(u8),
    Arcade,
    PlayAgain,
    Watch,
    Leave,
}

pub struct ResultPanel {
    menu: Menu,
    /// All but the name's.
    rows: Vec<(ResultRow, &'static str)>,
    /// For how long it has been fading in.
    seconds: f32,
    honour: Option<Honour>,
    /// Whether the entry of a name is still to be opened.
    is_name_due: bool,
}

impl ResultPanel {
    pub fn new(mode: Mode, rows: Vec<(ResultRow, &'static str)>, honour: Option<Honour>) -> Self {
        let top = if mode.has_rooms() { 270.0 } else { 338.0 };
        Self {
            menu: Menu::new(overlay(rows_from(top)).hints_at(440.0, 11.0)),
            rows,
            seconds: 0.0,
            is_name_due: matches!(honour, Some(Honour::HighScore { .. })),
            honour,
        }
    }

    /// Returns what the player chose, if anything.
    pub fn update(&mut self, context: &mut Context, shared: &Shared) -> Option<ResultRow> {
        if self.seconds < FADE_SECONDS {
            self.seconds += context.elapsed().as_secs_f32();
        }
        if self.seconds < FADE_SECONDS {
            return None;
        }
        self.menu.begin(context);
        self.list_name(context, shared);
        for &(row, label) in &self.rows {
            if self.menu.button(label) {
                return Some(row);
            }
        }
        self.menu.went_back().then_some(ResultRow::Leave)
    }

    /// The score has been saved already, under the last name, so leaving at any point loses nothing.
    fn list_name(&mut self, context: &mut Context, shared: &Shared) {
        let Some(Honour::HighScore { score, .. }) = &mut self.honour else {
            return;
        };
        if let Some(name) = self.menu.entered() {
            if !name.is_empty() && name != score.name {
                shared.rename_score(context, score, name);
            }
            self.menu.set_cursor(1);
        }
        self.menu.hint("For this score, and those to come.");
        let is_picked = self.menu.row("Your name", &score.name).is_some();
        if self.menu.cursor() != 0 {
            self.is_name_due = false;
        }
        // A key that is still held for firing would type itself over and over.
        if is_picked || (self.is_name_due && !is_fire_held(context)) {
            self.is_name_due = false;
            self.menu.start_entry(&score.name, NAME_RULES);
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas, run: &Run<Game>, report: &Report) {
        let opacity = (self.seconds / FADE_SECONDS).min(1.0);
        centered(canvas, |canvas| {
            veil(canvas, 0.92 * opacity);
            summary::draw_headline(canvas, run, opacity);
            if opacity == 1.0 {
                summary::draw_details(canvas, run, report, self.honour.as_ref());
            }
        });
        self.menu.draw(canvas);
    }
}

fn is_fire_held(context: &Context) -> bool {
    let bindings = context.bindings();
    for player in 0..MOST_PLAYERS {
        for &control in bindings.controls(player, Act::Fire) {
            if context.devices().held(control) {
                return true;
            }
        }
    }
    false
}

/// What can follow a run that was played at this machine alone.
pub fn rows_after(run: &Run<Game>, shared: &Shared) -> Vec<(ResultRow, &'static str)> {
    let is_won = run.state().tally.ending == Some(Ending::Won);
    let mut rows = Vec::new();
    match run.setup().plan.mode {
        Mode::Lesson => {
            rows.push((ResultRow::Arcade, "On to Arcade"));
            rows.push((ResultRow::PlayAgain, "Play again"));
        }
        Mode::Puzzle { index } => {
            rows.push((ResultRow::PlayAgain, "Try again"));
            let has_next = usize::from(index) + 1 < shared.content.puzzles.len();
            if has_next && let Some(next) = index.checked_add(1) {
                let place = if is_won { 0 } else { 1 };
                rows.insert(place, (ResultRow::Puzzle(next), "Next puzzle"));
            }
            if is_won {
                rows.push((ResultRow::Watch, "Watch the replay"));
            }
        }
        _ => {
            rows.push((ResultRow::PlayAgain, "Play again"));
            rows.push((ResultRow::Watch, "Watch the replay"));
        }
    }
    rows.push((ResultRow::Leave, "Leave"));
    rows
}
