//! Hashes a state, one part at a time. A part is a field of the state's struct, and any other state
//! is a single part. `docs/replay-format.md` defines the bytes.

use super::walk::{Group, Scalar, Sink, walk_inlined};
use serde::Serialize;
use std::fmt;
use tierce_pacing::{Error, ErrorKind, Result};
use twox_hash::XxHash3_64;

/// Fields past this many share the last part. A tick's check can locate no more.
pub(crate) const MAX_PARTS: usize = 32;
/// The name of the one part of a state that is not a struct.
pub(super) const WHOLE_STATE: &str = "state";
/// The name of the last part, when several fields share it.
pub(super) const REMAINING_FIELDS: &str = "(the remaining fields)";
/// Byte strings this long are hashed where they lie instead of being copied first.
const LONG_BYTES: usize = 256;
/// Stands where the length of a list or map would, if the length follows the items.
const LENGTH_FOLLOWS: u32 = u32::MAX;

pub(crate) fn unhashable(cause: impl fmt::Display) -> Error {
    let cause = format!("the state cannot be hashed: {cause}");
    Error::new(ErrorKind::State, cause)
}

/// Keeps its buffers, so hashing every tick allocates nothing.
#[derive(Clone, Debug, Default)]
pub(crate) struct StateHasher {
    /// The bytes of the part that is being walked.
    bytes: Vec<u8>,
    /// How many groups are open.
    depth: u32,
    names: Vec<&'static str>,
    parts: Vec<u64>,
    saw_bytes: bool,
    saw_skipped_field: bool,
    /// Usually empty. A part that is named here is hashed as if it had this place in the state.
    former_order: Vec<String>,
}

impl StateHasher {
    /// A hasher that gives each part the hash that it had when the state's parts were `names`.
    pub fn with_former_order(names: &[String]) -> Self {
        Self {
            former_order: names.to_vec(),
            ..Self::default()
        }
    }

    /// Hashes each part of `state`.
    pub fn hash(&mut self, state: &impl Serialize) -> Result<&[u64]> {
        self.reset();
        walk_inlined(state, self).map_err(unhashable)?;
        if self.names.is_empty() {
            self.names.push(WHOLE_STATE);
        }
        self.finish_part();
        Ok(&self.parts)
    }

    /// The hashes of the last state's parts.
    #[inline]
    pub fn parts(&self) -> &[u64] {
        &self.parts
    }

    /// The names of the last state's parts.
    pub fn names(&self) -> &[&'static str] {
        &self.names
    }

    /// The last state's parts as one number.
    pub fn whole(&self) -> u64 {
        let mut bytes = Vec::new();
        for part in &self.parts {
            bytes.extend(part.to_le_bytes());
        }
        XxHash3_64::oneshot(&bytes)
    }

    /// Whether the last state held no data at all. That a field is skipped counts as data.
    #[inline]
    pub fn saw_nothing(&self) -> bool {
        !self.saw_bytes && !self.saw_skipped_field
    }

    /// Whether `skip_serializing_if` left out a field of the last state.
    pub fn saw_skipped_field(&self) -> bool {
        self.saw_skipped_field
    }

    #[inline]
    fn reset(&mut self) {
        self.bytes.clear();
        self.names.clear();
        self.parts.clear();
        self.depth = 0;
        self.saw_bytes = false;
        self.saw_skipped_field = false;
    }

    fn start_part(&mut self, name: &'static str) {
        if self.names.len() == MAX_PARTS {
            self.names[MAX_PARTS - 1] = REMAINING_FIELDS;
            return;
        }
        if !self.names.is_empty() {
            self.finish_part();
        }
        self.names.push(name);
    }

    fn finish_part(&mut self) {
        if !self.bytes.is_empty() {
            self.saw_bytes = true;
        }
        // The index goes in too, or two fields that changed alike would cancel in a tick's check.
        self.bytes.push(self.index_of_open_part() as u8);
        self.parts.push(XxHash3_64::oneshot(&self.bytes));
        self.bytes.clear();
    }

    fn index_of_open_part(&self) -> usize {
        let index = self.parts.len();
        let mut former_names = self.former_order.iter();
        let former_index = former_names.position(|name| name == self.names[index]);
        former_index.unwrap_or(index)
    }

    #[inline]
    fn put(&mut self, bytes: &[u8]) {
        self.bytes.extend_from_slice(bytes);
    }

    #[inline]
    fn put_u32(&mut self, number: u32) {
        self.put(&number.to_le_bytes());
    }

    /// CPUs disagree on the sign and payload of a NaN that they make, so every NaN is all ones.
    #[inline(always)]
    fn put_float<const WIDTH: usize>(&mut self, bytes: [u8; WIDTH], is_nan: bool) {
        let bytes = if is_nan { [0xff; WIDTH] } else { bytes };
        self.put(&bytes);
    }

    fn put_string(&mut self, bytes: &[u8]) {
        self.put_u32(bytes.len() as u32);
        if bytes.len() < LONG_BYTES {
            self.put(bytes);
        } else {
            self.put(&XxHash3_64::oneshot(bytes).to_le_bytes());
        }
    }
}

impl Sink for StateHasher {
    #[inline(always)]
    fn readable(&self) -> bool {
        false
    }

    #[inline(always)]
    fn scalar(&mut self, scalar: Scalar<'_>) {
        match scalar {
            Scalar::Bool(value) => self.put(&[value.into()]),
            Scalar::Signed(value, width) => self.put(&value.to_le_bytes()[..width]),
            Scalar::Unsigned(value, width) => self.put(&value.to_le_bytes()[..width]),
            Scalar::F32(value) => self.put_float(value.to_le_bytes(), value.is_nan()),
            Scalar::F64(value) => self.put_float(value.to_le_bytes(), value.is_nan()),
            Scalar::Text(text) => self.put_string(text.as_bytes()),
            Scalar::Bytes(bytes) => self.put_string(bytes),
            Scalar::Unit => {}
            Scalar::None => self.put(&[0]),
            Scalar::Some => self.put(&[1]),
            Scalar::Variant(index, _) => self.put_u32(index),
        }
    }

    #[inline(always)]
    fn open(&mut self, group: Group) {
        self.depth += 1;
        match group {
            Group::List(Some(length)) | Group::Map(Some(length)) => self.put_u32(length as u32),
            Group::List(None) | Group::Map(None) => self.put_u32(LENGTH_FOLLOWS),
            Group::Variant(index, _) => self.put_u32(index),
            Group::Tuple | Group::Struct => {}
        }
    }

    #[inline(always)]
    fn field(&mut self, name: &'static str) {
        if self.depth == 1 {
            self.start_part(name);
        }
    }

    #[inline(always)]
    fn close(&mut self) {
        self.depth -= 1;
    }

    #[inline]
    fn skipped_field(&mut self, name: &'static str) {
        self.saw_skipped_field = true;
        self.field(name);
    }

    fn late_length(&mut self, length: usize) {
        self.put_u32(length as u32);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parts(state: &impl Serialize) -> Vec<u64> {
        StateHasher::default().hash(state).unwrap().to_vec()
    }

    #[test]
    fn each_field_is_hashed_from_its_documented_bytes() {
        #[derive(Serialize)]
        struct State {
            a: (u8, Option<i16>),
            b: Vec<f32>,
            c: usize,
        }
        let state = State {
            a: (7, Some(-2)),
            b: vec![1.0],
            c: 9,
        };
        let bytes: [&[u8]; 3] = [
            &[7, 1, 0xfe, 0xff, 0],
            &[1, 0, 0, 0, 0, 0, 0x80, 0x3f, 1],
            &[9, 0, 0, 0, 0, 0, 0, 0, 2],
        ];
        let expected = bytes.map(XxHash3_64::oneshot);
        assert_eq!(parts(&state), expected);
    }

    #[test]
    fn a_list_of_unknown_length_is_hashed_from_its_documented_bytes() {
        struct OddDigits;
        impl Serialize for OddDigits {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_seq((0..5_u8).filter(|digit| digit % 2 == 1))
            }
        }
        let bytes = [0xff, 0xff, 0xff, 0xff, 1, 3, 2, 0, 0, 0, 0];
        assert_eq!(parts(&OddDigits), [XxHash3_64::oneshot(&bytes)]);
    }

    #[test]
    fn every_nan_is_one_value_but_the_zeros_are_two() {
        assert_eq!(parts(&f32::NAN), parts(&-f32::NAN));
        assert_ne!(parts(&0.0_f32), parts(&-0.0_f32));
    }

    #[test]
    fn moving_an_item_between_lists_changes_the_hash() {
        let before = (vec![1_u8, 2], vec![3_u8]);
        let after = (vec![1_u8], vec![2_u8, 3]);
        assert_ne!(parts(&before), parts(&after));
    }
}
