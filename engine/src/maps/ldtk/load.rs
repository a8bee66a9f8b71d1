//! Loads a project and its level files from a game's assets.

use super::level::convert_level;
use super::palette::{Definitions, Palette, Shared};
use super::raw::{RawHeader, RawLevel, RawProject, RawWorld};
use crate::maps::map::Map;
use crate::maps::project::Project;
use crate::maps::reading::{Files, parse_json, resolve, unsupported, within};
use crate::storage::Assets;
use crate::text::decode;
use std::collections::BTreeSet;
use tierce_core::math::{Vec2, vec2};
use tierce_core::{Error, Result};

impl Assets {
    /// A project from LDtk 1.0 or later, with all its levels.
    ///
    /// # Errors
    /// If it, a level's file or a picture that a level shows is missing, not valid or outside the
    /// assets.
    pub fn ldtk_project(&self, path: &str) -> Result<Project> {
        let file = resolve("", path)?;
        let raw = self.load(&file, |bytes| parse_project(&decode(bytes)?))?;
        let levels = convert(self, raw, &file).map_err(|error| error.in_file(self.name(&file)))?;
        Ok(Project { file, levels })
    }
}

fn parse_project(text: &str) -> Result<RawProject> {
    const KIND: &str = "LDtk project";
    let header: RawHeader = parse_json(text, KIND)?;
    match header.json_version {
        Some(version) if version.starts_with("0.") => Err(unsupported(format_args!(
            "it is from LDtk {version}; open it in LDtk 1.0 or later, and save it"
        ))),
        Some(_) => parse_json(text, KIND),
        None if header.layer_instances.is_some() => Err(unsupported(
            "it is one level of an LDtk project; read the project's .ldtk file",
        )),
        None => Err(Error::invalid(
            "it is not an LDtk project, since it has no jsonVersion",
        )),
    }
}

fn convert(assets: &Assets, raw: RawProject, file: &str) -> Result<Vec<Map>> {
    let mut worlds = raw.worlds;
    worlds.push(RawWorld {
        identifier: String::new(),
        levels: raw.levels,
        world_layout: raw.world_layout,
    });
    read_level_files(assets, &mut worlds, file)?;

    let mut definitions = Definitions::new(file, &raw.defs);
    number_levels_and_entities(&worlds, &mut definitions);
    let mut shared = Shared::new(Files::new(assets));
    let mut maps = Vec::new();
    for world in &worlds {
        for (level, position) in world.levels.iter().zip(positions_in(world)) {
            let mut palette = Palette::new(&definitions, &mut shared, position);
            let world_name = palette.copy(&world.identifier)?;
            let mut data = convert_level(level, raw.default_grid_size, palette)
                .map_err(|error| in_level(level, error))?;
            data.world = world_name;
            maps.push(Map::new(data).map_err(|error| in_level(level, error))?);
        }
    }
    Ok(maps)
}

/// Gives each level that has a file of its own the layers from that file.
fn read_level_files(assets: &Assets, worlds: &mut [RawWorld], project: &str) -> Result<()> {
    let mut paths = BTreeSet::new();
    for level in worlds.iter_mut().flat_map(|world| &mut world.levels) {
        if level.layer_instances.is_none() {
            let whole = read_level_file(assets, level, project, &mut paths)
                .map_err(|error| in_level(level, error))?;
            level.layer_instances = whole.layer_instances;
            level.field_instances = whole.field_instances;
        }
    }
    Ok(())
}

fn read_level_file(
    assets: &Assets,
    level: &RawLevel,
    project: &str,
    paths: &mut BTreeSet<String>,
) -> Result<RawLevel> {
    let Some(relative) = &level.external_rel_path else {
        return Err(Error::invalid("it has neither layers nor a file"));
    };
    let path = resolve(project, relative)?;
    if !paths.insert(path.clone()) {
        return Err(Error::invalid("another level has the same file"));
    }
    assets.load(&path, |bytes| {
        let whole: RawLevel = parse_json(&decode(bytes)?, "LDtk level")?;
        if whole.layer_instances.is_none() {
            return Err(Error::invalid("it has no layers"));
        }
        Ok(whole)
    })
}

fn number_levels_and_entities<'a>(worlds: &'a [RawWorld], definitions: &mut Definitions<'a>) {
    let levels = worlds.iter().flat_map(|world| &world.levels);
    let mut last_id = 0;
    for (level, place) in levels.zip(0..) {
        definitions.level_places.insert(&level.iid, place);
        for layer in level.layer_instances.iter().flatten() {
            for entity in &layer.entity_instances {
                last_id += 1;
                definitions.entity_ids.insert(&entity.iid, last_id);
            }
        }
    }
}

/// Where each level lies. In a row or a column LDtk stores no positions, so they go edge to edge.
fn positions_in(world: &RawWorld) -> Vec<Vec2> {
    let direction = match world.world_layout.as_deref() {
        Some("LinearHorizontal") => Some(Vec2::X),
        Some("LinearVertical") => Some(Vec2::Y),
        _ => None,
    };
    let mut positions = Vec::new();
    let mut next = Vec2::ZERO;
    for level in &world.levels {
        match direction {
            Some(direction) => {
                positions.push(next);
                next += direction * vec2(level.px_wid as f32, level.px_hei as f32);
            }
            None => positions.push(vec2(level.world_x as f32, level.world_y as f32)),
        }
    }
    positions
}

fn in_level(level: &RawLevel, error: Error) -> Error {
    within(format_args!("the level {:?}", level.identifier), error)
}
