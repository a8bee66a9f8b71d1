//! The ready screen for rebinding keys, mouse buttons and pad buttons.

use super::menu::Menu;
use super::row_input::RowInput;
use super::theme::{Cue, Theme};
use crate::graphics::Canvas;
use crate::input::{Action, Bindings, Control, Devices, MenuInput, Mouse, Pad, Rebinding};
use crate::runtime::{Context, Flow, Screen};
use std::fmt::{self, Display};
use tierce_core::Result;

/// The buttons under the right thumb of a touch pad.
const TOUCH_BUTTONS: [Pad; 4] = [Pad::A, Pad::B, Pad::X, Pad::Y];

/// A screen with a row for each of the actions `A`, for each player that the game's bindings have.
///
/// The player picks a row and presses a control, which replaces the action's controls on that kind
/// of device. An action that is thus left with none of that kind gets the first replaced one in
/// exchange, and if there is none to give, nothing changes. Escape and Start cancel, and cannot be bound.
/// Menus ignore bindings, so the way back to the defaults is always open.
pub struct ControlsScreen<A> {
    menu: Menu,
    /// Read in the first frame, and kept, since a copy allocates.
    bindings: Option<Bindings<A>>,
    player: usize,
    /// The action that gets the next key or button.
    listening: Option<A>,
    /// What the last rebinding did to another action.
    conflict: Option<String>,
}

impl<A: Action> Default for ControlsScreen<A> {
    fn default() -> Self {
        Self::new()
    }
}

impl<A: Action> ControlsScreen<A> {
    /// One with the default theme. [`OptionsScreen`](super::OptionsScreen) leads here by itself.
    pub fn new() -> Self {
        Self {
            menu: Menu::default(),
            bindings: None,
            player: 0,
            listening: None,
            conflict: None,
        }
    }

    /// Chooses its look and its backdrop.
    #[must_use]
    pub fn theme(mut self, theme: Theme) -> Self {
        self.menu = Menu::new(theme);
        self
    }

    fn listen(&mut self, context: &mut Context, bindings: &mut Bindings<A>, action: A) {
        if context.lost_focus() {
            self.listening = None;
            return;
        }
        let Some(&control) = context.devices().presses().first() else {
            self.offer_touch_buttons(context, bindings);
            return;
        };
        self.listening = None;
        // A finger on the picture is the left button, which would take the place of the action's keys.
        let is_tap = context.devices().is_touch() && control == Mouse::Left.into();
        if is_tap || MenuInput::from_control(control) == Some(MenuInput::Pause) {
            self.menu.theme.play(context.audio(), Cue::Back);
            return;
        }
        let rebinding = bindings.rebind_among_players(self.player, action, control);
        self.conflict = self.describe(rebinding, bindings);
        if let Rebinding::Refused { .. } = rebinding {
            self.menu.theme.play(context.audio(), Cue::Back);
        } else {
            context.set_bindings(bindings.clone());
            self.menu.theme.play(context.audio(), Cue::Confirm);
        }
    }

    fn describe(&self, rebinding: Rebinding<A>, bindings: &Bindings<A>) -> Option<String> {
        let (what, player, action) = match rebinding {
            Rebinding::Free => return None,
            Rebinding::Taken { player, action } => ("That also changed", player, action),
            Rebinding::Refused { player, action } => ("First rebind", player, action),
        };
        let theme = &self.menu.theme;
        let mut text = format!("{} {}", theme.word(what), theme.word(action.name()));
        if bindings.player_count() > 1 {
            text += &format!(" ({} {})", theme.word("Player"), player + 1);
        }
        Some(text + ".")
    }

    /// The buttons to choose from are named after the actions that have them now.
    fn offer_touch_buttons(&self, context: &mut Context, bindings: &Bindings<A>) {
        for &action in A::ALL {
            let controls = bindings.controls(self.player, action);
            for button in TOUCH_BUTTONS {
                if controls.contains(&button.into()) {
                    context.offer_touch_button(button, action.name());
                }
            }
        }
        context.offer_touch_button(Pad::Start, self.menu.theme.word("Cancel"));
    }

    fn list_rows(&mut self, context: &mut Context, bindings: &mut Bindings<A>) -> Flow {
        let menu = &mut self.menu;
        menu.heading(menu.theme.word("Keys and pad"));
        let players = bindings.player_count();
        if players > 1
            && let Some(input) = menu.stepper(menu.theme.word("Player"), self.player + 1)
        {
            self.player = input.turn(self.player, players);
        }
        for &action in A::ALL {
            let name = menu.theme.word(action.name());
            if self.listening.map(A::index) == Some(action.index()) {
                menu.row(name, menu.theme.word("Press a key or a button"));
                continue;
            }
            let controls = bindings.controls(self.player, action);
            if menu.row(name, summary(controls, context.devices())) == Some(RowInput::Pick) {
                self.listening = Some(action);
                self.conflict = None;
            }
        }
        if menu.button(menu.theme.word("Use the defaults")) {
            *bindings = context.default_bindings();
            context.set_bindings(bindings.clone());
            self.player = self.player.min(bindings.player_count() - 1);
            self.conflict = None;
        }
        if menu.button(menu.theme.word("Back")) || menu.went_back() {
            return Flow::Pop;
        }
        Flow::Stay
    }

    fn list_footer(&mut self, is_touch: bool) {
        if let Some(conflict) = &self.conflict {
            self.menu.footer(conflict);
            return;
        }
        let english = match self.listening {
            Some(_) if is_touch => "It changes places with the one that you press.",
            Some(_) => "Esc or Start leaves it as it is.",
            None if is_touch => "Menus always use the stick, OK and Back.",
            None => "Menus always use the arrows, Enter and Esc.",
        };
        self.menu.footer(self.menu.theme.word(english));
    }
}

/// An action's first key or mouse button and its first pad button, as `Z / A`.
fn summary(controls: &[Control], devices: &Devices) -> impl Display {
    fmt::from_fn(move |f| {
        let is_on_pad = |control: &&Control| matches!(control, Control::Pad(_));
        match controls.iter().find(|control| !is_on_pad(control)) {
            Some(&control) => devices.name_of(control).fmt(f)?,
            None => f.write_str("-")?,
        }
        match controls.iter().find(is_on_pad) {
            Some(Control::Pad(button)) => write!(f, " / {button:?}"),
            _ => f.write_str(" / -"),
        }
    })
}

impl<A: Action> Screen for ControlsScreen<A> {
    fn update(&mut self, context: &mut Context) -> Result<Flow> {
        let mut bindings = self.bindings.take().unwrap_or_else(|| context.bindings());
        if let Some(action) = self.listening {
            self.menu.begin_without_input(context);
            self.listen(context, &mut bindings, action);
        } else {
            self.menu.begin(context);
        }
        let flow = self.list_rows(context, &mut bindings);
        self.list_footer(context.devices().is_touch());
        self.bindings = Some(bindings);
        Ok(flow)
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.menu.draw(canvas);
    }
}
