//! Score, chain and lives.

use super::{Difficulty, Event, Game, Plan};
use serde::{Deserialize, Serialize};
use tierce::prelude::*;

/// A chain breaks after this long with no kill, graze or strike.
const CHAIN_TICKS: u16 = 150;
const MOST_LIVES: u8 = 8;
/// Each later extra life takes three times the score of the one before.
const FIRST_EXTRA_LIFE: i64 = 200_000;

#[derive(Clone, Serialize, Deserialize)]
pub struct Tally {
    pub score: i64,
    pub chain: u32,
    chain_left: u16,
    pub grazes: u32,
    pub hits: u32,
    /// Ships in reserve.
    pub lives: u8,
    next_life: i64,
    pub ending: Option<Ending>,
}

impl Tally {
    pub(super) fn new(plan: Plan) -> Self {
        let lives = if plan.difficulty == Difficulty::Easy {
            4
        } else {
            2
        };
        Self {
            score: 0,
            chain: 0,
            chain_left: 0,
            grazes: 0,
            hits: 0,
            lives,
            next_life: FIRST_EXTRA_LIFE,
            ending: None,
        }
    }

    /// One more for each ten in the chain, up to 16.
    pub fn multiplier(&self) -> u32 {
        (1 + self.chain / 10).min(16)
    }

    /// From 1 down to 0, when the chain breaks.
    pub fn chain_time(&self) -> f32 {
        f32::from(self.chain_left) / f32::from(CHAIN_TICKS)
    }

    pub(super) fn bonus(&mut self, points: i64) {
        self.score += if self.ending.is_none() { points } else { 0 };
    }

    /// Scores points times the multiplier, and keeps the chain alive.
    pub(super) fn earn(&mut self, points: u32, links: u32) {
        self.bonus((points * self.multiplier()).into());
        (self.chain, self.chain_left) = (self.chain.saturating_add(links), CHAIN_TICKS);
    }

    /// The chain waits while there is nothing to fight.
    pub(super) fn tick(&mut self, fighting: bool, tick: &mut Tick<Game>) {
        self.chain_left = self.chain_left.saturating_sub(fighting.into());
        self.chain = if self.chain_left == 0 { 0 } else { self.chain };
        if self.score >= self.next_life && self.ending.is_none() {
            (self.next_life, self.lives) = (
                self.next_life.saturating_mul(3),
                (self.lives + 1).min(MOST_LIVES),
            );
            tick.emit(Event::ExtraLife);
        }
    }
}
