//! Milestones that were new in the same way, such as all those that first showed some score.
//!
//! Families share the search's time, so a field that floods it with values gains nothing by that.

use super::draws::sharp_rank;
use super::milestone::Milestone;
use super::model::Model;
use super::reading::Fact;
use crate::math;
use crate::rng::Rng;

/// A family with more milestones than this forgets some.
const MOST_MILESTONES: usize = 4096;
/// Each milestone is taken to have cost this many tries more than it did.
const LEAST_EFFORT: f32 = 4.0;
/// How much of a family's mean effort each further milestone cancels.
const CROWDING: f32 = 0.5;
/// After this many tries that lead nowhere else, it cancels twice as much, as in a count of deaths.
const BARREN_TRIES: f32 = 2000.0;
/// There is but one family of combinations, so it must not fade however large it grows.
const LEAST_PROMISE_OF_COMBINATIONS: f32 = 0.2;

/// In what way a milestone was new.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Novelty {
    /// It has a fact that no state had.
    Fact,
    /// It has two facts that no state had together.
    Pair,
    /// No state had just these facts.
    Combination,
    /// It has a fact much sooner than any state did.
    Shortcut,
    /// It is the first state, or lies on the recorded run that the search starts from.
    Given,
}

impl Novelty {
    pub const ALL: [Self; 5] = [
        Self::Fact,
        Self::Pair,
        Self::Combination,
        Self::Shortcut,
        Self::Given,
    ];
}

/// Which milestones come first.
#[derive(Clone, Copy)]
pub(super) enum Order {
    Newest,
    Deepest,
}

pub(super) struct Family {
    pub key: u64,
    pub novelty: Novelty,
    /// As in [`News`](super::novelty::News).
    namesake: Option<Fact>,
    /// The count of all families' milestones when its last was added.
    pub last_added: u64,
    /// Oldest first.
    pub milestones: Vec<Milestone>,
    /// Their indices, deepest last.
    by_depth: Vec<usize>,
    /// How many it has had, with those that are forgotten.
    pub founded: u32,
    /// How many of them in this round.
    pub founded_lately: u32,
    /// The tries that it took to find them all, each from the milestone before it.
    pub effort: u64,
    /// The tries from its milestones since one led to a new fact of another field.
    pub barren_tries: u64,
}

impl Family {
    pub fn new(key: u64, novelty: Novelty, namesake: Option<Fact>) -> Self {
        Self {
            key,
            novelty,
            namesake,
            last_added: 0,
            milestones: Vec::new(),
            by_depth: Vec::new(),
            founded: 0,
            effort: 0,
            barren_tries: 0,
            founded_lately: 0,
        }
    }

    /// Drops the milestones that were new only in fields which have turned out to churn, and weighs
    /// the others anew. It gives back those that belong in the family of another new fact.
    pub fn revise(&mut self, model: &Model, depth: &dyn Fn(&Milestone) -> f64) -> Vec<Milestone> {
        let is_telling = |fact: &Fact| model.is_telling(fact.shape);
        let has_lost_its_field = self.namesake.is_some_and(|fact| !is_telling(&fact));
        let mut orphans = Vec::new();
        for mut milestone in std::mem::take(&mut self.milestones) {
            milestone.reasons = milestone.reasons.into_iter().filter(is_telling).collect();
            let has_no_reason = milestone.reasons.is_empty() && self.novelty != Novelty::Given;
            if has_no_reason || (has_lost_its_field && self.novelty == Novelty::Pair) {
                continue;
            }
            milestone.depth = depth(&milestone);
            milestone.sign(model);
            if has_lost_its_field {
                orphans.push(milestone);
            } else {
                self.milestones.push(milestone);
            }
        }
        self.sort_by_depth();
        orphans
    }

    fn sort_by_depth(&mut self) {
        let depth = |index: usize| self.milestones[index].depth;
        self.by_depth = Vec::from_iter(0..self.milestones.len());
        self.by_depth
            .sort_by(|&one, &other| depth(one).total_cmp(&depth(other)));
    }

    pub fn add(&mut self, milestone: Milestone) {
        self.founded += 1;
        self.founded_lately += 1;
        self.insert(milestone);
    }

    fn insert(&mut self, milestone: Milestone) {
        let is_no_deeper = |&index: &usize| self.milestones[index].depth <= milestone.depth;
        let place = self.by_depth.partition_point(is_no_deeper);
        self.by_depth.insert(place, self.milestones.len());
        self.milestones.push(milestone);
    }

    pub fn deepest(&self) -> &Milestone {
        &self.milestones[self.index(Order::Deepest, 0)]
    }

    fn index(&self, order: Order, rank: usize) -> usize {
        let from_the_end = self.milestones.len() - 1 - rank;
        match order {
            Order::Newest => from_the_end,
            Order::Deepest => self.by_depth[from_the_end],
        }
    }

    /// The index of a milestone, most likely one of the first in this order.
    pub fn choose(&self, order: Order, rng: &mut Rng) -> usize {
        self.index(order, sharp_rank(self.milestones.len(), rng))
    }

    /// How much each of its milestones means, from 0 to 1. Many that came cheaply mean little, and if
    /// they do lead somewhere, a few tries will get there.
    pub fn promise(&self) -> f32 {
        if self.novelty == Novelty::Given {
            return 1.0;
        }
        let founded = self.founded as f32;
        let mean_effort = LEAST_EFFORT + self.effort as f32 / founded;
        let crowding = CROWDING * (1.0 + self.barren_tries as f32 / BARREN_TRIES);
        let promise = mean_effort / (mean_effort + crowding * (founded - 1.0));
        if self.novelty == Novelty::Combination {
            math::max(promise, LEAST_PROMISE_OF_COMBINATIONS)
        } else {
            promise
        }
    }

    pub fn is_overfull(&self) -> bool {
        self.milestones.len() > MOST_MILESTONES
    }

    /// Forgets every other milestone, but never the first or the deepest.
    pub fn thin(&mut self) {
        let deepest = self.index(Order::Deepest, 0);
        let milestones = std::mem::take(&mut self.milestones);
        self.by_depth.clear();
        for (index, milestone) in milestones.into_iter().enumerate() {
            if index % 2 == 0 || index == deepest {
                self.insert(milestone);
            }
        }
    }
}
