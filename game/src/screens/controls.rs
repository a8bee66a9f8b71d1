//! Rebinding keys and pad buttons.

use super::menu::{Choice, Line, Menu, play_cue};
use super::page::Page;
use crate::rules::Act;
use crate::sound::Cue;
use crate::view::text::{Text, text};
use tierce::app::{Context, Flow, Screen};
use tierce::input::{Action, Bindings, Control, MenuInput};
use tierce::prelude::*;

/// The game has one player.
const PLAYER: usize = 0;

/// The name of an action's first key, or a dash.
pub fn key_name(bindings: &Bindings<Act>, act: Act) -> Text {
    for control in bindings.controls(PLAYER, act) {
        if !matches!(control, Control::Pad(_)) {
            return text!("{control}");
        }
    }
    text!("-")
}

/// The name of an action's first pad button, or a dash.
pub fn button_name(bindings: &Bindings<Act>, act: Act) -> Text {
    for control in bindings.controls(PLAYER, act) {
        if matches!(control, Control::Pad(_)) {
            let name = text!("{control}");
            return text!("{}", name.trim_start_matches("Pad "));
        }
    }
    text!("-")
}

#[derive(Clone, Copy)]
enum Row {
    Rebind(Act),
    Defaults,
    Back,
}

pub struct Controls {
    menu: Menu,
    rows: Vec<Row>,
    bindings: Bindings<Act>,
    /// The action that gets the next key or button.
    listening: Option<Act>,
}

impl Controls {
    pub fn new(context: &Context) -> Self {
        let mut rows = Vec::new();
        for &act in Act::ALL {
            rows.push(Row::Rebind(act));
        }
        rows.extend([Row::Defaults, Row::Back]);
        Self {
            menu: Menu::default(),
            rows,
            bindings: context.bindings(),
            listening: None,
        }
    }

    fn listen(&mut self, context: &mut Context, act: Act) {
        let Some(&control) = context.devices().presses().first() else {
            self.offer_touch_buttons(context);
            return;
        };
        // A finger on the picture is the left button, which would take the place of the action's keys.
        let is_tap = context.devices().is_touch() && control == Mouse::Left.into();
        let is_cancelled = is_tap || context.menu() == Some(MenuInput::Pause);
        if !is_cancelled {
            self.bindings.rebind(PLAYER, act, control);
            context.set_bindings(self.bindings.clone());
        }
        self.listening = None;
        play_cue(context, Cue::Confirm);
    }

    /// The buttons to choose from are named after the actions that have them now.
    fn offer_touch_buttons(&self, context: &mut Context) {
        for &act in Act::ALL {
            for button in [Pad::A, Pad::B, Pad::X, Pad::Y] {
                if self.bindings.controls(PLAYER, act).contains(&button.into()) {
                    context.offer_touch_button(button, act.name());
                }
            }
        }
        context.offer_touch_button(Pad::Start, "Cancel");
    }

    fn hint(&self) -> &'static str {
        match self.listening {
            Some(_) if self.menu.is_touch => "It changes places with the one that you press.",
            Some(_) => "Esc or Start leaves it as it is.",
            None if self.menu.is_touch => "Menus always use the stick, OK and Back.",
            None => "Menus always use the arrows, Enter and Esc.",
        }
    }

    fn line(&self, row: Row) -> Line {
        match row {
            Row::Rebind(act) if self.listening == Some(act) => {
                Line::new(act.name(), text!("Press a key or a button"))
            }
            Row::Rebind(act) => {
                let key = key_name(&self.bindings, act);
                let button = button_name(&self.bindings, act);
                Line::new(act.name(), text!("{key} / {button}"))
            }
            Row::Defaults => Line::button("Use the defaults"),
            Row::Back => Line::button("Back"),
        }
    }
}

impl Screen for Controls {
    fn update(&mut self, context: &mut Context) -> Result<Flow> {
        if let Some(act) = self.listening {
            self.listen(context, act);
            return Ok(Flow::Stay);
        }
        match self.menu.update(context, &self.rows) {
            Some(Choice::Pick(Row::Rebind(act))) => self.listening = Some(act),
            Some(Choice::Pick(Row::Defaults)) => {
                self.bindings = Bindings::default();
                context.set_bindings(self.bindings.clone());
            }
            Some(Choice::Pick(Row::Back) | Choice::Back) => return Ok(Flow::Pop),
            Some(Choice::Change(..)) | None => {}
        }
        Ok(Flow::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        let page = Page {
            title: "KEYS AND PAD",
            hint: self.hint(),
            seconds: self.menu.seconds,
        };
        page.draw(canvas, |canvas| {
            self.menu
                .draw(canvas, 130.0, &self.rows, |row| self.line(row));
        });
    }
}
