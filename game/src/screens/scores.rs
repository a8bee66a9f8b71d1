//! The tables of high scores. Scores under other rules than today's follow today's, marked with
//! their version.

use super::lists::{draw_list, is_left, page_turn};
use super::page::{confirm_name, note};
use super::playing::Playing;
use super::shared::Shared;
use super::theme::{page, play_title_music};
use super::watching::watch;
use crate::rules::{Difficulty, Mode};
use crate::saves::{Score, Scores, TABLE_LENGTH, Table};
use crate::view::frame::{MIDDLE, centered};
use crate::view::palette::{DIM, GOLD, SHIP, TEXT};
use crate::view::text::{Grouped, Text, text};
use std::ops::Range;
use std::rc::Rc;
use tierce::app::{Context, Flow, Screen};
use tierce::prelude::*;
use tierce::ui::{Menu, RowInput};

const ROW_HEIGHT: f32 = 22.0;
const ROW_GAP: f32 = 5.0;
/// It has room for one version's scores. More scroll.
const ROWS: Rect = Rect::new(
    10.0,
    132.0,
    340.0,
    TABLE_LENGTH as f32 * (ROW_HEIGHT + ROW_GAP),
);
/// A click between these heights is on the table's name, and turns the page.
const NAME_BAND: Range<f32> = 58.0..96.0;

pub struct ScoresScreen {
    shared: Rc<Shared>,
    menu: Menu,
    scores: Scores,
    table: Table,
    /// That table's scores.
    entries: Vec<Entry>,
    /// Half way across the canvas, as it was last drawn.
    middle: f32,
}

struct Entry {
    /// Among the scores under the same rules, counted from 1.
    place: usize,
    score: Score,
}

/// The text of one row.
struct Cells {
    name: Text,
    points: Text,
    reached: Text,
    slowdown: Text,
}

impl ScoresScreen {
    pub fn new(shared: Rc<Shared>) -> Self {
        let table = Table {
            endless: false,
            difficulty: shared.options().difficulty,
        };
        let scores = shared.scores().clone();
        Self {
            shared,
            menu: Menu::new(page(ROWS).rows(ROW_HEIGHT, ROW_GAP)),
            entries: entries(&scores, table),
            scores,
            table,
            middle: MIDDLE,
        }
    }

    fn clicked_turn(&self, context: &Context) -> Option<RowInput> {
        let click = context.devices().click_position(Mouse::Left)?;
        if !NAME_BAND.contains(&click.y) {
            return None;
        }
        if click.x < self.middle {
            Some(RowInput::Previous)
        } else {
            Some(RowInput::Next)
        }
    }

    /// Goes through Arcade's difficulties, then Endless's, and round again.
    fn turn_page(&mut self, direction: RowInput) {
        let mut tables = Vec::new();
        for endless in [false, true] {
            for difficulty in Difficulty::ALL {
                tables.push(Table {
                    endless,
                    difficulty,
                });
            }
        }
        self.table = direction.cycle(self.table, &tables);
        self.entries = entries(&self.scores, self.table);
        self.menu.set_cursor(0);
    }

    fn hint(&self, context: &Context) -> Text {
        let watch = text!("{} watches the run.", confirm_name(context));
        match self.entries.get(self.menu.cursor()) {
            Some(Entry { score, .. }) if !score.is_under_todays_rules() => {
                text!("Set under version {} of the rules.\n{watch}", score.rules)
            }
            _ => text!("Left and right turn the page.\n{watch}"),
        }
    }

    fn draw_headings(&self, canvas: &mut Canvas) {
        let mode = if self.table.endless {
            Mode::Endless
        } else {
            Mode::Arcade
        };
        let name = text!("◂ {mode}, {} ▸", self.table.difficulty.name());
        let style = TextStyle::new(14.0).color(SHIP).align(Align::Center);
        canvas.text(&name, vec2(MIDDLE, 68.0), style);

        let round = if self.table.endless { "BOSS" } else { "STAGE" };
        let headings = Cells {
            name: text!("   NAME"),
            points: text!("SCORE"),
            reached: text!("{round}"),
            slowdown: text!("SLOW"),
        };
        headings.draw(canvas, 108.0, DIM);
    }

    fn draw_notes(&self, canvas: &mut Canvas) {
        if self.entries.is_empty() {
            note(canvas, "None yet.", 220.0);
        }
        let below = self.menu.rows_below();
        if below > 0 {
            note(canvas, &text!("{below} more below"), ROWS.max.y + 2.0);
        }
    }
}

fn entries(scores: &Scores, table: Table) -> Vec<Entry> {
    let mut entries: Vec<Entry> = Vec::new();
    for score in scores.table(table) {
        let place = match entries.last() {
            Some(above) if above.score.rules == score.rules => above.place + 1,
            _ => 1,
        };
        let score = score.clone();
        entries.push(Entry { place, score });
    }
    entries
}

impl Entry {
    fn draw(&self, canvas: &mut Canvas, y: f32) {
        let score = &self.score;
        let cells = Cells {
            name: text!("{:2} {:.8}", self.place, score.name),
            points: text!("{}", Grouped(score.points)),
            reached: if score.won {
                text!("all")
            } else {
                text!("{}", score.reached)
            },
            slowdown: text!("{:.1}%", score.slowdown * 100.0),
        };
        if score.is_under_todays_rules() {
            cells.draw(canvas, y, if self.place == 1 { GOLD } else { TEXT });
        } else {
            cells.draw(canvas, y, DIM);
            let mark = text!("v{}", score.rules);
            canvas.text(&mark, vec2(232.0, y + 2.0), TextStyle::new(9.0).color(SHIP));
        }
    }
}

impl Cells {
    fn draw(&self, canvas: &mut Canvas, y: f32, color: Color) {
        let style = TextStyle::new(12.0).color(color);
        canvas.text(&self.name, vec2(18.0, y), style);
        let style = style.align(Align::Right);
        canvas.text(&self.points, vec2(226.0, y), style);
        canvas.text(&self.reached, vec2(286.0, y), style);
        canvas.text(&self.slowdown, vec2(342.0, y), style);
    }
}

impl Screen for ScoresScreen {
    fn update(&mut self, context: &mut Context) -> Result<Flow> {
        play_title_music(context);
        self.menu.begin(context).heading("High scores");
        if let Some(direction) = page_turn(context).or(self.clicked_turn(context)) {
            self.turn_page(direction);
        }
        self.menu.footer(self.hint(context));
        if let Some(index) = self.menu.custom_list(self.entries.len()) {
            let replay = self.entries[index].score.replay.as_deref();
            return watch(&self.shared, context, replay, Playing::take_over);
        }
        if is_left(&self.menu, context, self.entries.len()) {
            return Ok(Flow::Pop);
        }
        Ok(Flow::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.middle = canvas.size().x / 2.0;
        draw_list(&mut self.menu, canvas, |canvas, index, y| {
            self.entries[index].draw(canvas, y);
        });
        centered(canvas, |canvas| {
            self.draw_headings(canvas);
            self.draw_notes(canvas);
        });
    }
}
