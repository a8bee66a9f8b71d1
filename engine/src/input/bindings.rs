//! Which controls drive which actions.

use super::{Action, Control, MAX_ACTIONS, MAX_PLAYERS};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, marker::PhantomData};

/// The controls of each player's actions. The default has one player, with the controls given in
/// [`actions!`](crate::actions).
///
/// With one player, every pad is theirs. With more, the first pad plugged in is the first
/// player's, and so on. Players are counted from 0, and calls for one past the fourth do nothing.
#[derive(Clone, Debug)]
pub struct Bindings<A> {
    /// By player, then by action.
    pub(super) players: Vec<Vec<Vec<Control>>>,
    /// A bit for each action.
    pub(super) analog: u32,
    pub(super) pointer: bool,
    action: PhantomData<fn() -> A>,
}

/// The part of the bindings that players change, by name, so that it outlives added actions.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct SavedBindings {
    #[serde(default)]
    player: Vec<BTreeMap<String, Vec<Control>>>,
}

impl<A: Action> Default for Bindings<A> {
    fn default() -> Self {
        const {
            assert!(
                A::ALL.len() <= MAX_ACTIONS,
                "a game can have at most 32 actions"
            )
        };
        let controls: Vec<_> = A::ALL
            .iter()
            .map(|action| action.default_controls())
            .collect();
        let pointer = controls
            .iter()
            .flatten()
            .any(|control| matches!(control, Control::Mouse(_)));
        Self {
            players: vec![controls],
            analog: 0,
            pointer,
            action: PhantomData,
        }
    }
}

impl<A: Action> Bindings<A> {
    /// Gives a player's action one more control. A new player starts with the default pad controls.
    #[must_use]
    pub fn bind(mut self, player: usize, action: A, control: impl Into<Control>) -> Self {
        if let Some(actions) = self.player_mut(player) {
            actions[action.index()].push(control.into());
        }
        self
    }

    /// Lets sticks and triggers hold this action partly, in 64 steps. Other actions are on or off,
    /// which keeps replays small.
    #[must_use]
    pub fn analog(mut self, action: A) -> Self {
        self.analog |= 1 << action.index();
        self
    }

    /// Gives the simulation the mouse's position. It is on already if an action has a mouse button
    /// by default.
    #[must_use]
    pub fn pointer(self) -> Self {
        Self {
            pointer: true,
            ..self
        }
    }

    /// The controls of a player's action.
    pub fn controls(&self, player: usize, action: A) -> &[Control] {
        self.players
            .get(player)
            .map_or(&[], |actions| &actions[action.index()])
    }

    /// Makes `control` the action's one control on that kind of device, as an options screen does.
    /// An action that had it gets the replaced controls in exchange, so none is left without.
    pub fn rebind(&mut self, player: usize, action: A, control: impl Into<Control>) {
        let control = control.into();
        let is_pad = |control: &Control| matches!(control, Control::Pad(_));
        let Some(actions) = self.player_mut(player) else {
            return;
        };
        let own = &mut actions[action.index()];
        let mut replaced: Vec<_> = own
            .extract_if(.., |old| is_pad(old) == is_pad(&control))
            .collect();
        for other in actions.iter_mut().filter(|other| other.contains(&control)) {
            other.retain(|&old| old != control);
            other.append(&mut replaced);
        }
        actions[action.index()].push(control);
    }

    fn player_mut(&mut self, player: usize) -> Option<&mut Vec<Vec<Control>>> {
        while self.players.len() <= player && player < MAX_PLAYERS {
            let pads = |action: &A| {
                action
                    .default_controls()
                    .into_iter()
                    .filter(|c| matches!(c, Control::Pad(_)))
            };
            self.players
                .push(A::ALL.iter().map(|action| pads(action).collect()).collect());
        }
        self.players.get_mut(player)
    }

    pub(crate) fn saved(&self) -> SavedBindings {
        let names = || A::ALL.iter().map(|action| action.name().to_owned());
        SavedBindings {
            player: self
                .players
                .iter()
                .map(|own| names().zip(own.clone()).collect())
                .collect(),
        }
    }

    pub(crate) fn apply(&mut self, saved: &SavedBindings) {
        for (actions, saved) in self.players.iter_mut().zip(&saved.player) {
            for (action, controls) in A::ALL.iter().zip(actions) {
                saved
                    .get(action.name())
                    .inspect(|saved| controls.clone_from(saved));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::{Button, Key, Pad};

    #[test]
    fn rebinding_to_a_taken_key_swaps_and_survives_saving() {
        let mut changed = Bindings::<Button>::default();
        changed.rebind(0, Button::B, Key::Z);
        let mut loaded = Bindings::<Button>::default();
        loaded.apply(&toml::from_str(&toml::to_string(&changed.saved()).unwrap()).unwrap());
        assert_eq!(
            loaded.controls(0, Button::B),
            [Pad::B.into(), Key::Z.into()]
        );
        assert_eq!(
            loaded.controls(0, Button::A),
            [Key::Space.into(), Pad::A.into(), Key::X.into()]
        );
    }

    #[test]
    fn controls_are_read_as_people_type_them() {
        assert_eq!(
            " pad  dpad up".parse::<Control>().unwrap(),
            Pad::DpadUp.into()
        );
        assert!(
            "Zed"
                .parse::<Control>()
                .unwrap_err()
                .cause()
                .contains("\"Zed\" is not a control")
        );
    }
}
