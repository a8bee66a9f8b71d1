//! What is shown over a run that has ended.

use crate::rules::Game;
use crate::screens::page::{heading, note, veil};
use crate::screens::theme::{overlay, rows_from};
use crate::view::frame::{MIDDLE, centered};
use crate::view::palette::{ALARM, ECHO, GOLD, TEXT};
use crate::view::text::{Grouped, text};
use tierce::app::Context;
use tierce::prelude::*;
use tierce::ui::Menu;

/// It fades in for this long, and ignores input, so that a stray press does not dismiss it.
const FADE_SECONDS: f32 = 0.5;
const EPILOGUE: &str = "The Maestro lowers the baton.\n\
    In the silence your echo flies on,\n\
    four seconds behind, for ever.";

#[derive(Clone, Copy)]
pub enum ResultRow {
    PlayAgain,
    Watch,
    Leave,
}

pub struct ResultPanel {
    menu: Menu,
    /// For how long it has been fading in.
    seconds: f32,
    /// The run's place among the high scores.
    place: Option<usize>,
}

impl ResultPanel {
    pub fn new(place: Option<usize>) -> Self {
        Self {
            menu: Menu::new(overlay(rows_from(307.0))),
            seconds: 0.0,
            place,
        }
    }

    /// Returns what the player chose, if anything.
    pub fn update(&mut self, context: &mut Context) -> Option<ResultRow> {
        if self.seconds < FADE_SECONDS {
            self.seconds += context.elapsed().as_secs_f32();
        }
        if self.seconds < FADE_SECONDS {
            return None;
        }
        let menu = self.menu.begin(context);
        if menu.button("Play again") {
            return Some(ResultRow::PlayAgain);
        }
        if menu.button("Watch the replay") {
            return Some(ResultRow::Watch);
        }
        if menu.button("Leave") || menu.went_back() {
            return Some(ResultRow::Leave);
        }
        None
    }

    pub fn draw(&mut self, canvas: &mut Canvas, run: &Run<Game>) {
        centered(canvas, |canvas| self.draw_result(canvas, run));
        self.menu.draw(canvas);
    }

    fn draw_result(&self, canvas: &mut Canvas, run: &Run<Game>) {
        let opacity = (self.seconds / FADE_SECONDS).min(1.0);
        veil(canvas, 0.8 * opacity);
        let mut title =
            |title: &str, color: Color| heading(canvas, title, 84.0, color.fade(opacity));
        match run.state().tally.ending {
            Some(Ending::Won) => title("FINE", GOLD),
            Some(Ending::Lost) => title("GAME OVER", ALARM),
            _ => title("WELL PLAYED", ECHO),
        }
        if opacity == 1.0 {
            self.draw_details(canvas, run);
        }
    }

    fn draw_details(&self, canvas: &mut Canvas, run: &Run<Game>) {
        let tally = &run.state().tally;
        let style = TextStyle::new(13.0).color(TEXT).align(Align::Center);
        if tally.ending == Some(Ending::Won) {
            canvas.text(EPILOGUE, vec2(MIDDLE, 126.0), style);
        }
        heading(
            canvas,
            &text!("{}", Grouped(tally.final_score())),
            196.0,
            TEXT,
        );
        let counts = text!("Grazes {}   Hits {}", tally.grazes, tally.misses);
        note(canvas, &text!("{counts}   Seed {}", run.seed()), 232.0);
        if let Some(place) = self.place {
            let honour = text!("High score: number {place}");
            canvas.text(&honour, vec2(MIDDLE, 258.0), style.color(GOLD));
        }
    }
}
