//! The tables of high scores. Scores under other rules than today's follow today's, marked with
//! their version.

use super::menu::{Choice, Menu, Step, play_title_music};
use super::page::{Page, note};
use super::playing::Playing;
use super::shared::Shared;
use super::watching::watch;
use crate::rules::{Difficulty, Mode};
use crate::saves::{Score, Scores, TABLE_LENGTH, Table};
use crate::view::frame::MIDDLE;
use crate::view::palette::{DIM, GOLD, SHIP, TEXT};
use crate::view::text::{Grouped, Text, text};
use std::rc::Rc;
use tierce::app::{Context, Flow, Screen};
use tierce::prelude::*;

/// More rows than this scroll.
const VISIBLE_ROWS: usize = TABLE_LENGTH;
const FIRST_ROW_Y: f32 = 136.0;
const ROW_HEIGHT: f32 = 27.0;

pub struct ScoresScreen {
    shared: Rc<Shared>,
    menu: Menu,
    scores: Scores,
    table: Table,
    /// That table's scores.
    entries: Vec<Entry>,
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
            menu: Menu::default(),
            entries: entries(&scores, table),
            scores,
            table,
        }
    }

    /// Goes through Arcade's difficulties, then Endless's, and round again.
    fn turn_page(&mut self, step: Step) {
        let mut tables = Vec::new();
        for endless in [false, true] {
            for difficulty in Difficulty::ALL {
                tables.push(Table {
                    endless,
                    difficulty,
                });
            }
        }
        self.table = step.cycle(self.table, &tables);
        self.entries = entries(&self.scores, self.table);
        self.menu.cursor = 0;
    }

    fn hint(&self) -> Text {
        let watch = text!("{} watches the run.", self.menu.confirm_name());
        match self.entries.get(self.menu.cursor) {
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

    fn draw_entries(&self, canvas: &mut Canvas) {
        if self.entries.is_empty() {
            note(canvas, "None yet.", 220.0);
        }
        let first = (self.menu.cursor + 1).saturating_sub(VISIBLE_ROWS);
        let end = self.entries.len().min(first + VISIBLE_ROWS);
        let mut y = FIRST_ROW_Y;
        for index in first..end {
            let area = Rect::new(10.0, y - 4.0, 340.0, 22.0);
            self.menu.place_row(canvas, index, area);
            self.entries[index].draw(canvas, y);
            y += ROW_HEIGHT;
        }
        let below = self.entries.len() - end;
        if below > 0 {
            note(canvas, &text!("{below} more below"), y - 2.0);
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
        match self.menu.update_list(context, self.entries.len()) {
            Some(Choice::Pick(index)) if index < self.entries.len() => {
                let replay = self.entries[index].score.replay.as_deref();
                return watch(&self.shared, context, replay, Playing::take_over);
            }
            Some(Choice::Pick(_) | Choice::Back) => return Ok(Flow::Pop),
            Some(Choice::Change(_, step)) => self.turn_page(step),
            None => {}
        }
        Ok(Flow::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        let page = Page {
            title: "HIGH SCORES",
            hint: &self.hint(),
            seconds: self.menu.seconds,
        };
        page.draw(canvas, |canvas| {
            self.draw_headings(canvas);
            self.draw_entries(canvas);
        });
    }
}
