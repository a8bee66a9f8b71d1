//! Tells whether a value that was stored and read back is the same as the original.
//!
//! A state's hash will not do for that. It depends on the order of a `HashMap`, which differs in
//! every copy, and it leaves out names and widths, which may be all that tells two variants apart.

use super::walk::{Group, Refusal, Scalar, Sink, walk};
use serde::Serialize;
use twox_hash::XxHash3_64;

/// Stands for all that serde writes of a value in its compact form, but for the order of its lists
/// and maps, which storing never changes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Fingerprint {
    hash: u64,
    /// Whether `skip_serializing_if` left out a field, after which postcard misreads the rest.
    pub skips_fields: bool,
}

impl Fingerprint {
    /// Fails if the value's own `Serialize` does.
    pub fn of(value: &impl Serialize) -> Result<Self, Refusal> {
        let mut hasher = Hasher::default();
        walk(value, &mut hasher)?;
        Ok(Self {
            hash: hasher.current.item,
            skips_fields: hasher.skips_fields,
        })
    }
}

#[derive(Default)]
struct Hasher {
    current: Level,
    /// The groups around `current`, outermost first.
    outer: Vec<Level>,
    skips_fields: bool,
}

/// The hash of an open group.
#[derive(Default)]
struct Level {
    /// How many values make an item whose place does not matter: 1 in a list and 2 in a map. It is
    /// `None` where order matters, and then all values go into one item.
    values_an_item: Option<usize>,
    values: usize,
    /// The hash of the unfinished item.
    item: u64,
    /// The sum of the finished items, which is the same in any order.
    sum: u64,
}

impl Level {
    fn mix(&mut self, bytes: &[u8]) {
        self.item = XxHash3_64::oneshot_with_seed(self.item, bytes);
    }

    /// Mixes in a value's bytes, and a letter for its kind.
    fn mix_value(&mut self, kind: u8, bytes: &[u8]) {
        self.mix(&[kind]);
        self.mix(bytes);
        self.values += 1;
        if self.values_an_item == Some(self.values) {
            self.sum = self.sum.wrapping_add(self.item);
            self.item = 0;
            self.values = 0;
        }
    }
}

impl Sink for Hasher {
    fn readable(&self) -> bool {
        false
    }

    fn scalar(&mut self, scalar: Scalar<'_>) {
        let level = &mut self.current;
        match scalar {
            Scalar::Bool(value) => level.mix_value(b'b', &[value.into()]),
            Scalar::Signed(value, width) => level.mix_value(b'i', &value.to_le_bytes()[..width]),
            Scalar::Unsigned(value, width) => level.mix_value(b'u', &value.to_le_bytes()[..width]),
            Scalar::F32(value) => level.mix_value(b'f', &value.to_le_bytes()),
            Scalar::F64(value) => level.mix_value(b'f', &value.to_le_bytes()),
            Scalar::Text(text) => level.mix_value(b't', text.as_bytes()),
            Scalar::Bytes(bytes) => level.mix_value(b'y', bytes),
            Scalar::Variant(index, _) => level.mix_value(b'v', &index.to_le_bytes()),
            Scalar::Unit => level.mix_value(b'0', &[]),
            Scalar::None => level.mix_value(b'n', &[]),
            Scalar::Some => level.mix(b"s"),
        }
    }

    fn open(&mut self, group: Group) {
        let mut level = Level::default();
        match group {
            Group::List(_) => level.values_an_item = Some(1),
            Group::Map(_) => level.values_an_item = Some(2),
            Group::Variant(index, _) => level.mix(&index.to_le_bytes()),
            Group::Tuple | Group::Struct => {}
        }
        let outer = std::mem::replace(&mut self.current, level);
        self.outer.push(outer);
    }

    fn field(&mut self, name: &'static str) {
        self.current.mix(name.as_bytes());
    }

    fn close(&mut self) {
        let hash = self.current.sum.wrapping_add(self.current.item);
        self.current = self.outer.pop().unwrap_or_default();
        self.current.mix_value(b'g', &hash.to_le_bytes());
    }

    fn skipped_field(&mut self, _name: &'static str) {
        self.skips_fields = true;
    }
}
