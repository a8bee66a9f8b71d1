//! Loads the stages, the puzzles, the lesson, and the patterns that they name.

use crate::rules::{Mode, Plan, Room, Setup, Stage};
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
            stage.check().map_err(|error| error.in_file(&path))?;
            content.add_patterns(assets, &path, &stage.pattern_names())?;
            content.stages.push(stage);
        }
        for path in toml_files(assets, "puzzles") {
            let room = assets.toml(&path)?;
            content.add_patterns_of_room(assets, &path, &room)?;
            content.puzzles.push(room);
        }
        let lesson: Lesson = assets.toml(LESSON)?;
        for room in &lesson.rooms {
            content.add_patterns_of_room(assets, LESSON, room)?;
        }
        content.lesson = lesson.rooms;
        Ok(content)
    }

    fn add_patterns_of_room(&mut self, assets: &Assets, path: &str, room: &Room) -> Result<()> {
        room.check().map_err(|error| error.in_file(path))?;
        self.add_patterns(assets, path, &room.pattern_names())
    }

    /// `path` is the file that names them.
    fn add_patterns(&mut self, assets: &Assets, path: &str, names: &[&str]) -> Result<()> {
        for &name in names {
            if !self.patterns.contains_key(name) {
                let pattern = load_pattern(assets, path, name)?;
                self.patterns.insert(name.to_owned(), pattern);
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

/// A pattern that is missing is the fault of the file at `named_in`.
fn load_pattern(assets: &Assets, named_in: &str, name: &str) -> Result<Pattern> {
    let path = format!("patterns/{name}.xml");
    match assets.pattern(&path) {
        Err(error) if error.kind() == ErrorKind::Io => {
            let cause = format!("the pattern {name:?} cannot be read: {error}");
            Err(Error::new(ErrorKind::Io, cause).in_file(named_in))
        }
        loaded => loaded,
    }
}

/// In the order of their names.
fn toml_files(assets: &Assets, folder: &str) -> Vec<String> {
    let mut paths = assets.list(folder);
    paths.retain(|path| path.ends_with(".toml"));
    paths
}
