//! How a pilot chooses its step: it gives every move a cost, and takes the cheapest.

use super::goal::Goal;
use super::lasers::Beams;
use super::threats::Threats;
use crate::rules::{AIRSPACE, Act, FAST, SLOW};
use tierce::prelude::*;

/// Besides the length of one choice, it imagines holding a direction for this many ticks.
const LONG_STRIDE: f32 = 12.0;
const WRONG_WEAPON_COST: f32 = 0.3;
const TURNING_COST: f32 = 0.15;

/// The keys that move a ship.
#[derive(Clone, Copy, Default)]
pub struct Move {
    horizontal: Option<Act>,
    vertical: Option<Act>,
    focus: Option<Act>,
}

impl Move {
    /// The one that is held in this input.
    pub fn of(input: &Input<Act>) -> Self {
        let held = |acts: &[Act]| acts.iter().copied().find(|&act| input.held(act));
        Self {
            horizontal: held(&[Act::Left, Act::Right]),
            vertical: held(&[Act::Up, Act::Down]),
            focus: held(&[Act::Focus]),
        }
    }

    pub fn add_to(self, mut input: Input<Act>) -> Input<Act> {
        let acts = [self.horizontal, self.vertical, self.focus];
        for act in acts.into_iter().flatten() {
            input = input.with(act);
        }
        input
    }

    fn direction(self) -> Vec2 {
        let axis = |act| match act {
            Some(Act::Left | Act::Up) => -1.0,
            Some(_) => 1.0,
            None => 0.0,
        };
        vec2(axis(self.horizontal), axis(self.vertical)).clamp_length_max(1.0)
    }

    fn velocity(self) -> Vec2 {
        self.direction() * if self.focus.is_some() { SLOW } else { FAST }
    }
}

/// All that a choice depends on.
pub struct Situation {
    pub ship: Vec2,
    pub last_move: Move,
    /// For how many ticks the move will be held.
    pub stride: f32,
    pub threats: Threats,
    pub beams: Beams,
    pub goal: Goal,
}

impl Situation {
    /// Tries all nine directions at both speeds. Of two equal moves, the earlier wins.
    pub fn best_move(&self) -> Move {
        let mut best = Move::default();
        let mut least = f32::INFINITY;
        for focus in [None, Some(Act::Focus)] {
            for vertical in [None, Some(Act::Up), Some(Act::Down)] {
                for horizontal in [None, Some(Act::Left), Some(Act::Right)] {
                    let candidate = Move {
                        horizontal,
                        vertical,
                        focus,
                    };
                    let cost = self.cost(candidate);
                    if cost < least {
                        least = cost;
                        best = candidate;
                    }
                }
            }
        }
        best
    }

    /// The danger and all else that speaks against a move, at the better of its two strides.
    fn cost(&self, candidate: Move) -> f32 {
        let velocity = candidate.velocity();
        let mut least = f32::INFINITY;
        for stride in [self.stride, LONG_STRIDE] {
            let end = self.ship + velocity * stride;
            if velocity != Vec2::ZERO && !AIRSPACE.contains(end) {
                continue;
            }
            let mut cost = self.goal.cost_of_being_at(end);
            cost += self.threats.danger(velocity, stride);
            cost += self.beams.danger(velocity, stride);
            least = math::min(least, cost);
        }
        least + self.reluctance(candidate)
    }

    /// It would rather keep its direction, and have the weapon that suits its target.
    fn reluctance(&self, candidate: Move) -> f32 {
        let mut cost = 0.0;
        if candidate.focus.is_some() != self.goal.wants_laser_at(self.ship) {
            cost += WRONG_WEAPON_COST;
        }
        if candidate.direction() != self.last_move.direction() {
            cost += TURNING_COST;
        }
        cost
    }
}
