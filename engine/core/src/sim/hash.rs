//! Hashes a state, one top-level field at a time. `docs/replay-format.md` defines the bytes.

use super::walk::{Group, Scalar, Sink, unhashable, walk};
use crate::Result;
use serde::Serialize;
use twox_hash::XxHash3_64;

/// Fields past this many share the last part.
pub(crate) const MAX_PARTS: usize = 32;
/// Byte strings this long are hashed where they lie instead of being copied first.
const LONG_BYTES: usize = 256;

/// Keeps its buffers, so hashing every tick allocates nothing.
#[derive(Clone, Debug, Default)]
pub(crate) struct StateHasher {
    bytes: Vec<u8>,
    depth: u32,
    names: Vec<&'static str>,
    parts: Vec<u64>,
    saw_anything: bool,
}

impl StateHasher {
    /// Hashes each part of `state`.
    pub fn hash(&mut self, state: &impl Serialize) -> Result<&[u64]> {
        self.bytes.clear();
        self.names.clear();
        self.parts.clear();
        (self.depth, self.saw_anything) = (0, false);
        walk(state, self)?;
        if self.names.is_empty() {
            self.names.push("state");
        }
        self.finish_part();
        if !self.saw_anything {
            return Err(unhashable(
                "it serialises to nothing, so any two states would agree",
            ));
        }
        Ok(&self.parts)
    }

    /// The names of the last state's parts.
    pub fn names(&self) -> &[&'static str] {
        &self.names
    }

    /// The last state's parts as one number.
    pub fn whole(&self) -> u64 {
        XxHash3_64::oneshot(
            &self
                .parts
                .iter()
                .flat_map(|part| part.to_le_bytes())
                .collect::<Vec<_>>(),
        )
    }

    fn finish_part(&mut self) {
        self.saw_anything |= !self.bytes.is_empty();
        // The index goes in too, or two fields that changed alike would cancel in a tick's check.
        self.bytes.push(self.parts.len() as u8);
        self.parts.push(XxHash3_64::oneshot(&self.bytes));
        self.bytes.clear();
    }

    #[inline]
    fn put(&mut self, bytes: &[u8]) {
        self.bytes.extend_from_slice(bytes);
    }

    fn put_string(&mut self, bytes: &[u8]) {
        self.put(&(bytes.len() as u32).to_le_bytes());
        if bytes.len() < LONG_BYTES {
            self.put(bytes)
        } else {
            self.put(&XxHash3_64::oneshot(bytes).to_le_bytes())
        }
    }

    fn start_part(&mut self, name: &'static str) {
        if self.names.len() == MAX_PARTS {
            self.names[MAX_PARTS - 1] = "(the remaining fields)";
            return;
        }
        if !self.names.is_empty() {
            self.finish_part();
        }
        self.names.push(name);
    }
}

impl Sink for StateHasher {
    const READABLE: bool = false;

    #[inline(always)]
    fn scalar(&mut self, scalar: Scalar<'_>) {
        match scalar {
            Scalar::Bool(value) => self.put(&[value.into()]),
            Scalar::Signed(value, width) => self.put(&value.to_le_bytes()[..width]),
            Scalar::Unsigned(value, width) => self.put(&value.to_le_bytes()[..width]),
            // CPUs disagree on the sign and payload of a NaN that they make.
            Scalar::F32(value) => self.put(&if value.is_nan() {
                [0xff; 4]
            } else {
                value.to_le_bytes()
            }),
            Scalar::F64(value) => self.put(&if value.is_nan() {
                [0xff; 8]
            } else {
                value.to_le_bytes()
            }),
            Scalar::Text(text) => self.put_string(text.as_bytes()),
            Scalar::Bytes(bytes) => self.put_string(bytes),
            Scalar::Unit => {}
            Scalar::None => self.put(&[0]),
            Scalar::Some => self.put(&[1]),
            Scalar::Variant(index, _) => self.put(&index.to_le_bytes()),
        }
    }

    #[inline(always)]
    fn open(&mut self, group: Group) {
        self.depth += 1;
        match group {
            Group::List(length) | Group::Map(length) => self.put(&(length as u32).to_le_bytes()),
            Group::Variant(index, _) => self.put(&index.to_le_bytes()),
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
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parts(state: &impl Serialize) -> Vec<u64> {
        StateHasher::default().hash(state).unwrap().to_vec()
    }

    #[derive(Serialize)]
    struct State {
        a: (u8, Option<i16>),
        b: Vec<f32>,
        c: usize,
    }

    #[test]
    fn each_field_is_hashed_from_its_documented_bytes() {
        let bytes: [&[u8]; 3] = [
            &[7, 1, 0xfe, 0xff, 0],
            &[1, 0, 0, 0, 0, 0, 0x80, 0x3f, 1],
            &[9, 0, 0, 0, 0, 0, 0, 0, 2],
        ];
        assert_eq!(
            parts(&State {
                a: (7, Some(-2)),
                b: vec![1.0],
                c: 9
            }),
            bytes.map(XxHash3_64::oneshot)
        );
    }

    #[test]
    fn every_nan_is_one_value_but_the_zeros_are_two() {
        assert_eq!(parts(&f32::NAN), parts(&-f32::NAN));
        assert_ne!(parts(&0.0_f32), parts(&-0.0_f32));
    }

    #[test]
    fn moving_an_item_between_lists_changes_the_hash() {
        assert_ne!(
            parts(&(vec![1_u8, 2], vec![3_u8])),
            parts(&(vec![1_u8], vec![2_u8, 3]))
        );
    }

    #[test]
    fn a_state_with_nothing_in_it_is_an_error() {
        assert!(
            StateHasher::default()
                .hash(&())
                .unwrap_err()
                .cause()
                .contains("serialises to nothing")
        );
    }
}
