//! The page on which a run is chosen and started.

use super::duet::{Duet, duet_theme};
use super::endless::list_seed;
use super::hints::{describe_difficulty, describe_mode};
use super::practice::list_practice;
use crate::rules::{Difficulty, Mode, Plan, ShipKind};
use crate::saves::Table;
use crate::screens::online::list_online_rows;
use crate::screens::page::note;
use crate::screens::playing::{Company, Ghost, Playing};
use crate::screens::seeds::{daily_seed, fresh_seed};
use crate::screens::shared::Shared;
use crate::screens::ship_demo::{ShipDemo, describe};
use crate::screens::theme::{page, play_title_music, rows_from};
use crate::view::frame::centered;
use crate::view::palette::livery;
use std::path::PathBuf;
use std::rc::Rc;
use tierce::app::{Context, Flow, Screen};
use tierce::prelude::*;
use tierce::ui::Menu;

const FILM: Rect = Rect::new(44.0, 236.0, 272.0, 156.0);

pub struct Start {
    shared: Rc<Shared>,
    menu: Menu,
    /// All of it but the partner.
    plan: Plan,
    duet: Option<Duet>,
    /// Endless's seed.
    seed: u64,
    /// The replay at the top of the plan's table of high scores.
    best_replay: Option<PathBuf>,
    /// Whether to race that replay's ghost.
    race: bool,
    /// The menu's time when the ship was last changed, which starts its film again.
    film_start: f32,
}

impl Start {
    pub fn solo(shared: Rc<Shared>, mode: Mode) -> Self {
        let plan = Plan {
            mode,
            difficulty: shared.options().difficulty,
            ship: shared.options().ship,
            ..Plan::default()
        };
        let mut start = Self {
            shared,
            menu: Menu::new(page(rows_from(70.0))),
            plan,
            duet: None,
            seed: daily_seed(),
            best_replay: None,
            race: false,
            film_start: 0.0,
        };
        start.best_replay = start.find_best_replay();
        start
    }

    pub fn duet(shared: Rc<Shared>) -> Self {
        let duet = Duet::new(shared.options().partner_ship);
        Self {
            duet: Some(duet),
            menu: Menu::new(duet_theme()),
            ..Self::solo(shared, Mode::Arcade)
        }
    }

    /// A run under earlier rules met other stages for other points, so it is never raced.
    fn find_best_replay(&self) -> Option<PathBuf> {
        let library = self.shared.library.as_ref()?;
        let scores = self.shared.scores();
        let table = scores.table(Table::of(self.plan));
        let name = table.first()?.replay.as_ref()?;
        Some(library.path(name))
    }

    fn whole_plan(&self) -> Plan {
        Plan {
            partner: self.duet.as_ref().map(Duet::partner),
            ..self.plan
        }
    }

    fn start(&mut self, context: &mut Context) -> Result<Flow> {
        let plan = self.whole_plan();
        let company = self.take_company(context);
        let seed = company.seed().unwrap_or_else(|| seed_for(plan, self.seed));
        let run = Run::new(self.shared.content.setup(plan), seed)?;
        let playing = Playing::new(Rc::clone(&self.shared), context, run, company)?;
        self.remember_start(context);
        Ok(Flow::replace(playing))
    }

    fn remember_start(&self, context: &mut Context) {
        self.shared.change_options(context, |options| {
            options.difficulty = self.plan.difficulty;
            options.note_lesson_met();
        });
    }

    /// This page stays under an online game, so that the same duet can be hosted again.
    fn list_online(&mut self, context: &mut Context) -> Option<Flow> {
        let plan = self.whole_plan();
        let seed = seed_for(plan, self.seed);
        let flow = list_online_rows(&mut self.menu, context, plan, seed)?;
        self.remember_start(context);
        Some(flow)
    }

    /// A ghost's replay that cannot be opened is a message, and the run starts without it.
    fn take_company(&mut self, context: &mut Context) -> Company {
        if let Some(duet) = &mut self.duet {
            return duet.recorded.take().into();
        }
        let Some(replay) = self.best_replay.as_ref().filter(|_| self.race) else {
            return Company::None;
        };
        context.wait_for_replays();
        match Ghost::open(replay) {
            Ok(ghost) => Company::Ghost(Box::new(ghost)),
            Err(error) => {
                context.notify(format_args!("No ghost: {error}"));
                Company::None
            }
        }
    }

    fn list_difficulty(&mut self) {
        let difficulty = self.plan.difficulty;
        self.menu.hint(describe_difficulty(difficulty));
        if let Some(input) = self.menu.stepper("Difficulty", difficulty.name()) {
            self.plan.difficulty = input.cycle(difficulty, &Difficulty::ALL);
            self.best_replay = self.find_best_replay();
        }
    }

    fn list_ship(&mut self) {
        let ship = self.plan.ship;
        self.menu.hint(match self.duet {
            Some(_) => describe(ship),
            None => "The ships differ only in their echoes.",
        });
        if let Some(input) = self.menu.stepper("Ship", ship.name()) {
            self.plan.ship = input.cycle(ship, &ShipKind::ALL);
            self.film_start = self.menu.seconds();
        }
    }

    fn remember_ships(&self, context: &mut Context) {
        let ship = self.plan.ship;
        if ship != self.shared.options().ship {
            self.shared
                .change_options(context, |options| options.ship = ship);
        }
        if let Some(duet) = &self.duet
            && duet.ship != self.shared.options().partner_ship
        {
            self.shared
                .change_options(context, |options| options.partner_ship = duet.ship);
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

    /// Lists the rows that depend on the mode. Returns where one of them leads, if anywhere.
    fn list_mode_rows(&mut self, context: &mut Context) -> Option<Flow> {
        let mut can_race = !self.plan.is_practice();
        let mut has_seed = true;
        if let Some(duet) = &mut self.duet {
            if let Some(flow) = duet.list_rows(&mut self.menu, context, &self.shared) {
                return Some(flow);
            }
            can_race = false;
            // A recorded partner brings its own.
            has_seed = duet.recorded.is_none();
            let mode = self.plan.mode;
            self.menu.hint(describe_mode(mode));
            if let Some(input) = self.menu.stepper("Mode", mode) {
                self.plan.mode = input.cycle(mode, &[Mode::Arcade, Mode::Endless]);
            }
        }
        if has_seed && self.plan.mode == Mode::Endless {
            list_seed(&mut self.menu, context, &mut self.seed);
        }
        if can_race {
            self.list_ghost();
        }
        list_practice(&mut self.menu, &self.shared.content.stages, &mut self.plan);
        None
    }

    fn draw_film(&self, canvas: &mut Canvas) {
        let ship = self.plan.ship;
        let seconds = self.menu.seconds() - self.film_start;
        if let Some(duet) = &self.duet {
            duet.draw(canvas, ship, seconds);
            return;
        }
        let film = ShipDemo {
            area: FILM,
            ship,
            livery: livery(0),
        };
        film.draw(canvas, seconds);
        note(canvas, describe(ship), FILM.max.y + 8.0);
    }
}

/// Only Endless lets the player choose one.
fn seed_for(plan: Plan, chosen: u64) -> u64 {
    if plan.mode == Mode::Endless {
        chosen
    } else {
        fresh_seed()
    }
}

impl Screen for Start {
    fn update(&mut self, context: &mut Context) -> Result<Flow> {
        play_title_music(context);
        let menu = self.menu.begin(context);
        if self.duet.is_some() {
            menu.heading("Duet");
            menu.hint(
                "One score and one reserve of ships for both.\nKeys are changed in the options.",
            );
        } else {
            menu.heading(self.plan.mode.name());
            menu.hint(describe_mode(self.plan.mode));
        }
        if menu.button("Start") {
            return self.start(context);
        }
        self.list_difficulty();
        self.list_ship();
        if let Some(flow) = self.list_mode_rows(context) {
            return Ok(flow);
        }
        self.remember_ships(context);
        if self.duet.is_some()
            && let Some(flow) = self.list_online(context)
        {
            return Ok(flow);
        }
        if self.menu.went_back() {
            return Ok(Flow::Pop);
        }
        Ok(Flow::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.menu.draw(canvas);
        centered(canvas, |canvas| self.draw_film(canvas));
    }
}
