//! The name of one entity. Both of its serde forms are part of replays and saves.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::marker::PhantomData;

/// Names one entity of an [`Entities<T>`](super::Entities), and never a later one in the same slot.
///
/// It can be kept in the state, in a save and as the key of a map. Handles sort in the order in
/// which their entities are visited. One prints as `3v1`, which is slot 3 in its generation 1, and
/// dumps and saves show it that way too.
///
/// It does not know which collection it is from. Given to another of the same type, it names
/// whatever is in that slot and generation there.
pub struct Handle<T> {
    slot: u32,
    generation: u32,
    /// With a function's type, a handle is `Send` and `Sync` whatever `T` is.
    entity_type: PhantomData<fn() -> T>,
}

impl<T> Handle<T> {
    pub(super) fn new(slot: u32, generation: u32) -> Self {
        Self {
            slot,
            generation,
            entity_type: PhantomData,
        }
    }

    pub(super) fn slot(self) -> usize {
        self.slot as usize
    }

    pub(super) fn generation(self) -> u32 {
        self.generation
    }

    fn numbers(self) -> (u32, u32) {
        (self.slot, self.generation)
    }

    fn parse(text: &str) -> Option<Self> {
        let (slot, generation) = text.split_once('v')?;
        Some(Self::new(slot.parse().ok()?, generation.parse().ok()?))
    }
}

// These traits are written out, since deriving them would ask the same of `T`.

impl<T> Copy for Handle<T> {}

impl<T> Clone for Handle<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Eq for Handle<T> {}

impl<T> PartialEq for Handle<T> {
    fn eq(&self, other: &Self) -> bool {
        self.numbers() == other.numbers()
    }
}

impl<T> Ord for Handle<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.numbers().cmp(&other.numbers())
    }
}

impl<T> PartialOrd for Handle<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<T> Hash for Handle<T> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.numbers().hash(hasher);
    }
}

impl<T> fmt::Display for Handle<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}v{}", self.slot, self.generation)
    }
}

impl<T> fmt::Debug for Handle<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl<T> Serialize for Handle<T> {
    #[inline]
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            return serializer.collect_str(self);
        }
        self.numbers().serialize(serializer)
    }
}

impl<'de, T> Deserialize<'de> for Handle<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if !deserializer.is_human_readable() {
            let (slot, generation) = Deserialize::deserialize(deserializer)?;
            return Ok(Self::new(slot, generation));
        }
        let text = String::deserialize(deserializer)?;
        Self::parse(&text).ok_or_else(|| {
            de::Error::invalid_value(de::Unexpected::Str(&text), &"a handle such as \"3v1\"")
        })
    }
}
