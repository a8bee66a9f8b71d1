//! Walks a value, and gives each of its fields an address and a leaf.

use super::address::{Address, CHANGED_ITEM, CHANGES, CONTENTS, LENGTH, PRESENCE, name_hash};
use super::coordinates::are_coordinates;
use super::items::{ItemBits, digest};
use crate::value::leaf::{Leaf, LeafKind, bits_of, mix};
use crate::value::path::FieldPath;
use crate::value::walk::{Descend, Group, Scalar, Sink, Step, walk_outermost};
use serde::Serialize;
use std::collections::BTreeMap;

/// A list or map with more items than this is long.
const MOST_ITEMS: usize = 32;
/// So is one that gives more leaves than this, as a grid of short rows does.
const MOST_PLAIN_LEAVES: usize = 64;
/// The same for a list of structs, whose fields are worth more.
const MOST_STRUCT_LEAVES: usize = 256;
/// When more of a long list's items have changed than this, they are only counted.
const MOST_CHANGED_ITEMS: usize = 12;
/// What lies deeper is not looked at, so that a type that holds itself has few shapes.
const MOST_DEPTH: usize = 16;

/// Its first look must be at a run's first state. It keeps its buffers from look to look.
#[derive(Default)]
pub(crate) struct Looker {
    leaves: Vec<Leaf>,
    /// The value that is being walked.
    here: Address,
    open: Vec<OpenGroup>,
    /// The items of the long list that is being walked.
    items: ItemBits,
    first_look: FirstLook,
    has_looked: bool,
    /// Sorted shapes of lengths and labels. The contents behind those are passed over.
    muted: Vec<u64>,
    /// While it is asked for them, the paths of the leaves, by their shapes.
    paths: Option<BTreeMap<u64, FieldPath>>,
}

/// What the first look saw, by the lists' ids.
#[derive(Default)]
struct FirstLook {
    lengths: BTreeMap<u64, usize>,
    long_lists: BTreeMap<u64, Vec<u64>>,
}

struct OpenGroup {
    group: Group,
    address: Address,
    handling: Handling,
    /// How many values, keys included, it has begun.
    children: usize,
    /// Where the leaves of its contents start.
    first_leaf: usize,
    holds_structs: bool,
    /// A struct's present field, and the one before.
    field: &'static str,
    previous_field: &'static str,
}

#[derive(Clone, Copy, PartialEq)]
enum Handling {
    /// Each value has a shape of its own.
    Fixed,
    /// The items share a shape.
    Varying,
    Long,
    /// Only the first item is looked at.
    FirstOnly,
    Muted,
}

/// What is done with the next value of a group.
enum NextValue {
    Look,
    ReadKey,
    Collect,
    Skip,
}

impl Looker {
    pub fn look(&mut self, value: &impl Serialize) {
        self.leaves.clear();
        self.open.clear();
        self.here = Address::default();
        // Hashing reports a value that cannot be walked.
        let _ = walk_outermost(value, self);
        self.has_looked = true;
    }

    /// What the last look saw, in the value's order.
    pub fn leaves(&self) -> &[Leaf] {
        &self.leaves
    }

    /// From now on, passes over all but the first item of the lists whose lengths have these
    /// shapes, and over the labels that have them.
    pub fn mute(&mut self, shapes: &[u64]) {
        shapes.clone_into(&mut self.muted);
        self.muted.sort_unstable();
    }

    /// Makes the looks until [`take_paths`](Self::take_paths) note their leaves' paths, slowly.
    pub fn note_paths(&mut self) {
        self.paths = Some(BTreeMap::new());
    }

    pub fn take_paths(&mut self) -> BTreeMap<u64, FieldPath> {
        self.paths.take().unwrap_or_default()
    }

    fn is_muted(&self, shape: u64) -> bool {
        self.muted.binary_search(&shape).is_ok()
    }

    fn begin_child(&mut self) -> NextValue {
        let Some(parent) = self.open.last_mut() else {
            return NextValue::Look;
        };
        let index = parent.children as u64;
        parent.children += 1;
        match (parent.handling, parent.group) {
            (Handling::Muted, _) => return NextValue::Skip,
            (Handling::FirstOnly, _) if index > 0 => return NextValue::Skip,
            (Handling::Long, _) => return NextValue::Collect,
            (_, Group::Map(_)) if index.is_multiple_of(2) => return NextValue::ReadKey,
            // The field or the key has set the address.
            (_, Group::Struct | Group::Map(_)) => {}
            (Handling::Fixed, _) => self.here = parent.address.child(index),
            // The first item often plays a part of its own, as the player or a snake's head.
            _ if index == 0 => self.here = parent.address.first_item(),
            _ => self.here = parent.address.any_item(index),
        }
        NextValue::Look
    }

    fn finish_key(&mut self) {
        let key = digest(&self.items.0);
        if let Some(map) = self.open.last() {
            self.here = match map.handling {
                Handling::Fixed => map.address.child(key),
                _ => map.address.any_item(key),
            };
        }
    }

    fn push(&mut self, address: Address, kind: LeafKind, bits: u64, number: f64) {
        let is_finite = number.is_finite();
        self.leaves.push(Leaf {
            id: address.id,
            shape: address.shape,
            list: address.list,
            kind,
            bits,
            numbers: [if is_finite { number } else { 0.0 }, 0.0],
            is_finite,
            variant: "",
        });
        if self.paths.is_some() {
            self.note_path(address.shape);
        }
    }

    fn push_variant(&mut self, address: Address, index: u32, name: &'static str) {
        self.push(address, LeafKind::Variant, index.into(), index.into());
        if let Some(leaf) = self.leaves.last_mut() {
            leaf.variant = name;
        }
    }

    fn push_number(&mut self, kind: LeafKind, bits: u64, number: f64) {
        self.push(self.here, kind, bits, number);
        if let Some(parent) = self.open.last()
            && are_coordinates(parent.previous_field, parent.field)
        {
            let first_id = parent.address.child(name_hash(parent.previous_field)).id;
            self.join_point(first_id);
        }
    }

    fn push_label(&mut self, scalar: Scalar<'_>) {
        if !self.is_muted(self.here.shape) {
            self.push(self.here, LeafKind::Label, bits_of(scalar), 0.0);
        }
    }

    /// Makes one leaf of the last two, if they are numbers and the first has this id.
    fn join_point(&mut self, first_id: u64) {
        let [.., first, second] = &mut self.leaves[..] else {
            return;
        };
        if first.id != first_id || first.kind != second.kind {
            return;
        }
        first.kind = match first.kind {
            LeafKind::Integer => LeafKind::IntegerPoint,
            LeafKind::Float => LeafKind::FloatPoint,
            _ => return,
        };
        first.bits = mix(first.bits, second.bits);
        first.is_finite &= second.is_finite;
        first.numbers[1] = second.numbers[0];
        let shape = first.shape;
        self.leaves.pop();
        if self.paths.is_some() {
            self.note_point_path(shape);
        }
    }

    fn open_collection(&mut self, group: Group, length: usize) -> Handling {
        let length_address = self.here.child(LENGTH);
        self.push(
            length_address,
            LeafKind::Length,
            length as u64,
            length as f64,
        );
        if !self.has_looked {
            self.first_look.lengths.insert(self.here.id, length);
        }
        if self.is_muted(length_address.shape) {
            let has_first = matches!(group, Group::List(_)) && length <= MOST_ITEMS;
            return if has_first {
                Handling::FirstOnly
            } else {
                Handling::Muted
            };
        }
        if length > MOST_ITEMS {
            self.items.0.clear();
            if self.is_muted(self.here.child(CONTENTS).shape) {
                return Handling::Muted;
            }
            return Handling::Long;
        }
        let is_list = matches!(group, Group::List(_));
        if is_list && self.first_look.lengths.get(&self.here.id) == Some(&length) {
            Handling::Fixed
        } else {
            Handling::Varying
        }
    }

    /// Gives the leaves of a long list, whose items have been collected.
    fn summarise(&mut self, list: Address) {
        let items = std::mem::take(&mut self.items.0);
        self.push(list.child(CONTENTS), LeafKind::Label, digest(&items), 0.0);
        if !self.has_looked {
            self.first_look.long_lists.insert(list.id, items.clone());
        }
        if let Some(start) = self.first_look.long_lists.get(&list.id)
            && start.len() == items.len()
        {
            let mut changed = Vec::from_iter((0..items.len()).filter(|&i| items[i] != start[i]));
            let count = changed.len();
            self.push(
                list.child(CHANGES),
                LeafKind::Changes,
                count as u64,
                count as f64,
            );
            if count > MOST_CHANGED_ITEMS {
                changed.clear();
            }
            for index in changed {
                let mut item = list.child(CHANGED_ITEM);
                item.id = mix(item.id, index as u64);
                self.push(item, LeafKind::Label, items[index], 0.0);
            }
        }
        self.items.0 = items;
    }

    fn close_sequence(&mut self, sequence: &OpenGroup) {
        let leaves = self.leaves.len() - sequence.first_leaf;
        let most_leaves = if sequence.holds_structs {
            MOST_STRUCT_LEAVES
        } else {
            MOST_PLAIN_LEAVES
        };
        if leaves > most_leaves {
            self.items.0.clear();
            let contents = self.leaves.drain(sequence.first_leaf..);
            self.items.0.extend(contents.map(|leaf| leaf.bits));
            self.summarise(sequence.address);
        } else if matches!(sequence.group, Group::Tuple) && sequence.children == 2 && leaves == 2 {
            self.join_point(sequence.address.child(0).id);
        }
    }

    #[cold]
    fn note_path(&mut self, shape: u64) {
        let mut path = FieldPath::default();
        for open in &self.open {
            match open.group {
                Group::Struct => path.push_name(open.field),
                Group::Variant(_, name) => path.push_name(name),
                _ if open.handling == Handling::Fixed => path.push_index(open.children - 1),
                _ => path.push_index(""),
            }
        }
        if let Some(paths) = &mut self.paths {
            paths.insert(shape, path.or_top());
        }
    }

    /// A tuple has been closed by now, and a struct is at the second coordinate.
    #[cold]
    fn note_point_path(&mut self, shape: u64) {
        let first = self.paths.as_mut().and_then(|paths| paths.remove(&shape));
        self.note_path(shape);
        if let Some(first) = first
            && !first.exact.ends_with(']')
            && let Some(parent) = self.open.last()
            && let Some(paths) = &mut self.paths
        {
            let with_second = |first: String| format!("{first}, {}", parent.field);
            let exact = with_second(first.exact);
            let general = with_second(first.general);
            paths.insert(shape, FieldPath { exact, general });
        }
    }
}

impl Descend for Looker {
    fn descend<T: Serialize + ?Sized>(&mut self, value: &T) -> Step {
        match self.begin_child() {
            NextValue::Look => walk_outermost(value, self),
            NextValue::Collect => self.items.descend(value),
            NextValue::ReadKey => {
                self.items.0.clear();
                self.items.descend(value)?;
                self.finish_key();
                Ok(())
            }
            NextValue::Skip => Ok(()),
        }
    }
}

impl Sink for Looker {
    fn readable(&self) -> bool {
        false
    }

    fn scalar(&mut self, scalar: Scalar<'_>) {
        let bits = || bits_of(scalar);
        match scalar {
            Scalar::Signed(value, _) => {
                self.push_number(LeafKind::Integer, bits(), value as i64 as f64);
            }
            Scalar::Unsigned(..) => self.push_number(LeafKind::Integer, bits(), bits() as f64),
            Scalar::F32(value) => self.push_number(LeafKind::Float, bits(), value.into()),
            Scalar::F64(value) => self.push_number(LeafKind::Float, bits(), value),
            Scalar::Text(_) | Scalar::Bytes(_) => self.push_label(scalar),
            Scalar::Bool(false) => self.push_variant(self.here, 0, "false"),
            Scalar::Bool(true) => self.push_variant(self.here, 1, "true"),
            Scalar::None => self.push_variant(self.here.child(PRESENCE), 0, "None"),
            Scalar::Some => self.push_variant(self.here.child(PRESENCE), 1, "Some"),
            Scalar::Variant(index, name) => self.push_variant(self.here, index, name),
            Scalar::Unit => {}
        }
    }

    fn open(&mut self, group: Group) {
        let mut address = self.here;
        let mut handling = match group {
            Group::List(Some(length)) | Group::Map(Some(length)) => {
                self.open_collection(group, length)
            }
            Group::List(None) => Handling::Varying,
            // A map of unknown length is a struct with a flattened field.
            Group::Map(None) | Group::Struct | Group::Tuple => Handling::Fixed,
            Group::Variant(index, name) => {
                self.push_variant(address, index, name);
                address = address.child(name_hash(name));
                Handling::Fixed
            }
        };
        if self.open.len() >= MOST_DEPTH {
            handling = Handling::Muted;
        }
        // The data of a variant is a second group that opens with no value begun.
        self.here = address;
        self.open.push(OpenGroup {
            group,
            address,
            handling,
            children: 0,
            first_leaf: self.leaves.len(),
            holds_structs: matches!(group, Group::Struct),
            field: "",
            previous_field: "",
        });
    }

    #[inline]
    fn field(&mut self, name: &'static str) {
        if let Some(parent) = self.open.last_mut() {
            parent.previous_field = parent.field;
            parent.field = name;
            self.here = parent.address.child(name_hash(name));
        }
    }

    /// Most often it is an option that is `None`.
    fn skipped_field(&mut self, name: &'static str) {
        self.field(name);
        self.scalar(Scalar::None);
    }

    fn close(&mut self) {
        let Some(closed) = self.open.pop() else {
            return;
        };
        if let Some(parent) = self.open.last_mut() {
            parent.holds_structs |= closed.holds_structs;
        }
        if closed.handling == Handling::Long {
            self.summarise(closed.address);
        } else if matches!(closed.group, Group::List(_) | Group::Tuple) {
            self.close_sequence(&closed);
        }
    }
}
