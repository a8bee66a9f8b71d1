//! The title, with a replay playing behind it.

use super::attract::Attract;
use super::browser::Browser;
use super::help::Help;
use super::options::open_options;
use super::page::{confirm_name, note, veil};
use super::playing::Playing;
use super::puzzles::PuzzleList;
use super::scores::ScoresScreen;
use super::shared::Shared;
use super::start::Start;
use super::theme::{overlay, play_title_music, rows_from};
use crate::rules::Mode;
use crate::view::frame::{MIDDLE, centered};
use crate::view::lettering;
use std::rc::Rc;
use tierce::app::{Context, Flow, Screen};
use tierce::prelude::*;
use tierce::ui::Menu;

/// The cursor starts on this row, Arcade's, for a player who has met the lesson.
const ARCADE_ROW: usize = 1;

pub struct Title {
    shared: Rc<Shared>,
    menu: Menu,
    attract: Attract,
}

impl Title {
    pub fn new(shared: Rc<Shared>, context: &Context) -> Result<Self> {
        let mut menu = Menu::new(overlay(rows_from(172.0)).hints_at(442.0, 11.0));
        if shared.options().has_met_lesson {
            menu.set_cursor(ARCADE_ROW);
        }
        Ok(Self {
            shared,
            menu,
            attract: Attract::load(context.assets())?,
        })
    }

    /// Lists the ways to play. Returns where the one that was picked leads.
    fn list_modes(&mut self, context: &mut Context) -> Result<Option<Flow>> {
        let shared = Rc::clone(&self.shared);
        let menu = &mut self.menu;
        if !shared.options().has_met_lesson {
            let confirm = confirm_name(context);
            menu.hint(format_args!(
                "Start here: learn the echo in a minute.\n{confirm} begins."
            ));
        }
        if menu.button("Lesson") {
            menu.set_cursor(ARCADE_ROW);
            let lesson = Playing::of_rooms(shared, context, Mode::Lesson)?;
            return Ok(Some(Flow::push(lesson)));
        }
        if menu.button("Arcade") {
            return Ok(Some(Flow::push(Start::solo(shared, Mode::Arcade))));
        }
        menu.hint("Two players, here or online,\nor you and any replay.");
        if menu.button("Duet") {
            return Ok(Some(Flow::push(Start::duet(shared))));
        }
        menu.hint("One screen each, to solve with echoes.");
        if menu.button("Puzzles") {
            return Ok(Some(Flow::push(PuzzleList::new(shared))));
        }
        for mode in [Mode::Endless, Mode::PRACTICE] {
            if menu.button(mode.name()) {
                return Ok(Some(Flow::push(Start::solo(shared, mode))));
            }
        }
        Ok(None)
    }
}

impl Screen for Title {
    fn update(&mut self, context: &mut Context) -> Result<Flow> {
        play_title_music(context);
        for _ in 0..context.ticks() {
            self.attract.tick(context.audio())?;
        }
        let shared = Rc::clone(&self.shared);
        let menu = self.menu.begin(context);
        menu.footer(if context.devices().is_touch() {
            "The stick and OK, or tap a row"
        } else {
            "Arrows and Enter, the mouse, or a pad"
        });
        if let Some(flow) = self.list_modes(context)? {
            return Ok(flow);
        }
        let menu = &mut self.menu;
        if menu.button("Replays") {
            return Ok(Flow::push(Browser::new(shared, context)));
        }
        if menu.button("High scores") {
            return Ok(Flow::push(ScoresScreen::new(shared)));
        }
        if menu.button("How to play") {
            return Ok(Flow::push(Help::new(context)));
        }
        if menu.button("Options") {
            return Ok(open_options(&shared));
        }
        if context.can_quit() && menu.button("Quit") {
            return Ok(Flow::Quit);
        }
        // Going back only moves to Quit, so that one press too many does not end the program.
        if context.can_quit() && menu.went_back() {
            menu.set_cursor(usize::MAX);
        }
        Ok(Flow::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.attract.draw(canvas);
        centered(canvas, |canvas| {
            veil(canvas, 0.72);
            lettering::draw_logo(canvas, vec2(MIDDLE, 76.0), self.menu.seconds());
            note(canvas, "Fly a path worth repeating", 132.0);
        });
        self.menu.draw(canvas);
    }
}
