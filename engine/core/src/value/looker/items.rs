//! Reads the items of a long list as plain bits, with no paths.

use super::address::PRESENCE;
use crate::value::leaf::{bits_of, mix};
use crate::value::walk::{Descend, Group, Scalar, Sink, Step, walk_outermost};
use serde::Serialize;

/// The exact value of each scalar inside the values that it is shown.
#[derive(Default)]
pub(super) struct ItemBits(pub Vec<u64>);

impl Descend for ItemBits {
    #[inline]
    fn descend<T: Serialize + ?Sized>(&mut self, value: &T) -> Step {
        walk_outermost(value, self)
    }
}

impl Sink for ItemBits {
    fn readable(&self) -> bool {
        false
    }

    #[inline(always)]
    fn scalar(&mut self, scalar: Scalar<'_>) {
        // Without `Some`, a grid of options has as many scalars whichever of its cells are filled.
        match scalar {
            Scalar::Some => {}
            Scalar::None => self.0.push(PRESENCE),
            _ => self.0.push(bits_of(scalar)),
        }
    }

    #[inline(always)]
    fn open(&mut self, group: Group) {
        if let Group::Variant(index, _) = group {
            self.0.push(index.into());
        }
    }

    #[inline(always)]
    fn field(&mut self, _name: &'static str) {}

    #[inline(always)]
    fn close(&mut self) {}
}

pub(super) fn digest(items: &[u64]) -> u64 {
    let mut sum = 0_u64;
    for (index, &item) in items.iter().enumerate() {
        sum = sum.wrapping_add(mix(index as u64, item));
    }
    sum
}
