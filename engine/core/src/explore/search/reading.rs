//! Turns a look at a state into facts and cells.

use super::grids::{Grain, Grid};
use super::model::{Model, Treatment};
use crate::value::{Leaf, mix};

/// A float that is a fact is told by this many bits after its first.
const FLOAT_BITS: u32 = 5;
/// Mixed into a countdown's shape, it makes the shape of the fact that the countdown is running.
const RUNNING: u64 = 1;
/// How far a countdown has run is told in this many steps.
const COUNTDOWN_STEPS: f64 = 16.0;

/// That a field has a certain value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Fact {
    /// A hash of the field and the value.
    pub key: u64,
    /// The field's, as in a [`Leaf`].
    pub id: u64,
    pub shape: u64,
}

impl Fact {
    pub fn exact(shape: u64, bits: u64) -> Self {
        let key = mix(shape, bits);
        Self {
            key,
            id: shape,
            shape,
        }
    }

    fn of(leaf: &Leaf) -> Self {
        let value = if leaf.kind.is_float() {
            let dropped_bits = f64::MANTISSA_DIGITS - 1 - FLOAT_BITS;
            let [first, second] = leaf.numbers.map(|number| number.to_bits() >> dropped_bits);
            mix(first, second)
        } else {
            leaf.bits
        };
        Self {
            key: mix(leaf.id, value),
            id: leaf.id,
            shape: leaf.shape,
        }
    }
}

/// What a state has achieved.
#[derive(Clone, Default)]
pub(super) struct Facts {
    /// The values of the fields that rarely change.
    pub lasting: Vec<Fact>,
    /// The values of busy fields that have only a few.
    pub passing: Vec<Fact>,
    /// A hash of the lasting ones.
    pub signature: u64,
}

impl Facts {
    fn add_lasting(&mut self, fact: Fact) {
        self.signature = self.signature.wrapping_add(fact.key);
        self.lasting.push(fact);
    }

    pub fn all(&self) -> impl Iterator<Item = &Fact> {
        self.lasting.iter().chain(&self.passing)
    }
}

/// It keeps its buffers from look to look.
#[derive(Default)]
pub(super) struct Reading {
    pub facts: Facts,
    /// How many steps the running countdowns have used up between them.
    pub time_spent: u16,
    /// For each of the model's axes, its step at each grain. `None` if the state lacks the field.
    steps: Vec<Option<[u64; 3]>>,
}

impl Reading {
    pub fn read(&mut self, leaves: &[Leaf], model: &Model) {
        self.facts.lasting.clear();
        self.facts.passing.clear();
        self.facts.signature = 0;
        self.time_spent = 0;
        self.steps.clear();
        self.steps.resize(model.axes.len(), None);
        for leaf in leaves {
            match model.treatment_of(leaf) {
                Treatment::Fact => self.facts.add_lasting(Fact::of(leaf)),
                // Of a field that each item of a list has, the first item's counts.
                Treatment::Axis { index, is_telling } if self.steps[index].is_none() => {
                    let exponents = model.axes[index].exponents;
                    self.steps[index] = Some(exponents.map(|exponent| step(leaf, exponent)));
                    if is_telling {
                        self.facts.passing.push(Fact::exact(leaf.shape, leaf.bits));
                    }
                    if let Some(full) = model.axes[index].countdown_from {
                        self.read_countdown(leaf, full);
                    }
                }
                _ => {}
            }
        }
    }

    /// That a countdown is running is a fact, as that a door is open would be.
    fn read_countdown(&mut self, leaf: &Leaf, full: f64) {
        let [left, _] = leaf.numbers;
        if left > 0.0 {
            self.facts
                .add_lasting(Fact::exact(mix(leaf.shape, RUNNING), 1));
            self.time_spent += ((1.0 - left / full) * COUNTDOWN_STEPS) as u16;
        }
    }

    /// The key of the state's cell in the grid.
    #[inline]
    pub fn cell(&self, grid: &Grid) -> u64 {
        let mut sum = 0_u64;
        for &(index, grain) in &grid.parts {
            sum = sum.wrapping_add(self.step(index, grain));
        }
        mix(grid.id, sum)
    }

    #[inline]
    fn step(&self, index: usize, grain: Grain) -> u64 {
        self.steps[index].map_or(0, |steps| steps[grain as usize])
    }
}

#[inline]
fn step(leaf: &Leaf, exponent: Option<i32>) -> u64 {
    let value = match exponent {
        Some(exponent) => {
            let [column, row] = leaf.numbers.map(|number| square(number, exponent));
            mix(column as u64, row as u64)
        }
        None => leaf.bits,
    };
    mix(leaf.shape, value)
}

/// The number divided by two to the power of `exponent`, rounded down. This is several times faster
/// than `powi` and `floor`, which are calls into a library on most processors.
#[inline]
pub(super) fn square(number: f64, exponent: i32) -> i64 {
    let biased = (f64::MAX_EXP - 1 - exponent.clamp(-1000, 1000)) as u64;
    let scaled = number * f64::from_bits(biased << (f64::MANTISSA_DIGITS - 1));
    let truncated = scaled as i64;
    truncated.saturating_sub(i64::from(scaled < truncated as f64))
}
