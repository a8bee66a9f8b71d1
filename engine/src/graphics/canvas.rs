//! The canvas's state, its frames, and how draws are gathered into batches.
//!
//! The methods that draw are beside what they draw, in `sprite`, `retained`, `shapes` and `text`.
//! Those that change a setting are in `scopes` and `post_process`.

use super::atlas::Atlas;
use super::color::Color;
use super::filter::FilteredId;
use super::fonts::{GlyphCache, TextCache};
use super::layer_copies::LayerCopies;
use super::layout::Layout;
use super::list::{Batch, Clip, Command, DrawList, DrawState, QuadKinds, QuadSource, Surface};
use super::target_pool::TargetPool;
use super::tessellator::Tessellator;
use glam::{Vec2, vec2};
use tierce_core::math::Rect;
use tierce_core::{Error, Result};

/// A batch of both sprites and shapes needs a slower shader. This many shapes, such as a label's
/// background, may take it in order to share a batch with the sprites that follow them.
const MOST_SHAPES_BEFORE_SPRITES: usize = 64;
/// A larger crowd of sprites is spared that shader when a shape follows it.
const MOST_SPRITES_BEFORE_SHAPES: usize = 256;
/// Stands in for infinity in a clip, since a transform would multiply infinity by zero.
const FARTHEST_CLIP: f32 = 1e18;

/// What a frame is drawn on. Things appear in the order in which they are drawn.
///
/// Sprites, shapes and text all share batches. Drawing one makes no GL call, and allocates nothing
/// once its texture or glyphs have been drawn before and the canvas's buffers have grown to fit the
/// scene. The `with_` methods change a setting for the length of a closure, and nest.
pub struct Canvas {
    pub(crate) list: DrawList,
    /// The batch that is being gathered, with the settings in force.
    pub(super) batch: Batch,
    /// The additive flag of a quad's style, or zero.
    pub(super) additive: u32,
    pub(super) size: Vec2,
    pub(super) atlas: Atlas,
    pub(super) texts: TextCache,
    pub(super) glyphs: GlyphCache,
    pub(super) tessellator: Tessellator,
    pub(super) target_pool: TargetPool,
    pub(super) layer_copies: LayerCopies,
    pub(crate) tick_fraction: f32,
    /// Whether OpenGL runs on the CPU.
    pub(crate) software: bool,
    /// Set by a menu that is drawn with no rows, as before the first update of its screen.
    pub(crate) lacks_menu_rows: bool,
    /// If it is set, every text of this frame is added to it, a line each, for tests to read.
    pub(crate) text_log: Option<String>,
}

impl Canvas {
    pub(crate) fn new() -> Self {
        Self {
            list: DrawList::new(),
            batch: Batch::default(),
            additive: 0,
            size: Vec2::ONE,
            atlas: Atlas::new(),
            texts: TextCache::new(),
            glyphs: GlyphCache::default(),
            tessellator: Tessellator::new(),
            target_pool: TargetPool::default(),
            layer_copies: LayerCopies::default(),
            tick_fraction: 1.0,
            software: false,
            lacks_menu_rows: false,
            text_log: None,
        }
    }

    /// Replaces the draw list with a frame's. A renderer must see every list, for its uploads.
    pub(crate) fn frame(
        &mut self,
        layout: Layout,
        pixels: [u32; 2],
        draw: impl FnOnce(&mut Self),
    ) -> Result<()> {
        self.begin_frame(layout, pixels);
        draw(self);
        self.end_frame()
    }

    fn begin_frame(&mut self, layout: Layout, pixels: [u32; 2]) {
        if let Some(log) = &mut self.text_log {
            log.clear();
        }
        self.lacks_menu_rows = false;
        self.list.clear();
        self.texts.sweep();
        self.glyphs.sweep();
        self.target_pool.sweep();
        self.layer_copies.sweep(&mut self.list.commands);
        // This is last, since the others drop textures.
        self.atlas.sweep(&mut self.list.commands);

        self.batch = Batch::default();
        self.batch.state.surface = Surface::unclipped(None, pixels);
        self.batch.state.transform = layout.transform(pixels);
        self.additive = 0;
        self.size = layout.size();
        // The bars around the picture are cleared too, and then kept out of reach.
        self.clear(Color::BLACK);
        self.narrow_clip(self.bounds());
    }

    fn end_frame(&mut self) -> Result<()> {
        self.flush();
        if self.list.has_feedback {
            let cause = "a target was drawn into itself; draw it into a second target";
            return Err(Error::invalid(cause));
        }
        Ok(())
    }

    /// The logical size; inside [`with_target`](Self::with_target), the target's.
    pub fn size(&self) -> Vec2 {
        self.size
    }

    /// The rectangle from the origin to [`size`](Self::size).
    pub fn bounds(&self) -> Rect {
        Rect {
            min: Vec2::ZERO,
            max: self.size,
        }
    }

    /// Real pixels for each unit, with the window's scale and any cameras.
    pub fn scale(&self) -> f32 {
        self.batch.state.scale()
    }

    /// Where this frame lies between the tick before last (0) and the last (1). Draw moving things
    /// at `previous.lerp(current, fraction)` to be smooth under smooth pacing and in slow motion.
    pub fn tick_fraction(&self) -> f32 {
        self.tick_fraction
    }

    /// Whether this is a window whose OpenGL runs on the CPU, so that effects should be scaled down.
    pub fn is_slow(&self) -> bool {
        self.software
    }

    /// Sets every pixel inside the clip to this colour. Each frame starts black.
    pub fn clear(&mut self, color: Color) {
        self.flush();
        let surface = self.batch.state.surface;
        self.list.commands.push(Command::Clear(surface, color));
    }

    /// Ends the batch, so that the settings may be changed, and returns them as they were.
    pub(super) fn save_state(&mut self) -> DrawState {
        self.flush();
        self.batch.state.clone()
    }

    /// Ends the batch, and goes back to settings that were saved.
    pub(super) fn restore_state(&mut self, state: DrawState) {
        self.flush();
        self.batch.state = state;
    }

    /// Shrinks the clip to its overlap with the bounding box of `area` on the surface. The batch
    /// must be empty.
    pub(super) fn narrow_clip(&mut self, area: Rect) {
        let state = &mut self.batch.state;
        let [x0, y0, x1, y1] = [area.min.x, area.min.y, area.max.x, area.max.y]
            .map(|edge| edge.clamp(-FARTHEST_CLIP, FARTHEST_CLIP));
        let mut min = Vec2::INFINITY;
        let mut max = Vec2::NEG_INFINITY;
        for corner in [vec2(x0, y0), vec2(x1, y0), vec2(x1, y1), vec2(x0, y1)] {
            let pixel = state.transform.transform_point2(corner).round();
            if pixel.is_nan() {
                state.surface.clip = Clip::default();
                return;
            }
            min = min.min(pixel);
            max = max.max(pixel);
        }
        let outer = state.surface.clip;
        state.surface.clip = Clip {
            left: (min.x as u32).clamp(outer.left, outer.right),
            top: (min.y as u32).clamp(outer.top, outer.bottom),
            right: (max.x as u32).clamp(outer.left, outer.right),
            bottom: (max.y as u32).clamp(outer.top, outer.bottom),
        };
    }

    /// Makes the batch one that can take sprites from this page.
    #[cold]
    pub(super) fn start_sprites(&mut self, page: FilteredId) {
        let has_another_page = self.batch.page != FilteredId::NONE;
        if has_another_page || self.quads_in_batch() > MOST_SHAPES_BEFORE_SPRITES {
            self.flush();
        }
        self.batch.page = page;
        self.batch.kinds.sprites = true;
    }

    /// Makes the batch one that can take shapes, unless it is one already.
    #[inline]
    pub(super) fn prepare_shapes(&mut self) {
        if !self.batch.kinds.shapes {
            self.start_shapes();
        }
    }

    #[cold]
    fn start_shapes(&mut self) {
        let is_crowd = matches!(self.batch.source, QuadSource::Crowd(_));
        if is_crowd || self.quads_in_batch() > MOST_SPRITES_BEFORE_SHAPES {
            self.flush();
        }
        self.batch.kinds.shapes = true;
    }

    fn quads_in_batch(&self) -> usize {
        let end = match self.batch.source {
            QuadSource::Crowd(_) => self.list.poses.len(),
            _ => self.list.quads.len(),
        };
        end - self.batch.range.start
    }

    /// Adds the batch to the draw list, and starts an empty one with the same settings.
    pub(super) fn flush(&mut self) {
        self.batch.range.end = self.batch.range.start + self.quads_in_batch();
        if !self.batch.range.is_empty() {
            self.list.push_batch(self.batch.clone());
        }
        let end = self.list.quads.len();
        self.batch.source = QuadSource::Quads;
        self.batch.range = end..end;
        self.batch.kinds = QuadKinds::default();
        self.batch.page = FilteredId::NONE;
    }
}
