//! Packs textures into shared pages as they are first drawn.
//!
//! Neighbours need no gap between them, because the shader never samples outside a sprite's region.

use super::list::Command;
use super::texture::Content;
use super::{Filter, Texture, fresh_id};
use etagere::{AllocId, AtlasAllocator, size2};
use std::collections::BTreeMap;
use std::sync::{Mutex, Weak};

const PAGE_SIDE: u32 = 2048;
/// A texture with a longer side gets a page to itself.
const LONGEST_SHARED_SIDE: u32 = 1024;
const RECENT: usize = 64;

/// Where a texture is, in a page's pixels.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Place {
    pub page: u64,
    pub corner: [u32; 2],
    pub size: [u32; 2],
}

struct Entry {
    place: Place,
    content: Weak<Mutex<(Content, u32)>>,
    version: u32,
    /// Which shared page and which part of it.
    slot: Option<(usize, AllocId)>,
}

pub(super) struct Atlas {
    shared: Vec<(u64, Filter, AtlasAllocator)>,
    entries: BTreeMap<u64, Entry>,
    /// Spares most draws the search of `entries`.
    recent: [(u64, Place); RECENT],
}

impl Atlas {
    pub fn new() -> Self {
        Self {
            shared: Vec::new(),
            entries: BTreeMap::new(),
            recent: [Default::default(); RECENT],
        }
    }

    #[inline(always)]
    pub fn place(&mut self, texture: &Texture, commands: &mut Vec<Command>) -> Place {
        let index = texture.id as usize % RECENT;
        if self.recent[index].0 != texture.id {
            self.recent[index] = (texture.id, self.find_or_add(texture, commands));
        }
        self.recent[index].1
    }

    #[inline(never)]
    fn find_or_add(&mut self, texture: &Texture, commands: &mut Vec<Command>) -> Place {
        if let Some(entry) = self.entries.get(&texture.id) {
            return entry.place;
        }
        let ((content, version), filter) = (texture.content(), texture.filter);
        let size = <[u32; 2]>::from(content.size());
        let shares =
            matches!(content, Content::Pixels(_)) && size[0].max(size[1]) <= LONGEST_SHARED_SIDE;
        let (place, slot) = if shares {
            self.allocate(size, filter, commands)
        } else {
            let page = fresh_id();
            commands.push(Command::NewPage {
                page,
                size,
                filter,
                target: matches!(content, Content::Target(..)),
            });
            (
                Place {
                    page,
                    corner: [0; 2],
                    size,
                },
                None,
            )
        };
        if let Content::Pixels(image) = content {
            commands.push(Command::Upload {
                page: place.page,
                corner: place.corner,
                image,
            });
        }
        let content = std::sync::Arc::downgrade(&texture.content);
        self.entries.insert(
            texture.id,
            Entry {
                place,
                content,
                version,
                slot,
            },
        );
        place
    }

    fn allocate(
        &mut self,
        size: [u32; 2],
        filter: Filter,
        commands: &mut Vec<Command>,
    ) -> (Place, Option<(usize, AllocId)>) {
        loop {
            for (index, (page, _, space)) in self
                .shared
                .iter_mut()
                .enumerate()
                .filter(|page| page.1.1 == filter)
            {
                if let Some(found) = space.allocate(size2(size[0] as i32, size[1] as i32)) {
                    let corner = found.rectangle.min.to_u32().to_array();
                    return (
                        Place {
                            page: *page,
                            corner,
                            size,
                        },
                        Some((index, found.id)),
                    );
                }
            }
            let page = fresh_id();
            commands.push(Command::NewPage {
                page,
                size: [PAGE_SIDE; 2],
                filter,
                target: false,
            });
            self.shared.push((
                page,
                filter,
                AtlasAllocator::new(size2(PAGE_SIDE as i32, PAGE_SIDE as i32)),
            ));
        }
    }

    /// Between frames: frees the room of textures that were dropped or replaced.
    pub fn sweep(&mut self, commands: &mut Vec<Command>) {
        self.entries.retain(|&id, entry| {
            let version = entry
                .content
                .upgrade()
                .and_then(|content| content.lock().ok().map(|content| content.1));
            if version == Some(entry.version) {
                return true;
            }
            match entry.slot {
                Some((page, slot)) => self.shared[page].2.deallocate(slot),
                None => commands.push(Command::DropPage(entry.place.page)),
            }
            self.recent[id as usize % RECENT].0 = 0;
            false
        });
    }
}
