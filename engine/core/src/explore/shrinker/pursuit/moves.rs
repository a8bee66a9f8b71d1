//! Makes up the short moves that a pursuit tries.

use super::guide::Guide;
use crate::explore::inputs::Hold;
use crate::explore::shrinker::editing::used_channels;
use crate::input::{FULLY_PRESSED, Levels, MAX_ACTIONS, RELEASED};
use crate::rng::Rng;
use std::ops::Range;

/// A move may be this long even when the waypoint is near.
const SHORT_MOVE: u32 = 8;
/// The chance that a move may be as long as the guide took, in case it has to wait for something.
const CHANCE_OF_LONG_MOVE: f32 = 0.05;
const LONGEST_MOVE: u32 = 256;
/// The limit of a wait is drawn from about half a second to about eight.
const SHORTEST_WAIT: u32 = 32;
const WAIT_DOUBLINGS: u32 = 5;

pub(super) struct Moves<'a> {
    guide: &'a Guide<'a>,
    /// Those that the guide uses.
    channels: Vec<usize>,
    /// Those of every player that the guide uses.
    players_channels: Vec<usize>,
    is_analogue: bool,
}

impl<'a> Moves<'a> {
    pub fn new(guide: &'a Guide<'a>) -> Self {
        let channels = used_channels(guide.inputs);
        let mut players = vec![0];
        players.extend(channels.iter().map(|channel| channel / MAX_ACTIONS));
        players.dedup();
        let mut players_channels = Vec::new();
        for first in players.into_iter().map(|player| player * MAX_ACTIONS) {
            players_channels.extend(first..first + guide.actions);
        }
        let is_partial = |&level: &u8| level != RELEASED && level != FULLY_PRESSED;
        let mut holds = guide.inputs.holds().iter();
        Self {
            guide,
            channels,
            players_channels,
            is_analogue: holds.any(|hold| hold.levels.channels.iter().any(is_partial)),
        }
    }

    /// Fills `holds` with a move for a runner whose last input was `last`, and that is `distance`
    /// from the waypoint. The guide went there from the waypoint before in the ticks `leg`.
    pub fn draw(
        &self,
        holds: &mut Vec<Hold>,
        last: &Levels,
        distance: f32,
        leg: &Range<u32>,
        rng: &mut Rng,
    ) {
        holds.clear();
        let mut longest = SHORT_MOVE.max((distance * 1.5) as u32);
        if rng.chance(CHANCE_OF_LONG_MOVE) {
            longest = longest.max(leg.len() as u32).max(4 * SHORT_MOVE);
        }
        let longest = longest.min(LONGEST_MOVE);
        let ticks = draw_length(longest, rng);
        let mut hold = |levels, ticks| holds.push(Hold { levels, ticks });
        match rng.below(10) {
            0 => {
                self.perhaps_let_go(holds, leg.end.saturating_sub(ticks), rng);
                holds.extend(self.guide.holds(leg.end.saturating_sub(ticks)..leg.end));
            }
            1 => holds.extend(self.guide.holds(leg.start..leg.start + ticks)),
            2 => hold(*last, ticks),
            3 => {
                // A press needs a release before it.
                let levels = self.draw_input(last, leg, rng);
                hold(released(&levels), 1);
                hold(levels, ticks);
            }
            4 | 5 => {
                let first = self.draw_input(last, leg, rng);
                hold(first, ticks);
                hold(self.draw_input(&first, leg, rng), draw_length(longest, rng));
            }
            _ => hold(self.draw_input(last, leg, rng), ticks),
        }
    }

    fn perhaps_let_go(&self, holds: &mut Vec<Hold>, tick: u32, rng: &mut Rng) {
        if rng.chance(0.3) {
            let levels = released(self.guide.input_after(tick));
            holds.push(Hold { levels, ticks: 1 });
        }
    }

    fn draw_input(&self, last: &Levels, leg: &Range<u32>, rng: &mut Rng) -> Levels {
        let back = draw_length(leg.len() as u32 + SHORT_MOVE, rng);
        let guides = self.guide.input_after(leg.end.saturating_sub(back));
        let (mut levels, changes) = match rng.below(8) {
            0 | 1 => (*guides, 0),
            2 => (*guides, 1),
            3 | 4 => (released(guides), rng.below(4)),
            _ => (*last, 1 + rng.below(2)),
        };
        for _ in 0..changes {
            self.change_a_channel(&mut levels, rng);
        }
        levels
    }

    fn change_a_channel(&self, levels: &mut Levels, rng: &mut Rng) {
        let choices = if self.channels.is_empty() || rng.chance(0.1) {
            &self.players_channels
        } else {
            &self.channels
        };
        let Some(&channel) = rng.pick(choices) else {
            return;
        };
        let level = &mut levels.channels[channel];
        *level = if self.is_analogue && rng.chance(0.25) {
            rng.int(1, FULLY_PRESSED.into()) as u8
        } else if *level == RELEASED {
            FULLY_PRESSED
        } else {
            RELEASED
        };
    }
}

/// Doing nothing for a while.
pub(super) fn draw_wait(last: &Levels, rng: &mut Rng) -> Hold {
    let longest = SHORTEST_WAIT << rng.below(WAIT_DOUBLINGS);
    Hold {
        levels: released(last),
        ticks: 1 + rng.below(longest),
    }
}

/// With the pointer where it was, and nothing held.
pub(super) fn released(levels: &Levels) -> Levels {
    Levels {
        pointer: levels.pointer,
        ..Levels::default()
    }
}

/// From 1 to `longest`, with each doubling as likely as any other.
fn draw_length(longest: u32, rng: &mut Rng) -> u32 {
    let limit = 1 << rng.below(longest.ilog2() + 2);
    let limit = longest.min(limit);
    limit - rng.below(limit.div_ceil(2))
}
