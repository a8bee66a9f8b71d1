//! Judges each state along one job's way, and collects those that are worth keeping.

use super::archive::Address;
use super::cell::{Claim, Distance};
use super::family::Novelty;
use super::grids::Class;
use super::job::{Board, Find};
use super::milestone::{Milestone, Standing};
use super::novelty::Candidate;
use super::reading::{Fact, Reading};
use super::tables::KeySet;
use crate::value::mix;

/// The first so many facts that have changed since the milestone each have grids of their own.
const MOST_VARIATIONS: usize = 6;
/// One job proposes no more milestones than this for each novelty.
const MOST_PROPOSALS: u8 = 3;
/// A place is trodden if it has been passed this many times as often as the job's first place, and
/// some more times.
const TRODDEN_FACTOR: u32 = 3;
const TRODDEN_PASSES: u32 = 16;
/// A job ends after it has strayed for this many looks in a row.
const MOST_STRAY_LOOKS: u32 = 2;

// Parts of the ids of the grids of variations.
const ALONE: u64 = 1;
const WITH_PLACE: u64 = 2;
const ALL_WITH_PLACE: u64 = 3;

/// It keeps its buffers from job to job.
#[derive(Default)]
pub(super) struct Scout {
    pub reading: Reading,
    pub visits: Vec<(Address, u32)>,
    pub has_new_fact: bool,
    /// The keys of the cells and facts that this job has dealt with.
    done: KeySet,
    /// The signature at the last look.
    signature: Option<u64>,
    /// The lasting facts that the milestone does not have.
    changes: Vec<Fact>,
    /// The milestone that has just the same lasting facts.
    twin: Option<Address>,
    proposals: [u8; Novelty::ALL.len()],
    claims: Vec<(Address, Claim)>,
    /// How often the job's first place had been passed through.
    first_passes: Option<u32>,
    stray_looks: u32,
}

/// A state that has just been read.
pub(super) struct Sight<'a> {
    pub board: &'a Board,
    pub address: Address,
    pub milestone: &'a Milestone,
    pub ticks: u32,
    pub has_ended: bool,
    pub thrift: Thrift,
}

/// What a state must show to be worth the time that saving it takes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Thrift {
    Anything,
    /// A new place or variation, or a milestone.
    Much,
    /// A new fact.
    Most,
}

impl Scout {
    pub fn begin_job(&mut self) {
        self.visits.clear();
        self.has_new_fact = false;
        self.done.clear();
        self.signature = None;
        self.stray_looks = 0;
        self.first_passes = None;
        self.proposals = Default::default();
    }

    /// What the state is good for, if it is worth keeping. The caller saves it.
    pub fn judge(&mut self, sight: &Sight<'_>) -> Option<Find> {
        let facts = &self.reading.facts;
        let has_changed = self.signature != Some(facts.signature);
        if has_changed {
            self.signature = Some(facts.signature);
            self.twin = sight.board.archive.twin(facts);
            let is_change = |fact: &&Fact| !sight.milestone.has_fact(fact);
            self.changes.clear();
            self.changes.extend(facts.lasting.iter().filter(is_change));
        }
        let is_proposed = self.is_proposed(sight, has_changed);

        self.claims.clear();
        if sight.thrift == Thrift::Most && !is_proposed {
            return None;
        }
        self.note_straying(sight);
        let is_lost = sight.has_ended && !sight.milestone.has_ended;
        if !is_lost && sight.milestone.still_holds(&self.reading.facts) {
            self.claim_cells(sight);
        }
        if !sight.has_ended {
            self.claim_places_for_others(sight);
        }
        let has_cells = match sight.thrift {
            Thrift::Anything => !self.claims.is_empty(),
            Thrift::Much => self.claims.iter().any(|(_, claim)| claim.class.is_major()),
            Thrift::Most => false,
        };
        if !is_proposed && !has_cells {
            return None;
        }

        self.done.extend(
            self.claims
                .iter()
                .map(|(owner, claim)| claim.key ^ owner.key()),
        );
        let mut find = Find {
            saved: None,
            claims: self.claims.clone(),
            facts: None,
            has_ended: sight.has_ended,
        };
        if is_proposed {
            find.facts = Some(self.reading.facts.clone());
        }
        Some(find)
    }

    /// Whether the job has fallen back to well-known ground, as after a death, or has lost what made
    /// its milestone new. Its remaining ticks are then better spent on another.
    pub fn has_strayed(&self) -> bool {
        self.stray_looks >= MOST_STRAY_LOOKS
    }

    fn note_straying(&mut self, sight: &Sight<'_>) {
        let place = self.reading.cell(&sight.board.model.place);
        let passes = sight.milestone.passes(place);
        let first_passes = *self.first_passes.get_or_insert(passes);
        let is_trodden = passes.saturating_sub(TRODDEN_PASSES) / TRODDEN_FACTOR > first_passes;
        let is_lost = !sight.milestone.still_holds(&self.reading.facts);
        let has_proposed = self.proposals.iter().any(|&count| count > 0);
        if (is_trodden || is_lost) && !has_proposed {
            self.stray_looks += 1;
        } else {
            self.stray_looks = 0;
        }
    }

    fn is_proposed(&mut self, sight: &Sight<'_>, has_changed: bool) -> bool {
        let archive = &sight.board.archive;
        let facts = &self.reading.facts;
        let is_unseen =
            |fact: &Fact| !archive.novelty_table.knows(fact) && !self.done.contains(&fact.key);
        if !has_changed && !facts.passing.iter().any(is_unseen) {
            return false;
        }
        let news = if sight.has_ended || sight.thrift == Thrift::Most {
            archive.new_fact(facts)
        } else {
            archive.news(&Candidate {
                facts,
                ticks: sight.ticks,
                parent: sight.milestone,
            })
        };
        let Some(news) = news else {
            return false;
        };

        let is_fact = news.novelty == Novelty::Fact;
        // However many were proposed, the first of a family that has none is too good to miss.
        let proposals = &mut self.proposals[news.novelty as usize];
        let has_no_family = is_fact && archive.family_size(news.family) == 0;
        let is_first_of_family = has_no_family && self.done.insert(news.family);
        if *proposals >= MOST_PROPOSALS && !is_first_of_family {
            return false;
        }
        *proposals = proposals.saturating_add(1);
        self.has_new_fact |= is_fact;
        self.done.extend(facts.passing.iter().map(|fact| fact.key));
        true
    }

    fn claim_cells(&mut self, sight: &Sight<'_>) {
        let model = &sight.board.model;
        for grid in &model.grids {
            self.claim(sight, grid.class, grid.id, self.reading.cell(grid));
        }
        let place = self.reading.cell(&model.place);
        for index in 0..self.changes.len().min(MOST_VARIATIONS) {
            let fact = self.changes[index];
            let alone = mix(fact.shape, ALONE);
            self.claim(sight, Class::Variation, alone, mix(alone, fact.key));
            let with_place = mix(fact.shape, WITH_PLACE);
            self.claim(sight, Class::Variation, with_place, mix(fact.key, place));
        }
        if self.changes.len() > 1 {
            let key = mix(self.reading.facts.signature, place);
            self.claim(sight, Class::Variation, ALL_WITH_PLACE, key);
        }
    }

    /// The first state's milestone and the twin are offered the place too, so that what one job
    /// finds need not be found again from each of them.
    fn claim_places_for_others(&mut self, sight: &Sight<'_>) {
        let twin = self.twin.filter(|&twin| twin != Address::START);
        for owner in [Some(Address::START), twin].into_iter().flatten() {
            if owner == sight.address {
                continue;
            }
            let grids = sight.board.model.grids.iter();
            for grid in grids.take_while(|grid| grid.class == Class::Place) {
                let changes = if self.twin == Some(owner) {
                    0
                } else {
                    u16::MAX
                };
                let claim = Claim {
                    key: self.reading.cell(grid),
                    grid: grid.id,
                    class: Class::Place,
                    distance: self.distance(changes),
                };
                self.claim_for(owner, sight, claim);
            }
        }
    }

    fn distance(&self, changes: u16) -> Distance {
        let time_spent = self.reading.time_spent;
        Distance {
            changes,
            time_spent,
        }
    }

    #[inline]
    fn claim(&mut self, sight: &Sight<'_>, class: Class, grid: u64, key: u64) {
        let claim = Claim {
            key,
            grid,
            class,
            distance: self.distance(self.changes.len() as u16),
        };
        self.claim_for(sight.address, sight, claim);
    }

    #[inline]
    fn claim_for(&mut self, owner: Address, sight: &Sight<'_>, claim: Claim) {
        let key = claim.key ^ owner.key();
        if self.done.contains(&key) {
            return;
        }
        match sight.board.archive.get(owner).standing(&claim, sight.ticks) {
            Standing::First | Standing::Better(_) => self.claims.push((owner, claim)),
            Standing::NoBetter(index) => {
                self.done.insert(key);
                self.visits.push((owner, index));
            }
        }
    }
}
