//! Score, chain and lives.

use super::event::{Event, Events};
use super::plan::Difficulty;
use serde::{Deserialize, Serialize};
use tierce::prelude::*;

/// A chain breaks after this long with no kill, graze or strike.
const CHAIN_TICKS: u16 = 150;
const LINKS_PER_MULTIPLIER: u32 = 10;
const HIGHEST_MULTIPLIER: u32 = 16;
const MOST_LIVES: u8 = 8;
const FIRST_EXTRA_LIFE: i64 = 200_000;
/// Each later extra life takes this many times the score of the one before.
const EXTRA_LIFE_FACTOR: i64 = 3;
/// Winning pays this for each ship that is left.
const SHIP_BONUS: i64 = 100_000;
const GRAZE_POINTS: u32 = 20;

#[derive(Clone, Serialize, Deserialize)]
pub struct Tally {
    pub score: i64,
    /// How many links the chain has.
    pub chain: u32,
    /// Ticks until the chain breaks.
    chain_left: u16,
    pub grazes: u32,
    pub hits: u32,
    /// Ships in reserve.
    pub lives: u8,
    /// The score at which the next extra life comes.
    next_life: i64,
    pub ending: Option<Ending>,
}

impl Tally {
    pub fn new(difficulty: Difficulty) -> Self {
        let lives = if difficulty == Difficulty::Easy { 4 } else { 2 };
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

    pub fn multiplier(&self) -> u32 {
        (1 + self.chain / LINKS_PER_MULTIPLIER).min(HIGHEST_MULTIPLIER)
    }

    /// From 1 down to 0, when the chain breaks.
    pub fn chain_time(&self) -> f32 {
        f32::from(self.chain_left) / f32::from(CHAIN_TICKS)
    }

    /// Scores points with no multiplier. After the ending, nothing scores.
    pub fn add_bonus(&mut self, points: i64) {
        if self.ending.is_none() {
            self.score += points;
        }
    }

    /// Scores points times the multiplier, and keeps the chain alive.
    pub fn earn(&mut self, points: u32) {
        self.add_bonus((points * self.multiplier()).into());
        self.keep_chain();
    }

    pub fn keep_chain(&mut self) {
        self.chain_left = CHAIN_TICKS;
    }

    pub fn add_link(&mut self) {
        self.chain = self.chain.saturating_add(1);
    }

    pub fn count_graze(&mut self) {
        self.grazes += 1;
        self.earn(GRAZE_POINTS);
    }

    pub fn count_hit(&mut self) {
        self.hits += 1;
        self.chain = 0;
    }

    /// Takes a ship from the reserve, or ends the game.
    pub fn lose_life(&mut self, events: &mut dyn Events) {
        if self.lives > 0 {
            self.lives -= 1;
        } else {
            self.ending = Some(Ending::Lost);
            events.emit(Event::GameOver);
        }
    }

    /// Ends the game at the end of its course, unless it was lost before.
    pub fn finish(&mut self, ending: Ending) {
        if ending == Ending::Won {
            self.add_bonus(SHIP_BONUS * i64::from(self.lives + 1));
        }
        self.ending.get_or_insert(ending);
    }

    /// Runs the chain's time down, and awards an extra life that is due.
    pub fn tick(&mut self, is_fighting: bool, events: &mut dyn Events) {
        // The chain waits while there is nothing to fight.
        if is_fighting {
            self.chain_left = self.chain_left.saturating_sub(1);
        }
        if self.chain_left == 0 {
            self.chain = 0;
        }
        if self.score >= self.next_life && self.ending.is_none() {
            self.next_life = self.next_life.saturating_mul(EXTRA_LIFE_FACTOR);
            self.lives = (self.lives + 1).min(MOST_LIVES);
            events.emit(Event::ExtraLife);
        }
    }
}
