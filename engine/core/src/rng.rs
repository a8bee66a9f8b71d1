//! Random numbers that are the same on every platform and in every release.
//!
//! Only the raw 64-bit stream comes from `rand`. Its ranges and shuffles have changed between
//! releases, so those are done here, and pinned by test vectors.

use rand::{Rng as _, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};

/// A seeded generator, xoshiro256++. Keep one in the state.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Rng(Xoshiro256PlusPlus);

impl Rng {
    /// The generator for this seed.
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// 64 random bits.
    #[inline]
    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A whole number from 0 up to but not including `limit`; 0 if `limit` is 0.
    #[inline]
    pub fn below(&mut self, limit: u32) -> u32 {
        self.scaled_draw(limit.into())
    }

    /// One draw, read as a fraction of 2^64 and multiplied by `limit`, which is at most 2^32. It is
    /// biased by less than one part in 2^32, in return for always taking exactly one draw.
    #[inline]
    fn scaled_draw(&mut self, limit: u64) -> u32 {
        let product = u128::from(self.bits()) * u128::from(limit);
        (product >> u64::BITS) as u32
    }

    /// A whole number from `a` to `b`, both included, in either order.
    pub fn int(&mut self, a: i32, b: i32) -> i32 {
        let choices = u64::from(a.abs_diff(b)) + 1;
        let offset = self.scaled_draw(choices);
        a.min(b).wrapping_add_unsigned(offset)
    }

    /// A number from 0 up to but not including 1.
    #[inline]
    pub fn unit(&mut self) -> f32 {
        // As many bits as an `f32` holds exactly, so that rounding can never give 1.
        const BITS: u32 = f32::MANTISSA_DIGITS;
        let numerator = self.bits() >> (u64::BITS - BITS);
        numerator as f32 / (1 << BITS) as f32
    }

    /// A number between `a` and `b`.
    #[inline]
    pub fn between(&mut self, a: f32, b: f32) -> f32 {
        a + (b - a) * self.unit()
    }

    /// True with this probability.
    pub fn chance(&mut self, probability: f32) -> bool {
        self.unit() < probability
    }

    /// One of the items; `None` if there are none.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        let index = self.below(items.len() as u32);
        items.get(index as usize)
    }

    /// Puts the items in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            let other = self.below(last as u32 + 1);
            items.swap(last, other as usize);
        }
    }
}

impl Default for Rng {
    fn default() -> Self {
        Self::new(0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranges_reach_both_ends_and_survive_extremes() {
        let mut rng = Rng::new(2);
        let drawn: std::collections::BTreeSet<_> = (0..200).map(|_| rng.int(-1, 2)).collect();
        assert!(drawn.into_iter().eq(-1..=2));
        assert_ne!(rng.int(i32::MIN, i32::MAX), rng.int(i32::MIN, i32::MAX));
        assert_eq!(rng.below(0), 0);
        assert_eq!(rng.pick::<u8>(&[]), None);
    }
}
