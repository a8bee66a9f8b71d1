//! Rebinding keys and pad buttons.

use super::menu::{Choice, Menu, cue};
use crate::{rules::Act, sound::Cue};
use tierce::app::{Context, Flow, Screen};
use tierce::input::{Action, Bindings, Control, MenuInput};
use tierce::prelude::*;

/// An action's first key and its first pad button.
pub fn described(bindings: &Bindings<Act>, act: Act) -> [String; 2] {
    [false, true].map(|pad| {
        let control = bindings
            .controls(0, act)
            .iter()
            .find(|control| matches!(control, Control::Pad(_)) == pad);
        control.map_or("-".into(), |control| {
            control.to_string().trim_start_matches("Pad ").into()
        })
    })
}

pub struct Controls {
    menu: Menu,
    bindings: Bindings<Act>,
    listening: bool,
}

impl Controls {
    pub fn new(context: &Context) -> Self {
        Self {
            menu: Menu::default(),
            bindings: context.bindings(),
            listening: false,
        }
    }
}

impl Screen for Controls {
    fn update(&mut self, context: &mut Context) -> Result<Flow> {
        if self.listening {
            if let Some(&control) = context.devices().presses().first() {
                if context.menu() != Some(MenuInput::Pause) {
                    self.bindings.rebind(0, Act::ALL[self.menu.cursor], control);
                    context.set_bindings(self.bindings.clone());
                }
                self.listening = false;
                cue(context, Cue::Confirm);
            }
            return Ok(Flow::Stay);
        }
        match self.menu.update(context, Act::ALL.len() + 2) {
            Some(Choice::Pick(row)) if row < Act::ALL.len() => self.listening = true,
            Some(Choice::Pick(row)) if row == Act::ALL.len() => {
                self.bindings = Bindings::default();
                context.set_bindings(self.bindings.clone());
            }
            Some(Choice::Pick(_) | Choice::Back) => return Ok(Flow::Pop),
            _ => {}
        }
        Ok(Flow::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        let actions = Act::ALL.iter().enumerate().map(|(row, &act)| {
            match self.listening && row == self.menu.cursor {
                true => (act.name(), "Press a key or a button".into()),
                false => (act.name(), described(&self.bindings, act).join(" / ")),
            }
        });
        let rows: Vec<_> = actions
            .chain(["Use the defaults", "Back"].map(|label| (label, String::new())))
            .collect();
        let hint = if self.listening {
            "Esc or Start leaves it as it is."
        } else {
            "Menus always use the arrows, Enter and Esc."
        };
        self.menu.page(canvas, "KEYS AND PAD", hint, |canvas| {
            self.menu.draw(canvas, 130.0, &rows)
        });
    }
}
