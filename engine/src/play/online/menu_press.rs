//! Keeps the press that picked "Join" from also jumping or firing.
//!
//! On a fast network the game starts before that press is over. A run that is played alone waits
//! for the release, and an online one cannot.

use crate::input::{Control, Key, Mouse, Pad};
use crate::runtime::Context;
use std::time::Duration;

/// Those that pick a menu's row.
const PICKING_CONTROLS: [Control; 6] = [
    Control::Key(Key::Enter),
    Control::Key(Key::KeypadEnter),
    Control::Key(Key::Space),
    Control::Key(Key::Z),
    Control::Pad(Pad::A),
    Control::Mouse(Mouse::Left),
];
/// A control that is held for longer is meant for the game.
const LONGEST_PRESS: Duration = Duration::from_millis(400);

pub(super) struct MenuPress {
    /// `None` once it is over.
    control: Option<Control>,
    deadline: Duration,
}

impl MenuPress {
    /// The one that is going on now, if there is one.
    pub fn new(context: &Context) -> Self {
        let is_held = |control: &Control| context.devices().held(*control);
        Self {
            control: PICKING_CONTROLS.into_iter().find(is_held),
            deadline: context.now() + LONGEST_PRESS,
        }
    }

    /// Call it in every frame.
    pub fn lasts(&mut self, context: &Context) -> bool {
        if let Some(control) = self.control
            && (!context.devices().held(control) || context.now() >= self.deadline)
        {
            self.control = None;
        }
        self.control.is_some()
    }
}
