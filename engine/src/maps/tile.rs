//! A tile, as a cell or an object shows it.

use super::data::{MapData, TileData, TileRef};
use super::properties::{Owner, Properties};
use std::fmt;
use tierce_core::math::Rect;

/// A tile of a tileset, with the flips that it was placed with.
#[derive(Clone, Copy)]
pub struct Tile<'a> {
    pub(super) map: &'a MapData,
    pub(super) data: &'a TileData,
    pub(super) reference: TileRef,
}

impl<'a> Tile<'a> {
    pub(super) fn find(map: &'a MapData, reference: TileRef) -> Option<Self> {
        Some(Self {
            map,
            data: &map.tiles[reference.index()?],
            reference,
        })
    }

    /// Its number in its tileset, from 0, as the editor shows it.
    pub fn id(self) -> u32 {
        self.data.id
    }

    /// Its tileset's name.
    pub fn tileset(self) -> &'a str {
        &self.map.tilesets[self.data.tileset as usize].name
    }

    /// Its class in Tiled, or the first enum value that it is tagged with in LDtk. It may be empty.
    pub fn class(self) -> &'a str {
        &self.data.class
    }

    /// Whether it is tagged with this enum value in LDtk.
    pub fn has_tag(self, tag: &str) -> bool {
        self.data.tags.iter().any(|own| own == tag)
    }

    /// Its properties. LDtk's custom data is the text `data`.
    pub fn properties(self) -> Properties<'a> {
        Properties {
            map: self.map,
            owner: Owner::Tile(self.data),
        }
    }

    /// Whether left and right are swapped.
    pub fn is_flipped_horizontally(self) -> bool {
        self.reference.has(TileRef::FLIP_X)
    }

    /// Whether top and bottom are swapped.
    pub fn is_flipped_vertically(self) -> bool {
        self.reference.has(TileRef::FLIP_Y)
    }

    /// Whether x and y are swapped, before the other flips. That is how Tiled turns a tile.
    pub fn is_flipped_diagonally(self) -> bool {
        self.reference.has(TileRef::FLIP_DIAGONAL)
    }

    /// The path of its picture among the assets.
    pub fn picture(self) -> &'a str {
        &self.map.pictures[self.data.art.picture as usize].path
    }

    /// Its part of that picture.
    pub fn region(self) -> Rect {
        self.data.art.rect()
    }
}

impl fmt::Debug for Tile<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "Tile({} of {:?})", self.id(), self.tileset())
    }
}
