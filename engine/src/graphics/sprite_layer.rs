//! Sprites that are kept from frame to frame, as a game builds and changes them.
//!
//! `retained` draws such a layer, `chunks` culls it, and `layer_copies` tracks what the GPU has of it.

use super::atlas::Placement;
use super::chunks::{ChunkBounds, SPRITES_PER_CHUNK};
use super::filter::FilteredId;
use super::id::fresh_id;
use super::sprite::Sprite;
use super::texture::Texture;
use std::collections::BTreeMap;
use std::fmt;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use tierce_core::{Error, Result};

/// Sprites that stay on the GPU, for what seldom changes, such as a tile map.
///
/// [`Canvas::layer`](crate::graphics::Canvas::layer) shows the same picture as drawing each sprite
/// in turn would, and costs almost nothing however many there are. A layer keeps its textures alive,
/// and follows them when they are replaced or reloaded. It leaves the GPU when it is dropped.
///
/// ```
/// use tierce::graphics::SpriteLayer;
/// use tierce::prelude::*;
///
/// fn meadow(sheet: &Texture) -> Result<SpriteLayer> {
///     let grass = Rect::new(0.0, 0.0, 16.0, 16.0);
///     let mut layer = SpriteLayer::new();
///     for row in 0..1000 {
///         for column in 0..1000 {
///             let corner = vec2(column as f32, row as f32) * 16.0;
///             layer.push(sheet, Sprite::at(corner).region(grass))?;
///         }
///     }
///     Ok(layer)
/// }
/// ```
///
/// What is out of view is skipped in chunks of 64 sprites in a row, so add neighbours one after
/// another, as the rows of a map are. Each sprite takes about 80 bytes of memory, and 36 on the GPU,
/// which includes room for the layer to grow by an eighth.
pub struct SpriteLayer {
    pub(super) id: u64,
    /// Canvases watch this, to learn when the layer is dropped.
    pub(super) alive: Arc<()>,
    pub(super) entries: Vec<Entry>,
    pub(super) slots: Vec<TextureSlot>,
    slot_of_texture: BTreeMap<FilteredId, usize>,
    /// How many changes there have been.
    pub(super) version: u64,
    /// The layer's version after each chunk's last change.
    pub(super) chunk_versions: Vec<u64>,
    /// Drawing has only `&self`, and renews this when a texture has changed its size.
    extents: Mutex<Extents>,
}

/// One sprite.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub sprite: Sprite,
    /// Its texture's place in [`SpriteLayer::slots`].
    pub slot: usize,
}

/// A texture of the layer. Once no sprite shows it, the next new texture takes its place.
pub(super) struct TextureSlot {
    pub texture: Texture,
    sprites: usize,
}

/// Where the layer's sprites lie, which depends on how large their textures are.
#[derive(Default)]
pub(super) struct Extents {
    pub bounds: ChunkBounds,
    /// The size of each slot's texture when `bounds` was measured.
    texture_sizes: Vec<[u32; 2]>,
}

impl Extents {
    fn include(&mut self, index: usize, entry: Entry) {
        let anywhere = Placement {
            size: self.texture_sizes[entry.slot],
            ..Placement::default()
        };
        self.bounds.include(index, &entry.sprite.quad(anywhere, 0));
    }
}

impl SpriteLayer {
    /// The most sprites that a layer holds, which is a map of 2048 by 2048 tiles.
    pub const MAX_SPRITES: usize = 2048 * 2048;

    /// An empty layer.
    pub fn new() -> Self {
        Self {
            id: fresh_id(),
            alive: Arc::new(()),
            entries: Vec::new(),
            slots: Vec::new(),
            slot_of_texture: BTreeMap::new(),
            version: 0,
            chunk_versions: Vec::new(),
            extents: Mutex::default(),
        }
    }

    /// How many sprites it holds, hidden ones included.
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Whether it holds no sprites.
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// Adds a sprite on top of the others, and returns its index. Indices count up from 0.
    ///
    /// # Errors
    /// If it already holds [`MAX_SPRITES`](Self::MAX_SPRITES).
    pub fn push(&mut self, texture: &Texture, sprite: impl Into<Sprite>) -> Result<usize> {
        let index = self.len();
        if index == Self::MAX_SPRITES {
            let cause = format!("a layer holds at most {index} sprites; split it into several");
            return Err(Error::invalid(cause));
        }
        let entry = self.new_entry(texture, sprite.into());
        self.entries.push(entry);
        self.note_change(index);
        Ok(index)
    }

    /// Replaces a sprite, as for an animated tile. It keeps its place in the order. Only its chunk
    /// is sent to the GPU again, and only once that is in view.
    ///
    /// A chunk counts as being wherever its sprites have ever been, so draw things that travel with
    /// [`Canvas::sprite`](crate::graphics::Canvas::sprite) instead.
    ///
    /// # Errors
    /// If there is no sprite with this index.
    pub fn set(
        &mut self,
        index: usize,
        texture: &Texture,
        sprite: impl Into<Sprite>,
    ) -> Result<()> {
        self.check_index(index)?;
        self.slots[self.entries[index].slot].sprites -= 1;
        self.entries[index] = self.new_entry(texture, sprite.into());
        self.note_change(index);
        Ok(())
    }

    /// Leaves a sprite out until it is [`set`](Self::set) again. No index changes.
    ///
    /// # Errors
    /// If there is no sprite with this index.
    pub fn hide(&mut self, index: usize) -> Result<()> {
        self.check_index(index)?;
        let entry = &mut self.entries[index];
        entry.sprite = entry.sprite.scale(0.0);
        self.note_change(index);
        Ok(())
    }

    /// Removes every sprite, and lets go of the textures. It keeps its memory for the next ones.
    pub fn clear(&mut self) {
        self.entries.clear();
        self.slots.clear();
        self.slot_of_texture.clear();
        self.chunk_versions.clear();
        let extents = self.extents_mut();
        extents.bounds.clear();
        extents.texture_sizes.clear();
    }

    /// Where the sprites lie when each slot's texture has this placement.
    pub(super) fn extents(&self, placements: &[Placement]) -> MutexGuard<'_, Extents> {
        let mut extents = self.extents.lock().unwrap_or_else(PoisonError::into_inner);
        let mut is_resized = false;
        for (size, placement) in extents.texture_sizes.iter_mut().zip(placements) {
            is_resized |= *size != placement.size;
            *size = placement.size;
        }
        if is_resized {
            extents.bounds.clear();
            for (index, &entry) in self.entries.iter().enumerate() {
                extents.include(index, entry);
            }
        }
        extents
    }

    fn extents_mut(&mut self) -> &mut Extents {
        let extents = self.extents.get_mut();
        extents.unwrap_or_else(PoisonError::into_inner)
    }

    fn check_index(&self, index: usize) -> Result<()> {
        let count = self.len();
        if index >= count {
            let cause = format!("there is no sprite {index} in a layer of {count}");
            return Err(Error::invalid(cause));
        }
        Ok(())
    }

    fn new_entry(&mut self, texture: &Texture, sprite: Sprite) -> Entry {
        let slot = match self.slot_of_texture.get(&texture.id) {
            Some(&slot) => slot,
            None => self.add_texture(texture),
        };
        self.slots[slot].sprites += 1;
        Entry { sprite, slot }
    }

    /// Returns its slot.
    fn add_texture(&mut self, texture: &Texture) -> usize {
        let size = texture.content.lock().size;
        let added = TextureSlot {
            texture: texture.clone(),
            sprites: 0,
        };
        let slot = match self.slots.iter().position(|slot| slot.sprites == 0) {
            Some(unused) => {
                self.slot_of_texture.remove(&self.slots[unused].texture.id);
                self.slots[unused] = added;
                self.extents_mut().texture_sizes[unused] = size;
                unused
            }
            None => {
                self.slots.push(added);
                self.extents_mut().texture_sizes.push(size);
                self.slots.len() - 1
            }
        };
        self.slot_of_texture.insert(texture.id, slot);
        slot
    }

    fn note_change(&mut self, index: usize) {
        self.version += 1;
        match self.chunk_versions.get_mut(index / SPRITES_PER_CHUNK) {
            Some(version) => *version = self.version,
            None => self.chunk_versions.push(self.version),
        }
        let entry = self.entries[index];
        self.extents_mut().include(index, entry);
    }
}

impl Default for SpriteLayer {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for SpriteLayer {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter
            .debug_struct("SpriteLayer")
            .field("len", &self.len())
            .finish_non_exhaustive()
    }
}
