//! An experiment that shows how each field behaves.
//!
//! It plays three times from one state, and each is a *lane*. The *idle* lane has no input at all.
//! The *played* lane has random input for the first half, and none for the second, in which things
//! come to rest. The *reseeded* lane is idle too, but its generators have been altered, so it shows
//! what mere chance does. Without it, all that draws on a generator would seem to obey the players
//! as soon as a jump throws up some dust.

use crate::value::{Leaf, LeafKind};
use std::collections::BTreeMap;

/// The ticks between two looks. It is odd, to fall out of step with a game's own cycles.
pub(super) const LOOK_TICKS: u32 = 7;
/// The looks in each half of a lane.
const HALF_LOOKS: usize = 7;
pub(super) const HALF_TICKS: u32 = LOOK_TICKS * HALF_LOOKS as u32;
/// One tick more than two halves makes room for the last look.
pub(super) const LANE_TICKS: u32 = 2 * HALF_TICKS + 1;
/// The first state has a look too.
const LOOKS: usize = 2 * HALF_LOOKS + 1;
/// Of a field that each item of a list has, so many items are looked at.
const SAMPLED_ITEMS: usize = 4;
/// Input steers a field if it moves it this many times as far as chance does.
const STEERING_OVER_CHANCE: f64 = 4.0;

#[derive(Clone, Copy)]
pub(super) enum Lane {
    Idle,
    Played,
    Reseeded,
}

pub(super) const LANES: usize = 3;

/// What one look saw of one field.
#[derive(Clone, Copy)]
pub(super) struct Sample {
    /// Its value. If the field is in each item of a list, these are those of the first few items.
    bits: [u64; SAMPLED_ITEMS],
    items: usize,
    /// Those of the first such item.
    pub numbers: [f64; 2],
}

impl Sample {
    fn of(leaf: &Leaf) -> Self {
        Self {
            bits: [leaf.bits; SAMPLED_ITEMS],
            items: 1,
            numbers: leaf.numbers,
        }
    }

    fn add_item(&mut self, leaf: &Leaf) {
        if self.items < SAMPLED_ITEMS {
            self.bits[self.items] = leaf.bits;
            self.items += 1;
        }
    }

    pub fn is_zero(&self) -> bool {
        self.numbers == [0.0; 2]
    }

    pub fn first_bits(&self) -> u64 {
        self.bits[0]
    }

    /// The share of the items in which they differ.
    pub fn difference(&self, other: &Self) -> f32 {
        let items = self.items.max(other.items);
        let differing = (0..items).filter(|&item| self.bits[item] != other.bits[item]);
        differing.count() as f32 / items as f32
    }

    /// How far apart they are along the axis on which they differ most.
    pub fn distance(&self, other: &Self) -> f64 {
        let across = self.numbers[0] - other.numbers[0];
        let down = self.numbers[1] - other.numbers[1];
        libm::fmax(across.abs(), down.abs())
    }

    /// Whether an integer has leapt by a huge amount with no pattern in its bits, as a generator's
    /// do. A set of flags can leap as far, but only in a bit or two.
    pub fn is_scrambled(&self, before: &Self) -> bool {
        let flipped_bits = (self.first_bits() ^ before.first_bits()).count_ones();
        self.distance(before) > f64::from(1 << 24) && flipped_bits > 8
    }

    /// A small number, or a marker such as `u32::MAX`, has nearly all its low bits alike.
    fn looks_random(&self) -> bool {
        let is_large = self.numbers[0].abs() > f64::from(1 << 16);
        let ones = (self.first_bits() as u32).count_ones();
        is_large && (5..=27).contains(&ones)
    }
}

/// One field through all lanes. A sample is `None` when the state had no such field.
pub(super) struct Track {
    pub kind: LeafKind,
    pub list: u64,
    lanes: [[Option<Sample>; LOOKS]; LANES],
}

#[derive(Default)]
pub(super) struct Survey {
    /// By the fields' shapes.
    pub tracks: BTreeMap<u64, Track>,
    /// How many looks each lane has had. One stops when the game ends.
    looks: [usize; LANES],
}

impl Survey {
    /// Takes a lane's next look.
    pub fn note(&mut self, lane: Lane, leaves: &[Leaf]) {
        let look = self.looks[lane as usize];
        for leaf in leaves {
            let track = self.tracks.entry(leaf.shape).or_insert_with(|| Track {
                kind: leaf.kind,
                list: leaf.list,
                lanes: [[None; LOOKS]; LANES],
            });
            match &mut track.lanes[lane as usize][look] {
                Some(sample) => sample.add_item(leaf),
                none => *none = Some(Sample::of(leaf)),
            }
        }
        self.looks[lane as usize] += 1;
    }

    fn samples<'a>(&self, track: &'a Track, lane: Lane) -> &'a [Option<Sample>] {
        &track.lanes[lane as usize][..self.looks[lane as usize]]
    }

    /// Whether the game ended too soon to show anything.
    pub fn is_void(&self) -> bool {
        self.looks[Lane::Idle as usize] < 2 || self.looks[Lane::Played as usize] < 2
    }

    pub fn input_had_an_effect(&self) -> bool {
        self.tracks.values().any(|track| self.responds(track))
    }

    /// The first state's values of the integers that behaved as generators in the idle lane.
    pub fn generators(&self) -> Vec<u64> {
        let mut values = Vec::new();
        for track in self.tracks.values() {
            if let [Some(first), .., Some(last)] = self.samples(track, Lane::Idle)
                && track.kind == LeafKind::Integer
                && last.is_scrambled(first)
                && first.looks_random()
            {
                values.push(first.first_bits());
            }
        }
        values
    }

    /// How far a lane strays from the idle one in the field, summed over the looks.
    fn deviation(&self, track: &Track, lane: Lane) -> f64 {
        let idle = self.samples(track, Lane::Idle);
        let pairs = idle.iter().zip(self.samples(track, lane));
        pairs.map(|(idle, other)| track.gap(idle, other)).sum()
    }

    /// Whether input makes any difference to the field.
    pub fn responds(&self, track: &Track) -> bool {
        self.deviation(track, Lane::Played) > 0.0
    }

    pub fn depends_on_chance(&self, track: &Track) -> bool {
        self.deviation(track, Lane::Reseeded) > 0.0
    }

    pub fn is_steered(&self, track: &Track) -> bool {
        let by_chance = self.deviation(track, Lane::Reseeded);
        self.deviation(track, Lane::Played) > STEERING_OVER_CHANCE * by_chance
    }

    /// Whether input still makes a difference at the end.
    pub fn lasts(&self, track: &Track) -> bool {
        let idle = self.samples(track, Lane::Idle);
        let last = idle
            .iter()
            .zip(self.samples(track, Lane::Played))
            .next_back();
        last.is_some_and(|(idle, played)| track.gap(idle, played) > 0.0)
    }

    /// Whether every look saw the field.
    pub fn is_always_there(&self, track: &Track) -> bool {
        let is_there = |lane| self.samples(track, lane).iter().all(Option::is_some);
        is_there(Lane::Idle) && is_there(Lane::Played)
    }

    /// The field while there was input.
    pub fn played<'a>(&self, track: &'a Track) -> &'a [Option<Sample>] {
        let samples = self.samples(track, Lane::Played);
        &samples[..samples.len().min(HALF_LOOKS + 1)]
    }

    /// The field after there had been no input for a while.
    pub fn rested<'a>(&self, track: &'a Track) -> &'a [Option<Sample>] {
        let samples = self.samples(track, Lane::Idle);
        samples.get(HALF_LOOKS..).unwrap_or_default()
    }
}

impl Track {
    /// A difference that has no size counts as 1.
    fn gap(&self, one: &Option<Sample>, other: &Option<Sample>) -> f64 {
        match (one, other) {
            (None, None) => 0.0,
            (Some(one), Some(other)) if one.difference(other) == 0.0 => 0.0,
            (Some(one), Some(other)) if self.kind.is_number() && one.distance(other) > 0.0 => {
                one.distance(other)
            }
            _ => 1.0,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::value::Looker;

    #[test]
    fn a_link_that_leaps_to_or_from_a_marker_is_no_generator() {
        let mut looker = Looker::default();
        let mut survey = Survey::default();
        for state in [[0x9E37_79B9, u32::MAX, 7], [0x7F4A_7C15, 3, u32::MAX]] {
            looker.look(&state);
            survey.note(Lane::Idle, looker.leaves());
        }
        assert_eq!(survey.generators(), [0x9E37_79B9]);
    }
}
