//! What a canvas has sent to the GPU of each sprite layer, so that it sends nothing twice.

use super::atlas::Placement;
use super::filter::FilteredId;
use super::list::Command;
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::{Arc, Weak};

/// The GPU's copy of one layer.
pub(super) struct LayerCopy {
    alive: Weak<()>,
    /// How many sprites it has room for.
    pub capacity: usize,
    /// Where the texture of each of the layer's slots was, when the quads were made.
    pub placements: Vec<Placement>,
    /// Which texture each of those placements is of, since a slot can pass to another.
    pub textures: Vec<FilteredId>,
    pub chunks: Vec<ChunkCopy>,
    /// The runs of chunks that were last in view. It is kept for its memory.
    pub visible: Vec<Range<usize>>,
}

/// The GPU's copy of one chunk.
#[derive(Clone, Copy)]
pub(super) struct ChunkCopy {
    pub version: u64,
    /// The page that all of its sprites show, or [`FilteredId::NONE`] if they show several.
    pub page: FilteredId,
}

impl ChunkCopy {
    /// A layer's versions start at 1, so this matches none.
    pub const MISSING: Self = Self {
        version: 0,
        page: FilteredId::NONE,
    };
}

#[derive(Default)]
pub(super) struct LayerCopies {
    /// By the layer's id.
    copies: BTreeMap<u64, LayerCopy>,
}

impl LayerCopies {
    /// The copy of a layer. That of a new layer has room for nothing yet.
    pub fn get(&mut self, layer: u64, alive: &Arc<()>) -> &mut LayerCopy {
        self.copies.entry(layer).or_insert_with(|| LayerCopy {
            alive: Arc::downgrade(alive),
            capacity: 0,
            placements: Vec::new(),
            textures: Vec::new(),
            chunks: Vec::new(),
            visible: Vec::new(),
        })
    }

    /// Between frames: frees the copies of layers that were dropped.
    pub fn sweep(&mut self, commands: &mut Vec<Command>) {
        self.copies.retain(|&layer, copy| {
            let is_alive = copy.alive.strong_count() > 0;
            if !is_alive {
                commands.push(Command::DropLayer(layer));
            }
            is_alive
        });
    }
}
