//! The choices before a run.

use super::playing::{Ghost, Playing};
use super::seeds::{daily_seed, fresh_seed};
use super::shared::Shared;
use super::theme::{page, play_title_music, rows_from};
use crate::rules::{Difficulty, Mode, Part, Plan, Stage};
use crate::saves::Table;
use crate::view::text::{Text, text};
use std::path::PathBuf;
use std::rc::Rc;
use tierce::app::{Context, Flow, Screen};
use tierce::prelude::*;
use tierce::ui::{Menu, RowInput, TextRules};

/// Every number of this many digits fits a `u64`.
const LONGEST_SEED: usize = 19;

pub struct Start {
    shared: Rc<Shared>,
    menu: Menu,
    plan: Plan,
    /// Endless's seed.
    seed: u64,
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
            ..Plan::default()
        };
        let mut start = Self {
            shared,
            menu: Menu::new(page(rows_from(167.0))),
            plan,
            seed: daily_seed(),
            best_replay: None,
            race: false,
        };
        start.best_replay = start.find_best_replay();
        start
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
            _ => 0,
        }
    }

    fn stage(&self) -> &Stage {
        &self.shared.content.stages[usize::from(self.stage_index())]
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

    fn list_difficulty(&mut self) {
        let difficulty = self.plan.difficulty;
        self.menu.hint(match difficulty {
            Difficulty::Easy => "Few bullets and five ships. Start here.",
            Difficulty::Normal => "The game as it is meant to be met.",
            Difficulty::Hard => "Dense. You will need the refrain.",
            Difficulty::Virtuoso => "Thousands of bullets, and always a way through.",
        });
        if let Some(input) = self.menu.stepper("Difficulty", difficulty.name()) {
            self.plan.difficulty = input.cycle(difficulty, &Difficulty::ALL);
            self.best_replay = self.find_best_replay();
        }
    }

    fn list_seed(&mut self, context: &Context) {
        if let Some(digits) = self.menu.entered() {
            self.seed = digits.replace(' ', "").parse().unwrap_or(self.seed);
        }
        self.menu.hint(if context.devices().is_touch() {
            "Left or right: today's or a random one.\nOK: type one."
        } else {
            "Left or right: today's or a random one.\nEnter or A: type one."
        });
        let seed = self.seed;
        let is_todays = seed == daily_seed();
        let prefix = if is_todays { "Today's, " } else { "" };
        match self.menu.stepper("Seed", format_args!("{prefix}{seed}")) {
            Some(RowInput::Pick) => {
                let rules = TextRules::digits(LONGEST_SEED);
                self.menu.start_entry(&seed.to_string(), rules);
            }
            Some(_) if is_todays => self.seed = fresh_seed(),
            Some(_) => self.seed = daily_seed(),
            None => {}
        }
    }

    fn list_ghost(&mut self) {
        if self.best_replay.is_none() {
            self.menu.hint("Set a high score first.");
            self.menu.row("Race your best", "No run yet");
        } else {
            self.menu.hint("Its ghost flies beside you, on its seed.");
            self.menu.toggle("Race your best", &mut self.race);
        }
    }

    fn list_practice(&mut self) {
        let stage_name = text!("{} {}", self.stage_index() + 1, self.stage().name);
        if let Some(input) = self.menu.stepper("Stage", stage_name) {
            let count = self.shared.content.stages.len();
            self.plan.mode = Mode::Practice {
                stage: input.turn(self.stage_index().into(), count) as u8,
                part: Part::Stage,
            };
        }
        if let Some(input) = self.menu.stepper("Part", self.part_name()) {
            self.plan.mode = Mode::Practice {
                stage: self.stage_index(),
                part: input.cycle(self.plan.mode.part(), &parts_of(self.stage())),
            };
        }
        self.menu.hint("Hits are counted, and cost nothing.");
        self.menu
            .toggle("Invulnerable", &mut self.plan.invulnerable);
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
        let menu = self.menu.begin(context);
        menu.heading(self.plan.mode.name());
        menu.hint(match self.plan.mode {
            Mode::Arcade => "Five stages, and the Maestro at their end.",
            Mode::Endless => "Bosses made from a seed, each harder than the last.",
            _ => "Rewind, slow down and retry. No score is set.",
        });
        if menu.button("Start") {
            return self.start(context);
        }
        self.list_difficulty();
        match self.plan.mode {
            Mode::Arcade => self.list_ghost(),
            Mode::Endless => {
                self.list_seed(context);
                self.list_ghost();
            }
            _ => self.list_practice(),
        }
        if self.menu.went_back() {
            return Ok(Flow::Pop);
        }
        Ok(Flow::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.menu.draw(canvas);
    }
}
