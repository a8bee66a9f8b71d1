//! The levels of an LDtk project.

use super::map::Map;
use super::names::unknown_name;
use serde::{Deserialize, Serialize};
use tierce_core::Result;
use tierce_core::math::Vec2;

/// The levels of an LDtk project. Like a [`Map`], it is plain data that belongs in a setup.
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
        Ok(&self.levels[self.index_of(name)? as usize])
    }

    /// The place in [`levels`](Self::levels) of the level of this name, which a state can keep.
    ///
    /// # Errors
    /// As for [`level`](Self::level).
    pub fn index_of(&self, name: &str) -> Result<u32> {
        for (level, index) in self.levels.iter().zip(0..) {
            let is_in_world = name.split_once('/') == Some((level.world(), level.name()));
            if is_in_world || level.name() == name {
                return Ok(index);
            }
        }
        let names = self.levels.iter().map(Map::name);
        Err(unknown_name("the project", "level", name, names).in_file(&self.file))
    }

    /// The place of the level that a walker from the level `from` is in, once it has reached this
    /// point of that level's coordinates. Only levels of the same world and depth count.
    pub fn index_at(&self, from: u32, point: Vec2) -> Option<u32> {
        let start = self.levels.get(from as usize)?;
        if holds(start, point) {
            return Some(from);
        }
        for (level, index) in self.levels.iter().zip(0..) {
            let is_on_same_plane =
                level.world() == start.world() && level.world_depth() == start.world_depth();
            let shift = start.world_position() - level.world_position();
            if is_on_same_plane && holds(level, point + shift) {
                return Some(index);
            }
        }
        None
    }
}

/// The right and the bottom edge belong to the next level.
fn holds(level: &Map, point: Vec2) -> bool {
    let bounds = level.bounds();
    point.cmpge(bounds.min).all() && point.cmplt(bounds.max).all()
}
