//! The collection itself.
//!
//! Only the slots are saved. The next entity always takes the lowest free slot, so the slots alone
//! decide all that happens later, and a copy that was read back behaves as its original does.

use super::handle::Handle;
use super::iter::{EntityIter, EntityIterMut};
use super::slot::{RETIRED, Slot};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::fmt;
use std::ops::{Index, IndexMut};

/// Things that come and go and refer to each other, such as enemies. Each has a [`Handle`], which
/// finds it until it is removed, and finds nothing after that.
///
/// Each entity lives in a numbered slot, and a new one takes the lowest that is free. They are
/// visited in the order of their slots, which is not by age, and removing one moves no other. The
/// collection clones, saves and hashes exactly, and allocates nothing once it has grown to its peak.
///
/// ```
/// # use tierce_core::sim::Entities;
/// let mut enemies = Entities::new();
/// let bat = enemies.insert("bat");
/// enemies.remove(bat);
/// let rat = enemies.insert("rat");
/// assert_eq!(enemies.get(bat), None);
/// assert_eq!(enemies[rat], "rat");
/// ```
pub struct Entities<T> {
    slots: Vec<Slot<T>>,
    /// The indices of the free slots, with the lowest on top.
    free: BinaryHeap<Reverse<u32>>,
    len: usize,
}

impl<T> Entities<T> {
    /// An empty collection.
    pub const fn new() -> Self {
        Self {
            slots: Vec::new(),
            free: BinaryHeap::new(),
            len: 0,
        }
    }

    /// An empty collection with memory ready for this many entities.
    pub fn with_capacity(capacity: usize) -> Self {
        Self {
            slots: Vec::with_capacity(capacity),
            free: BinaryHeap::with_capacity(capacity),
            len: 0,
        }
    }

    /// How many entities there are.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Adds an entity.
    pub fn insert(&mut self, value: T) -> Handle<T> {
        self.insert_with(|_| value)
    }

    /// Adds an entity that is made from its own handle.
    pub fn insert_with(&mut self, make: impl FnOnce(Handle<T>) -> T) -> Handle<T> {
        let index = match self.free.pop() {
            Some(Reverse(index)) => index,
            None => self.add_slot(),
        };
        let slot = &mut self.slots[index as usize];
        let handle = Handle::new(index, slot.generation);
        slot.value = Some(make(handle));
        self.len += 1;
        handle
    }

    fn add_slot(&mut self) -> u32 {
        let index = u32::try_from(self.slots.len()).expect("there are at most 2^32 slots");
        self.slots.push(Slot {
            generation: 0,
            value: None,
        });
        // With this room, removing never allocates.
        self.free.reserve(self.slots.len());
        index
    }

    /// Takes an entity out, or gives `None` if it is gone already.
    pub fn remove(&mut self, handle: Handle<T>) -> Option<T> {
        self.get(handle)?;
        let slot = &mut self.slots[handle.slot()];
        let value = slot.value.take();
        slot.generation += 1;
        if slot.is_free() {
            self.free.push(Reverse(handle.slot() as u32));
        }
        self.len -= 1;
        value
    }

    /// Removes the entities for which `keep` returns false. It may change them.
    pub fn retain(&mut self, mut keep: impl FnMut(Handle<T>, &mut T) -> bool) {
        for index in 0..self.slots.len() {
            let slot = &mut self.slots[index];
            let handle = Handle::new(index as u32, slot.generation);
            if let Some(value) = &mut slot.value
                && !keep(handle, value)
            {
                self.remove(handle);
            }
        }
    }

    /// Removes every entity. Their handles find nothing afterwards, which replacing the collection
    /// with a new one would not ensure.
    pub fn clear(&mut self) {
        self.retain(|_, _| false);
    }

    /// Whether the entity is still there.
    pub fn contains(&self, handle: Handle<T>) -> bool {
        self.get(handle).is_some()
    }

    /// The entity, unless it is gone.
    pub fn get(&self, handle: Handle<T>) -> Option<&T> {
        let slot = self.slots.get(handle.slot())?;
        if slot.generation != handle.generation() {
            return None;
        }
        slot.value.as_ref()
    }

    /// The entity, to be changed, unless it is gone.
    pub fn get_mut(&mut self, handle: Handle<T>) -> Option<&mut T> {
        self.get(handle)?;
        self.slots[handle.slot()].value.as_mut()
    }

    /// Two entities, to be changed together. `None` if either is gone, or if they are the same.
    pub fn get_pair_mut(&mut self, a: Handle<T>, b: Handle<T>) -> Option<(&mut T, &mut T)> {
        if !self.contains(a) || !self.contains(b) {
            return None;
        }
        let [a, b] = self.slots.get_disjoint_mut([a.slot(), b.slot()]).ok()?;
        Some((a.value.as_mut()?, b.value.as_mut()?))
    }

    /// Each entity with its handle.
    pub fn iter(&self) -> EntityIter<'_, T> {
        EntityIter(self.slots.iter().enumerate())
    }

    /// Each entity with its handle, to be changed.
    pub fn iter_mut(&mut self) -> EntityIterMut<'_, T> {
        EntityIterMut(self.slots.iter_mut().enumerate())
    }

    /// Each entity's handle.
    pub fn handles(&self) -> impl Iterator<Item = Handle<T>> + Clone {
        self.iter().map(|(handle, _)| handle)
    }

    /// Each entity.
    pub fn values(&self) -> impl Iterator<Item = &T> + Clone {
        self.iter().map(|(_, value)| value)
    }

    /// Each entity, to be changed.
    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.iter_mut().map(|(_, value)| value)
    }
}

impl<T> Default for Entities<T> {
    fn default() -> Self {
        Self::new()
    }
}

/// `clone_from` reuses the collection's memory.
impl<T: Clone> Clone for Entities<T> {
    fn clone(&self) -> Self {
        let mut copy = Self::with_capacity(self.slots.len());
        copy.clone_from(self);
        copy
    }

    fn clone_from(&mut self, source: &Self) {
        self.slots.clone_from(&source.slots);
        self.free.clone_from(&source.free);
        self.len = source.len;
    }
}

/// Equal collections have equal entities under the same handles, and give out the same handles next.
impl<T: PartialEq> PartialEq for Entities<T> {
    fn eq(&self, other: &Self) -> bool {
        self.slots == other.slots
    }
}

impl<T: Eq> Eq for Entities<T> {}

impl<T: fmt::Debug> fmt::Debug for Entities<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self).finish()
    }
}

/// Panics if the entity is gone.
impl<T> Index<Handle<T>> for Entities<T> {
    type Output = T;

    #[track_caller]
    fn index(&self, handle: Handle<T>) -> &T {
        let Some(value) = self.get(handle) else {
            gone(handle);
        };
        value
    }
}

/// Panics if the entity is gone.
impl<T> IndexMut<Handle<T>> for Entities<T> {
    #[track_caller]
    fn index_mut(&mut self, handle: Handle<T>) -> &mut T {
        let Some(value) = self.get_mut(handle) else {
            gone(handle);
        };
        value
    }
}

#[cold]
#[track_caller]
fn gone<T>(handle: Handle<T>) -> ! {
    panic!("the entity {handle} is gone; use `get` for one that may have been removed");
}

impl<'a, T> IntoIterator for &'a Entities<T> {
    type Item = (Handle<T>, &'a T);
    type IntoIter = EntityIter<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<'a, T> IntoIterator for &'a mut Entities<T> {
    type Item = (Handle<T>, &'a mut T);
    type IntoIter = EntityIterMut<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter_mut()
    }
}

impl<T> FromIterator<T> for Entities<T> {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        let mut entities = Self::new();
        for value in values {
            entities.insert(value);
        }
        entities
    }
}

/// A list of its slots, each with a `generation` and an optional `value`.
impl<T: Serialize> Serialize for Entities<T> {
    #[inline]
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.slots.serialize(serializer)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Entities<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let slots = Vec::<Slot<T>>::deserialize(deserializer)?;
        let mut free = BinaryHeap::with_capacity(slots.len());
        let mut len = 0;
        for (index, slot) in slots.iter().enumerate() {
            let index = u32::try_from(index).map_err(de::Error::custom)?;
            if slot.is_free() {
                free.push(Reverse(index));
            } else if slot.value.is_some() {
                if slot.generation == RETIRED {
                    let cause = format!("slot {index} has an entity, but no generation is left");
                    return Err(de::Error::custom(cause));
                }
                len += 1;
            }
        }
        Ok(Self { slots, free, len })
    }
}
