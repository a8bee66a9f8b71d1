//! What a run is started with. Every replay holds a copy.

use super::plan::{Mode, Part, Plan};
use super::spec::{Room, Stage};
use serde::{Deserialize, Serialize};
use tierce::bullets::Pattern;
use tierce::{Error, Result};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Setup {
    pub plan: Plan,
    /// None in a mode that is played in rooms.
    pub stages: Vec<Stage>,
    /// The lesson's rooms, or the one of the puzzle.
    pub rooms: Vec<Room>,
    /// Sorted, and one for each of `patterns`.
    pub names: Vec<String>,
    pub patterns: Vec<Pattern>,
}

impl Setup {
    /// Where the pattern of this name is in `patterns`.
    pub fn pattern_index(&self, name: &str) -> Option<u16> {
        let found = self
            .names
            .binary_search_by(|known| known.as_str().cmp(name));
        u16::try_from(found.ok()?).ok()
    }

    /// Checks all that the rules rely on, since a setup may come from a stranger's replay.
    pub fn check(&self) -> Result<()> {
        if self.plan.mode.has_rooms() {
            if !(1..=99).contains(&self.rooms.len()) {
                return Err(Error::invalid("there must be from 1 to 99 rooms"));
            }
        } else if !(1..=99).contains(&self.stages.len()) {
            return Err(Error::invalid("there must be from 1 to 99 stages"));
        }
        // A binary search of names that are out of order may differ between versions of Rust.
        let is_in_order = self.names.is_sorted_by(|first, second| first < second);
        if !is_in_order || self.names.len() != self.patterns.len() {
            let cause = "the names must be in order, and one for each pattern";
            return Err(Error::invalid(cause));
        }
        for stage in &self.stages {
            stage.check()?;
            self.check_patterns(&stage.pattern_names())?;
        }
        for room in &self.rooms {
            room.check()?;
            self.check_patterns(&room.pattern_names())?;
        }
        self.check_plan()
    }

    fn check_patterns(&self, names: &[&str]) -> Result<()> {
        for name in names {
            if self.pattern_index(name).is_none() {
                return Err(Error::invalid(format!("the pattern {name:?} is missing")));
            }
        }
        Ok(())
    }

    /// Checks that what is to be played exists.
    pub fn check_plan(&self) -> Result<()> {
        if self.plan.mode.has_rooms() && self.plan.partner.is_some() {
            return Err(Error::invalid("the lesson and puzzles are for one player"));
        }
        let Mode::Practice { stage, part } = self.plan.mode else {
            return Ok(());
        };
        let Some(stage) = self.stages.get(usize::from(stage)) else {
            let stages = self.stages.len();
            return Err(Error::invalid(format!("there are only {stages} stages")));
        };
        let phases = stage.boss.phases.len();
        if let Part::Phase(phase) = part
            && usize::from(phase) >= phases
        {
            let cause = format!("that stage's boss has only {phases} phases");
            return Err(Error::invalid(cause));
        }
        Ok(())
    }
}
