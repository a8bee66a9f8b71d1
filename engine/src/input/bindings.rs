//! Which controls drive which actions.

use super::saved_bindings::{SavedBindings, SavedPlayer};
use std::marker::PhantomData;
use tierce_core::input::{Action, Control, MAX_ACTIONS, MAX_PLAYERS};

/// The controls of each player's actions. The default has one player, with the controls given in
/// [`actions!`](crate::actions).
///
/// With one player, every pad is theirs. With more, the first pad plugged in is the first
/// player's, and so on, unless [`taking_part`](Self::taking_part) says otherwise. Players are
/// counted from 0, and calls for one past the fourth do nothing.
#[derive(Clone, Debug)]
pub struct Bindings<A> {
    pub(super) players: Vec<PlayerBindings>,
    /// By the action's index.
    pub(super) is_analog: [bool; MAX_ACTIONS],
    pub(super) has_pointer: bool,
    /// How many of the players take part, if the game has said.
    pub(super) taking_part: Option<usize>,
    action: PhantomData<fn() -> A>,
}

/// One player's controls.
#[derive(Clone, Debug)]
pub(super) struct PlayerBindings {
    /// By the action's index.
    pub actions: Vec<Vec<Control>>,
}

impl<A: Action> Default for Bindings<A> {
    fn default() -> Self {
        const {
            assert!(
                A::ALL.len() <= MAX_ACTIONS,
                "a game can have at most 32 actions"
            )
        };
        let player = PlayerBindings::defaults::<A>();
        Self {
            has_pointer: player.uses_mouse(),
            players: vec![player],
            is_analog: [false; MAX_ACTIONS],
            taking_part: None,
            action: PhantomData,
        }
    }
}

impl<A: Action> Bindings<A> {
    /// Gives a player's action one more control. A new player starts with the default pad controls.
    #[must_use]
    pub fn bind(mut self, player: usize, action: A, control: impl Into<Control>) -> Self {
        if let Some(player) = self.find_or_add_player(player) {
            player.actions[action.index()].push(control.into());
        }
        self
    }

    /// Lets sticks and triggers hold this action partly, in 64 steps. Other actions are on or off,
    /// which keeps replays small.
    #[must_use]
    pub fn analog(mut self, action: A) -> Self {
        self.is_analog[action.index()] = true;
        self
    }

    /// Gives the simulation the mouse's position. It is on already if an action has a mouse button
    /// by default.
    #[must_use]
    pub fn pointer(mut self) -> Self {
        self.has_pointer = true;
        self
    }

    /// Lets only the first so many players play, and at least one. It is for a game that can be
    /// played alone or together. The others keep their controls, which can still be rebound.
    ///
    /// A player who is alone has every pad. Among several, a lone pad is the last player's, since
    /// the first has the keys. [`Session::set_player_count`](crate::app::Session::set_player_count)
    /// gives one run another number.
    #[must_use]
    pub fn taking_part(mut self, players: usize) -> Self {
        self.taking_part = Some(players.max(1));
        self
    }

    /// The controls of a player's action.
    pub fn controls(&self, player: usize, action: A) -> &[Control] {
        match self.players.get(player) {
            Some(player) => &player.actions[action.index()],
            None => &[],
        }
    }

    /// Makes `control` the action's one control on that kind of device, as an options screen does.
    /// An action that had it gets the replaced controls in exchange, so none is left without.
    pub fn rebind(&mut self, player: usize, action: A, control: impl Into<Control>) {
        if let Some(player) = self.find_or_add_player(player) {
            player.rebind(action.index(), control.into());
        }
    }

    /// Also adds any players that come before this one. `None` past the fourth.
    fn find_or_add_player(&mut self, player: usize) -> Option<&mut PlayerBindings> {
        if player >= MAX_PLAYERS {
            return None;
        }
        while self.players.len() <= player {
            let mut added = PlayerBindings::defaults::<A>();
            added.keep_only_pad_controls();
            self.players.push(added);
        }
        self.players.get_mut(player)
    }

    pub(crate) fn saved(&self) -> SavedBindings<A> {
        let mut saved = SavedBindings::default();
        for player in &self.players {
            let mut saved_player = SavedPlayer::default();
            for (action, controls) in A::ALL.iter().zip(&player.actions) {
                saved_player
                    .controls
                    .insert(action.name(), controls.clone());
            }
            saved.players.push(saved_player);
        }
        saved
    }

    /// Actions and players that were not saved keep their controls, except that such a player gives
    /// up a key which a saved one has taken.
    pub(crate) fn apply(&mut self, saved: &SavedBindings<A>) {
        let defaults = self.players.clone();
        for (player, saved_player) in self.players.iter_mut().zip(&saved.players) {
            for (action, controls) in A::ALL.iter().zip(&mut player.actions) {
                if let Some(saved_controls) = saved_player.controls.get(action.name()) {
                    controls.clone_from(saved_controls);
                }
            }
        }
        let saved_count = saved.players.len().min(self.players.len());
        yield_keys(&mut self.players, &defaults, saved_count);
    }
}

/// Takes from the players after the first `saved_count` the keys that those have moved to. An action
/// that is left with no key gets one that they have moved from.
fn yield_keys(players: &mut [PlayerBindings], defaults: &[PlayerBindings], saved_count: usize) {
    let (saved, added) = players.split_at_mut(saved_count);
    let defaults = &defaults[..saved_count];
    let taken = keys_only_in(saved, defaults);
    let mut freed = keys_only_in(defaults, saved);
    for player in added {
        let mut bare = Vec::new();
        for (action, controls) in player.actions.iter_mut().enumerate() {
            let has_lost_one = controls.iter().any(|control| taken.contains(control));
            controls.retain(|control| !taken.contains(control));
            if !has_lost_one || !controls.iter().all(|&control| is_on_pad(control)) {
                continue;
            }
            // A key of the same action is best: who loses WASD gets the arrows.
            let is_alike = |key: &Control| defaults[0].actions[action].contains(key);
            match freed.iter().position(is_alike) {
                Some(index) => controls.push(freed.remove(index)),
                None => bare.push(controls),
            }
        }
        for controls in bare {
            controls.extend(freed.pop());
        }
    }
}

/// The keys and mouse buttons that one of `these` players has, and none of the `others`.
fn keys_only_in(these: &[PlayerBindings], others: &[PlayerBindings]) -> Vec<Control> {
    let mut keys = Vec::new();
    for player in these {
        for &control in player.actions.iter().flatten() {
            let is_shared = others.iter().any(|other| other.has(control));
            if !is_on_pad(control) && !is_shared && !keys.contains(&control) {
                keys.push(control);
            }
        }
    }
    keys
}

impl PlayerBindings {
    fn defaults<A: Action>() -> Self {
        let actions = A::ALL.iter().map(|action| action.default_controls());
        Self {
            actions: actions.collect(),
        }
    }

    fn has(&self, control: Control) -> bool {
        self.actions.iter().flatten().any(|&own| own == control)
    }

    fn uses_mouse(&self) -> bool {
        let mut controls = self.actions.iter().flatten();
        controls.any(|control| matches!(control, Control::Mouse(_)))
    }

    fn keep_only_pad_controls(&mut self) {
        for controls in &mut self.actions {
            controls.retain(|&control| is_on_pad(control));
        }
    }

    /// The keyboard and the mouse count as one kind of device.
    fn rebind(&mut self, action: usize, control: Control) {
        let is_same_kind = |old: &mut Control| is_on_pad(*old) == is_on_pad(control);
        let mut replaced: Vec<_> = self.actions[action].extract_if(.., is_same_kind).collect();
        for other in &mut self.actions {
            if other.contains(&control) {
                other.retain(|&old| old != control);
                other.append(&mut replaced);
            }
        }
        self.actions[action].push(control);
    }
}

pub(super) fn is_on_pad(control: Control) -> bool {
    matches!(control, Control::Pad(_))
}

#[cfg(test)]
mod tests {
    use super::*;
    use tierce_core::input::{Button, Key, Pad};

    #[test]
    fn rebinding_to_a_taken_key_swaps_and_survives_saving() {
        let mut changed = Bindings::<Button>::default();
        changed.rebind(0, Button::B, Key::Z);
        let file = toml::to_string(&changed.saved()).unwrap();
        assert!(file.starts_with("[[player]]"), "{file}");

        let mut loaded = Bindings::<Button>::default();
        loaded.apply(&toml::from_str(&file).unwrap());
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
    fn a_player_who_was_not_saved_exchanges_the_keys_that_a_saved_one_has_taken() {
        let mut alone = Bindings::<Button>::default();
        alone.rebind(0, Button::A, Key::G);
        alone.rebind(0, Button::B, Key::J);

        let mut together = Bindings::default()
            .bind(1, Button::A, Key::G)
            .bind(1, Button::B, Key::H)
            .bind(1, Button::Left, Key::J);
        together.apply(&alone.saved());
        let second = |action| *together.controls(1, action).last().unwrap();
        assert!(together.controls(0, Button::A).contains(&Key::G.into()));
        assert_eq!(second(Button::A), Key::Z.into());
        assert_eq!(second(Button::B), Key::H.into());
        assert_eq!(second(Button::Left), Key::X.into());
        assert!(!together.players[1].has(Key::G.into()));
    }

    #[test]
    fn players_past_the_fourth_are_ignored() {
        let mut bindings = Bindings::default().bind(usize::MAX, Button::A, Key::Q);
        bindings.rebind(MAX_PLAYERS, Button::A, Key::Q);
        assert_eq!(bindings.players.len(), 1);
        assert_eq!(bindings.controls(usize::MAX, Button::A), []);
    }

    #[test]
    fn controls_are_read_as_people_type_them() {
        let untidy = " pad  dpad up".parse::<Control>().unwrap();
        assert_eq!(untidy, Pad::DpadUp.into());
        assert_eq!("pad-dpad_up".parse::<Control>().unwrap(), untidy);

        let error = "Zed".parse::<Control>().unwrap_err();
        assert!(error.cause().contains("\"Zed\" is not a control"));
    }
}
