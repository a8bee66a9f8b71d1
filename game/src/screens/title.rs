//! The title, with a replay playing behind it.

use super::attract::Attract;
use super::browser::Browser;
use super::help::Help;
use super::options::open_options;
use super::page::{note, veil};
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

pub struct Title {
    shared: Rc<Shared>,
    menu: Menu,
    attract: Attract,
}

impl Title {
    pub fn new(shared: Rc<Shared>, context: &Context) -> Result<Self> {
        Ok(Self {
            shared,
            menu: Menu::new(overlay(rows_from(225.0)).hints_at(448.0, 11.0)),
            attract: Attract::load(context.assets())?,
        })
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
        for mode in [Mode::Arcade, Mode::Endless, Mode::PRACTICE] {
            if menu.button(mode.name()) {
                return Ok(Flow::push(Start::new(shared, mode)));
            }
        }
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
            lettering::draw_logo(canvas, vec2(MIDDLE, 120.0), self.menu.seconds());
            note(canvas, "Fly a path worth repeating", 178.0);
        });
        self.menu.draw(canvas);
    }
}
