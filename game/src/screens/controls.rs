//! Both players' default keys, and what the screens call a player's controls.

use crate::rules::Act;
use crate::view::control_namer::{ControlNamer, Device};
use crate::view::text::{Text, text};
use tierce::app::Context;
use tierce::input::Bindings;
use tierce::prelude::*;

/// The second player has the left half of the letters.
const SECOND_PLAYERS_KEYS: [(Act, Key); 7] = [
    (Act::Up, Key::W),
    (Act::Left, Key::A),
    (Act::Down, Key::S),
    (Act::Right, Key::D),
    (Act::Fire, Key::G),
    (Act::Focus, Key::H),
    (Act::Refrain, Key::J),
];

pub fn default_bindings() -> Bindings<Act> {
    // With these and the right Shift, the first player's hands can both stay by the arrows.
    let mut bindings =
        Bindings::default()
            .bind(0, Act::Fire, Key::Period)
            .bind(0, Act::Refrain, Key::Slash);
    for (act, key) in SECOND_PLAYERS_KEYS {
        bindings = bindings.bind(1, act, key);
    }
    bindings.taking_part(1)
}

/// The names of one player's controls on one kind of device.
pub struct ControlNames {
    pub moves: Text,
    pub fire: Text,
    pub focus: Text,
    pub refrain: Text,
}

impl ControlNames {
    pub fn on(device: Device, context: &Context, player: usize) -> Self {
        let namer = ControlNamer {
            bindings: &context.bindings(),
            devices: context.devices(),
            player,
            device,
        };
        Self {
            moves: for_table(namer.name_moves()),
            fire: for_table(namer.name(Act::Fire)),
            focus: for_table(namer.name(Act::Focus)),
            refrain: for_table(namer.name(Act::Refrain)),
        }
    }

    /// Those that a briefing names.
    pub fn in_a_line(&self) -> String {
        format!(
            "{}   fire {}   echo {}",
            self.moves, self.fire, self.refrain
        )
    }

    /// What the touch pad calls them.
    pub fn touch() -> Self {
        Self {
            moves: text!("Stick"),
            fire: text!("Fire"),
            focus: text!("Focus"),
            refrain: text!("Refrain"),
        }
    }

    /// For a player who has the keyboard to themselves.
    pub fn alone(context: &Context) -> Self {
        if context.devices().is_touch() {
            Self::touch()
        } else {
            Self::on(Device::Keyboard, context, 0)
        }
    }

    /// For one of two people, on the device that they are likely to have. The engine gives a lone pad
    /// to the second.
    pub fn in_duet(context: &Context, player: usize) -> Self {
        let devices = context.devices();
        match (player, devices.pads()) {
            (0, _) if devices.is_touch() => Self::touch(),
            (0, 1) => Self::on(Device::Keyboard, context, player),
            (_, 0) => Self::on(Device::SharedKeyboard, context, player),
            _ => Self::on(Device::Pad, context, player),
        }
    }
}

/// All the names in a table are of one device, so a button needs no "Pad" before it.
fn for_table(name: Option<Text>) -> Text {
    match name {
        Some(name) => text!("{}", name.trim_start_matches("Pad ")),
        None => text!("-"),
    }
}
