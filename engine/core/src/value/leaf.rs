//! One field of a value, as a [`Looker`](super::Looker) reports it.

use super::walk::Scalar;
use super::xxh3::xxh3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LeafKind {
    Integer,
    Float,
    /// Two numbers that belong together, such as a `Vec2` or the fields `x` and `y`.
    IntegerPoint,
    FloatPoint,
    /// How many items a list or a map has.
    Length,
    /// A `bool`, whether an option is `Some`, or an enum's variant.
    Variant,
    /// Text, or the hash of a long list. It can only be the same or another.
    Label,
    /// How many items of a long list differ from those that it started with.
    Changes,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Leaf {
    /// A hash of its path, such as `enemies[3].speed`.
    pub id: u64,
    /// As `id`, but shared by the items of a map, and of a list whose length has changed.
    pub shape: u64,
    /// The shape of the length of the innermost such list or map that it is in, or 0.
    pub list: u64,
    pub kind: LeafKind,
    /// Its exact value, or a hash of that.
    pub bits: u64,
    /// A point's coordinates. Any other number, or a variant's index, is the first.
    pub numbers: [f64; 2],
    /// If it is false, a number was infinite or NaN, and 0 stands in its place.
    pub is_finite: bool,
    /// A variant's name.
    pub variant: &'static str,
}

impl LeafKind {
    pub fn is_number(self) -> bool {
        !matches!(self, Self::Variant | Self::Label)
    }

    pub fn is_point(self) -> bool {
        matches!(self, Self::IntegerPoint | Self::FloatPoint)
    }

    pub fn is_float(self) -> bool {
        matches!(self, Self::Float | Self::FloatPoint)
    }
}

/// Hashes two numbers into one. It is quick, and good enough to tell paths and values apart.
#[inline(always)]
pub(crate) fn mix(first: u64, second: u64) -> u64 {
    // Any two odd numbers with evenly spread bits would do.
    const FIRST_FACTOR: u64 = 0x9E37_79B9_7F4A_7C15;
    const SECOND_FACTOR: u64 = 0xD6E8_FEB8_6659_FD93;
    let spread = first.wrapping_add(1).wrapping_mul(FIRST_FACTOR);
    let joined = (spread.rotate_left(29) ^ second).wrapping_mul(SECOND_FACTOR);
    joined ^ (joined >> 32)
}

/// A scalar's exact value, or a hash of that.
#[inline(always)]
pub(super) fn bits_of(scalar: Scalar<'_>) -> u64 {
    match scalar {
        Scalar::Bool(value) => value.into(),
        Scalar::Signed(value, _) => value as u64,
        Scalar::Unsigned(value, _) => value as u64 ^ (value >> u64::BITS) as u64,
        Scalar::F32(value) => value.to_bits().into(),
        Scalar::F64(value) => value.to_bits(),
        Scalar::Text(text) => xxh3(text.as_bytes()),
        Scalar::Bytes(bytes) => xxh3(bytes),
        Scalar::Unit | Scalar::None => 0,
        Scalar::Some => 1,
        Scalar::Variant(index, _) => index.into(),
    }
}
