//! Which buttons a touch pad shows, and what they and its stick do to the devices.
//!
//! It acts as the first pad. The page draws it and follows the fingers.

use super::devices::Devices;
use super::menu::MenuInput;
use super::pad_axes::stick_levels;
use super::touch_bindings::{DIRECTIONS, TouchButton, TouchNeeds};
use glam::Vec2;
use tierce_core::input::{Control, Pad};

const PAD: usize = 0;

const MENU_BUTTONS: [TouchButton; 2] = [button(Pad::A, "OK"), button(Pad::B, "Back")];

const fn button(pad: Pad, label: &'static str) -> TouchButton {
    TouchButton {
        control: Control::Pad(pad),
        label,
    }
}

/// Where and how a button is shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Place {
    /// Large, under the right thumb.
    Thumb,
    /// As `Thumb`, but dim: an action's button in a menu, where it can be chosen for rebinding.
    Idle,
    /// Small, and out of the thumbs' way.
    Strip,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PlacedButton {
    pub button: TouchButton,
    pub place: Place,
}

#[derive(Default)]
pub(crate) struct TouchPad {
    buttons: Vec<PlacedButton>,
    /// What the screen needs, which is kept so that no frame allocates.
    wanted: Vec<PlacedButton>,
    held_buttons: usize,
    stand_ins: [Option<Control>; 4],
    /// The stand-ins as they were when the stick last moved.
    tilted_stand_ins: [Option<Control>; 4],
}

impl TouchPad {
    pub fn buttons(&self) -> &[PlacedButton] {
        &self.buttons
    }

    /// Returns whether the buttons have changed. None changes under a finger.
    pub fn arrange(&mut self, needs: TouchNeeds) -> bool {
        self.stand_ins = needs.bindings.stand_ins;
        self.list_wanted(needs);
        if self.held_buttons > 0 || self.wanted == self.buttons {
            return false;
        }
        self.buttons.clone_from(&self.wanted);
        true
    }

    /// A and B come first in play as in menus, so that they keep their places.
    fn list_wanted(&mut self, needs: TouchNeeds) {
        let actions = &needs.bindings.buttons;
        self.wanted.clear();
        for menu_button in MENU_BUTTONS {
            let action = actions.iter().find(|b| b.control == menu_button.control);
            if !needs.is_playing {
                self.want(menu_button, Place::Thumb);
            } else if let Some(&action) = action {
                self.want(action, Place::Thumb);
            }
        }
        let actions_place = if needs.is_playing {
            Place::Thumb
        } else {
            Place::Idle
        };
        for &action in actions {
            if self.wanted_index(action.control).is_none() {
                self.want(action, actions_place);
            }
        }
        if needs.is_playing {
            self.want(button(Pad::Start, "Pause"), Place::Strip);
        }
        for &offered in needs.offered {
            self.offer(offered);
        }
    }

    /// A button that is there already gets the new label.
    fn offer(&mut self, offered: TouchButton) {
        let Some(index) = self.wanted_index(offered.control) else {
            self.want(offered, Place::Strip);
            return;
        };
        let placed = &mut self.wanted[index];
        placed.button = offered;
        if placed.place == Place::Idle {
            placed.place = Place::Thumb;
        }
    }

    fn want(&mut self, button: TouchButton, place: Place) {
        self.wanted.push(PlacedButton { button, place });
    }

    fn wanted_index(&self, control: Control) -> Option<usize> {
        let mut wanted = self.wanted.iter();
        wanted.position(|placed| placed.button.control == control)
    }

    /// Presses or releases one of the [`buttons`](Self::buttons), which must alternate.
    pub fn set_button(&mut self, index: usize, is_down: bool, devices: &mut Devices) {
        let Some(placed) = self.buttons.get(index) else {
            return;
        };
        if is_down {
            self.held_buttons += 1;
        } else {
            self.held_buttons = self.held_buttons.saturating_sub(1);
        }
        devices.set(placed.button.control, PAD, f32::from(is_down));
    }

    /// Moves the stick, which is at rest at zero and fully tilted at a length of 1.
    pub fn tilt_stick(&mut self, tilt: Vec2, devices: &mut Devices) {
        if self.tilted_stand_ins != self.stand_ins {
            // The bindings have changed, maybe under the thumb.
            self.set_directions([0.0; 4], devices);
            self.tilted_stand_ins = self.stand_ins;
        }
        self.set_directions(stick_levels(tilt, devices.dead_zone), devices);
    }

    fn set_directions(&self, levels: [f32; 4], devices: &mut Devices) {
        for (index, level) in levels.into_iter().enumerate() {
            let stand_in = self.tilted_stand_ins[index];
            if let Some(stand_in) = stand_in {
                devices.set(stand_in, PAD, level);
            }
            // A menu must take one step, and not two.
            if stand_in.and_then(MenuInput::from_control).is_none() {
                devices.set(DIRECTIONS[index].stick, PAD, level);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::{Action, Bindings, Controller, TouchBindings};
    use glam::vec2;
    use tierce_core::input::{Button, Key, Mouse};

    tierce_core::actions! {
        enum KeysOnly {
            Left = [Key::A],
            Right = [Key::D],
            Climb = [Key::Up],
            Shield = [Key::S],
            Shoot = [Key::Space, Mouse::Left],
            Aim = [Mouse::Right],
        }
    }

    fn needs(bindings: &TouchBindings, is_playing: bool) -> TouchNeeds<'_> {
        TouchNeeds {
            bindings,
            is_playing,
            offered: &[],
        }
    }

    fn pad_in_play<A: Action>(bindings: &Bindings<A>) -> TouchPad {
        let mut pad = TouchPad::default();
        pad.arrange(needs(&TouchBindings::new(bindings), true));
        pad
    }

    fn labels(pad: &TouchPad) -> Vec<&'static str> {
        let buttons = pad.buttons().iter();
        buttons.map(|placed| placed.button.label).collect()
    }

    /// The actions that the stick, the buttons and a finger on the picture hold between them.
    fn reached<A: Action>(bindings: &Bindings<A>) -> Vec<&'static str> {
        let mut pad = pad_in_play(bindings);
        let mut devices = Devices::default();
        let mut controller = Controller::new(bindings, &devices);
        for tilt in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
            pad.tilt_stick(tilt, &mut devices);
        }
        for index in 0..pad.buttons().len() {
            pad.set_button(index, true, &mut devices);
        }
        devices.set(Mouse::Left, 0, 1.0);
        controller.update(&devices);
        let input = controller.sample();
        let held = A::ALL.iter().filter(|&&action| input.held(action));
        held.map(|action| action.name()).collect()
    }

    #[test]
    fn a_game_that_binds_no_pad_has_all_its_actions() {
        let bindings = Bindings::<KeysOnly>::default();
        assert_eq!(labels(&pad_in_play(&bindings)), ["Shield", "Aim", "Pause"]);
        assert_eq!(
            reached(&bindings),
            ["Left", "Right", "Climb", "Shield", "Shoot", "Aim"]
        );
    }

    #[test]
    fn no_rebinding_puts_an_action_out_of_reach() {
        let controls = [Pad::A, Pad::Y, Pad::Start, Pad::DpadUp, Pad::LeftStickUp];
        for &action in Button::ALL {
            for control in controls {
                let mut bindings = Bindings::default();
                bindings.rebind(0, action, control);
                let reached = reached(&bindings);
                assert_eq!(reached.len(), Button::ALL.len(), "{action:?} {control:?}");
            }
        }
    }

    #[test]
    fn each_tilt_is_one_step_in_a_menu_whatever_stands_in_for_the_stick() {
        let mut pad = pad_in_play(&Bindings::<KeysOnly>::default());
        let steps = [
            (Vec2::NEG_X, MenuInput::Left),
            (Vec2::NEG_Y, MenuInput::Up),
            (Vec2::Y, MenuInput::Down),
        ];
        for (tilt, step) in steps {
            let mut devices = Devices::default();
            pad.tilt_stick(tilt, &mut devices);
            let presses = devices.presses().iter().copied();
            let taken: Vec<_> = presses.filter_map(MenuInput::from_control).collect();
            assert_eq!(taken, [step]);
        }
    }

    #[test]
    fn rebinding_under_the_thumb_leaves_nothing_held() {
        let mut pad = pad_in_play(&Bindings::<KeysOnly>::default());
        let mut devices = Devices::default();
        pad.tilt_stick(vec2(0.0, -1.0), &mut devices);
        assert!(devices.held(Key::Up));

        let rebound = TouchBindings::new(&Bindings::<Button>::default());
        pad.arrange(needs(&rebound, true));
        pad.tilt_stick(Vec2::ZERO, &mut devices);
        assert_eq!(devices.active, []);
    }

    #[test]
    fn a_menu_has_its_buttons_and_its_screens_own_once_the_finger_has_lifted() {
        let bindings = TouchBindings::new(&Bindings::<KeysOnly>::default());
        let mut pad = TouchPad::default();
        let mut devices = Devices::default();
        pad.arrange(needs(&bindings, true));
        let menu = TouchNeeds {
            offered: &[button(Pad::B, "Leave"), button(Pad::Y, "Retry")],
            ..needs(&bindings, false)
        };

        pad.set_button(0, true, &mut devices);
        assert!(!pad.arrange(menu));
        pad.set_button(0, false, &mut devices);
        assert!(pad.arrange(menu));
        assert!(!pad.arrange(menu));
        assert_eq!(labels(&pad), ["OK", "Leave", "Shield", "Aim", "Retry"]);
    }
}
