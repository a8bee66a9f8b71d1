//! What a touch pad needs in order to reach each of a game's actions.
//!
//! A *touch pad* is the stick and the buttons that a page shows on a touch screen.

#![cfg_attr(not(web), allow(dead_code))]

use super::bindings::Bindings;
use tierce_core::input::{Action, Control, Key, Mouse, Pad};

/// The touch pad is the first player's.
const PLAYER: usize = 0;

/// One of the stick's directions.
pub(super) struct Direction {
    pub stick: Pad,
    /// What means the same in a game that does not bind the stick, the likeliest first.
    stand_ins: [Control; 3],
}

impl Direction {
    const fn new(stick: Pad, dpad: Pad, arrow: Key, letter: Key) -> Self {
        Self {
            stick,
            stand_ins: [
                Control::Pad(dpad),
                Control::Key(arrow),
                Control::Key(letter),
            ],
        }
    }
}

pub(super) const DIRECTIONS: [Direction; 4] = [
    Direction::new(Pad::LeftStickRight, Pad::DpadRight, Key::Right, Key::D),
    Direction::new(Pad::LeftStickLeft, Pad::DpadLeft, Key::Left, Key::A),
    Direction::new(Pad::LeftStickDown, Pad::DpadDown, Key::Down, Key::S),
    Direction::new(Pad::LeftStickUp, Pad::DpadUp, Key::Up, Key::W),
];

/// A button of the touch pad.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TouchButton {
    pub control: Control,
    pub label: &'static str,
}

#[derive(Debug, Default)]
pub(crate) struct TouchBindings {
    /// What each of the [`DIRECTIONS`] presses, where the game does not bind the stick's own.
    pub(super) stand_ins: [Option<Control>; 4],
    /// One for each action that neither the stick, the pause button nor the picture reaches.
    pub(super) buttons: Vec<TouchButton>,
}

impl TouchBindings {
    pub fn new<A: Action>(bindings: &Bindings<A>) -> Self {
        let mut bound = Vec::new();
        for &action in A::ALL {
            bound.extend(bindings.controls(PLAYER, action));
        }
        let mut touch = Self {
            stand_ins: DIRECTIONS.map(|direction| stand_in(&direction, &bound)),
            buttons: Vec::new(),
        };
        for &action in A::ALL {
            touch.reach(action.name(), bindings.controls(PLAYER, action));
        }
        touch
    }

    /// Adds a button for an action, if it needs one.
    fn reach(&mut self, label: &'static str, controls: &[Control]) {
        if controls.iter().any(|&control| self.has(control)) {
            return;
        }
        let candidates = controls.iter().copied();
        match candidates.min_by_key(|&control| preference(control)) {
            // A finger on the picture is the left button.
            Some(Control::Mouse(Mouse::Left)) | None => {}
            Some(control) => self.buttons.push(TouchButton { control, label }),
        }
    }

    fn has(&self, control: Control) -> bool {
        let is_on_stick = DIRECTIONS.iter().any(|way| control == way.stick.into());
        let is_button = self.buttons.iter().any(|button| button.control == control);
        let is_pause = control == Pad::Start.into();
        is_on_stick || is_button || is_pause || self.stand_ins.contains(&Some(control))
    }
}

fn stand_in(direction: &Direction, bound: &[Control]) -> Option<Control> {
    if bound.contains(&direction.stick.into()) {
        return None;
    }
    // A letter is a direction only among the other letters of its axis: S alone may be a shield.
    let is_direction = |control: &Control| match control {
        Control::Key(Key::A | Key::D) => has_keys(bound, [Key::A, Key::D]),
        Control::Key(Key::W | Key::S) => has_keys(bound, [Key::W, Key::S]),
        _ => bound.contains(control),
    };
    direction.stand_ins.into_iter().find(is_direction)
}

fn has_keys(bound: &[Control], keys: [Key; 2]) -> bool {
    keys.iter().all(|&key| bound.contains(&key.into()))
}

/// The least is best. A and B come first, since menus need them anyway.
fn preference(control: Control) -> u8 {
    match control {
        Control::Pad(Pad::A | Pad::B) => 0,
        Control::Pad(Pad::X | Pad::Y) => 1,
        Control::Pad(_) => 2,
        Control::Mouse(Mouse::Left) => 3,
        _ => 4,
    }
}

/// What the screen that is up needs of the touch pad.
#[derive(Clone, Copy)]
pub(crate) struct TouchNeeds<'a> {
    pub bindings: &'a TouchBindings,
    /// Whether a run is being played. Otherwise the screen counts as a menu.
    pub is_playing: bool,
    /// The screen's own buttons.
    pub offered: &'a [TouchButton],
}
