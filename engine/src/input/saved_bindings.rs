//! The bindings as their file has them.

use crate::spelling::meant_name;
use serde::de::{self, DeserializeSeed, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use std::collections::BTreeMap;
use std::fmt;
use std::marker::PhantomData;
use tierce_core::input::{Action, Control};

/// The part of the bindings that players change, by name, so that it outlives added actions.
#[derive(Serialize, Deserialize)]
#[serde(bound(serialize = "", deserialize = "A: Action"))]
pub(crate) struct SavedBindings<A> {
    /// In the file, each is a `[[player]]` table.
    #[serde(default = "Vec::new", rename = "player")]
    pub(super) players: Vec<SavedPlayer<A>>,
}

impl<A> Default for SavedBindings<A> {
    fn default() -> Self {
        Self {
            players: Vec::new(),
        }
    }
}

/// One player's controls. It is read as a struct would be whose fields are the actions of `A`.
#[derive(Serialize)]
#[serde(transparent, bound = "")]
pub(super) struct SavedPlayer<A> {
    /// By the action's name.
    pub controls: BTreeMap<&'static str, Vec<Control>>,
    #[serde(skip)]
    action: PhantomData<fn() -> A>,
}

impl<A> Default for SavedPlayer<A> {
    fn default() -> Self {
        Self {
            controls: BTreeMap::new(),
            action: PhantomData,
        }
    }
}

impl<'de, A: Action> Deserialize<'de> for SavedPlayer<A> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

/// Fills a player with the entries of a table.
impl<'de, A: Action> Visitor<'de> for SavedPlayer<A> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a table of actions and their controls")
    }

    fn visit_map<M: MapAccess<'de>>(mut self, mut entries: M) -> Result<Self, M::Error> {
        while let Some(name) = entries.next_key_seed(NextAction { player: &self })? {
            self.controls.insert(name, entries.next_value()?);
        }
        Ok(self)
    }
}

/// Reads the name of an action that this player has no controls for yet.
struct NextAction<'a, A> {
    player: &'a SavedPlayer<A>,
}

impl<'de, A: Action> DeserializeSeed<'de> for NextAction<'_, A> {
    type Value = &'static str;

    fn deserialize<D: Deserializer<'de>>(self, key: D) -> Result<Self::Value, D::Error> {
        let written = String::deserialize(key)?;
        let names = Vec::from_iter(A::ALL.iter().map(|action| action.name()));
        let Some(name) = meant_name(&written, &names) else {
            let cause = format!("the actions are {}", names.join(", "));
            return Err(de::Error::custom(cause));
        };
        if self.player.controls.contains_key(name) {
            return Err(de::Error::custom("the action is given twice"));
        }
        Ok(name)
    }
}
