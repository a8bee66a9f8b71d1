//! What a player's controls are called. Hints and menus both ask here, so that they agree.

use super::text::{Text, text};
use crate::rules::Act;
use tierce::input::{Bindings, Control, Devices};
use tierce::prelude::*;

/// In the order of W, A, S and D.
const MOVES: [Act; 4] = [Act::Up, Act::Left, Act::Down, Act::Right];

#[derive(Clone, Copy, PartialEq)]
pub enum Device {
    Keyboard,
    /// Two people are at it.
    SharedKeyboard,
    Pad,
}

/// Names one player's controls on one device.
pub struct ControlNamer<'a> {
    pub bindings: &'a Bindings<Act>,
    pub devices: &'a Devices,
    pub player: usize,
    pub device: Device,
}

impl ControlNamer<'_> {
    /// `None` if the action has no control on this device. A button's name begins with "Pad ".
    pub fn name(&self, act: Act) -> Option<Text> {
        let control = if self.uses_last_keys() {
            self.controls(act).next_back()?
        } else {
            self.controls(act).next()?
        };
        let name = text!("{}", self.devices.name_of(control));
        Some(match (control, &*name) {
            (Control::Pad(Pad::LeftShoulder), _) => text!("Pad LB"),
            (Control::Pad(Pad::RightShoulder), _) => text!("Pad RB"),
            // A sign that stands alone in a line is easily taken for punctuation, or missed.
            (_, ".") => text!("Period"),
            (_, "/") => text!("Slash"),
            _ => name,
        })
    }

    /// At a shared keyboard each action's last key is on its player's own side. One who has only one
    /// key to fire has chosen it, and is told the usual keys.
    fn uses_last_keys(&self) -> bool {
        self.device == Device::SharedKeyboard && self.controls(Act::Fire).count() > 1
    }

    fn controls(&self, act: Act) -> impl DoubleEndedIterator<Item = Control> {
        let is_pad = self.device == Device::Pad;
        let all = self.bindings.controls(self.player, act).iter().copied();
        all.filter(move |control| matches!(control, Control::Pad(_)) == is_pad)
    }

    /// All four directions at once.
    pub fn name_moves(&self) -> Option<Text> {
        let is_pad = self.device == Device::Pad;
        let stick = [
            Pad::LeftStickUp,
            Pad::LeftStickLeft,
            Pad::LeftStickDown,
            Pad::LeftStickRight,
        ];
        let dpad = [Pad::DpadUp, Pad::DpadLeft, Pad::DpadDown, Pad::DpadRight];
        let arrows = [Key::Up, Key::Left, Key::Down, Key::Right];
        if is_pad && self.moves_by(stick.map(Control::Pad)) {
            return Some(text!("Stick"));
        }
        if is_pad && self.moves_by(dpad.map(Control::Pad)) {
            return Some(text!("D-pad"));
        }
        if !is_pad && self.moves_by(arrows.map(Control::Key)) {
            return Some(text!("Arrows"));
        }
        let [up, left, down, right] = MOVES.map(|act| self.name(act));
        Some(text!("{} {} {} {}", up?, left?, down?, right?))
    }

    fn moves_by(&self, controls: [Control; 4]) -> bool {
        let mut pairs = MOVES.into_iter().zip(controls);
        pairs.all(|(act, control)| self.bindings.controls(self.player, act).contains(&control))
    }
}
