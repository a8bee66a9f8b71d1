//! Finds the tile that a global ID stands for, and gathers those that the map uses.

use super::documents::read_document;
use super::properties::convert_properties;
use super::raw::{RawObject, RawTile, RawTileset};
use super::xml::read_tileset;
use crate::maps::data::{Art, Frame, Picture, TileData, TileRef, TilesetData};
use crate::maps::geometry::{corners, turned};
use crate::maps::reading::{Budget, Files, PictureList, is_inside, parse_color, resolve, within};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use tierce_core::math::{Rect, Vec2, vec2};
use tierce_core::{Error, Result};

/// The rest of a global ID is flips, and a flag that only hexagonal maps use.
const NUMBER_BITS: u32 = (1 << 28) - 1;

/// More different tiles would not fit in a replay.
const MOST_DIFFERENT_TILES: u64 = 1 << 18;

/// Paths of Tiled's own resources, such as its tiles for automapping rules, start with this.
const BUILT_IN: &str = ":/";

/// Which tileset each range of a file's global IDs belongs to, by the range's start.
pub type IdRanges = BTreeMap<u32, usize>;

struct Tileset {
    raw: RawTileset,
    /// The asset that it is written in.
    file: String,
    /// The tiles that the file says something of, by their numbers.
    described: BTreeMap<u32, RawTile>,
}

pub struct Tilesets<'a> {
    pub files: Files<'a>,
    pub pictures: PictureList,
    /// Those that are in use.
    pub tiles: Vec<TileData>,
    tilesets: Vec<Rc<Tileset>>,
    tileset_of_file: BTreeMap<String, usize>,
    /// By the tileset's place and the tile's number.
    references: BTreeMap<(usize, u32), TileRef>,
    different_tiles: Budget,
}

impl<'a> Tilesets<'a> {
    pub fn new(files: Files<'a>) -> Self {
        Self {
            files,
            pictures: PictureList::default(),
            tiles: Vec::new(),
            tilesets: Vec::new(),
            tileset_of_file: BTreeMap::new(),
            references: BTreeMap::new(),
            different_tiles: Budget::new(MOST_DIFFERENT_TILES, "different tiles"),
        }
    }

    /// Takes in the tilesets that a map or a template lists.
    pub fn add(&mut self, listed: Vec<RawTileset>, file: &str) -> Result<IdRanges> {
        let mut ranges = IdRanges::new();
        for tileset in listed {
            let first_id = tileset.firstgid;
            let place = if tileset.source.is_empty() || tileset.source.starts_with(BUILT_IN) {
                self.push(tileset, file)
            } else {
                self.read_file(resolve(file, &tileset.source)?)?
            };
            ranges.insert(first_id, place);
        }
        Ok(ranges)
    }

    fn read_file(&mut self, path: String) -> Result<usize> {
        if let Some(&place) = self.tileset_of_file.get(&path) {
            return Ok(place);
        }
        let document = read_document(self.files.assets, &path, "tileset", read_tileset)
            .map_err(|error| within("a tileset cannot be read", error))?;
        let place = self.push(document.content, &path);
        self.tileset_of_file.insert(path, place);
        Ok(place)
    }

    fn push(&mut self, mut raw: RawTileset, file: &str) -> usize {
        let described = raw.tiles.drain(..).map(|tile| (tile.id, tile)).collect();
        self.tilesets.push(Rc::new(Tileset {
            raw,
            file: file.to_owned(),
            described,
        }));
        self.tilesets.len() - 1
    }

    /// The tile with this global ID, which is in use from now on.
    pub fn use_tile(&mut self, global_id: u32, ranges: &IdRanges) -> Result<TileRef> {
        let number = global_id & NUMBER_BITS;
        if number == 0 {
            return Ok(TileRef::default());
        }
        let Some((first_id, &place)) = ranges.range(..=number).next_back() else {
            return Err(Error::invalid(format_args!("no tileset has tile {number}")));
        };
        let id = number - first_id;
        let reference = match self.references.get(&(place, id)) {
            Some(&reference) => reference,
            None => self.add_tile(place, id)?,
        };
        Ok(TileRef(reference.0 | global_id & TileRef::FLIPS))
    }

    fn add_tile(&mut self, place: usize, id: u32) -> Result<TileRef> {
        self.different_tiles.spend(1)?;
        let tileset = Rc::clone(&self.tilesets[place]);
        let mut tile = TileData {
            tileset: place as u32,
            id,
            art: self.art(&tileset, id)?,
            ..TileData::default()
        };
        if let Some(raw) = tileset.described.get(&id) {
            tile.class = raw.class.clone().or(raw.kind.clone()).unwrap_or_default();
            tile.properties = convert_properties(&raw.properties, &tileset.file)?;
            for frame in &raw.animation {
                tile.frames.push(Frame {
                    art: self.art(&tileset, frame.tileid)?,
                    milliseconds: frame.duration,
                });
            }
            if let Some(shapes) = &raw.objectgroup
                && let [shape] = shapes.objects.as_slice()
            {
                tile.outline = outline_of(shape);
            }
        }
        self.tiles.push(tile);
        let reference = TileRef(self.tiles.len() as u32);
        self.references.insert((place, id), reference);
        Ok(reference)
    }

    fn art(&mut self, tileset: &Tileset, id: u32) -> Result<Art> {
        let raw = &tileset.raw;
        let no_such_tile = || {
            let name = if raw.name.is_empty() {
                &raw.source
            } else {
                &raw.name
            };
            Error::invalid(format_args!("the tileset {name:?} has no tile {id}"))
        };
        let described = tileset.described.get(&id);
        let own_picture = described.filter(|tile| !tile.image.is_empty());
        let source = own_picture.map_or(&raw.image, |tile| &tile.image);
        if source.is_empty() {
            return Err(no_such_tile());
        }

        let picture = Picture {
            path: resolve(&tileset.file, source)?,
            transparent: parse_color(&raw.transparentcolor)?,
        };
        let whole = self.pictures.add(&mut self.files, picture)?;
        let [.., width, height] = whole.region;
        let region = match own_picture {
            Some(tile) => Some([
                tile.x,
                tile.y,
                tile.width.unwrap_or(width),
                tile.height.unwrap_or(height),
            ]),
            None => region_in_sheet(raw, id, width),
        };
        match region {
            Some(region) if is_inside(region, whole) => Ok(Art { region, ..whole }),
            _ => Err(no_such_tile()),
        }
    }

    /// Which point of a tile object is at its position, from `(0, 0)` at its top left to `(1, 1)`.
    pub fn anchor_of(&self, tile: &TileData) -> Vec2 {
        let tileset = &self.tilesets[tile.tileset as usize];
        match tileset.raw.objectalignment.as_str() {
            "topleft" => vec2(0.0, 0.0),
            "top" => vec2(0.5, 0.0),
            "topright" => vec2(1.0, 0.0),
            "left" => vec2(0.0, 0.5),
            "center" => vec2(0.5, 0.5),
            "right" => vec2(1.0, 0.5),
            "bottom" => vec2(0.5, 1.0),
            "bottomright" => vec2(1.0, 1.0),
            _ => vec2(0.0, 1.0),
        }
    }

    /// The classes of all tiles, used or not.
    pub fn classes(&self) -> Vec<String> {
        let mut classes = BTreeSet::new();
        for tileset in &self.tilesets {
            for tile in tileset.described.values() {
                classes.extend(tile.class.as_ref().or(tile.kind.as_ref()));
            }
        }
        classes.into_iter().cloned().collect()
    }

    /// What the map keeps of each tileset.
    pub fn summaries(&self) -> Vec<TilesetData> {
        let mut summaries = Vec::new();
        for tileset in &self.tilesets {
            let raw = &tileset.raw;
            summaries.push(TilesetData {
                name: raw.name.clone(),
                offset: vec2(raw.tileoffset.x, raw.tileoffset.y),
                fits_cells: raw.tilerendersize == "grid",
                keeps_aspect: raw.fillmode == "preserve-aspect-fit",
            });
        }
        summaries
    }
}

/// There is none if the tileset's numbers make no sense.
fn region_in_sheet(sheet: &RawTileset, id: u32, picture_width: u32) -> Option<[u32; 4]> {
    let step_x = sheet.tilewidth.checked_add(sheet.spacing)?;
    let step_y = sheet.tileheight.checked_add(sheet.spacing)?;
    let mut columns = sheet.columns;
    // Old files leave it out.
    if columns == 0 {
        let usable_width = picture_width.checked_sub(sheet.margin)?;
        columns = usable_width
            .checked_add(sheet.spacing)?
            .checked_div(step_x)?;
    }
    let x = id.checked_rem(columns)?.checked_mul(step_x)?;
    let y = id.checked_div(columns)?.checked_mul(step_y)?;
    Some([
        x.checked_add(sheet.margin)?,
        y.checked_add(sheet.margin)?,
        sheet.tilewidth,
        sheet.tileheight,
    ])
}

/// The corners of a polygon, or of the box of any other shape.
fn outline_of(shape: &RawObject) -> Vec<Vec2> {
    let position = vec2(shape.x, shape.y);
    let width = shape.width.unwrap_or(0.0);
    let height = shape.height.unwrap_or(0.0);
    let mut points = match &shape.polygon {
        Some(points) => points.iter().map(|point| vec2(point.x, point.y)).collect(),
        None => corners(Rect::new(0.0, 0.0, width, height)).to_vec(),
    };
    for point in &mut points {
        *point = turned(position + *point, position, shape.rotation.unwrap_or(0.0));
    }
    points
}
