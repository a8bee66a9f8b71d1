//! Draws a sprite layer: sends the GPU what it lacks of it, and lists the runs that are in view.

use super::atlas::Atlas;
use super::canvas::Canvas;
use super::chunks::{SPRITES_PER_CHUNK, add_run, view_of};
use super::filter::FilteredId;
use super::layer_copies::{ChunkCopy, LayerCopy};
use super::list::{Batch, Command, DrawList, DrawState, QuadKinds, QuadSource};
use super::sprite_layer::SpriteLayer;
use std::ops::Range;

/// A new copy has room for one more sprite for every this many. That wastes little memory, and a
/// layer that keeps growing still sends each sprite only about nine times.
const SPRITES_PER_SPARE: usize = 8;

impl Canvas {
    /// Draws a layer's sprites in their order, with the camera, clip, target, shader and blending
    /// that are in force.
    ///
    /// The first call sends the whole layer to the GPU. Later ones send only what has changed and is
    /// in view, and allocate nothing. A layer that has grown by more than an eighth since it was
    /// last sent whole is sent whole again.
    pub fn layer(&mut self, layer: &SpriteLayer) {
        if layer.is_empty() {
            return;
        }
        self.flush();
        let mut drawing = LayerDrawing {
            layer,
            copy: self.layer_copies.get(layer.id, &layer.alive),
            list: &mut self.list,
            state: &self.batch.state,
            additive: self.additive,
        };
        drawing.place_textures(&mut self.atlas);
        drawing.make_room();
        drawing.draw_visible();
    }
}

/// One call of [`Canvas::layer`].
struct LayerDrawing<'a> {
    layer: &'a SpriteLayer,
    copy: &'a mut LayerCopy,
    list: &'a mut DrawList,
    state: &'a DrawState,
    additive: u32,
}

impl LayerDrawing<'_> {
    /// Finds each texture. A quad holds its texture's place, so when one has moved all are stale.
    fn place_textures(&mut self, atlas: &mut Atlas) {
        let mut has_moved = false;
        for (index, slot) in self.layer.slots.iter().enumerate() {
            let placement = atlas.place(&slot.texture, &mut self.list.commands);
            if index == self.copy.placements.len() {
                self.copy.placements.push(placement);
                self.copy.textures.push(slot.texture.id);
                continue;
            }
            // A slot gets another texture only once all its sprites are replaced, and their chunks
            // are stale already.
            if self.copy.textures[index] == slot.texture.id {
                has_moved |= self.copy.placements[index] != placement;
            }
            self.copy.placements[index] = placement;
            self.copy.textures[index] = slot.texture.id;
        }
        if has_moved {
            self.copy.chunks.fill(ChunkCopy::MISSING);
        }
    }

    /// Gives a layer that is new or has outgrown its room a new copy, and sends all of it. Scrolling
    /// then never writes to memory that the GPU is reading, which makes some drivers wait.
    fn make_room(&mut self) {
        let chunks = self.layer.chunk_versions.len();
        self.copy.chunks.resize(chunks, ChunkCopy::MISSING);
        if self.layer.len() <= self.copy.capacity {
            return;
        }
        let spare = (self.layer.len() / SPRITES_PER_SPARE).max(SPRITES_PER_CHUNK);
        self.copy.capacity = (self.layer.len() + spare).min(SpriteLayer::MAX_SPRITES);
        self.list.commands.push(Command::NewLayer {
            layer: self.layer.id,
            capacity: self.copy.capacity,
        });
        self.list.layer_quads.reserve(self.layer.len());
        for chunk in 0..chunks {
            self.upload(chunk);
        }
    }

    fn draw_visible(&mut self) {
        let mut visible = std::mem::take(&mut self.copy.visible);
        visible.clear();
        let extents = self.layer.extents(&self.copy.placements);
        let view = view_of(self.state);
        extents.bounds.find_visible(view, &mut visible);

        for run in &visible {
            for chunk in run.clone() {
                if self.copy.chunks[chunk].version != self.layer.chunk_versions[chunk] {
                    self.upload(chunk);
                }
            }
        }
        let first_command = self.list.commands.len();
        for run in &visible {
            self.draw_chunks(run.clone(), first_command);
        }
        self.copy.visible = visible;
    }

    /// The indices of the sprites in these chunks.
    fn sprites_of(&self, chunks: Range<usize>) -> Range<usize> {
        let end = chunks.end * SPRITES_PER_CHUNK;
        chunks.start * SPRITES_PER_CHUNK..end.min(self.layer.len())
    }

    fn page_of(&self, sprite: usize) -> FilteredId {
        self.copy.placements[self.layer.entries[sprite].slot].page
    }

    fn upload(&mut self, chunk: usize) {
        let sprites = self.sprites_of(chunk..chunk + 1);
        let start = self.list.layer_quads.len();
        let mut page = self.page_of(sprites.start);
        for entry in &self.layer.entries[sprites.clone()] {
            let placement = self.copy.placements[entry.slot];
            if placement.page != page {
                page = FilteredId::NONE;
            }
            self.list.layer_quads.push(entry.sprite.quad(placement, 0));
        }
        let version = self.layer.chunk_versions[chunk];
        self.copy.chunks[chunk] = ChunkCopy { version, page };

        let end = self.list.layer_quads.len();
        if let Some(Command::UploadLayer {
            layer,
            first,
            quads,
        }) = self.list.commands.last_mut()
            && *layer == self.layer.id
            && *first + quads.len() == sprites.start
        {
            quads.end = end;
            return;
        }
        self.list.commands.push(Command::UploadLayer {
            layer: self.layer.id,
            first: sprites.start,
            quads: start..end,
        });
    }

    /// Draws a run of chunks, in as many pieces as its pages need.
    fn draw_chunks(&mut self, chunks: Range<usize>, first_command: usize) {
        let mut next = chunks.start;
        while next < chunks.end {
            let rest = &self.copy.chunks[next..chunks.end];
            let page = rest[0].page;
            let count = rest.iter().take_while(|chunk| chunk.page == page).count();
            let sprites = self.sprites_of(next..next + count);
            next += count;
            if page != FilteredId::NONE {
                self.draw_sprites(sprites, page, first_command);
                continue;
            }
            for sprite in sprites {
                self.draw_sprites(sprite..sprite + 1, self.page_of(sprite), first_command);
            }
        }
    }

    /// Draws sprites of one page. They join the last batch if that has their page and is this
    /// drawing's, whose batches start at `first_command`.
    fn draw_sprites(&mut self, sprites: Range<usize>, page: FilteredId, first_command: usize) {
        let runs = &mut self.list.layer_runs;
        if let Some(Command::Draw(batch)) = self.list.commands[first_command..].last_mut()
            && batch.page == page
        {
            add_run(runs, sprites);
            batch.range.end = runs.len();
            return;
        }
        runs.push(sprites);
        let batch = Batch {
            source: QuadSource::Layer {
                layer: self.layer.id,
                additive: self.additive,
            },
            range: runs.len() - 1..runs.len(),
            kinds: QuadKinds {
                sprites: true,
                shapes: false,
            },
            page,
            state: self.state.clone(),
        };
        self.list.push_batch(batch);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graphics::camera::Camera;
    use crate::graphics::color::Color;
    use crate::graphics::image::Image;
    use crate::graphics::layout::Layout;
    use crate::graphics::texture::Texture;
    use glam::{Vec2, vec2};

    const SIDE: usize = 256;
    const TILE: f32 = 16.0;

    /// What a frame asks of the GPU.
    #[derive(Debug, Default, PartialEq)]
    struct Work {
        new_copies: usize,
        dropped_copies: usize,
        uploaded: usize,
        batches: usize,
        drawn: usize,
    }

    fn work(canvas: &mut Canvas, draw: impl FnOnce(&mut Canvas)) -> Work {
        canvas.frame(Layout::default(), [640, 480], draw).unwrap();
        let mut work = Work::default();
        for command in &canvas.list.commands {
            match command {
                Command::NewLayer { .. } => work.new_copies += 1,
                Command::DropLayer(_) => work.dropped_copies += 1,
                Command::UploadLayer { quads, .. } => work.uploaded += quads.len(),
                Command::Draw(_) => work.batches += 1,
                _ => {}
            }
        }
        work.drawn = canvas.list.layer_runs.iter().map(Range::len).sum();
        work
    }

    /// The work of showing a layer with this point at the top left of the screen.
    fn show(canvas: &mut Canvas, layer: &SpriteLayer, corner: Vec2) -> Work {
        work(canvas, |canvas| {
            let camera = Camera::new(corner, Vec2::ZERO);
            canvas.with_camera(camera, |canvas| canvas.layer(layer));
        })
    }

    fn tile() -> Texture {
        Texture::new(Image::from_fn(16, 16, |_, _| Color::WHITE).unwrap())
    }

    fn place(index: usize) -> Vec2 {
        vec2((index % SIDE) as f32, (index / SIDE) as f32) * TILE
    }

    fn map(texture: &Texture) -> SpriteLayer {
        let mut layer = SpriteLayer::new();
        for index in 0..SIDE * SIDE {
            layer.push(texture, place(index)).unwrap();
        }
        layer
    }

    #[test]
    fn a_layer_is_sent_once_and_only_the_chunks_in_view_are_drawn() {
        let layer = map(&tile());
        let mut canvas = Canvas::new();
        assert_eq!(show(&mut canvas, &layer, Vec2::ZERO).uploaded, SIDE * SIDE);

        // The screen shows parts of 31 rows, and of two chunks in each.
        let scrolled = Work {
            batches: 1,
            drawn: 31 * 2 * SPRITES_PER_CHUNK,
            ..Work::default()
        };
        assert_eq!(show(&mut canvas, &layer, vec2(1000.0, 1000.0)), scrolled);
        let outside = vec2(-700.0, 0.0);
        assert_eq!(show(&mut canvas, &layer, outside), Work::default());
    }

    #[test]
    fn a_changed_chunk_is_sent_again_once_it_is_in_view() {
        let texture = tile();
        let mut layer = map(&texture);
        let mut canvas = Canvas::new();
        show(&mut canvas, &layer, Vec2::ZERO);

        let far = SIDE * SIDE - 1;
        layer.set(1, &texture, place(1)).unwrap();
        layer.hide(far).unwrap();
        for corner in [Vec2::ZERO, place(far)] {
            let first = show(&mut canvas, &layer, corner);
            assert_eq!(first.uploaded, SPRITES_PER_CHUNK);
            assert_eq!(show(&mut canvas, &layer, corner).uploaded, 0);
        }
    }

    #[test]
    fn giving_a_textures_only_sprite_another_texture_sends_only_its_chunk() {
        let mut layer = map(&tile());
        let mut canvas = Canvas::new();
        layer.set(0, &tile(), place(0)).unwrap();
        show(&mut canvas, &layer, Vec2::ZERO);

        let frames = [tile(), tile()];
        for texture in frames.iter().cycle().take(4) {
            layer.set(0, texture, place(0)).unwrap();
            let work = show(&mut canvas, &layer, Vec2::ZERO);
            assert_eq!(work.uploaded, SPRITES_PER_CHUNK);
        }
    }

    #[test]
    fn a_layer_can_grow_by_an_eighth_before_it_gets_a_new_copy() {
        let texture = tile();
        let mut layer = map(&texture);
        let mut canvas = Canvas::new();
        show(&mut canvas, &layer, Vec2::ZERO);

        let out_of_view = place(SIDE * SIDE);
        for _ in 0..SIDE * SIDE / 8 {
            layer.push(&texture, out_of_view).unwrap();
        }
        let within_room = show(&mut canvas, &layer, Vec2::ZERO);
        assert_eq!(within_room.new_copies, 0);
        assert_eq!(within_room.uploaded, 0);

        layer.push(&texture, out_of_view).unwrap();
        assert_eq!(show(&mut canvas, &layer, Vec2::ZERO).new_copies, 1);
        let copy = canvas.layer_copies.get(layer.id, &layer.alive);
        assert_eq!(copy.capacity, layer.len() + layer.len() / 8);
    }

    #[test]
    fn a_layer_that_grows_in_every_frame_seldom_gets_a_new_copy() {
        let texture = tile();
        let mut layer = SpriteLayer::new();
        let mut canvas = Canvas::new();
        let mut copies = 0;
        for _ in 0..1024 {
            layer.push(&texture, Vec2::ZERO).unwrap();
            copies += show(&mut canvas, &layer, Vec2::ZERO).new_copies;
        }
        assert_eq!(copies, 14);
    }

    #[test]
    fn a_layer_leaves_the_gpu_when_it_is_dropped_and_not_before() {
        let texture = tile();
        let layer = map(&texture);
        let mut canvas = Canvas::new();
        show(&mut canvas, &layer, Vec2::ZERO);
        assert_eq!(work(&mut canvas, |_| ()).dropped_copies, 0);
        drop(layer);
        assert_eq!(work(&mut canvas, |_| ()).dropped_copies, 1);
        assert!(!texture.is_shared());
    }

    #[test]
    fn textures_that_no_sprite_shows_do_not_pile_up() {
        let mut layer = SpriteLayer::new();
        layer.push(&tile(), Vec2::ZERO).unwrap();
        for _ in 0..10 {
            layer.set(0, &tile(), Vec2::ZERO).unwrap();
        }
        assert_eq!(layer.slots.len(), 1);
    }

    #[test]
    fn an_index_past_the_end_is_an_error() {
        let texture = tile();
        let mut layer = SpriteLayer::new();
        layer.push(&texture, Vec2::ZERO).unwrap();
        let error = layer.set(1, &texture, Vec2::ZERO).unwrap_err();
        assert_eq!(error.cause(), "there is no sprite 1 in a layer of 1");
        assert!(layer.hide(usize::MAX).is_err());
    }

    #[test]
    fn a_full_layer_refuses_another_sprite() {
        let texture = tile();
        let mut layer = SpriteLayer::new();
        layer.push(&texture, Vec2::ZERO).unwrap();
        let entry = layer.entries[0];
        layer.entries.resize(SpriteLayer::MAX_SPRITES, entry);
        let error = layer.push(&texture, Vec2::ZERO).unwrap_err();
        assert!(error.cause().contains("at most 4194304 sprites"), "{error}");
    }
}
