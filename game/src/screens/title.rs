//! The title, with a replay playing behind it.

use super::attract::Attract;
use super::browser::Browser;
use super::help::Help;
use super::menu::{Choice, Line, Menu, play_title_music};
use super::options::OptionsScreen;
use super::page::{note, veil};
use super::scores::ScoresScreen;
use super::shared::Shared;
use super::start::Start;
use crate::rules::Mode;
use crate::view::frame::{MIDDLE, centered};
use crate::view::lettering;
use std::rc::Rc;
use tierce::app::{Context, Flow, Screen};
use tierce::prelude::*;

#[derive(Clone, Copy)]
enum Row {
    Play(Mode),
    Replays,
    HighScores,
    Help,
    Options,
    Quit,
}

const ROWS: [Row; 7] = [
    Row::Play(Mode::Arcade),
    Row::Play(Mode::Endless),
    Row::Play(Mode::PRACTICE),
    Row::Replays,
    Row::HighScores,
    Row::Help,
    Row::Options,
];

impl Row {
    fn line(self) -> Line {
        Line::button(match self {
            Self::Play(mode) => mode.name(),
            Self::Replays => "Replays",
            Self::HighScores => "High scores",
            Self::Help => "How to play",
            Self::Options => "Options",
            Self::Quit => "Quit",
        })
    }
}

pub struct Title {
    shared: Rc<Shared>,
    menu: Menu,
    rows: Vec<Row>,
    attract: Attract,
}

impl Title {
    pub fn new(shared: Rc<Shared>, context: &Context) -> Result<Self> {
        let mut rows = ROWS.to_vec();
        if context.can_quit() {
            rows.push(Row::Quit);
        }
        Ok(Self {
            shared,
            rows,
            menu: Menu::default(),
            attract: Attract::load(context.assets())?,
        })
    }

    fn hint(&self) -> &'static str {
        if self.menu.is_touch {
            "The stick and OK, or tap a row twice"
        } else {
            "Arrows and Enter, or a pad"
        }
    }

    fn open(&self, row: Row, context: &mut Context) -> Flow {
        let shared = Rc::clone(&self.shared);
        match row {
            Row::Play(mode) => Flow::push(Start::new(shared, mode)),
            Row::Replays => Flow::push(Browser::new(shared, context)),
            Row::HighScores => Flow::push(ScoresScreen::new(shared)),
            Row::Help => Flow::push(Help::new(context)),
            Row::Options => Flow::push(OptionsScreen::new(shared, context)),
            Row::Quit => Flow::Quit,
        }
    }
}

impl Screen for Title {
    fn update(&mut self, context: &mut Context) -> Result<Flow> {
        play_title_music(context);
        for _ in 0..context.ticks() {
            self.attract.tick(context.audio())?;
        }
        match self.menu.update(context, &self.rows) {
            Some(Choice::Pick(row)) => return Ok(self.open(row, context)),
            // Going back only moves to Quit, so that one press too many does not end the program.
            Some(Choice::Back) if context.can_quit() => self.menu.cursor = self.rows.len() - 1,
            Some(Choice::Back | Choice::Change(..)) | None => {}
        }
        Ok(Flow::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.attract.draw(canvas);
        centered(canvas, |canvas| {
            veil(canvas, 0.72);
            lettering::draw_logo(canvas, vec2(MIDDLE, 120.0), self.menu.seconds);
            note(canvas, "Fly a path worth repeating", 178.0);
            self.menu.draw(canvas, 228.0, &self.rows, Row::line);
            note(canvas, self.hint(), 448.0);
        });
    }
}
