//! All that a simulation learns of the players in one tick.

use super::action::Action;
use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};
use std::{fmt, marker::PhantomData};

/// How many actions a game can have.
pub const MAX_ACTIONS: usize = 32;
/// How many local players a game can have.
pub const MAX_PLAYERS: usize = 4;
/// A channel is one action of one player. Its number is `player * MAX_ACTIONS + action`.
pub(crate) const CHANNELS: usize = MAX_ACTIONS * MAX_PLAYERS;
/// The level of a channel that is not held.
pub(crate) const RELEASED: u8 = 0;
/// The level of a key that is down, or of a stick that is pushed all the way.
pub(crate) const FULLY_PRESSED: u8 = u8::MAX;

/// One tick's input as it is recorded: whole numbers only.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "HeldLevels", from = "HeldLevels")]
pub(crate) struct Levels {
    /// How hard each channel is held, from [`RELEASED`] to [`FULLY_PRESSED`].
    pub channels: [u8; CHANNELS],
    pub pointer: [i16; 2],
}

impl Default for Levels {
    #[inline]
    fn default() -> Self {
        Self {
            channels: [RELEASED; CHANNELS],
            pointer: [0; 2],
        }
    }
}

/// [`Levels`] without the channels that are released, which are most.
#[derive(Serialize, Deserialize)]
struct HeldLevels {
    /// Pairs of a channel and its level.
    channels: Vec<(u8, u8)>,
    pointer: [i16; 2],
}

impl From<Levels> for HeldLevels {
    fn from(levels: Levels) -> Self {
        let mut channels = Vec::new();
        for (channel, &level) in levels.channels.iter().enumerate() {
            if level != RELEASED {
                channels.push((channel as u8, level));
            }
        }
        let pointer = levels.pointer;
        Self { channels, pointer }
    }
}

impl From<HeldLevels> for Levels {
    fn from(held: HeldLevels) -> Self {
        let mut channels = [RELEASED; CHANNELS];
        for (channel, level) in held.channels {
            channels[usize::from(channel)] = level;
        }
        let pointer = held.pointer;
        Self { channels, pointer }
    }
}

/// One tick's input. It answers for the first player; [`player`](Self::player) picks another.
///
/// The default holds nothing. Autopilots and tests build on it: `Input::default().with(Act::Fire)`.
#[derive(Clone, Copy)]
pub struct Input<A> {
    now: Levels,
    /// The channels in the tick before, which tell a press from a hold.
    before: [u8; CHANNELS],
    /// The player for whom it answers.
    player: usize,
    action: PhantomData<fn() -> A>,
}

impl<A: Action> Input<A> {
    pub(crate) fn from_levels(now: Levels) -> Self {
        Self {
            now,
            before: [RELEASED; CHANNELS],
            player: 0,
            action: PhantomData,
        }
    }

    pub(crate) fn levels(&self) -> &Levels {
        &self.now
    }

    /// Makes this the next tick's input, as a simulation gets it.
    #[inline]
    pub(crate) fn advance(&mut self, next: &Levels) {
        self.before = self.now.channels;
        self.now.channels = next.channels;
        self.now.pointer = next.pointer;
        self.player = 0;
    }

    /// For a player who does not exist it lies past the last channel.
    fn channel(&self, action: A) -> usize {
        self.player.min(MAX_PLAYERS) * MAX_ACTIONS + action.index()
    }

    fn level(&self, channels: &[u8; CHANNELS], action: A) -> u8 {
        let level = channels.get(self.channel(action));
        level.copied().unwrap_or(RELEASED)
    }

    fn was_held(&self, action: A) -> bool {
        self.level(&self.before, action) != RELEASED
    }

    /// The same input, answering for another player, counted from 0. Past the fourth, nothing is
    /// ever held.
    #[must_use]
    pub fn player(&self, player: usize) -> Self {
        Self { player, ..*self }
    }

    /// Whether the action is held.
    pub fn held(&self, action: A) -> bool {
        self.level(&self.now.channels, action) != RELEASED
    }

    /// Whether it is held, and was not in the tick before.
    pub fn pressed(&self, action: A) -> bool {
        self.held(action) && !self.was_held(action)
    }

    /// Whether it is not held, and was in the tick before.
    pub fn released(&self, action: A) -> bool {
        !self.held(action) && self.was_held(action)
    }

    /// How hard it is held, from 0 to 1. Only analogue actions have values in between.
    #[inline]
    pub fn strength(&self, action: A) -> f32 {
        let level = self.level(&self.now.channels, action);
        f32::from(level) / f32::from(FULLY_PRESSED)
    }

    /// From -1 to 1.
    #[inline]
    pub fn axis(&self, negative: A, positive: A) -> f32 {
        self.strength(positive) - self.strength(negative)
    }

    /// A direction no longer than 1, so that diagonals are not faster.
    #[inline]
    pub fn direction(&self, left: A, right: A, up: A, down: A) -> Vec2 {
        vec2(self.axis(left, right), self.axis(up, down)).clamp_length_max(1.0)
    }

    /// The mouse, in whole logical pixels. It is zero unless the bindings record it.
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
            *level = (strength * f32::from(FULLY_PRESSED)).round() as u8;
        }
        self
    }

    /// With the mouse here, to the nearest pixel.
    #[must_use]
    pub fn with_pointer(mut self, position: Vec2) -> Self {
        let pixel = position.round();
        self.now.pointer = [pixel.x as i16, pixel.y as i16];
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
        let mut list = f.debug_list();
        for &action in A::ALL {
            if self.held(action) {
                list.entry(&action.name());
            }
        }
        list.finish()
    }
}
