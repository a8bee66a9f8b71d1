//! Sums up the surveys of one field, and tells from them what kind of thing the field is.

use super::survey::{Sample, Survey, Track};
use crate::value::LeafKind;
use std::collections::BTreeMap;

/// Until this many surveys have seen a field, it is taken for progress, which loses nothing.
const FEWEST_SURVEYS: f32 = 6.0;
/// What fewer surveys than this have seen a field do may be an accident.
const FEWEST_CASES: f32 = 3.0;
/// At this many, the counts are halved, so that they follow the search into new parts of a game.
const MOST_SURVEYS: f32 = 2048.0;
/// A field with no more values than this has few.
const FEW_VALUES: usize = 32;
/// A field is busy if play changes it this often in each survey.
const BUSY_CHANGES: f32 = 0.7;
/// Changes come in runs if a survey that sees one sees this many, on average.
const CHANGES_IN_A_RUN: f32 = 2.2;
/// A counter turns back in no more than this share of its moves.
const TURNS_OF_A_COUNTER: f32 = 0.02;
/// So does a timer that starts again and again.
const TURNS_OF_A_SAWTOOTH: f32 = 0.2;
/// A thing that happens in less than this share of the cases is seldom.
const SELDOM: f32 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    /// It rarely changes: a key in hand, an open door, the room.
    Progress,
    /// The players change it all the time, and it stays where they leave it: a position, a cursor.
    Place,
    /// It moves by itself, but the players affect it: a falling lander, a door's timer.
    Drifting,
    /// The players change it, and it falls back: a speed, a cooldown.
    Transient,
    /// It goes its own way, or only ever one way: a clock, a patrol, a count of steps.
    Ambient,
    /// It tells nothing: a generator, what only chance moves, a checksum, a particle.
    Ignored,
}

pub(super) struct Habits {
    pub kind: LeafKind,
    /// The shape of the length of the list that it is in, or 0.
    pub list: u64,
    /// Its first few values, and one more if it has more.
    pub values: Vec<u64>,
    /// The least and the greatest of each coordinate.
    pub extent: [[f64; 2]; 2],
    counts: SurveyCounts,
    moves: Moves,
}

/// How many surveys saw the field, and in how many it did each thing.
#[derive(Default)]
struct SurveyCounts {
    all: f32,
    always_there: f32,
    stayed_at_zero: f32,
    changed_in_play: f32,
    changed_at_rest: f32,
    /// These two count every change from one look to the next, and not surveys.
    changes_in_play: f32,
    changes_at_rest: f32,
    depended_on_chance: f32,
    steered: f32,
    /// It was steered, and the difference lasted.
    lasted: f32,
}

/// The changes of a number from one look to the next.
#[derive(Default)]
struct Moves {
    all: u32,
    rises: u32,
    scrambles: u32,
    /// How many were of each size, by the power of two that is nearest to it.
    sizes: BTreeMap<i32, u32>,
}

impl Habits {
    pub fn new(track: &Track) -> Self {
        Self {
            kind: track.kind,
            list: track.list,
            values: Vec::new(),
            extent: [[f64::INFINITY, f64::NEG_INFINITY]; 2],
            counts: SurveyCounts::default(),
            moves: Moves::default(),
        }
    }

    pub fn add(&mut self, survey: &Survey, track: &Track) {
        let played = survey.played(track);
        for sample in played.iter().flatten() {
            self.note_value(sample);
        }
        for pair in played.windows(2) {
            if let [Some(before), Some(after)] = pair {
                self.moves.add(before, after);
            }
        }

        let changes_in_play = self.changes_in(played);
        let changes_at_rest = self.changes_in(survey.rested(track));
        let is_steered = survey.is_steered(track);
        let counts = &mut self.counts;
        counts.all += 1.0;
        counts.always_there += f32::from(survey.is_always_there(track));
        counts.stayed_at_zero += f32::from(played.iter().flatten().all(Sample::is_zero));
        counts.changed_in_play += f32::from(changes_in_play > 0.0);
        counts.changed_at_rest += f32::from(changes_at_rest > 0.0);
        counts.changes_in_play += changes_in_play;
        counts.changes_at_rest += changes_at_rest;
        counts.depended_on_chance += f32::from(survey.depends_on_chance(track));
        counts.steered += f32::from(is_steered);
        counts.lasted += f32::from(is_steered && survey.lasts(track));
        if counts.all >= MOST_SURVEYS {
            counts.halve();
        }
    }

    fn note_value(&mut self, sample: &Sample) {
        if self.values.len() <= FEW_VALUES && !self.values.contains(&sample.first_bits()) {
            self.values.push(sample.first_bits());
        }
        for ([least, greatest], number) in self.extent.iter_mut().zip(sample.numbers) {
            if number < *least {
                *least = number;
            }
            if number > *greatest {
                *greatest = number;
            }
        }
    }

    /// Coming or going is a change only for a field with many values. Otherwise a key would seem
    /// busy, since the first surveys that see it are all those that pick it up.
    fn changes_in(&self, samples: &[Option<Sample>]) -> f32 {
        let change = |pair: &[Option<Sample>]| match pair {
            [Some(before), Some(after)] => before.difference(after),
            [None, None] => 0.0,
            _ => f32::from(self.values.len() > FEW_VALUES),
        };
        samples.windows(2).map(change).sum()
    }

    /// A float is never taken to have few.
    pub fn has_few_values(&self) -> bool {
        self.values.len() <= FEW_VALUES && !self.kind.is_float()
    }

    /// The power of two that is nearest to how far it goes between two looks at a brisk pace. That
    /// is what three moves in four stay within, so neither crawling nor a teleport counts.
    pub fn pace_exponent(&self) -> i32 {
        let mut smaller = 0;
        for (&exponent, &count) in &self.moves.sizes {
            smaller += count;
            if smaller * 4 >= self.moves.all * 3 {
                return exponent;
            }
        }
        0
    }

    /// How much the players have to do with it, from 0 to 1.
    pub fn responsiveness(&self) -> f32 {
        self.counts.steered / self.counts.all
    }

    /// Whether it hardly ever comes or goes.
    pub fn is_always_there(&self) -> bool {
        self.counts.always_there > 0.9 * self.counts.all
    }

    pub fn role(&self) -> Role {
        if !self.kind.is_float() && self.moves.are_scrambled() {
            Role::Ignored
        } else if self.counts.all < FEWEST_SURVEYS {
            Role::Progress
        } else if self.is_busy() {
            self.role_if_it_churns()
        } else if self.follows_chance() && (self.is_restless() || !self.has_few_values()) {
            Role::Ignored
        } else if self.is_restless() && (self.is_unsteered() || self.changes_in_runs()) {
            self.role_if_it_churns()
        } else if self.falls_back() && self.changes_in_runs() {
            Role::Transient
        } else {
            Role::Progress
        }
    }

    fn role_if_it_churns(&self) -> Role {
        let is_mere_label = !self.kind.is_number() && !self.has_few_values();
        let goes_one_way = self.moves.turns() < TURNS_OF_A_COUNTER;
        let is_counter = goes_one_way && !self.kind.is_point() && !self.has_few_values();
        if is_mere_label || self.follows_chance() {
            Role::Ignored
        } else if self.is_unsteered() || is_counter {
            Role::Ambient
        } else if self.is_restless() {
            Role::Drifting
        } else if self.falls_back() {
            Role::Transient
        } else {
            Role::Place
        }
    }

    /// Whether it changes about once in each survey, or more often.
    fn is_busy(&self) -> bool {
        self.counts.changes_in_play > BUSY_CHANGES * self.counts.all
    }

    /// Whether one change brings more, as with a timer. A key that is lost with a life changes once.
    fn changes_in_runs(&self) -> bool {
        let counts = &self.counts;
        let cases = counts.changed_in_play + counts.changed_at_rest;
        let changes = counts.changes_in_play + counts.changes_at_rest;
        cases >= FEWEST_CASES && changes > CHANGES_IN_A_RUN * cases
    }

    fn is_unsteered(&self) -> bool {
        self.counts.steered < FEWEST_CASES
    }

    /// Whether it is a single number that counts up or down, and now and then starts again.
    pub fn is_sawtooth(&self) -> bool {
        !self.kind.is_point() && self.moves.turns() < TURNS_OF_A_SAWTOOTH
    }

    /// Whether it is mostly zero, and now and then counts down to that for a good while.
    pub fn is_countdown(&self) -> bool {
        let mostly_falls = self.moves.rises * 2 < self.moves.all;
        let often_rests = self.counts.stayed_at_zero > SELDOM * self.counts.all;
        self.is_sawtooth() && mostly_falls && often_rests && !self.has_few_values()
    }

    /// Whether it changes without input, about as often as with it.
    fn is_restless(&self) -> bool {
        let counts = &self.counts;
        let is_often = counts.changed_at_rest > counts.all / 20.0;
        let needs_no_input = counts.changed_at_rest > counts.changed_in_play / 2.0;
        is_often && needs_no_input && counts.changed_at_rest >= FEWEST_CASES
    }

    fn follows_chance(&self) -> bool {
        let counts = &self.counts;
        counts.depended_on_chance >= FEWEST_CASES
            && counts.steered < SELDOM * counts.depended_on_chance
    }

    fn falls_back(&self) -> bool {
        self.counts.lasted < SELDOM * self.counts.steered
    }
}

impl SurveyCounts {
    fn halve(&mut self) {
        self.all /= 2.0;
        self.always_there /= 2.0;
        self.stayed_at_zero /= 2.0;
        self.changed_in_play /= 2.0;
        self.changed_at_rest /= 2.0;
        self.changes_in_play /= 2.0;
        self.changes_at_rest /= 2.0;
        self.depended_on_chance /= 2.0;
        self.steered /= 2.0;
        self.lasted /= 2.0;
    }
}

impl Moves {
    fn add(&mut self, before: &Sample, after: &Sample) {
        let size = after.distance(before);
        if size == 0.0 || !size.is_finite() {
            return;
        }
        self.all += 1;
        self.rises += u32::from(after.numbers[0] > before.numbers[0]);
        self.scrambles += u32::from(after.is_scrambled(before));
        let exponent = libm::log2(size).round() as i32;
        *self.sizes.entry(exponent).or_default() += 1;
    }

    fn are_scrambled(&self) -> bool {
        self.scrambles >= 2 && self.scrambles * 2 > self.all
    }

    /// The share of them that go against the usual direction.
    fn turns(&self) -> f32 {
        let falls = self.all - self.rises;
        falls.min(self.rises) as f32 / self.all.max(1) as f32
    }
}
