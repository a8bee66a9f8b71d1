//! The score, the multiplier and the ships in reserve, which two players share.

use super::card::{Card, Ledger, Source};
use super::event::{Event, Events};
use super::plan::{Difficulty, Plan};
use serde::{Deserialize, Serialize};
use tierce::prelude::*;

/// The multiplier rises by one for each so many links, with no limit.
pub const LINKS_PER_STEP: u32 = 40;
/// After this long a fight with no new link, one is lost in each tick.
const HOLD_TICKS: u16 = 180;
const MOST_LIVES: u8 = 8;
/// Hard and Virtuoso pay this many times as much. Their denser bullets earn more by themselves, but
/// misses halve the multiplier and cut runs short, which would take most of that back.
const HARD_FACTOR: i64 = 2;
const VIRTUOSO_FACTOR: i64 = 5;

#[derive(Clone, Serialize, Deserialize)]
pub struct Tally {
    /// The points since the start, or since the last continue.
    pub ledger: Ledger,
    /// The best score that a continue has ended.
    pub earlier_best: i64,
    /// What all points are multiplied by, besides the multiplier.
    factor: i64,
    pub links: u32,
    /// Ticks until links start to drain.
    hold: u16,
    pub grazes: u32,
    pub misses: u32,
    pub continues: u32,
    /// Ships in reserve.
    pub lives: u8,
    pub card: Card,
    pub ending: Option<Ending>,
}

impl Tally {
    pub fn new(plan: Plan, lives: u8) -> Self {
        let factor = match plan.difficulty {
            _ if plan.mode.has_rooms() => 1,
            Difficulty::Easy | Difficulty::Normal => 1,
            Difficulty::Hard => HARD_FACTOR,
            Difficulty::Virtuoso => VIRTUOSO_FACTOR,
        };
        Self {
            ledger: Ledger::default(),
            earlier_best: 0,
            factor,
            links: 0,
            hold: 0,
            grazes: 0,
            misses: 0,
            continues: 0,
            lives,
            card: Card::default(),
            ending: None,
        }
    }

    /// The score that is shown. A continue starts it again.
    pub fn score(&self) -> i64 {
        self.ledger.total()
    }

    /// The score that the run counts for: the best that it reached without a continue between.
    pub fn final_score(&self) -> i64 {
        self.score().max(self.earlier_best)
    }

    pub fn multiplier(&self) -> u32 {
        1 + self.links / LINKS_PER_STEP
    }

    /// From 1 down to 0, when links start to drain.
    pub fn hold_share(&self) -> f32 {
        f32::from(self.hold) / f32::from(HOLD_TICKS)
    }

    /// Scores points times the multiplier, and returns what that added. After the ending, nothing scores.
    pub fn earn(&mut self, source: Source, base: u32, place: Vec2, events: &mut dyn Events) -> i64 {
        if self.ending.is_some() {
            return 0;
        }
        let points = i64::from(base) * i64::from(self.multiplier()) * self.factor;
        self.ledger.add(source, points);
        self.card.ledger.add(source, points);
        events.emit(Event::Scored {
            place,
            source,
            points,
        });
        points
    }

    pub fn add_links(&mut self, count: u32, events: &mut dyn Events) {
        if self.ending.is_some() {
            return;
        }
        let before = self.multiplier();
        self.links = self.links.saturating_add(count);
        self.hold = HOLD_TICKS;
        self.card.best_multiplier = self.card.best_multiplier.max(self.multiplier());
        if self.multiplier() > before {
            events.emit(Event::MultiplierRose);
        }
    }

    /// Runs the multiplier's time down. Call it only while there is something to fight.
    pub fn drain(&mut self) {
        if self.hold > 0 {
            self.hold -= 1;
        } else {
            self.links = self.links.saturating_sub(1);
        }
    }

    pub fn count_miss(&mut self) {
        self.misses += 1;
        self.card.misses += 1;
        self.links /= 2;
    }

    pub fn add_life(&mut self, events: &mut dyn Events) {
        if self.ending.is_none() && self.lives < MOST_LIVES {
            self.lives += 1;
            events.emit(Event::ExtraLife);
        }
    }

    pub fn use_continue(&mut self, lives: u8) {
        self.earlier_best = self.final_score();
        self.ledger = Ledger::default();
        self.links = 0;
        self.continues += 1;
        self.lives = lives;
    }

    /// Ends the run, unless it has ended before.
    pub fn finish(&mut self, ending: Ending, events: &mut dyn Events) {
        if self.ending.is_some() {
            return;
        }
        self.ending = Some(ending);
        if ending == Ending::Lost {
            events.emit(Event::GameOver);
        }
    }
}
