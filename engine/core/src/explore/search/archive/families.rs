//! Holds the families of milestones, and keeps them ranked.

use crate::explore::search::checkpoint::{Checkpoint, Memory};
use crate::explore::search::family::{Family, Novelty};
use crate::explore::search::milestone::Milestone;
use crate::explore::search::model::Model;
use crate::explore::search::novelty::{Candidate, News, NoveltyTable};
use crate::explore::search::reading::Facts;
use crate::explore::search::tables::KeyMap;
use crate::value::mix;
use std::sync::Arc;

/// Finding a milestone counts as no more than this many tries.
const MOST_EFFORT: u32 = 300;

/// Where a milestone is. It holds until the next [`Archive::tidy`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::explore::search) struct Address {
    pub(super) family: usize,
    pub(super) index: usize,
}

impl Address {
    /// That of the first state's milestone, which has a cell for every place that any state was in.
    pub const START: Self = Self {
        family: 0,
        index: 0,
    };

    pub fn key(self) -> u64 {
        mix(self.family as u64, self.index as u64)
    }
}

pub(in crate::explore::search) struct Archive {
    pub memory: Memory,
    pub novelty_table: NoveltyTable,
    pub(super) families: Vec<Family>,
    index_by_key: KeyMap<usize>,
    by_signature: KeyMap<Address>,
    pub(super) greatest_depth: f64,
    /// By novelty.
    pub(super) rankings: [Ranking; Novelty::ALL.len()],
    pub(super) round: u64,
    /// How many milestones it has had.
    added: u64,
    /// Whether forgetting has failed to make room, which takes states of many megabytes.
    pub(super) is_full: bool,
}

/// The indices of some families in each [`Order`], with the first last.
#[derive(Default)]
pub(super) struct Ranking {
    pub(super) by_age: Vec<usize>,
    pub(super) by_depth: Vec<usize>,
}

impl Archive {
    pub fn new(memory: Memory, start: Arc<Checkpoint>, facts: &Facts) -> Self {
        let mut archive = Self {
            memory,
            novelty_table: NoveltyTable::new(facts),
            families: Vec::new(),
            index_by_key: KeyMap::default(),
            by_signature: KeyMap::default(),
            greatest_depth: 0.0,
            rankings: Default::default(),
            round: 0,
            added: 0,
            is_full: false,
        };
        archive.add_given(start, facts);
        archive
    }

    pub fn add_given(&mut self, state: Arc<Checkpoint>, facts: &Facts) {
        let family = Family::new(Novelty::Given as u64, Novelty::Given, None);
        self.add(family, Milestone::new(state, facts, &[]));
    }

    pub fn get(&self, address: Address) -> &Milestone {
        &self.families[address.family].milestones[address.index]
    }

    pub fn get_mut(&mut self, address: Address) -> &mut Milestone {
        &mut self.families[address.family].milestones[address.index]
    }

    pub(super) fn milestones(&self) -> impl Iterator<Item = &Milestone> {
        self.families.iter().flat_map(|family| &family.milestones)
    }

    fn family(&self, key: u64) -> Option<&Family> {
        Some(&self.families[*self.index_by_key.get(&key)?])
    }

    pub fn family_size(&self, key: u64) -> u32 {
        self.family(key).map_or(0, |family| family.founded)
    }

    pub fn new_fact(&self, facts: &Facts) -> Option<News> {
        self.novelty_table
            .new_fact(facts, &|key| self.family_size(key))
    }

    pub fn news(&self, state: &Candidate<'_>) -> Option<News> {
        self.novelty_table.news(state, &|key| self.family_size(key))
    }

    /// Makes the state a milestone if it is still new, and says in what way it was.
    pub fn propose(
        &mut self,
        state: &Arc<Checkpoint>,
        facts: &Facts,
        parent: Address,
        origin: &Arc<Checkpoint>,
        has_ended: bool,
        model: &Model,
    ) -> Option<Novelty> {
        let candidate = Candidate {
            facts,
            ticks: state.ticks(),
            parent: &self.families[parent.family].milestones[parent.index],
        };
        let news = self.news(&candidate)?;
        let lately = self
            .family(news.family)
            .map_or(0, |family| family.founded_lately);
        if self.is_full || lately >= most_in_a_round(news.novelty) {
            return None;
        }

        self.novelty_table.remember(&candidate);
        let mut milestone = Milestone::new(Arc::clone(state), facts, &news.reasons);
        milestone.has_ended = has_ended;
        if news.novelty == Novelty::Fact {
            milestone.origin = Some(Arc::clone(origin));
        }
        milestone.depth = depth(&milestone, &self.novelty_table, model);
        self.add(
            Family::new(news.family, news.novelty, news.namesake),
            milestone,
        );

        let parents_family = &mut self.families[parent.family];
        if news.novelty == Novelty::Fact && parents_family.key != news.family {
            parents_family.barren_tries = 0;
        }
        let parent = self.get_mut(parent);
        if news.novelty == Novelty::Fact {
            parent.note_discovery();
        }
        let effort = parent.tries.min(MOST_EFFORT);
        self.families[self.index_by_key[&news.family]].effort += u64::from(effort);
        Some(news.novelty)
    }

    /// Adds the milestone to the family with the key of `empty`, or to that one if there is none.
    fn add(&mut self, empty: Family, mut milestone: Milestone) {
        let index = *self
            .index_by_key
            .entry(empty.key)
            .or_insert(self.families.len());
        if index == self.families.len() {
            self.families.push(empty);
        }
        milestone.last_used = self.round;
        self.added += 1;
        self.greatest_depth = libm::fmax(self.greatest_depth, milestone.depth);
        let family = &mut self.families[index];
        let address = Address {
            family: index,
            index: family.milestones.len(),
        };
        self.by_signature.insert(milestone.signature, address);
        family.add(milestone);
        family.last_added = self.added;

        let ranking = &mut self.rankings[family.novelty as usize];
        ranking.by_age.retain(|&other| other != index);
        ranking.by_age.push(index);
        ranking.by_depth.retain(|&other| other != index);
        let depth = |family: usize| self.families[family].deepest().depth;
        let is_no_deeper = |&other: &usize| depth(other) <= depth(index);
        let place = ranking.by_depth.partition_point(is_no_deeper);
        ranking.by_depth.insert(place, index);
    }

    /// Brings the milestones into line with a new model.
    pub fn revise(&mut self, model: &Model) {
        let mut orphans = Vec::new();
        let depth_of = |milestone: &Milestone| depth(milestone, &self.novelty_table, model);
        for family in &mut self.families {
            orphans.extend(family.revise(model, &depth_of));
        }
        self.families.retain(|family| !family.milestones.is_empty());
        self.rank_families();
        self.index_milestones();
        for orphan in orphans {
            let fact = orphan.reasons[0];
            let family = Family::new(self.novelty_table.field(&fact), Novelty::Fact, Some(fact));
            self.add(family, orphan);
        }
    }

    /// Must be called when milestones have been dropped.
    pub(super) fn index_milestones(&mut self) {
        self.by_signature.clear();
        self.greatest_depth = 0.0;
        for (family, members) in self.families.iter().enumerate() {
            for (index, milestone) in members.milestones.iter().enumerate() {
                self.by_signature
                    .insert(milestone.signature, Address { family, index });
                self.greatest_depth = libm::fmax(self.greatest_depth, milestone.depth);
            }
        }
    }

    /// A milestone with just the same lasting facts.
    pub fn twin(&self, facts: &Facts) -> Option<Address> {
        self.by_signature.get(&facts.signature).copied()
    }

    fn rank_families(&mut self) {
        let families = &self.families;
        self.index_by_key.clear();
        self.rankings = Default::default();
        for (index, family) in families.iter().enumerate() {
            self.index_by_key.insert(family.key, index);
            let ranking = &mut self.rankings[family.novelty as usize];
            ranking.by_age.push(index);
            ranking.by_depth.push(index);
        }
        let depth = |index: usize| families[index].deepest().depth;
        for ranking in &mut self.rankings {
            ranking
                .by_age
                .sort_by_key(|&index| families[index].last_added);
            ranking
                .by_depth
                .sort_by(|&one, &other| depth(one).total_cmp(&depth(other)));
        }
    }

    /// The milestone that has achieved most. Of equals, it is the latest of its family.
    pub fn deepest(&self) -> &Milestone {
        let deepest = self.families.iter().map(Family::deepest);
        let deepest = deepest.max_by(|one, other| one.depth.total_cmp(&other.depth));
        deepest.expect("the first state is never forgotten")
    }
}

/// A state whose game is over has no depth, since nothing lies beyond it.
fn depth(milestone: &Milestone, novelty_table: &NoveltyTable, model: &Model) -> f64 {
    if milestone.has_ended {
        return 0.0;
    }
    let facts = milestone.facts.iter();
    let telling = facts.filter(|fact| model.is_telling(fact.shape));
    telling.map(|fact| novelty_table.worth(fact)).sum()
}

/// A family takes no more new milestones than this in one round. The rest can be found again.
fn most_in_a_round(novelty: Novelty) -> u32 {
    match novelty {
        Novelty::Fact => 4,
        Novelty::Combination => 8,
        _ => 2,
    }
}
