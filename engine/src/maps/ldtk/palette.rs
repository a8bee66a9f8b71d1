//! What all levels of a project share, and the tiles that one level uses.

use super::raw::{EntityDefinition, LayerDefinition, RawDefinitions, TilesetDefinition};
use crate::maps::data::{Art, Picture, TileData, TileRef, TilesetData};
use crate::maps::reading::{Budget, Files, PictureList, resolve};
use std::collections::{BTreeMap, BTreeSet};
use tierce_core::math::Vec2;
use tierce_core::{Error, Result};

/// Each level copies the names, paths and custom data that it uses, and an entity's tile may repeat.
/// This is four times what a replay could hold.
const MOST_COPIED_BYTES: u64 = 64 << 20;

/// A project's definitions by their `uid`s, and its identifiers.
pub struct Definitions<'a> {
    /// The project's own path, which all paths in it and in its level files start from.
    pub file: &'a str,
    pub layers: BTreeMap<i64, &'a LayerDefinition>,
    pub entities: BTreeMap<i64, &'a EntityDefinition>,
    tilesets: BTreeMap<i64, Tileset<'a>>,
    pub entity_kinds: BTreeSet<&'a str>,
    /// The enum values that tiles can be tagged with.
    pub tile_tags: BTreeSet<&'a str>,
    /// Each entity's number by its `iid`.
    pub entity_ids: BTreeMap<&'a str, u32>,
    /// Each level's place by its `iid`.
    pub level_places: BTreeMap<&'a str, u32>,
}

pub struct Tileset<'a> {
    pub raw: &'a TilesetDefinition,
    tags: BTreeMap<u32, Vec<&'a str>>,
    custom_data: BTreeMap<u32, &'a str>,
}

impl<'a> Definitions<'a> {
    pub fn new(file: &'a str, raw: &'a RawDefinitions) -> Self {
        let tilesets = raw.tilesets.iter();
        let tags = tilesets.clone().flat_map(|each| &each.enum_tags);
        Self {
            file,
            entity_kinds: raw.entities.iter().map(|each| &*each.identifier).collect(),
            tile_tags: tags.map(|tag| &*tag.enum_value_id).collect(),
            layers: raw.layers.iter().map(|each| (each.uid, each)).collect(),
            entities: raw.entities.iter().map(|each| (each.uid, each)).collect(),
            tilesets: tilesets
                .map(|each| (each.uid, Tileset::new(each)))
                .collect(),
            entity_ids: BTreeMap::new(),
            level_places: BTreeMap::new(),
        }
    }

    pub fn tileset(&self, uid: i64) -> Option<&Tileset<'a>> {
        self.tilesets.get(&uid)
    }

    /// The asset that is a tileset's picture. LDtk's own icons are not one.
    pub fn picture_path(&self, tileset: &Tileset) -> Result<Option<String>> {
        match &tileset.raw.rel_path {
            Some(path) if tileset.raw.embed_atlas.is_none() => resolve(self.file, path).map(Some),
            _ => Ok(None),
        }
    }
}

impl<'a> Tileset<'a> {
    fn new(raw: &'a TilesetDefinition) -> Self {
        let mut tags: BTreeMap<u32, Vec<&str>> = BTreeMap::new();
        for tag in &raw.enum_tags {
            for &id in &tag.tile_ids {
                tags.entry(id).or_default().push(&tag.enum_value_id);
            }
        }
        let mut custom_data = BTreeMap::new();
        for entry in &raw.custom_data {
            custom_data.insert(entry.tile_id, entry.data.as_str());
        }
        Self {
            raw,
            tags,
            custom_data,
        }
    }

    /// The number of the tile at a region's top left corner.
    fn id_at(&self, [x, y, ..]: [u32; 4]) -> u32 {
        let step = self.raw.tile_grid_size.saturating_add(self.raw.spacing);
        let column = x.saturating_sub(self.raw.padding) / step.max(1);
        let row = y.saturating_sub(self.raw.padding) / step.max(1);
        row.saturating_mul(self.raw.columns).saturating_add(column)
    }
}

/// What reading any level of a project uses and changes.
pub struct Shared<'a> {
    pub files: Files<'a>,
    pub copied_bytes: Budget,
}

impl<'a> Shared<'a> {
    pub fn new(files: Files<'a>) -> Self {
        Self {
            files,
            copied_bytes: Budget::new(MOST_COPIED_BYTES, "bytes of tiles and names in its levels"),
        }
    }
}

/// Gathers the pictures, tilesets and tiles of one level.
pub struct Palette<'a, 'f> {
    pub definitions: &'a Definitions<'a>,
    /// Where the level lies in its world.
    pub world_position: Vec2,
    shared: &'a mut Shared<'f>,
    pub pictures: PictureList,
    pub tilesets: Vec<TilesetData>,
    pub tiles: Vec<TileData>,
    /// By the tileset's `uid`.
    tileset_places: BTreeMap<i64, u32>,
    /// By the tileset's `uid` and the region.
    references: BTreeMap<(i64, [u32; 4]), TileRef>,
}

impl<'a, 'f> Palette<'a, 'f> {
    pub fn new(
        definitions: &'a Definitions<'a>,
        shared: &'a mut Shared<'f>,
        world_position: Vec2,
    ) -> Self {
        Self {
            definitions,
            world_position,
            shared,
            pictures: PictureList::default(),
            tilesets: Vec::new(),
            tiles: Vec::new(),
            tileset_places: BTreeMap::new(),
            references: BTreeMap::new(),
        }
    }

    /// Accounts for memory that the level's own text is no bound on.
    pub fn spend(&mut self, bytes: usize) -> Result<()> {
        self.shared.copied_bytes.spend(bytes as u64)
    }

    /// A copy of a text from the definitions.
    pub fn copy(&mut self, text: &str) -> Result<String> {
        self.spend(size_of::<String>() + text.len())?;
        Ok(text.to_owned())
    }

    pub fn copy_all(&mut self, texts: &BTreeSet<&str>) -> Result<Vec<String>> {
        texts.iter().map(|text| self.copy(text)).collect()
    }

    pub fn use_picture(&mut self, path: String) -> Result<Art> {
        self.spend(path.len())?;
        let picture = Picture {
            path,
            transparent: None,
        };
        self.pictures.add(&mut self.shared.files, picture)
    }

    /// A region of a tileset as a tile. It is no tile if the tileset has no picture.
    pub fn use_tile(&mut self, uid: i64, region: [u32; 4]) -> Result<TileRef> {
        if let Some(&reference) = self.references.get(&(uid, region)) {
            return Ok(reference);
        }
        let definitions = self.definitions;
        let Some(tileset) = definitions.tileset(uid) else {
            return Err(Error::invalid(format_args!("there is no tileset {uid}")));
        };
        let Some(path) = definitions.picture_path(tileset)? else {
            return Ok(TileRef::default());
        };

        let whole = self.use_picture(path)?;
        let mut tile = TileData {
            tileset: self.use_tileset(tileset)?,
            id: tileset.id_at(region),
            art: Art { region, ..whole },
            ..TileData::default()
        };
        for tag in tileset.tags.get(&tile.id).into_iter().flatten() {
            tile.tags.push(self.copy(tag)?);
        }
        tile.class = tile.tags.first().cloned().unwrap_or_default();
        if let Some(data) = tileset.custom_data.get(&tile.id) {
            let data = self.copy(data)?;
            tile.properties.insert("data".to_owned(), data.into());
        }

        self.tiles.push(tile);
        let reference = TileRef(self.tiles.len() as u32);
        self.references.insert((uid, region), reference);
        Ok(reference)
    }

    fn use_tileset(&mut self, tileset: &Tileset) -> Result<u32> {
        if let Some(&place) = self.tileset_places.get(&tileset.raw.uid) {
            return Ok(place);
        }
        let place = self.tilesets.len() as u32;
        let name = self.copy(&tileset.raw.identifier)?;
        self.tilesets.push(TilesetData {
            name,
            ..TilesetData::default()
        });
        self.tileset_places.insert(tileset.raw.uid, place);
        Ok(place)
    }
}
