//! The levels of an LDtk project, and finding things in all of them.

use super::map::Map;
use super::names::unknown_name;
use super::object::{Object, find_object};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use tierce_core::math::Vec2;
use tierce_core::{Error, Result};

/// The levels of an LDtk project. Like a [`Map`], it is plain data that belongs in a setup.
///
/// All coordinates are those of LDtk's world, so a game need not know which level something is in.
/// Worlds and storeys lie over one another. A game that has several takes them apart in its setup,
/// with [`world`](Self::world) and [`storey`](Self::storey).
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Project {
    pub(super) file: String,
    pub(super) levels: Vec<Map>,
}

impl Project {
    /// Every level, in the project's order, one world after another.
    pub fn levels(&self) -> &[Map] {
        &self.levels
    }

    /// The first level of this name. Its world's name may come first, as in `Caves/Entrance`.
    ///
    /// # Errors
    /// If there is none. The error lists the names that there are.
    pub fn level(&self, name: &str) -> Result<&Map> {
        for level in &self.levels {
            let is_in_world = name.split_once('/') == Some((level.world(), level.name()));
            if is_in_world || level.name() == name {
                return Ok(level);
            }
        }
        Err(self.unknown("level", name, self.levels.iter().map(Map::name)))
    }

    /// The first level that holds this point. The right and the bottom edge belong to the next one.
    pub fn level_at(&self, point: Vec2) -> Option<&Map> {
        self.levels.iter().find(|level| {
            let bounds = level.bounds();
            point.cmpge(bounds.min).all() && point.cmplt(bounds.max).all()
        })
    }

    /// The entities of all its levels.
    pub fn objects(&self) -> impl Iterator<Item = Object<'_>> {
        self.levels.iter().flat_map(Map::objects)
    }

    /// The entities of one kind. A kind that the project does not define is a warning, once.
    pub fn objects_of_class<'a>(&'a self, class: &str) -> impl Iterator<Item = Object<'a>> {
        // Every level lists all the kinds.
        if let Some(level) = self.levels.first() {
            level.check_class(class);
        }
        self.objects().filter(move |object| object.class() == class)
    }

    /// The first entity of this kind.
    ///
    /// # Errors
    /// If there is none. The error lists the kinds that there are.
    pub fn object(&self, name: &str) -> Result<Object<'_>> {
        let classes = self.objects().map(Object::class);
        find_object(|| self.objects(), name).ok_or_else(|| self.unknown("object", name, classes))
    }

    /// The entity with this [`id`](Object::id), whichever level it is in.
    pub fn object_by_id(&self, id: u32) -> Option<Object<'_>> {
        self.objects().find(|object| object.id() == id)
    }

    /// A project of only the levels in the world of this name. It shares them with this one.
    ///
    /// # Errors
    /// If there are none. The error lists the worlds that there are.
    pub fn world(&self, name: &str) -> Result<Self> {
        let names = self.levels.iter().map(Map::world);
        self.only(|level| level.world() == name)
            .ok_or_else(|| self.unknown("world", name, names))
    }

    /// A project of only the levels at this [depth](Map::world_depth). It shares them with this one.
    ///
    /// # Errors
    /// If there are none. The error lists the depths that there are.
    pub fn storey(&self, depth: i32) -> Result<Self> {
        self.only(|level| level.world_depth() == depth)
            .ok_or_else(|| {
                let depths = self.levels.iter().map(Map::world_depth);
                let names: BTreeSet<String> = depths.map(|depth| depth.to_string()).collect();
                let names = names.iter().map(String::as_str);
                self.unknown("storey", &depth.to_string(), names)
            })
    }

    fn only(&self, keep: impl Fn(&Map) -> bool) -> Option<Self> {
        let mut part = self.clone();
        part.levels.retain(keep);
        if part.levels.is_empty() {
            return None;
        }
        Some(part)
    }

    pub(super) fn unknown<'a>(
        &self,
        thing: &str,
        name: &str,
        names: impl Iterator<Item = &'a str>,
    ) -> Error {
        unknown_name(&self.file, "the project", thing, name, names)
    }
}
