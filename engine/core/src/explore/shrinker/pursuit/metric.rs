//! Measures how far apart two states are.
//!
//! A field that changes often, such as a position, is a *coordinate*. It is scaled by how fast it
//! moves, so that a distance is roughly the ticks that it takes to cover. A field that seldom
//! changes, such as a list of keys, is a *fact*, which either agrees or does not.

use super::changes::{Field, Fields};
use super::guide::Guide;
use crate::explore::subject::Subject;
use crate::math;
use crate::rng::Rng;
use crate::value::{LeafKind, Looker, mix};
use std::collections::{BTreeMap, BTreeSet};

/// Further coordinates are passed over.
const MOST_COORDINATES: usize = 24;
/// Further facts share a hash with an earlier one.
const MOST_FACTS: usize = 16;
/// A field is a fact if even its quick changes are this many ticks apart. A pursuit draws one.
const FACT_GAPS: [u32; 3] = [8, 20, 48];
/// The most that a coordinate adds by being another variant, or by being in one state only.
const MISMATCH_TICKS: f32 = 4.0;
/// A number wraps around, as an angle does, if it has ever jumped by this share of its range.
const WRAPPING_JUMP: f32 = 0.9;

/// The chance of passing over narrow coordinates, such as a velocity or a heading. A pursuit that
/// matches them cannot go faster than its guide did.
const CHANCE_OF_WIDE_ONLY: f32 = 0.5;
/// A coordinate is narrow if it crosses its range in less than this share of the widest one's time.
const NARROW_SHARE: f32 = 0.3;

/// What the metric sees of a state.
#[derive(Clone, Copy)]
pub(super) struct Reading {
    /// NaN for one that the state lacks.
    coordinates: [f32; MOST_COORDINATES],
    /// A hash of each fact. A list is one fact.
    facts: [u32; MOST_FACTS],
}

impl Reading {
    pub fn has_facts_of(&self, other: &Self) -> bool {
        self.facts == other.facts
    }

    pub fn differing_facts(&self, other: &Self) -> usize {
        let pairs = self.facts.iter().zip(&other.facts);
        pairs.filter(|(own, other)| own != other).count()
    }

    pub fn hash_of_facts(&self) -> u64 {
        self.facts
            .iter()
            .fold(0, |hash, &fact| mix(hash, fact.into()))
    }
}

#[derive(Clone, Copy)]
enum Scale {
    Linear { ticks_a_unit: f32 },
    Circular { ticks_a_unit: f32, period: f32 },
    Unordered,
}

/// Where in a reading a field goes.
#[derive(Clone, Copy)]
enum Slot {
    Number(usize),
    Point(usize),
    Name(usize),
    Fact(usize),
}

pub(super) struct Metric {
    looker: Looker,
    slots: BTreeMap<u64, Slot>,
    scales: Vec<Scale>,
}

impl Metric {
    pub fn new(guide: &Guide, fields: &Fields, chosen: &[u64], rng: &mut Rng) -> Self {
        let mut metric = Self {
            looker: guide.new_looker(),
            slots: BTreeMap::new(),
            scales: Vec::new(),
        };
        let fact_gap = FACT_GAPS[rng.below(FACT_GAPS.len() as u32) as usize];
        let mut chosen = Vec::from_iter(chosen.iter().map(|id| &fields[id]));
        // If there are too many coordinates, those in lists are the first to go.
        chosen.sort_by_key(|field| field.leaf.list != 0);
        let is_coordinate = |field: &Field| quick_gap(field) < fact_gap && field.count > 2;
        if rng.chance(CHANCE_OF_WIDE_ONLY) {
            let coordinates = chosen.iter().filter(|field| is_coordinate(field));
            let spans = coordinates.filter_map(|field| span_of(field));
            let least_span = NARROW_SHARE * spans.fold(0.0, math::max);
            let is_narrow = |field: &Field| span_of(field).is_some_and(|span| span < least_span);
            chosen.retain(|field| !(is_coordinate(field) && is_narrow(field)));
        }
        let mut facts = BTreeMap::new();
        for field in &chosen {
            if is_coordinate(field) {
                metric.add_coordinate(field);
                continue;
            }
            let list = field.leaf.list;
            let owner = if list == 0 { field.leaf.shape } else { list };
            let next = facts.len() % MOST_FACTS;
            let index = *facts.entry(owner).or_insert(next);
            metric.slots.insert(field.leaf.id, Slot::Fact(index));
        }
        let mut muted = unread_lists(guide, fields, &chosen);
        muted.extend(&guide.constant_lists);
        metric.looker.mute(&muted);
        metric
    }

    pub fn read(&mut self, subject: &dyn Subject) -> Reading {
        let mut reading = Reading {
            coordinates: [f32::NAN; MOST_COORDINATES],
            facts: [0; MOST_FACTS],
        };
        subject.look(&mut self.looker);
        for leaf in self.looker.leaves() {
            let [x, y] = leaf.numbers.map(|number| number as f32);
            match self.slots.get(&leaf.id) {
                Some(&Slot::Number(index)) => reading.coordinates[index] = x,
                Some(&Slot::Point(index)) => {
                    reading.coordinates[index] = x;
                    reading.coordinates[index + 1] = y;
                }
                Some(&Slot::Name(index)) => reading.coordinates[index] = (leaf.bits as u16).into(),
                Some(&Slot::Fact(index)) => reading.facts[index] ^= mix(leaf.id, leaf.bits) as u32,
                None => {}
            }
        }
        reading
    }

    /// The distance between the coordinates.
    pub fn distance(&self, one: &Reading, other: &Reading) -> f32 {
        let mut squares = 0.0;
        let pairs = one.coordinates.iter().zip(&other.coordinates);
        for (&scale, (&one, &other)) in self.scales.iter().zip(pairs) {
            let apart = (one - other).abs();
            let ticks = match scale {
                _ if apart == 0.0 || (one.is_nan() && other.is_nan()) => 0.0,
                _ if !apart.is_finite() => MISMATCH_TICKS,
                Scale::Unordered => MISMATCH_TICKS,
                Scale::Linear { ticks_a_unit } => apart * ticks_a_unit,
                Scale::Circular {
                    ticks_a_unit,
                    period,
                } => math::min(apart, (period - apart).abs()) * ticks_a_unit,
            };
            squares += ticks * ticks;
        }
        squares.sqrt()
    }

    fn add_coordinate(&mut self, field: &Field) {
        let index = self.scales.len();
        let scale = scale_of(field);
        let (slot, axes) = match scale {
            Scale::Unordered => (Slot::Name(index), 1),
            _ if field.leaf.kind.is_point() => (Slot::Point(index), 2),
            _ => (Slot::Number(index), 1),
        };
        if index + axes <= MOST_COORDINATES {
            self.slots.insert(field.leaf.id, slot);
            self.scales.resize(index + axes, scale);
        }
    }
}

/// The ticks between two changes when the field changes briskly.
fn quick_gap(field: &Field) -> u32 {
    let mut gaps = Vec::from_iter(field.samples.iter().map(|change| change.gap));
    gaps.sort_unstable();
    gaps[gaps.len() / 4]
}

/// The ticks in which a number crosses its range.
fn span_of(field: &Field) -> Option<f32> {
    match scale_of(field) {
        Scale::Linear { ticks_a_unit } | Scale::Circular { ticks_a_unit, .. } => {
            Some((field.greatest - field.least) * ticks_a_unit)
        }
        Scale::Unordered => None,
    }
}

fn scale_of(field: &Field) -> Scale {
    let mut steps = Vec::from_iter(field.samples.iter().map(|change| change.step));
    steps.retain(|&step| step > 0.0 && step.is_finite());
    if steps.is_empty() || !field.is_number() {
        return Scale::Unordered;
    }
    steps.sort_unstable_by(f32::total_cmp);
    // The largest steps may be jumps, such as a return to the start.
    let brisk_step = steps[(steps.len() - 1) * 3 / 4];
    let ticks_a_unit = quick_gap(field) as f32 / brisk_step;
    let range = field.greatest - field.least;
    let is_float = field.leaf.kind == LeafKind::Float;
    if is_float && field.largest_step > WRAPPING_JUMP * range && range > 16.0 * brisk_step {
        return Scale::Circular {
            ticks_a_unit,
            period: range,
        };
    }
    Scale::Linear { ticks_a_unit }
}

/// The lists that hold no chosen field, and that are better passed over, since a look takes time.
/// Only those that start empty are known by all their items.
fn unread_lists(guide: &Guide, fields: &Fields, chosen: &[&Field]) -> Vec<u64> {
    let mut lists = BTreeSet::new();
    for leaf in guide.new_looker().leaves() {
        if leaf.kind == LeafKind::Length && leaf.bits == 0 {
            lists.insert(leaf.shape);
        }
    }
    let outer_list = |list: u64| {
        let length = fields.values().find(|field| field.leaf.shape == list);
        length.map_or(0, |length| length.leaf.list)
    };
    for field in chosen {
        if field.leaf.kind == LeafKind::Label && field.leaf.list == 0 {
            // It may be the hash of a long list, which does not say of which.
            return Vec::new();
        }
        let mut list = field.leaf.list;
        while list != 0 {
            lists.remove(&list);
            list = outer_list(list);
        }
    }
    lists.into_iter().collect()
}
