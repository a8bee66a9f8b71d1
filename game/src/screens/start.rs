//! The choices before a run.

use super::editor::{self, Editor};
use super::menu::{Choice, Line, Menu, Step, play_title_music};
use super::page::Page;
use super::playing::{Ghost, Playing};
use super::seeds::{daily_seed, fresh_seed};
use super::shared::Shared;
use crate::rules::{Difficulty, Mode, Part, Plan, Stage};
use crate::saves::Table;
use crate::view::text::{Capitals, Text, text};
use std::path::PathBuf;
use std::rc::Rc;
use tierce::app::{Context, Flow, Screen};
use tierce::prelude::*;

#[derive(Clone, Copy)]
enum Row {
    Start,
    Difficulty,
    Seed,
    Ghost,
    Stage,
    Part,
    Invulnerable,
}

pub struct Start {
    shared: Rc<Shared>,
    menu: Menu,
    plan: Plan,
    /// Endless's seed.
    seed: u64,
    /// While the seed is being typed.
    editor: Option<Editor>,
    /// The replay at the top of the plan's table of high scores.
    best_replay: Option<PathBuf>,
    /// Whether to race that replay's ghost.
    race: bool,
}

impl Start {
    pub fn new(shared: Rc<Shared>, mode: Mode) -> Self {
        let plan = Plan {
            mode,
            difficulty: shared.options().difficulty,
            invulnerable: false,
        };
        let mut start = Self {
            shared,
            menu: Menu::default(),
            plan,
            seed: daily_seed(),
            editor: None,
            best_replay: None,
            race: false,
        };
        start.best_replay = start.find_best_replay();
        start
    }

    fn rows(&self) -> &'static [Row] {
        match self.plan.mode {
            Mode::Arcade => &[Row::Start, Row::Difficulty, Row::Ghost],
            Mode::Endless => &[Row::Start, Row::Difficulty, Row::Seed, Row::Ghost],
            Mode::Practice { .. } => &[
                Row::Start,
                Row::Difficulty,
                Row::Stage,
                Row::Part,
                Row::Invulnerable,
            ],
        }
    }

    /// Until there is a score under today's rules, it is the best under earlier ones.
    fn find_best_replay(&self) -> Option<PathBuf> {
        let library = self.shared.library.as_ref()?;
        let scores = self.shared.scores();
        let table = scores.table(Table::of(self.plan));
        let name = table.first()?.replay.as_ref()?;
        Some(library.path(name))
    }

    /// The index of the stage that is to be practised.
    fn stage_index(&self) -> u8 {
        match self.plan.mode {
            Mode::Practice { stage, .. } => stage,
            Mode::Arcade | Mode::Endless => 0,
        }
    }

    fn stage(&self) -> &Stage {
        &self.shared.content.stages[usize::from(self.stage_index())]
    }

    fn change(&mut self, row: Row, step: Step) {
        match row {
            Row::Start => {}
            Row::Difficulty => {
                self.plan.difficulty = step.cycle(self.plan.difficulty, &Difficulty::ALL);
                self.best_replay = self.find_best_replay();
            }
            Row::Seed if self.seed == daily_seed() => self.seed = fresh_seed(),
            Row::Seed => self.seed = daily_seed(),
            Row::Ghost => self.race = !self.race,
            Row::Stage => {
                let count = self.shared.content.stages.len();
                self.plan.mode = Mode::Practice {
                    stage: step.turn(self.stage_index().into(), count) as u8,
                    part: Part::Stage,
                };
            }
            Row::Part => {
                self.plan.mode = Mode::Practice {
                    stage: self.stage_index(),
                    part: step.cycle(self.plan.mode.part(), &parts_of(self.stage())),
                };
            }
            Row::Invulnerable => self.plan.invulnerable = !self.plan.invulnerable,
        }
    }

    fn start(&self, context: &mut Context) -> Result<Flow> {
        self.shared
            .change_options(context, |options| options.difficulty = self.plan.difficulty);
        let ghost = self.open_ghost(context);
        let seed = match &ghost {
            Some(ghost) => ghost.seed(),
            None if self.plan.mode == Mode::Endless => self.seed,
            None => fresh_seed(),
        };
        let run = Run::new(self.shared.content.setup(self.plan), seed)?;
        let playing = Playing::new(Rc::clone(&self.shared), run, ghost)?;
        Ok(Flow::replace(playing))
    }

    /// A replay that cannot be opened is a message, and the run starts without a ghost.
    fn open_ghost(&self, context: &mut Context) -> Option<Ghost> {
        if !self.race {
            return None;
        }
        let replay = self.best_replay.as_ref()?;
        context.wait_for_replays();
        match Ghost::open(replay) {
            Ok(ghost) => Some(ghost),
            Err(error) => {
                context.notify(format_args!("No ghost: {error}"));
                None
            }
        }
    }

    fn line(&self, row: Row) -> Line {
        match row {
            Row::Start => Line::button("Start"),
            Row::Difficulty => {
                Line::new("Difficulty", text!("◂ {} ▸", self.plan.difficulty.name()))
            }
            Row::Seed => Line::new("Seed", self.seed_text()),
            Row::Ghost if self.best_replay.is_none() => {
                Line::new("Race your best", text!("No run yet"))
            }
            Row::Ghost => Line::switch("Race your best", self.race),
            Row::Stage => {
                let number = self.stage_index() + 1;
                Line::new("Stage", text!("◂ {number} {} ▸", self.stage().name))
            }
            Row::Part => Line::new("Part", text!("◂ {} ▸", self.part_name())),
            Row::Invulnerable => Line::switch("Invulnerable", self.plan.invulnerable),
        }
    }

    fn seed_text(&self) -> Text {
        match &self.editor {
            Some(editor) => editor.shown(),
            None if self.seed == daily_seed() => text!("◂ Today's, {} ▸", self.seed),
            None => text!("◂ {} ▸", self.seed),
        }
    }

    fn part_name(&self) -> Text {
        match self.plan.mode.part() {
            Part::Stage => text!("All of it"),
            Part::MidBoss => text!("Mid-boss"),
            Part::Phase(index) => {
                let phase = &self.stage().boss.phases[usize::from(index)];
                text!("Boss {}: {}", index + 1, phase.name)
            }
        }
    }

    fn hint(&self) -> &'static str {
        match self.rows()[self.menu.cursor] {
            Row::Start => match self.plan.mode {
                Mode::Arcade => "Five stages, and the Maestro at their end.",
                Mode::Endless => "Bosses made from a seed, each harder than the last.",
                Mode::Practice { .. } => "Rewind, slow down and retry. No score is set.",
            },
            Row::Difficulty => match self.plan.difficulty {
                Difficulty::Easy => "Few bullets and five ships. Start here.",
                Difficulty::Normal => "The game as it is meant to be met.",
                Difficulty::Hard => "Dense. You will need the refrain.",
                Difficulty::Virtuoso => "Thousands of bullets, and always a way through.",
            },
            Row::Seed if self.editor.is_some() => editor::hint(self.menu.is_touch),
            Row::Seed if self.menu.is_touch => {
                "Left or right: today's or a random one.\nOK: type one."
            }
            Row::Seed => "Left or right: today's or a random one.\nEnter or A: type one.",
            Row::Ghost if self.best_replay.is_none() => "Set a high score first.",
            Row::Ghost => "Its ghost flies beside you, on its seed.",
            Row::Stage | Row::Part => "",
            Row::Invulnerable => "Hits are counted, and cost nothing.",
        }
    }
}

/// All that can be practised of a stage.
fn parts_of(stage: &Stage) -> Vec<Part> {
    let mut parts = vec![Part::Stage, Part::MidBoss];
    for phase in 0..stage.boss.phases.len() {
        parts.push(Part::Phase(phase as u8));
    }
    parts
}

impl Screen for Start {
    fn update(&mut self, context: &mut Context) -> Result<Flow> {
        play_title_music(context);
        if let Some(editor) = &mut self.editor {
            if let Some(digits) = editor.update(context) {
                self.seed = digits.replace(' ', "").parse().unwrap_or(self.seed);
                self.editor = None;
            }
            return Ok(Flow::Stay);
        }
        match self.menu.update(context, self.rows()) {
            Some(Choice::Pick(Row::Start)) => return self.start(context),
            Some(Choice::Pick(Row::Seed)) => self.editor = Some(Editor::number(self.seed)),
            Some(Choice::Pick(row)) => self.change(row, Step::Next),
            Some(Choice::Change(row, step)) => self.change(row, step),
            Some(Choice::Back) => return Ok(Flow::Pop),
            None => {}
        }
        Ok(Flow::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        let page = Page {
            title: &text!("{}", Capitals(self.plan.mode.name())),
            hint: self.hint(),
            seconds: self.menu.seconds,
        };
        page.draw(canvas, |canvas| {
            self.menu
                .draw(canvas, 170.0, self.rows(), |row| self.line(row));
        });
    }
}
