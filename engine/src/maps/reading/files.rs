//! Reads the files that a map refers to.

use super::values::within;
use crate::maps::data::{Art, Picture};
use crate::storage::Assets;
use std::collections::BTreeMap;
use tierce_core::Result;

/// The assets, for the length of one load.
pub struct Files<'a> {
    pub assets: &'a Assets,
    picture_sizes: BTreeMap<String, [u32; 2]>,
}

impl<'a> Files<'a> {
    pub fn new(assets: &'a Assets) -> Self {
        Self {
            assets,
            picture_sizes: BTreeMap::new(),
        }
    }

    /// Reads the whole picture, so that a bad one is an error now and not a gap when it is drawn.
    fn picture_size(&mut self, path: &str) -> Result<[u32; 2]> {
        if let Some(&size) = self.picture_sizes.get(path) {
            return Ok(size);
        }
        let texture = self.assets.texture(path);
        let texture = texture.map_err(|error| within("a picture cannot be read", error))?;
        let size = texture.size().to_array().map(|side| side as u32);
        self.picture_sizes.insert(path.to_owned(), size);
        Ok(size)
    }
}

/// The pictures that one map shows.
#[derive(Default)]
pub struct PictureList {
    pub pictures: Vec<Picture>,
    places: BTreeMap<Picture, u32>,
}

impl PictureList {
    /// All of a picture, which is added if it is new.
    pub fn add(&mut self, files: &mut Files, picture: Picture) -> Result<Art> {
        let [width, height] = files.picture_size(&picture.path)?;
        let place = self.places.entry(picture).or_insert_with_key(|picture| {
            self.pictures.push(picture.clone());
            self.pictures.len() as u32 - 1
        });
        Ok(Art {
            picture: *place,
            region: [0, 0, width, height],
        })
    }
}

/// Whether a region starts inside a whole picture.
pub fn is_inside(region: [u32; 4], whole: Art) -> bool {
    let [x, y, ..] = region;
    let [.., width, height] = whole.region;
    x < width && y < height
}
