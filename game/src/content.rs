//! Loads the stages, the puzzles, the lesson, and the patterns that they name.

use crate::rules::{Mistake, Mode, PatternUse, Plan, Room, Setup, Stage};
use serde::Deserialize;
use std::collections::{BTreeMap, BTreeSet};
use tierce::bullets::Pattern;
use tierce::prelude::*;
use tierce::{Error, ErrorKind};

const LESSON: &str = "lesson.toml";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Lesson {
    #[serde(rename = "room")]
    rooms: Vec<Room>,
}

#[derive(Default)]
pub struct Content {
    pub stages: Vec<Stage>,
    pub puzzles: Vec<Room>,
    lesson: Vec<Room>,
    patterns: BTreeMap<String, Pattern>,
}

impl Content {
    pub fn load(assets: &Assets) -> Result<Self> {
        let mut content = Self::default();
        for path in toml_files(assets, "stages") {
            let stage: Stage = assets.toml(&path)?;
            let origin = Origin::whole_file(assets, &path);
            origin.locate(stage.check_fields())?;
            content.add_patterns(&origin, stage.pattern_uses())?;
            content.stages.push(stage);
        }
        for path in toml_files(assets, "puzzles") {
            let room = assets.toml(&path)?;
            content.add_patterns_of_room(&Origin::whole_file(assets, &path), &room)?;
            content.puzzles.push(room);
        }
        let lesson: Lesson = assets.toml(LESSON)?;
        for (index, room) in lesson.rooms.iter().enumerate() {
            let origin = Origin {
                assets,
                path: LESSON,
                key_prefix: format!("room.{index}."),
            };
            content.add_patterns_of_room(&origin, room)?;
        }
        content.lesson = lesson.rooms;
        Ok(content)
    }

    fn add_patterns_of_room(&mut self, origin: &Origin, room: &Room) -> Result<()> {
        origin.locate(room.check_fields())?;
        self.add_patterns(origin, room.pattern_uses())
    }

    fn add_patterns(&mut self, origin: &Origin, uses: Vec<PatternUse>) -> Result<()> {
        for used in uses {
            if !self.patterns.contains_key(used.name) {
                let pattern = origin.load_pattern(&used)?;
                self.patterns.insert(used.name.to_owned(), pattern);
            }
        }
        Ok(())
    }

    /// It holds only what the plan's mode needs, since every replay has a copy.
    pub fn setup(&self, plan: Plan) -> Setup {
        let mut setup = Setup {
            plan,
            ..Setup::default()
        };
        match plan.mode {
            Mode::Lesson => setup.rooms.clone_from(&self.lesson),
            Mode::Puzzle { index } => {
                let puzzle = self.puzzles.get(usize::from(index));
                setup.rooms.extend(puzzle.cloned());
            }
            Mode::Arcade | Mode::Endless | Mode::Practice { .. } => {
                setup.stages.clone_from(&self.stages);
            }
        }
        if let Some(room) = setup.rooms.first() {
            setup.plan.ship = room.ship;
        }

        let mut needed = BTreeSet::new();
        needed.extend(setup.stages.iter().flat_map(Stage::pattern_names));
        needed.extend(setup.rooms.iter().flat_map(Room::pattern_names));
        for (name, pattern) in &self.patterns {
            if needed.contains(name.as_str()) {
                setup.names.push(name.clone());
                setup.patterns.push(pattern.clone());
            }
        }
        setup
    }
}

/// Where a stage or a room is written.
struct Origin<'a> {
    assets: &'a Assets,
    path: &'a str,
    /// What comes before each of its keys, in a file that holds several.
    key_prefix: String,
}

impl<'a> Origin<'a> {
    fn whole_file(assets: &'a Assets, path: &'a str) -> Self {
        Self {
            assets,
            path,
            key_prefix: String::new(),
        }
    }

    fn error_at(&self, key: &str, error: Error) -> Error {
        let key = format!("{}{key}", self.key_prefix);
        self.assets.locate_in_toml(self.path, &key, error)
    }

    /// Gives a check's mistake its file and its line.
    fn locate(&self, check: Result<(), Mistake>) -> Result<()> {
        check.map_err(|mistake| self.error_at(&mistake.key, Error::invalid(mistake.cause)))
    }

    /// A pattern that is missing is the fault of the line that names it.
    fn load_pattern(&self, used: &PatternUse) -> Result<Pattern> {
        let name = used.name;
        match self.assets.pattern(&format!("patterns/{name}.xml")) {
            Err(error) if error.kind() == ErrorKind::Io => {
                let mut cause = format!("the pattern {name:?} cannot be read: {error}");
                if name.ends_with(".xml") || name.starts_with("patterns/") {
                    cause += "; name a pattern without its folder and its `.xml`";
                }
                Err(self.error_at(&used.key, Error::new(ErrorKind::Io, cause)))
            }
            loaded => loaded,
        }
    }
}

/// In the order of their names.
fn toml_files(assets: &Assets, folder: &str) -> Vec<String> {
    let mut paths = assets.list(folder);
    paths.retain(|path| path.ends_with(".toml"));
    paths
}
