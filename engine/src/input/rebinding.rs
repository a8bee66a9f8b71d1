//! Rebinding as a screen of controls does it: among all players, and leaving no action bare.

use super::bindings::{Bindings, is_on_pad};
use tierce_core::input::{Action, Control};

/// What became of the other action that had a control.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Rebinding<A> {
    /// There was none.
    Free,
    /// It lost the control. If that was its last on that kind of device, it got a replaced one.
    Taken { player: usize, action: A },
    /// It would have been left with none on that kind of device, so nothing has changed.
    Refused { player: usize, action: A },
}

impl<A: Action> Bindings<A> {
    /// At least 1.
    pub(crate) fn player_count(&self) -> usize {
        self.players.len()
    }

    /// Replaces an action's controls on one kind of device, for a player who exists. All players share
    /// the keyboard and the mouse, but each has a pad of their own.
    ///
    /// A screen shows only an action's first control of each kind. So unlike [`rebind`](Self::rebind),
    /// this gives another action a control only if that becomes its first.
    pub(crate) fn rebind_among_players(
        &mut self,
        player: usize,
        action: A,
        control: Control,
    ) -> Rebinding<A> {
        let mut changed = self.clone();
        let own = &mut changed.players[player].actions[action.index()];
        let is_same_kind = |other: &Control| is_on_pad(*other) == is_on_pad(control);
        let replaced: Vec<_> = own.extract_if(.., |old| is_same_kind(old)).collect();
        // A control that the action has already may be shared on purpose.
        let is_new = !replaced.contains(&control);

        let mut to_give = replaced.into_iter();
        let mut result = Rebinding::Free;
        for (index, other_player) in changed.players.iter_mut().enumerate() {
            let shares_device = index == player || !is_on_pad(control);
            for (&action, controls) in A::ALL.iter().zip(&mut other_player.actions) {
                if !is_new || !shares_device || !controls.contains(&control) {
                    continue;
                }
                let player = index;
                controls.retain(|&old| old != control);
                if !controls.iter().any(is_same_kind) {
                    let Some(in_exchange) = to_give.next() else {
                        return Rebinding::Refused { player, action };
                    };
                    controls.push(in_exchange);
                }
                result = Rebinding::Taken { player, action };
            }
        }
        changed.players[player].actions[action.index()].push(control);
        *self = changed;
        result
    }
}
