//! The choices before a run.

use super::editor::{self, Editor};
use super::menu::{Choice, Menu, on_off, turned};
use super::{Shared, playing::Playing};
use crate::rules::{Difficulty, Game, Mode, Part, Plan};
use crate::{saves::Scores, sound};
use std::{rc::Rc, time::SystemTime};
use tierce::app::{Context, Flow, Screen};
use tierce::{prelude::*, replay::Playback};

#[derive(Clone, Copy, PartialEq)]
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
    /// Endless's.
    seed: u64,
    editor: Option<Editor>,
    race: bool,
    scores: Scores,
}

/// Days since 1970 in UTC, so that everyone has the same bosses on the same day.
fn daily_seed() -> u64 {
    SystemTime::UNIX_EPOCH
        .elapsed()
        .unwrap_or_default()
        .as_secs()
        / 86_400
}

pub fn fresh_seed() -> u64 {
    Rng::new(
        SystemTime::UNIX_EPOCH
            .elapsed()
            .unwrap_or_default()
            .as_nanos() as u64,
    )
    .below(1_000_000_000)
    .into()
}

impl Start {
    pub fn new(shared: Rc<Shared>, context: &Context, mode: Mode) -> Self {
        let plan = Plan {
            mode,
            difficulty: shared.options.borrow().difficulty,
            invulnerable: false,
        };
        Self {
            shared,
            menu: Menu::default(),
            plan,
            seed: daily_seed(),
            editor: None,
            race: false,
            scores: context.store().load(),
        }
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

    fn best_replay(&self) -> Option<std::path::PathBuf> {
        Some(
            self.shared
                .library
                .as_ref()?
                .path(self.scores.table(self.plan).first()?.replay.as_ref()?),
        )
    }

    fn change(&mut self, row: Row, step: i32) {
        let stages = &self.shared.content.stages;
        match (row, &mut self.plan.mode) {
            (Row::Difficulty, _) => {
                self.plan.difficulty =
                    Difficulty::ALL[turned(self.plan.difficulty as usize, step, 4)]
            }
            (Row::Seed, _) => {
                self.seed = if self.seed == daily_seed() {
                    fresh_seed()
                } else {
                    daily_seed()
                }
            }
            (Row::Ghost, _) => self.race ^= true,
            (Row::Invulnerable, _) => self.plan.invulnerable ^= true,
            (Row::Stage, Mode::Practice { stage, part }) => {
                (*stage, *part) = (
                    turned((*stage).into(), step, stages.len()) as u8,
                    Part::Stage,
                )
            }
            (Row::Part, Mode::Practice { stage, part }) => {
                let phases =
                    (0..stages[usize::from(*stage)].boss.phases.len() as u8).map(Part::Phase);
                let parts: Vec<_> = [Part::Stage, Part::MidBoss]
                    .into_iter()
                    .chain(phases)
                    .collect();
                *part = parts[turned(
                    parts.iter().position(|known| known == part).unwrap_or(0),
                    step,
                    parts.len(),
                )];
            }
            _ => {}
        }
    }

    fn start(&mut self, context: &mut Context) -> Result<Flow> {
        self.shared
            .change_options(context, |options| options.difficulty = self.plan.difficulty);
        let ghost = self
            .best_replay()
            .filter(|_| self.race)
            .map(Playback::<Game>::open);
        let ghost = ghost.and_then(|ghost| {
            ghost
                .inspect_err(|error| context.notify(format_args!("No ghost: {error}")))
                .ok()
        });
        let seed = ghost
            .as_ref()
            .map(|ghost| ghost.run().seed())
            .or((self.plan.mode == Mode::Endless).then_some(self.seed));
        let run = Run::new(
            self.shared.content.setup(self.plan),
            seed.unwrap_or_else(fresh_seed),
        )?;
        Ok(Flow::replace(Playing::new(
            self.shared.clone(),
            context,
            run,
            ghost,
        )?))
    }

    /// The label, the value and the hint.
    fn describe(&self, row: Row) -> (&'static str, String, &'static str) {
        let (number, part) = if let Mode::Practice { stage, part } = self.plan.mode {
            (stage, part)
        } else {
            (0, Part::Stage)
        };
        let stage = &self.shared.content.stages[usize::from(number)];
        match row {
            Row::Start => (
                "Start",
                String::new(),
                match self.plan.mode {
                    Mode::Arcade => "Five stages, and the Maestro at their end.",
                    Mode::Endless => "Bosses made from a seed, each harder than the last.",
                    Mode::Practice { .. } => "Rewind, slow down and retry. No score is set.",
                },
            ),
            Row::Difficulty => (
                "Difficulty",
                format!("◂ {:?} ▸", self.plan.difficulty),
                [
                    "Few bullets and five ships. Start here.",
                    "The game as it is meant to be met.",
                    "Dense. You will need the refrain.",
                    "Thousands of bullets, and always a way through.",
                ][self.plan.difficulty as usize],
            ),
            Row::Seed => match &self.editor {
                Some(editor) => ("Seed", editor.shown(), editor::HINT),
                None => {
                    let today = if self.seed == daily_seed() {
                        "Today's, "
                    } else {
                        ""
                    };
                    (
                        "Seed",
                        format!("◂ {today}{} ▸", self.seed),
                        "Left or right: today's or a random one.\nEnter or A: type one.",
                    )
                }
            },
            Row::Ghost if self.best_replay().is_none() => (
                "Race your best",
                "No run yet".into(),
                "Set a high score first.",
            ),
            Row::Ghost => (
                "Race your best",
                on_off(self.race),
                "Its ghost flies beside you, on its seed.",
            ),
            Row::Stage => ("Stage", format!("◂ {} {} ▸", number + 1, stage.name), ""),
            Row::Part => (
                "Part",
                format!(
                    "◂ {} ▸",
                    match part {
                        Part::Stage => "All of it".into(),
                        Part::MidBoss => "Mid-boss".into(),
                        Part::Phase(phase) => format!(
                            "Boss {}: {}",
                            phase + 1,
                            stage.boss.phases[usize::from(phase)].name
                        ),
                    }
                ),
                "",
            ),
            Row::Invulnerable => (
                "Invulnerable",
                on_off(self.plan.invulnerable),
                "Hits are counted, and cost nothing.",
            ),
        }
    }
}

impl Screen for Start {
    fn update(&mut self, context: &mut Context) -> Result<Flow> {
        sound::play_music(context.audio(), Some(sound::TITLE));
        if let Some(editor) = &mut self.editor {
            if let Some(digits) = editor.update(context) {
                (self.seed, self.editor) =
                    (digits.replace(' ', "").parse().unwrap_or(self.seed), None);
            }
            return Ok(Flow::Stay);
        }
        let rows = self.rows();
        match self.menu.update(context, rows.len()) {
            Some(Choice::Pick(0)) => return self.start(context),
            Some(Choice::Pick(row)) if rows[row] == Row::Seed => {
                self.editor = Some(Editor::number(self.seed))
            }
            Some(Choice::Pick(row)) => self.change(rows[row], 1),
            Some(Choice::Change(row, step)) => self.change(rows[row], step),
            Some(Choice::Back) => return Ok(Flow::Pop),
            None => {}
        }
        Ok(Flow::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        let rows: Vec<_> = self.rows().iter().map(|&row| self.describe(row)).collect();
        self.menu.page(
            canvas,
            &self.plan.mode.to_string().to_uppercase(),
            rows[self.menu.cursor].2,
            |canvas| {
                self.menu.draw(
                    canvas,
                    170.0,
                    &rows
                        .iter()
                        .map(|row| (row.0, row.1.clone()))
                        .collect::<Vec<_>>(),
                );
            },
        );
    }
}
