//! The tables of high scores. Those of other rules than today's come last, if they have any scores.

use super::lists::{draw_list, draw_ships, page_turn};
use super::page::{confirm_name, note};
use super::playing::Playing;
use super::shared::Shared;
use super::theme::{page, play_title_music};
use super::watching::watch;
use crate::rules::{Difficulty, RULES};
use crate::saves::{Score, Scores, TABLE_LENGTH, Table};
use crate::view::frame::centered;
use crate::view::palette::{DIM, GOLD, TEXT};
use crate::view::text::{Grouped, Text, text};
use std::rc::Rc;
use tierce::app::{Context, Flow, Screen};
use tierce::prelude::*;
use tierce::ui::Menu;

const ROW_HEIGHT: f32 = 22.0;
const ROW_GAP: f32 = 5.0;
/// Two rows choose the table, and a third leaves room for its headings.
const ROWS_ABOVE: usize = 3;
const ROWS: Rect = Rect::new(
    8.0,
    70.0,
    344.0,
    (ROWS_ABOVE + TABLE_LENGTH) as f32 * (ROW_HEIGHT + ROW_GAP),
);
const HEADINGS_Y: f32 = 134.0;

pub struct ScoresScreen {
    shared: Rc<Shared>,
    menu: Menu,
    table: Table,
    /// That table's scores, from the best.
    entries: Vec<Score>,
    /// What stands in their place if there are none.
    empty_note: String,
}

/// The text of one row.
struct Cells {
    name: Text,
    points: Text,
    continues: Text,
    reached: Text,
    slowdown: Text,
}

impl ScoresScreen {
    pub fn new(shared: Rc<Shared>) -> Self {
        let table = Table {
            rules: RULES,
            is_duet: false,
            endless: false,
            difficulty: shared.options().difficulty,
        };
        let mut screen = Self {
            shared,
            menu: Menu::new(page(ROWS).rows(ROW_HEIGHT, ROW_GAP)),
            table,
            entries: Vec::new(),
            empty_note: String::new(),
        };
        screen.show(table);
        screen
    }

    fn show(&mut self, table: Table) {
        self.table = table;
        let scores = self.shared.scores();
        self.entries = scores.table(table).into_iter().cloned().collect();
        self.empty_note = empty_note(&scores, table);
    }

    fn list_choices(&mut self, context: &Context) {
        let table = self.table;
        if let Some(input) = self.menu.stepper("Table", table_name(table)) {
            let tables = tables(&self.shared.scores(), table.difficulty);
            self.show(input.cycle(table, &tables));
        }
        let mut turn = self.menu.stepper("Difficulty", table.difficulty.name());
        if self.menu.cursor() >= ROWS_ABOVE {
            turn = page_turn(context);
        }
        if let Some(input) = turn {
            let difficulty = input.cycle(table.difficulty, &Difficulty::ALL);
            self.show(Table {
                difficulty,
                ..table
            });
            self.menu.set_cursor(1);
        }
        self.menu.label("");
    }

    fn footer(&self, context: &Context) -> Text {
        let index = self.menu.cursor().checked_sub(ROWS_ABOVE);
        let Some(score) = index.and_then(|index| self.entries.get(index)) else {
            return text!("Duets and earlier rules have tables of their own.");
        };
        let flown = match score.partner {
            _ if score.rules != RULES => text!("Set under version {} of the rules", score.rules),
            Some(partner) => text!("{} and {}", score.ship.name(), partner.name()),
            None => text!("{}", score.ship.name()),
        };
        let continues = match score.continues {
            0 => text!(""),
            1 => text!(", 1 continue"),
            count => text!(", {count} continues"),
        };
        let confirm = confirm_name(context);
        text!("{flown}{continues}.\n{confirm} watches the run.")
    }

    fn draw_headings(&self, canvas: &mut Canvas) {
        let round = if self.table.endless { "BOSS" } else { "STAGE" };
        let headings = Cells {
            name: text!("   NAME"),
            points: text!("SCORE"),
            continues: text!("CONT"),
            reached: text!("{round}"),
            slowdown: text!("SLOW"),
        };
        headings.draw(canvas, HEADINGS_Y, DIM);
        if self.entries.is_empty() {
            note(canvas, &self.empty_note, 240.0);
        }
    }
}

/// Today's tables of one difficulty, then those of each kind that other rules have scores in.
fn tables(scores: &Scores, difficulty: Difficulty) -> Vec<Table> {
    let mut tables = Vec::new();
    for is_duet in [false, true] {
        for endless in [false, true] {
            tables.push(Table {
                rules: RULES,
                is_duet,
                endless,
                difficulty,
            });
        }
    }
    for score in &scores.all {
        let table = Table {
            difficulty,
            ..score.table()
        };
        if !tables.contains(&table) {
            tables.push(table);
        }
    }
    tables
}

/// It names the difficulties that do have scores, so that nobody takes theirs to be lost.
fn empty_note(scores: &Scores, table: Table) -> String {
    let mut others = Vec::new();
    for difficulty in Difficulty::ALL {
        if !scores
            .table(Table {
                difficulty,
                ..table
            })
            .is_empty()
        {
            others.push(difficulty.name());
        }
    }
    if others.is_empty() {
        return "None yet.".into();
    }
    format!("None yet.\nThere are scores on {}.", others.join(" and "))
}

fn table_name(table: Table) -> Text {
    let mode = if table.endless { "Endless" } else { "Arcade" };
    let players = if table.is_duet { " duet" } else { "" };
    if table.rules == RULES {
        text!("{mode}{players}")
    } else {
        text!("{mode}{players}, rules {}", table.rules)
    }
}

/// `place` is counted from 1.
fn draw_score(canvas: &mut Canvas, score: &Score, place: usize, y: f32) {
    let cells = Cells {
        name: text!("{place:2} {:.8}", score.name),
        points: text!("{}", Grouped(score.points)),
        continues: text!("{}", score.continues),
        reached: if score.won {
            text!("all")
        } else {
            text!("{}", score.reached)
        },
        slowdown: text!("{:.1}%", score.slowdown * 100.0),
    };
    cells.draw(canvas, y, if place == 1 { GOLD } else { TEXT });
    draw_ships(canvas, vec2(205.0, y + 7.0), score.ship, score.partner);
}

impl Cells {
    fn draw(&self, canvas: &mut Canvas, y: f32, color: Color) {
        let style = TextStyle::new(11.0).color(color);
        canvas.text(&self.name, vec2(14.0, y), style);
        let style = style.align(Align::Right);
        canvas.text(&self.points, vec2(192.0, y), style);
        canvas.text(&self.continues, vec2(258.0, y), style);
        canvas.text(&self.reached, vec2(302.0, y), style);
        canvas.text(&self.slowdown, vec2(346.0, y), style);
    }
}

impl Screen for ScoresScreen {
    fn update(&mut self, context: &mut Context) -> Result<Flow> {
        play_title_music(context);
        self.menu.begin(context).heading("High scores");
        self.list_choices(context);
        self.menu.footer(self.footer(context));
        if let Some(index) = self.menu.custom_list(self.entries.len()) {
            let replay = self.entries[index].replay.as_deref();
            return watch(&self.shared, context, replay, Playing::take_over);
        }
        if self.menu.went_back() {
            return Ok(Flow::Pop);
        }
        Ok(Flow::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        draw_list(&mut self.menu, canvas, |canvas, index, y| {
            draw_score(canvas, &self.entries[index], index + 1, y);
        });
        centered(canvas, |canvas| self.draw_headings(canvas));
    }
}
