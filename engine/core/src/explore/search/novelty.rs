//! Remembers which facts have been seen, alone and together, and tells what is new in a state.

use super::family::Novelty;
use super::milestone::Milestone;
use super::reading::{Fact, Facts};
use super::tables::{KeyMap, KeySet};
use crate::value::mix;

/// Pairs are made of this many of the facts that have changed since the last milestone.
const MOST_CHANGES: usize = 8;
/// Each is paired with this many of the facts that have changed since the start.
const MOST_PARTNERS: usize = 48;
/// So many items of one list or map are told apart.
const MOST_IDS: u32 = 16;
/// A table with more entries than this, which take 20 to 40 MB, is emptied.
const MOST_ENTRIES: usize = 1 << 20;

/// Why a state deserves to be a milestone.
pub(super) struct News {
    pub novelty: Novelty,
    /// The key of its family.
    pub family: u64,
    pub reasons: Vec<Fact>,
    /// A fact of the field that its family is named after. Of a pair, it is the older fact.
    pub namesake: Option<Fact>,
}

#[derive(Default)]
pub(super) struct NoveltyTable {
    /// For each fact, the earliest tick at which a milestone had it.
    facts: KeyMap<u32>,
    /// For each [field](Self::field), how many facts have been found.
    values: KeyMap<u32>,
    /// For each shape, how many of its ids are fields of their own.
    ids: KeyMap<u32>,
    /// Pairs of facts, and signatures.
    combinations: KeySet,
    /// The facts of the first state.
    at_start: KeySet,
}

/// A state that was reached from a milestone.
pub(super) struct Candidate<'a> {
    pub facts: &'a Facts,
    pub ticks: u32,
    pub parent: &'a Milestone,
}

impl NoveltyTable {
    pub fn new(start: &Facts) -> Self {
        let mut novelty_table = Self::default();
        for fact in start.all() {
            novelty_table.at_start.insert(fact.key);
            novelty_table.take_for_granted(fact);
        }
        novelty_table.combinations.insert(start.signature);
        novelty_table
    }

    pub fn take_for_granted(&mut self, fact: &Fact) {
        self.facts.insert(fact.key, 0);
    }

    pub fn knows(&self, fact: &Fact) -> bool {
        self.facts.contains_key(&fact.key)
    }

    /// What the fact is a value of. The first few items of a list or map are fields of their own, so
    /// that the first sword in a bag is not taken for one more of its many counts.
    pub fn field(&self, fact: &Fact) -> u64 {
        let has_room = || self.ids.get(&fact.shape).is_none_or(|&ids| ids < MOST_IDS);
        if self.values.contains_key(&fact.id) || has_room() {
            fact.id
        } else {
            fact.shape
        }
    }

    fn count_value(&mut self, fact: &Fact) {
        let values = self.values.entry(self.field(fact)).or_default();
        *values += 1;
        if *values == 1 {
            *self.ids.entry(fact.shape).or_default() += 1;
        }
    }

    /// A fact is worth the ticks that it takes to reach. A field shares its worth among its values,
    /// so that one which only counts deaths cannot outweigh all others.
    pub fn worth(&self, fact: &Fact) -> f64 {
        let earliest = self.facts.get(&fact.key).copied().unwrap_or(0);
        let values = self.values.get(&self.field(fact)).copied().unwrap_or(1);
        f64::from(earliest) / f64::from(values)
    }

    /// The news of a state that has a fact never seen. It is much quicker than [`Self::news`].
    pub fn new_fact(&self, facts: &Facts, family_size: &dyn Fn(u64) -> u32) -> Option<News> {
        let unseen = Vec::from_iter(facts.all().filter(|fact| !self.knows(fact)).copied());
        let &fact = unseen
            .iter()
            .min_by_key(|fact| family_size(self.field(fact)))?;
        Some(News {
            novelty: Novelty::Fact,
            family: self.field(&fact),
            reasons: unseen,
            namesake: Some(fact),
        })
    }

    /// Where a state is new in several ways, it joins the family that `family_size` says is smallest.
    pub fn news(&self, state: &Candidate<'_>, family_size: &dyn Fn(u64) -> u32) -> Option<News> {
        if let Some(news) = self.new_fact(state.facts, family_size) {
            return Some(news);
        }

        let changes = changes(state);
        if let Some(&fact) = changes.iter().find(|fact| self.is_early(fact, state.ticks)) {
            return Some(News {
                novelty: Novelty::Shortcut,
                family: mix(fact.shape, Novelty::Shortcut as u64),
                reasons: vec![fact],
                namesake: None,
            });
        }
        if self.combinations.contains(&state.facts.signature) {
            return None;
        }

        let mut pairs = self.pairs(state, &changes);
        pairs.retain(|pair| !self.combinations.contains(&pair.key()));
        if let Some(pair) = pairs.iter().min_by_key(|pair| family_size(pair.family())) {
            return Some(News {
                novelty: Novelty::Pair,
                family: pair.family(),
                reasons: vec![pair.change],
                namesake: Some(pair.partner),
            });
        }
        Some(News {
            novelty: Novelty::Combination,
            family: Novelty::Combination as u64,
            reasons: changes,
            namesake: None,
        })
    }

    /// Whether it comes half a second and a quarter sooner than it ever has.
    fn is_early(&self, fact: &Fact, ticks: u32) -> bool {
        let earliest = self.facts.get(&fact.key).copied().unwrap_or(0);
        (u64::from(ticks) + 30) * 4 < u64::from(earliest) * 3
    }

    pub fn remember(&mut self, state: &Candidate<'_>) {
        for fact in state.facts.all() {
            if !self.knows(fact) {
                self.count_value(fact);
            }
            let earliest = self.facts.entry(fact.key).or_insert(state.ticks);
            *earliest = state.ticks.min(*earliest);
        }
        for pair in self.pairs(state, &changes(state)) {
            self.combinations.insert(pair.key());
        }
        self.combinations.insert(state.facts.signature);
    }

    fn pairs(&self, state: &Candidate<'_>, changes: &[Fact]) -> Vec<Pair> {
        let is_achieved = |fact: &&Fact| !self.at_start.contains(&fact.key);
        let achieved = state.facts.lasting.iter().filter(is_achieved);
        let mut pairs = Vec::new();
        for &partner in achieved.take(MOST_PARTNERS) {
            for &change in changes {
                if change != partner {
                    pairs.push(Pair { change, partner });
                }
            }
        }
        pairs
    }

    /// Bounds the memory. It forgets no fact that one of these milestones has.
    pub fn tidy<'a>(&mut self, milestones: impl Iterator<Item = &'a Milestone>) {
        if self.combinations.len() > MOST_ENTRIES {
            self.combinations.clear();
        }
        if self.facts.len() > MOST_ENTRIES {
            self.facts.retain(|_, earliest| *earliest == 0);
            for milestone in milestones {
                for fact in &milestone.facts {
                    if self.facts.len() < MOST_ENTRIES / 2 {
                        self.facts
                            .entry(fact.key)
                            .or_insert(milestone.state.ticks());
                    }
                }
            }
        }
    }
}

fn changes(state: &Candidate<'_>) -> Vec<Fact> {
    let lasting = state.facts.lasting.iter();
    let changed = lasting.filter(|fact| !state.parent.has_fact(fact));
    changed.take(MOST_CHANGES).copied().collect()
}

struct Pair {
    change: Fact,
    partner: Fact,
}

impl Pair {
    fn key(&self) -> u64 {
        mix_either_way(self.change.key, self.partner.key)
    }

    fn family(&self) -> u64 {
        mix_either_way(self.change.shape, self.partner.shape)
    }
}

fn mix_either_way(one: u64, other: u64) -> u64 {
    mix(one.min(other), one.max(other))
}
