//! The list of puzzles, with the best time of each that has been solved.

use super::lists::{draw_list, draw_ships, is_left};
use super::page::confirm_name;
use super::playing::Playing;
use super::shared::Shared;
use super::theme::{page, play_title_music};
use super::time::Seconds;
use crate::rules::{Mode, Room};
use crate::view::palette::{DIM, ECHO, TEXT};
use crate::view::text::text;
use std::rc::Rc;
use tierce::app::{Context, Flow, Screen};
use tierce::prelude::*;
use tierce::ui::Menu;

const ROW_HEIGHT: f32 = 18.0;
/// It has room for twenty puzzles. More scroll.
const ROWS: Rect = Rect::new(14.0, 66.0, 332.0, 20.5 * ROW_HEIGHT);

pub struct PuzzleList {
    shared: Rc<Shared>,
    menu: Menu,
}

impl PuzzleList {
    pub fn new(shared: Rc<Shared>) -> Self {
        let theme = page(ROWS).rows(ROW_HEIGHT, 0.0).text_size(11.0);
        let mut list = Self {
            shared,
            menu: Menu::new(theme.hints_at(444.0, 11.0)),
        };
        list.move_to_unsolved();
        list
    }

    /// Moves the cursor down to the first puzzle from there that is unsolved, if there is one.
    fn move_to_unsolved(&mut self) {
        let puzzles = &self.shared.content.puzzles;
        for (index, puzzle) in puzzles.iter().enumerate().skip(self.menu.cursor()) {
            if self.shared.best_ticks(puzzle).is_none() {
                self.menu.set_cursor(index);
                return;
            }
        }
    }

    fn solved_count(&self) -> usize {
        let is_solved = |puzzle: &&Room| self.shared.best_ticks(puzzle).is_some();
        self.shared.content.puzzles.iter().filter(is_solved).count()
    }
}

fn draw_row(canvas: &mut Canvas, shared: &Shared, index: usize, y: f32) {
    let puzzle = &shared.content.puzzles[index];
    let style = TextStyle::new(11.0).color(TEXT);
    let y = y - 2.0;
    let label = text!("{:2} {:.26}", index + 1, puzzle.name);
    canvas.text(&label, vec2(42.0, y), style);
    let time_place = vec2(338.0, y);
    let mark = vec2(28.0, y + 7.0);
    let style = style.align(Align::Right);
    match shared.best_ticks(puzzle) {
        Some(ticks) => {
            canvas.text(&text!("{}", Seconds(ticks)), time_place, style.color(ECHO));
            let pen = Paint::stroke(ECHO, 2.0);
            let corner = mark + vec2(-1.5, 3.5);
            canvas.line(mark + vec2(-5.0, 0.0), corner, pen);
            canvas.line(corner, mark + vec2(5.0, -4.0), pen);
        }
        None => {
            canvas.text("-", time_place, style.color(DIM));
            canvas.circle(mark, 3.5, Paint::stroke(DIM, 1.0));
        }
    }
    draw_ships(canvas, vec2(256.0, y + 7.0), puzzle.ship, None);
}

impl Screen for PuzzleList {
    fn update(&mut self, context: &mut Context) -> Result<Flow> {
        play_title_music(context);
        let count = self.shared.content.puzzles.len();
        let solved = self.solved_count();
        let confirm = confirm_name(context);
        let menu = self.menu.begin(context);
        menu.heading("Puzzles");
        menu.footer(format_args!("{solved} of {count} solved. {confirm} plays."));
        if let Some(index) = menu.custom_list(count) {
            let mode = Mode::Puzzle { index: index as u8 };
            let playing = Playing::of_rooms(Rc::clone(&self.shared), context, mode)?;
            return Ok(Flow::push(playing));
        }
        if is_left(&self.menu, context, count) {
            return Ok(Flow::Pop);
        }
        Ok(Flow::Stay)
    }

    fn resume(&mut self, _: &mut Context) -> Result<()> {
        self.move_to_unsolved();
        Ok(())
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        draw_list(&mut self.menu, canvas, |canvas, index, y| {
            draw_row(canvas, &self.shared, index, y);
        });
    }
}
