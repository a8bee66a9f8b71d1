//! The tables of high scores.

use super::menu::{Choice, Menu, note, turned};
use super::{Shared, watching::watch};
use crate::rules::{Difficulty, Mode, Plan};
use crate::view::grouped;
use crate::view::palette::{DIM, GOLD, SHIP, TEXT};
use crate::{saves::Scores, sound};
use std::rc::Rc;
use tierce::app::{Context, Flow, Screen};
use tierce::prelude::*;

pub struct ScoresScreen {
    shared: Rc<Shared>,
    menu: Menu,
    scores: Scores,
    /// Arcade's four, then Endless's.
    table: usize,
}

impl ScoresScreen {
    pub fn new(shared: Rc<Shared>, context: &Context) -> Self {
        let table = shared.options.borrow().difficulty as usize;
        Self {
            shared,
            menu: Menu::default(),
            scores: context.store().load(),
            table,
        }
    }

    fn plan(&self) -> Plan {
        Plan {
            mode: [Mode::Arcade, Mode::Endless][self.table / 4],
            difficulty: Difficulty::ALL[self.table % 4],
            invulnerable: false,
        }
    }
}

impl Screen for ScoresScreen {
    fn update(&mut self, context: &mut Context) -> Result<Flow> {
        sound::play_music(context.audio(), Some(sound::TITLE));
        let table = self.scores.table(self.plan());
        match self.menu.update(context, table.len()) {
            Some(Choice::Pick(row)) if row < table.len() => {
                return watch(&self.shared, context, table[row].replay.as_deref());
            }
            Some(Choice::Change(_, step)) => {
                (self.table, self.menu.cursor) = (turned(self.table, step, 8), 0)
            }
            Some(_) => return Ok(Flow::Pop),
            None => {}
        }
        Ok(Flow::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        let (plan, style) = (self.plan(), TextStyle::new(12.0));
        self.menu.page(
            canvas,
            "HIGH SCORES",
            "Left and right turn the page.\nEnter or A watches the run.",
            |canvas| {
                let name = format!("◂ {}, {:?} ▸", plan.mode, plan.difficulty);
                canvas.text(
                    &name,
                    vec2(180.0, 68.0),
                    TextStyle::new(14.0).color(SHIP).align(Align::Center),
                );
                let row = |canvas: &mut Canvas,
                           y: f32,
                           [name, points, reached, slowdown]: [String; 4],
                           color: Color| {
                    canvas.text(&name, vec2(18.0, y), style.color(color));
                    for (cell, x) in [(points, 226.0), (reached, 286.0), (slowdown, 342.0)] {
                        canvas.text(&cell, vec2(x, y), style.color(color).align(Align::Right));
                    }
                };
                row(
                    canvas,
                    108.0,
                    [
                        "   NAME",
                        "SCORE",
                        if plan.mode == Mode::Endless {
                            "BOSS"
                        } else {
                            "STAGE"
                        },
                        "SLOW",
                    ]
                    .map(String::from),
                    DIM,
                );
                let table = self.scores.table(plan);
                for (index, score) in table.iter().enumerate() {
                    let y = 136.0 + 27.0 * index as f32;
                    (index == self.menu.cursor).then(|| {
                        self.menu
                            .highlight(canvas, Rect::new(10.0, y - 4.0, 340.0, 22.0))
                    });
                    let reached = if score.won {
                        "all".into()
                    } else {
                        score.reached.to_string()
                    };
                    let cells = [
                        format!("{:2} {:.8}", index + 1, score.name),
                        grouped(score.points),
                        reached,
                        format!("{:.1}%", score.slowdown * 100.0),
                    ];
                    row(canvas, y, cells, if index == 0 { GOLD } else { TEXT });
                }
                table.is_empty().then(|| note(canvas, "None yet.", 220.0));
            },
        );
    }
}
