//! All that a simulation learns of the players in one tick.

use super::Action;
use glam::{Vec2, vec2};
use std::{fmt, marker::PhantomData};

/// How many actions a game can have.
pub const MAX_ACTIONS: usize = 32;
/// How many local players a game can have.
pub const MAX_PLAYERS: usize = 4;
/// One for each action of each player.
pub(crate) const CHANNELS: usize = MAX_ACTIONS * MAX_PLAYERS;

/// One tick's input as it is recorded: whole numbers only.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Levels {
    /// 0 is released and 255 is fully pressed.
    pub channels: [u8; CHANNELS],
    pub pointer: [i16; 2],
}

impl Default for Levels {
    fn default() -> Self {
        Self {
            channels: [0; CHANNELS],
            pointer: [0; 2],
        }
    }
}

/// One tick's input. It answers for the first player; [`player`](Self::player) picks another.
///
/// The default holds nothing. Autopilots and tests build on it: `Input::default().with(Act::Fire)`.
#[derive(Clone, Copy)]
pub struct Input<A> {
    now: Levels,
    before: [u8; CHANNELS],
    player: usize,
    action: PhantomData<fn() -> A>,
}

impl<A: Action> Input<A> {
    pub(crate) fn from_levels(now: Levels) -> Self {
        Self {
            now,
            before: [0; CHANNELS],
            player: 0,
            action: PhantomData,
        }
    }

    pub(crate) fn levels(&self) -> &Levels {
        &self.now
    }

    pub(crate) fn after(self, before: &Levels) -> Self {
        Self {
            before: before.channels,
            player: 0,
            ..self
        }
    }

    fn channel(&self, action: A) -> usize {
        self.player.min(MAX_PLAYERS) * MAX_ACTIONS + action.index()
    }

    fn level(&self, channels: &[u8; CHANNELS], action: A) -> u8 {
        channels.get(self.channel(action)).copied().unwrap_or(0)
    }

    /// The same input, answering for another player, counted from 0. Past the fourth, nothing is
    /// ever held.
    #[must_use]
    pub fn player(&self, player: usize) -> Self {
        Self { player, ..*self }
    }

    /// Whether the action is held.
    pub fn held(&self, action: A) -> bool {
        self.level(&self.now.channels, action) > 0
    }

    /// Whether it is held, and was not in the tick before.
    pub fn pressed(&self, action: A) -> bool {
        self.held(action) && self.level(&self.before, action) == 0
    }

    /// Whether it is not held, and was in the tick before.
    pub fn released(&self, action: A) -> bool {
        !self.held(action) && self.level(&self.before, action) > 0
    }

    /// How hard it is held, from 0 to 1. Only analogue actions have
    /// values in between.
    pub fn strength(&self, action: A) -> f32 {
        f32::from(self.level(&self.now.channels, action)) / 255.0
    }

    /// From -1 to 1.
    pub fn axis(&self, negative: A, positive: A) -> f32 {
        self.strength(positive) - self.strength(negative)
    }

    /// A direction no longer than 1, so that diagonals are not faster.
    pub fn direction(&self, left: A, right: A, up: A, down: A) -> Vec2 {
        vec2(self.axis(left, right), self.axis(up, down)).clamp_length_max(1.0)
    }

    /// The mouse, in whole logical pixels. It is zero unless the bindings
    /// record it.
    pub fn pointer(&self) -> Vec2 {
        Vec2::from(self.now.pointer.map(f32::from))
    }

    /// With this action held as well.
    #[must_use]
    pub fn with(self, action: A) -> Self {
        self.with_strength(action, 1.0)
    }

    /// With this action held this hard, from 0 to 1, in steps of 1/255.
    #[must_use]
    pub fn with_strength(mut self, action: A, strength: f32) -> Self {
        let channel = self.channel(action);
        if let Some(level) = self.now.channels.get_mut(channel) {
            *level = (strength * 255.0).round() as u8;
        }
        self
    }

    /// With the mouse here, to the nearest pixel.
    #[must_use]
    pub fn with_pointer(mut self, position: Vec2) -> Self {
        self.now.pointer = position
            .round()
            .to_array()
            .map(|coordinate| coordinate as i16);
        self
    }
}

impl<A: Action> Default for Input<A> {
    fn default() -> Self {
        Self::from_levels(Levels::default())
    }
}

impl<A: Action> fmt::Debug for Input<A> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list()
            .entries(
                A::ALL
                    .iter()
                    .filter(|&&action| self.held(action))
                    .map(|a| a.name()),
            )
            .finish()
    }
}
