//! Notes when and by how much each field changes along the guide.

use super::guide::Guide;
use crate::explore::shrinker::budget::Budget;
use crate::math;
use crate::rng::Rng;
use crate::value::{Leaf, LeafKind};
use std::collections::BTreeMap;

/// How many of a field's changes are kept.
const SAMPLES: usize = 32;
/// Fields that turn up after so many others are passed over.
const MOST_FIELDS: usize = 2048;

/// The fields by their ids.
pub(super) type Fields = BTreeMap<u64, Field>;

pub(super) struct Field {
    /// As it was first seen.
    pub leaf: Leaf,
    /// How often it changed, came or went.
    pub count: u32,
    /// A fair sample of those changes.
    pub samples: Vec<Change>,
    pub last_change: u32,
    /// The least and the greatest value of its first number.
    pub least: f32,
    pub greatest: f32,
    pub largest_step: f32,
    /// As it was last seen, unless it has gone.
    latest: Option<Leaf>,
    last_seen: u32,
}

#[derive(Clone, Copy)]
pub(super) struct Change {
    /// The first state with the new value.
    pub tick: u32,
    /// The ticks since the change before.
    pub gap: u32,
    /// How far it moved, or 0 if it came or went.
    pub step: f32,
}

impl Field {
    fn new(leaf: Leaf) -> Self {
        Self {
            leaf,
            count: 0,
            samples: Vec::new(),
            last_change: 0,
            least: f32::INFINITY,
            greatest: f32::NEG_INFINITY,
            largest_step: 0.0,
            latest: None,
            last_seen: 0,
        }
    }

    /// Whether one value can be nearer to another than a third is.
    pub fn is_number(&self) -> bool {
        !matches!(self.leaf.kind, LeafKind::Variant | LeafKind::Label)
    }

    fn see(&mut self, leaf: &Leaf, tick: u32, rng: &mut Rng) {
        self.last_seen = tick;
        let step = match &self.latest {
            Some(latest) if latest.bits == leaf.bits => return,
            Some(latest) => {
                let moved = |axis: usize| (leaf.numbers[axis] - latest.numbers[axis]).abs() as f32;
                math::max(moved(0), moved(1))
            }
            None => 0.0,
        };
        self.latest = Some(*leaf);
        self.least = math::min(self.least, leaf.numbers[0] as f32);
        self.greatest = math::max(self.greatest, leaf.numbers[0] as f32);
        if tick > 0 {
            self.note(tick, step, rng);
        }
    }

    fn note(&mut self, tick: u32, step: f32, rng: &mut Rng) {
        let gap = tick - self.last_change;
        let change = Change { tick, gap, step };
        self.count += 1;
        self.last_change = tick;
        self.largest_step = math::max(self.largest_step, step);
        if self.samples.len() < SAMPLES {
            self.samples.push(change);
        } else if let Some(sample) = self.samples.get_mut(rng.below(self.count) as usize) {
            *sample = change;
        }
    }
}

/// The fields that ever change.
pub(super) fn note_changes(guide: &Guide, rng: &mut Rng, budget: &mut Budget) -> Fields {
    let mut looker = guide.new_looker();
    let mut fields = Fields::new();
    let mut ids_before = Vec::new();
    guide.visit_states(budget, |state| {
        state.look(&mut looker);
        let tick = state.ticks();
        for leaf in looker.leaves() {
            if fields.len() < MOST_FIELDS || fields.contains_key(&leaf.id) {
                let field = fields.entry(leaf.id).or_insert_with(|| Field::new(*leaf));
                field.see(leaf, tick, rng);
            }
        }
        let ids = looker.leaves().iter().map(|leaf| leaf.id);
        if ids.clone().eq(ids_before.iter().copied()) {
            return;
        }
        for id in &ids_before {
            if let Some(field) = fields.get_mut(id)
                && field.last_seen < tick
                && field.latest.take().is_some()
            {
                field.note(tick, 0.0, rng);
            }
        }
        ids_before = ids.collect();
    });
    fields.retain(|_, field| field.count > 0);
    fields
}
