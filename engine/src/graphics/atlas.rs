//! Packs textures into pages as they are first drawn, and frees their room when they are gone.
//!
//! Small textures share pages, so that their sprites batch. A large texture, a target or a texture
//! with mipmaps has a page to itself. Neighbours need no gap between them, because the shader never
//! samples outside a sprite's region.

use super::filter::{Filter, FilteredId};
use super::id::fresh_id;
use super::list::Command;
use super::texture::{SharedContent, Target, Texture};
use etagere::{AllocId, AtlasAllocator, size2};
use std::collections::BTreeMap;
use std::sync::{Arc, Weak};

/// The side of a shared page, which then takes 16 MiB.
const PAGE_SIDE: u32 = 2048;
/// A texture with a longer side gets a page to itself.
const LONGEST_SHARED_SIDE: u32 = 1024;
/// A power of two, so that finding a texture's slot takes no division.
const RECENT_SLOTS: usize = 64;

/// Where a texture is, in a page's pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Placement {
    /// The page, with the texture's filter.
    pub page: FilteredId,
    pub corner: [u32; 2],
    pub size: [u32; 2],
}

/// The room that was given to a texture.
#[derive(Clone, Copy)]
struct Allocation {
    page: u64,
    corner: [u32; 2],
    size: [u32; 2],
    /// Its part of a shared page, or `None` if it has the whole page.
    part: Option<AllocId>,
}

struct Entry {
    allocation: Allocation,
    content: Weak<SharedContent>,
    /// The version of the content that was uploaded.
    version: u32,
}

impl Entry {
    /// Whether the texture has been neither dropped nor replaced.
    fn is_current(&self) -> bool {
        match self.content.upgrade() {
            Some(content) => content.lock().version == self.version,
            None => false,
        }
    }
}

struct SharedPage {
    id: u64,
    allocator: AtlasAllocator,
}

impl SharedPage {
    fn allocate(&mut self, size: [u32; 2]) -> Option<Allocation> {
        let [width, height] = size;
        let found = self
            .allocator
            .allocate(size2(width as i32, height as i32))?;
        Some(Allocation {
            page: self.id,
            corner: found.rectangle.min.to_u32().to_array(),
            size,
            part: Some(found.id),
        })
    }
}

#[derive(Clone, Copy, Default)]
struct RecentTexture {
    texture: FilteredId,
    placement: Placement,
}

pub(super) struct Atlas {
    shared_pages: Vec<SharedPage>,
    /// By the texture's id.
    entries: BTreeMap<u64, Entry>,
    /// Spares most draws the search of `entries`.
    recent: [RecentTexture; RECENT_SLOTS],
    /// Room that is no longer wanted. It is freed between frames, since a batch may still use it.
    retired: Vec<Allocation>,
}

impl Atlas {
    pub fn new() -> Self {
        Self {
            shared_pages: Vec::new(),
            entries: BTreeMap::new(),
            recent: [RecentTexture::default(); RECENT_SLOTS],
            retired: Vec::new(),
        }
    }

    /// Finds a texture. If it is new, adds the commands that put it on the GPU.
    #[inline(always)]
    pub fn place(&mut self, texture: &Texture, commands: &mut Vec<Command>) -> Placement {
        let slot = texture.id.id() as usize % RECENT_SLOTS;
        if self.recent[slot].texture != texture.id {
            self.recent[slot] = RecentTexture {
                texture: texture.id,
                placement: self.find_or_add(texture, commands),
            };
        }
        self.recent[slot].placement
    }

    /// Finds a target in order to draw into it. An image that replaced its pixels is applied first,
    /// since it would otherwise wipe out this drawing when the next frame starts.
    pub fn place_target(&mut self, target: &Target, commands: &mut Vec<Command>) -> Placement {
        let id = target.texture().id.id();
        if let Some(entry) = self.entries.get(&id)
            && !entry.is_current()
        {
            self.retire(id);
        }
        self.place(target.texture(), commands)
    }

    /// Gives up a texture's room, so that it is placed anew when it is next drawn.
    fn retire(&mut self, id: u64) {
        if let Some(entry) = self.entries.remove(&id) {
            self.retired.push(entry.allocation);
            self.recent.fill(RecentTexture::default());
        }
    }

    #[inline(never)]
    fn find_or_add(&mut self, texture: &Texture, commands: &mut Vec<Command>) -> Placement {
        let id = texture.id.id();
        let may_share = texture.id.filter() != Filter::Mipmaps;
        let allocation = match self.entries.get(&id) {
            Some(entry) if may_share || entry.allocation.part.is_none() => entry.allocation,
            _ => {
                self.retire(id);
                self.add(texture, may_share, commands)
            }
        };
        Placement {
            page: FilteredId::new(allocation.page, texture.id.filter()),
            corner: allocation.corner,
            size: allocation.size,
        }
    }

    fn add(
        &mut self,
        texture: &Texture,
        may_share: bool,
        commands: &mut Vec<Command>,
    ) -> Allocation {
        let content = texture.content.lock().clone();
        let [width, height] = content.size;
        let is_large = width.max(height) > LONGEST_SHARED_SIDE;
        let allocation = if content.is_target || is_large || !may_share {
            Allocation {
                page: new_page(content.size, content.is_target, commands),
                corner: [0, 0],
                size: content.size,
                part: None,
            }
        } else {
            self.allocate_shared(content.size, commands)
        };
        if let Some(image) = content.image {
            commands.push(Command::Upload {
                page: allocation.page,
                corner: allocation.corner,
                image,
            });
        }
        let entry = Entry {
            allocation,
            content: Arc::downgrade(&texture.content),
            version: content.version,
        };
        self.entries.insert(texture.id.id(), entry);
        allocation
    }

    fn allocate_shared(&mut self, size: [u32; 2], commands: &mut Vec<Command>) -> Allocation {
        for page in &mut self.shared_pages {
            if let Some(allocation) = page.allocate(size) {
                return allocation;
            }
        }
        let mut page = SharedPage {
            id: new_page([PAGE_SIDE, PAGE_SIDE], false, commands),
            allocator: AtlasAllocator::new(size2(PAGE_SIDE as i32, PAGE_SIDE as i32)),
        };
        let allocation = page
            .allocate(size)
            .expect("a texture small enough to share fits an empty page");
        self.shared_pages.push(page);
        allocation
    }

    /// Between frames: frees the room of textures that were dropped or replaced.
    pub fn sweep(&mut self, commands: &mut Vec<Command>) {
        // This comes first, so that a page goes only when it has stayed empty for a whole frame.
        // A texture that is replaced in every frame would otherwise get a new page each time.
        self.drop_empty_pages(commands);

        for (_, stale) in self.entries.extract_if(.., |_, entry| !entry.is_current()) {
            self.retired.push(stale.allocation);
        }
        if self.retired.is_empty() {
            return;
        }
        self.recent.fill(RecentTexture::default());
        for allocation in self.retired.drain(..) {
            let mut shared_pages = self.shared_pages.iter_mut();
            if let Some(part) = allocation.part
                && let Some(page) = shared_pages.find(|page| page.id == allocation.page)
            {
                page.allocator.deallocate(part);
            } else {
                commands.push(Command::DropPage(allocation.page));
            }
        }
    }

    fn drop_empty_pages(&mut self, commands: &mut Vec<Command>) {
        let is_empty = |page: &mut SharedPage| page.allocator.is_empty();
        for page in self.shared_pages.extract_if(.., is_empty) {
            commands.push(Command::DropPage(page.id));
        }
    }
}

/// Asks the renderer for a page, and returns its id.
fn new_page(size: [u32; 2], is_target: bool, commands: &mut Vec<Command>) -> u64 {
    let page = fresh_id();
    commands.push(Command::NewPage {
        page,
        size,
        is_target,
    });
    page
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graphics::color::Color;
    use crate::graphics::filter::Filter;
    use crate::graphics::image::Image;

    /// An atlas, and every command that it has given.
    struct Fixture {
        atlas: Atlas,
        commands: Vec<Command>,
    }

    impl Fixture {
        fn new() -> Self {
            Self {
                atlas: Atlas::new(),
                commands: Vec::new(),
            }
        }

        fn frame(&mut self, textures: &[Texture]) {
            self.atlas.sweep(&mut self.commands);
            for texture in textures {
                self.atlas.place(texture, &mut self.commands);
            }
        }

        fn count(&self, wanted: fn(&Command) -> bool) -> usize {
            self.commands.iter().filter(|c| wanted(c)).count()
        }

        fn pages_made(&self) -> usize {
            self.count(|command| matches!(command, Command::NewPage { .. }))
        }

        fn pages_dropped(&self) -> usize {
            self.count(|command| matches!(command, Command::DropPage(_)))
        }

        fn uploads(&self) -> usize {
            self.count(|command| matches!(command, Command::Upload { .. }))
        }
    }

    fn strip(width: u32) -> Image {
        Image::from_fn(width, 1, |_, _| Color::WHITE).unwrap()
    }

    /// A small texture, a large one and a target's.
    fn each_kind() -> [Texture; 3] {
        let target = Target::new(8, 8, Filter::Linear).unwrap();
        [
            Texture::new(strip(8)),
            Texture::new(strip(1100)),
            target.texture().clone(),
        ]
    }

    #[test]
    fn choosing_a_filter_in_every_frame_takes_no_more_room() {
        let mut fixture = Fixture::new();
        let textures = each_kind();
        for filter in [Filter::Nearest, Filter::Linear].repeat(5) {
            let filtered = textures.clone().map(|texture| texture.with_filter(filter));
            fixture.frame(&filtered);
        }
        assert_eq!(fixture.pages_made(), 3);
        assert_eq!(fixture.uploads(), 2);
    }

    #[test]
    fn a_texture_leaves_the_gpu_with_its_last_clone() {
        for texture in each_kind() {
            let mut fixture = Fixture::new();
            let last_clone = texture.clone().with_filter(Filter::Nearest);
            fixture.frame(&[texture]);
            fixture.frame(&[]);
            fixture.frame(&[]);
            assert_eq!(fixture.pages_dropped(), 0);

            drop(last_clone);
            fixture.frame(&[]);
            fixture.frame(&[]);
            assert_eq!(fixture.pages_dropped(), 1);
        }
    }

    #[test]
    fn a_small_texture_that_is_replaced_in_every_frame_keeps_its_page() {
        let mut fixture = Fixture::new();
        let textures = [Texture::new(strip(1000))];
        for _ in 0..1000 {
            textures[0].replace(strip(1000));
            fixture.frame(&textures);
        }
        assert_eq!(fixture.pages_made(), 1);
        assert_eq!(fixture.uploads(), 1000);
    }

    #[test]
    fn replacing_a_target_frees_its_old_page() {
        let mut fixture = Fixture::new();
        let target = Target::new(8, 8, Filter::Linear).unwrap();
        for _ in 0..3 {
            target.texture().replace(strip(8));
            fixture.atlas.place_target(&target, &mut fixture.commands);
        }
        fixture.frame(&[]);
        assert_eq!(fixture.pages_made(), 3);
        assert_eq!(fixture.pages_dropped(), 2);
    }
}
