//! What is shown over a run that has ended.

use crate::rules::Game;
use crate::screens::menu::{Choice, Line, Menu};
use crate::screens::page::{heading, note, veil};
use crate::view::frame::MIDDLE;
use crate::view::palette::{ALARM, ECHO, GOLD, TEXT};
use crate::view::text::{Grouped, text};
use tierce::app::Context;
use tierce::prelude::*;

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

const ROWS: [ResultRow; 3] = [ResultRow::PlayAgain, ResultRow::Watch, ResultRow::Leave];

impl ResultRow {
    fn line(self) -> Line {
        Line::button(match self {
            Self::PlayAgain => "Play again",
            Self::Watch => "Watch the replay",
            Self::Leave => "Leave",
        })
    }
}

pub struct ResultPanel {
    menu: Menu,
    /// The run's place among the high scores.
    place: Option<usize>,
}

impl ResultPanel {
    pub fn new(place: Option<usize>) -> Self {
        Self {
            menu: Menu::default(),
            place,
        }
    }

    /// Returns what the player chose, if anything.
    pub fn update(&mut self, context: &mut Context) -> Option<ResultRow> {
        if self.menu.seconds < FADE_SECONDS {
            self.menu.seconds += context.elapsed().as_secs_f32();
            return None;
        }
        match self.menu.update(context, &ROWS)? {
            Choice::Pick(row) => Some(row),
            Choice::Back => Some(ResultRow::Leave),
            Choice::Change(..) => None,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, run: &Run<Game>) {
        let opacity = (self.menu.seconds / FADE_SECONDS).min(1.0);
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
            self.menu.draw(canvas, 310.0, &ROWS, ResultRow::line);
        }
    }

    fn draw_details(&self, canvas: &mut Canvas, run: &Run<Game>) {
        let tally = &run.state().tally;
        let style = TextStyle::new(13.0).color(TEXT).align(Align::Center);
        if tally.ending == Some(Ending::Won) {
            canvas.text(EPILOGUE, vec2(MIDDLE, 126.0), style);
        }
        heading(canvas, &text!("{}", Grouped(tally.score)), 196.0, TEXT);
        let counts = text!("Grazes {}   Hits {}", tally.grazes, tally.hits);
        note(canvas, &text!("{counts}   Seed {}", run.seed()), 232.0);
        if let Some(place) = self.place {
            let honour = text!("High score: number {place}");
            canvas.text(&honour, vec2(MIDDLE, 258.0), style.color(GOLD));
        }
    }
}
