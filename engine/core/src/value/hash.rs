//! Hashes a state, one part at a time. A part is a field of the state's struct, and any other state
//! is a single part. `docs/replay-format.md` defines the bytes.
//!
//! The [`Sink`] here is the plain way to get those bytes, one call for each number. `pack` is the
//! quick way, which is tried first for each part.

use super::pack::{LENGTH_FOLLOWS, LONG_BYTES, f32_bits, f64_bits, pack};
use super::suspects::refusing_field;
use super::walk::{Descend, Group, Refusal, Scalar, Sink, Step, walk, walk_outermost};
use super::xxh3::xxh3;
use serde::Serialize;
use std::fmt;
use tierce_pacing::{Error, ErrorKind, Result};

/// Fields past this many share the last part. A tick's check can locate no more.
pub(crate) const MAX_PARTS: usize = 32;
/// The name of the one part of a state that is not a struct.
pub(super) const WHOLE_STATE: &str = "state";
/// The name of the last part, when several fields share it.
pub(super) const REMAINING_FIELDS: &str = "(the remaining fields)";
/// The buffer starts with this many bytes, so that few games ever grow it in a tick.
const LEAST_ROOM: usize = 16 * 1024;

pub(crate) fn unhashable(cause: impl fmt::Display) -> Error {
    let cause = format!("the state cannot be hashed: {cause}");
    Error::new(ErrorKind::State, cause)
}

/// The error of a state whose own `Serialize` has failed.
#[cold]
fn refused(state: &impl Serialize, refusal: Refusal) -> Error {
    // The search would add to every web game's download, and an author meets this on the desktop.
    if !cfg!(target_family = "wasm")
        && let Some(field) = refusing_field(state)
    {
        return unhashable(format_args!(
            "serde cannot write {field}: {refusal}; use plain data there, such as numbers, \
             strings, `Vec`, `BTreeMap` or `Entities`"
        ));
    }
    unhashable(refusal)
}

/// Keeps its buffers, so hashing every tick allocates nothing.
#[derive(Clone, Debug, Default)]
pub(crate) struct StateHasher {
    /// It starts with the bytes of the parts so far, and the rest is room for more.
    buffer: Vec<u8>,
    written: usize,
    /// Where in the buffer each finished part ends.
    ends: [usize; MAX_PARTS],
    /// How many groups are open.
    depth: u32,
    names: Vec<&'static str>,
    parts: Vec<u64>,
    saw_bytes: bool,
    saw_skipped_field: bool,
    /// Whether packing gave up on some part, which leaves the bytes incomplete.
    has_given_up: bool,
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
        if walk_outermost(state, self).is_err() || self.has_given_up {
            // The plain walk makes room for the next time, or names the failure.
            return self.hash_plainly(state);
        }
        self.hash_parts();
        if !self.saw_bytes {
            // Packing does not see skipped fields, on which `saw_nothing` now depends.
            return self.hash_plainly(state);
        }
        Ok(&self.parts)
    }

    /// Gives the same hashes as [`hash`](Self::hash), more slowly: it reads every byte afresh, and
    /// notices every skipped field.
    pub fn hash_plainly(&mut self, state: &impl Serialize) -> Result<&[u64]> {
        self.reset();
        walk(state, self).map_err(|refusal| refused(state, refusal))?;
        self.hash_parts();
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
        let mut bytes = [[0; size_of::<u64>()]; MAX_PARTS];
        for (place, part) in bytes.iter_mut().zip(&self.parts) {
            *place = part.to_le_bytes();
        }
        xxh3(bytes[..self.parts.len()].as_flattened())
    }

    /// Whether the last state held no data at all. That a field is skipped counts as data.
    #[inline]
    pub fn saw_nothing(&self) -> bool {
        !self.saw_bytes && !self.saw_skipped_field
    }

    /// Whether `skip_serializing_if` left out a field of the last state, if that was
    /// [hashed plainly](Self::hash_plainly).
    pub fn saw_skipped_field(&self) -> bool {
        self.saw_skipped_field
    }

    #[inline]
    fn reset(&mut self) {
        self.written = 0;
        self.names.clear();
        self.parts.clear();
        self.depth = 0;
        self.saw_bytes = false;
        self.saw_skipped_field = false;
        self.has_given_up = false;
    }

    #[inline(always)]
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

    /// Finishes the last part, and hashes them all. Hashing each as soon as it is finished would be
    /// slower: a wide read must wait for the narrow writes that it spans.
    fn hash_parts(&mut self) {
        if self.names.is_empty() {
            self.names.push(WHOLE_STATE);
        }
        self.finish_part();
        // Each part has one byte of its own.
        self.saw_bytes = self.written > self.names.len();

        let mut start = 0;
        for &end in &self.ends[..self.names.len()] {
            self.parts.push(xxh3(&self.buffer[start..end]));
            start = end;
        }
    }

    #[inline(always)]
    fn finish_part(&mut self) {
        let part = self.names.len() - 1;
        let index = if self.former_order.is_empty() {
            part
        } else {
            self.former_index(part)
        };
        // The index goes in too, or two fields that changed alike would cancel in a tick's check.
        self.put(&[index as u8]);
        self.ends[part] = self.written;
    }

    #[cold]
    fn former_index(&self, index: usize) -> usize {
        let mut former_names = self.former_order.iter();
        let former_index = former_names.position(|name| name == self.names[index]);
        former_index.unwrap_or(index)
    }

    #[inline(always)]
    fn put(&mut self, bytes: &[u8]) {
        let end = self.written + bytes.len();
        if end > self.buffer.len() {
            self.grow_to(end);
        }
        self.buffer[self.written..end].copy_from_slice(bytes);
        self.written = end;
    }

    #[cold]
    fn grow_to(&mut self, length: usize) {
        let room = length.next_power_of_two().max(LEAST_ROOM);
        self.buffer.resize(room, 0);
    }

    fn put_u32(&mut self, number: u32) {
        self.put(&number.to_le_bytes());
    }

    fn put_string(&mut self, bytes: &[u8]) {
        self.put_u32(bytes.len() as u32);
        if bytes.len() < LONG_BYTES {
            self.put(bytes);
        } else {
            self.put(&xxh3(bytes).to_le_bytes());
        }
    }
}

impl Descend for StateHasher {
    /// Where packing gives up, the whole state is walked again and not just this value. It may be a
    /// temporary, made by its owner's `Serialize`, that can be written only once.
    #[inline]
    fn descend<T: Serialize + ?Sized>(&mut self, value: &T) -> Step {
        match pack(value, &mut self.buffer[self.written..]) {
            Some(length) => self.written += length,
            None => self.has_given_up = true,
        }
        Ok(())
    }
}

impl Sink for StateHasher {
    fn readable(&self) -> bool {
        false
    }

    fn scalar(&mut self, scalar: Scalar<'_>) {
        match scalar {
            Scalar::Bool(value) => self.put(&[value.into()]),
            Scalar::Signed(value, width) => self.put(&value.to_le_bytes()[..width]),
            Scalar::Unsigned(value, width) => self.put(&value.to_le_bytes()[..width]),
            Scalar::F32(value) => self.put_u32(f32_bits(value)),
            Scalar::F64(value) => self.put(&f64_bits(value).to_le_bytes()),
            Scalar::Text(text) => self.put_string(text.as_bytes()),
            Scalar::Bytes(bytes) => self.put_string(bytes),
            Scalar::Unit => {}
            Scalar::None => self.put(&[0]),
            Scalar::Some => self.put(&[1]),
            Scalar::Variant(index, _) => self.put_u32(index),
        }
    }

    #[inline]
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

    #[inline]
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
    use twox_hash::XxHash3_64;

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
    fn items_that_can_be_written_only_once_are_hashed_even_when_the_buffer_must_grow() {
        struct Once(std::cell::Cell<Option<u32>>);
        impl Serialize for Once {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_u32(self.0.take().expect("it is written once"))
            }
        }
        struct World(Vec<u32>);
        impl Serialize for World {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_seq(self.0.iter().map(|&item| Once(Some(item).into())))
            }
        }
        let items = Vec::from_iter(0..LEAST_ROOM as u32);
        assert_eq!(parts(&World(items.clone())), parts(&items));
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
