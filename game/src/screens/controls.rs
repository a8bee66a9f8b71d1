//! Both players' default keys, and what the screens call a player's controls.

use crate::rules::Act;
use crate::view::text::{Text, text};
use tierce::app::Context;
use tierce::input::{Bindings, Control};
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
    /// The first key of each action.
    pub fn keys(context: &Context, player: usize) -> Self {
        Self::of_keys(context, player, <[Control]>::first)
    }

    /// The keys for two people at one keyboard. They are each action's last, which for the first
    /// player are those beside the arrows. A player who has chosen another key to fire has the usual.
    pub fn shared_keys(context: &Context, player: usize) -> Self {
        let first = Self::keys(context, player);
        let last = Self::of_keys(context, player, <[Control]>::last);
        if *first.fire == *last.fire {
            first
        } else {
            last
        }
    }

    fn of_keys(
        context: &Context,
        player: usize,
        choose: fn(&[Control]) -> Option<&Control>,
    ) -> Self {
        let bindings = context.bindings();
        let name = |act| {
            let mut keys = bindings.controls(player, act).to_vec();
            keys.retain(|control| !matches!(control, Control::Pad(_)));
            match choose(&keys) {
                Some(&key) => spelled_out(text!("{}", context.devices().name_of(key))),
                None => text!("-"),
            }
        };
        let [up, left, down, right] = [Act::Up, Act::Left, Act::Down, Act::Right].map(name);
        let mut moves = text!("{up} {left} {down} {right}");
        if &*moves == "Up Left Down Right" {
            moves = text!("Arrows");
        }
        Self {
            moves,
            fire: name(Act::Fire),
            focus: name(Act::Focus),
            refrain: name(Act::Refrain),
        }
    }

    /// The first pad button of each action.
    pub fn buttons(context: &Context, player: usize) -> Self {
        let bindings = context.bindings();
        let name = |act| {
            for control in bindings.controls(player, act) {
                match control {
                    Control::Pad(Pad::LeftShoulder) => return text!("LB"),
                    Control::Pad(Pad::RightShoulder) => return text!("RB"),
                    Control::Pad(button) => return text!("{button:?}"),
                    _ => {}
                }
            }
            text!("-")
        };
        Self {
            moves: text!("Stick"),
            fire: name(Act::Fire),
            focus: name(Act::Focus),
            refrain: name(Act::Refrain),
        }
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
            Self::keys(context, 0)
        }
    }

    /// For one of two people, on the device that they are likely to have. The engine gives a lone pad
    /// to the second.
    pub fn in_duet(context: &Context, player: usize) -> Self {
        let devices = context.devices();
        match (player, devices.pads()) {
            (0, _) if devices.is_touch() => Self::touch(),
            (0, 1) => Self::keys(context, player),
            (_, 0) => Self::shared_keys(context, player),
            _ => Self::buttons(context, player),
        }
    }
}

/// A sign that stands alone in a line is easily taken for punctuation, or missed.
fn spelled_out(name: Text) -> Text {
    match &*name {
        "." => text!("Period"),
        "/" => text!("Slash"),
        _ => name,
    }
}
