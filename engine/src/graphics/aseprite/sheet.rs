//! A loaded file, as a game draws it.
//!
//! Each frame is a texture of its own. The atlas packs them, so they batch and cannot bleed.

use super::document::{Document, no_such};
use super::flatten::flatten;
use super::slice::{Slice, SliceTrack};
use super::tag::Tag;
use crate::graphics::filter::Filter;
use crate::graphics::nine_slice::NineSlice;
use crate::graphics::picture_format::PictureFormat;
use crate::graphics::texture::Texture;
use glam::Vec2;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use tierce_core::{Error, Result, TickRate};

const MILLISECONDS_PER_SECOND: u128 = 1000;

/// What the clones of a sheet share, and a reload replaces.
#[derive(Debug, Default)]
struct Contents {
    /// What errors call it.
    file: PathBuf,
    chosen_layers: Option<Vec<String>>,
    /// At least one.
    frames: Vec<Texture>,
    /// Of each frame, in milliseconds.
    durations: Vec<u64>,
    tags: Vec<(String, Tag)>,
    slices: Vec<SliceTrack>,
    /// The tags that were asked for in vain, so that each gets one warning.
    missing_tags: Vec<String>,
}

impl Contents {
    fn tag(&self, name: &str) -> Result<Tag> {
        if let Some(&(_, tag)) = self.tags.iter().find(|(known, _)| known == name) {
            return Ok(tag);
        }
        let names = self.tags.iter().map(|(name, _)| name.as_str());
        Err(no_such("tag", name, names).in_file(&self.file))
    }

    /// A missing tag is a warning, and stands for the first frame.
    fn tag_or_warn(&mut self, name: &str) -> Tag {
        if !self.missing_tags.iter().any(|missing| missing == name) {
            match self.tag(name) {
                Ok(tag) => return tag,
                Err(error) => log::warn!("{error}"),
            }
            self.missing_tags.push(name.to_owned());
        }
        Tag::whole_file(1)
    }

    fn slice(&self, name: &str) -> Result<&SliceTrack> {
        if let Some(track) = self.slices.iter().find(|track| track.name == name) {
            return Ok(track);
        }
        let names = self.slices.iter().map(|track| track.name.as_str());
        Err(no_such("slice", name, names).in_file(&self.file))
    }
}

/// The frames, tags and slices of an Aseprite file, from [`Assets::aseprite`](crate::app::Assets::aseprite).
/// Clones are cheap and share it. It holds no time of its own, so it follows any seek.
///
/// ```
/// use tierce::graphics::Aseprite;
/// use tierce::prelude::*;
///
/// fn draw_hero(canvas: &mut Canvas, hero: &Aseprite, position: Vec2, ticks: u32) {
///     canvas.sprite(&hero.frame("run", ticks), Sprite::centered(position));
/// }
/// ```
#[derive(Clone, Debug)]
pub struct Aseprite {
    contents: Arc<Mutex<Contents>>,
    filter: Filter,
    tick_rate: TickRate,
}

impl Aseprite {
    /// Reads a file that errors are to call `file`, with the chosen layers or else the visible ones.
    pub(crate) fn new(file: PathBuf, bytes: &[u8], layers: Option<&[&str]>) -> Result<Self> {
        let mut contents = Contents {
            file,
            ..Contents::default()
        };
        if let Some(layers) = layers {
            contents.chosen_layers = Some(layers.iter().map(|&name| name.to_owned()).collect());
        }
        let sheet = Self {
            contents: Arc::new(Mutex::new(contents)),
            filter: Filter::Nearest,
            tick_rate: TickRate::SIXTY,
        };
        sheet.replace(bytes)?;
        Ok(sheet)
    }

    /// Shows another file in every clone, and in the frames' textures. An error changes nothing.
    pub(crate) fn replace(&self, bytes: &[u8]) -> Result<()> {
        PictureFormat::Aseprite.refuse_others(bytes)?;
        let document = Document::parse(bytes)?;
        let count = document.frames.len();
        let mut contents = self.lock();
        let images = flatten(&document, contents.chosen_layers.as_deref(), count)?;

        contents.frames.truncate(count);
        for (index, image) in images.into_iter().enumerate() {
            match contents.frames.get(index) {
                Some(texture) => texture.replace(image),
                None => contents.frames.push(Texture::new(image)),
            }
        }
        contents.durations.clear();
        for frame in &document.frames {
            contents.durations.push(frame.milliseconds.max(1).into());
        }
        contents.tags.clear();
        for tag in &document.tags {
            let name = tag.name.to_owned();
            contents.tags.push((name, Tag::new(tag, count)));
        }
        contents.slices = document.slices.iter().map(SliceTrack::new).collect();
        contents.missing_tags.clear();
        Ok(())
    }

    /// Whether another clone of it, or of one of its frames, exists.
    pub(crate) fn is_shared(&self) -> bool {
        Arc::strong_count(&self.contents) > 1 || self.lock().frames.iter().any(Texture::is_shared)
    }

    fn lock(&self) -> MutexGuard<'_, Contents> {
        self.contents.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The same frames, sampled in another way. They start with [`Filter::Nearest`], for pixel art.
    #[must_use]
    pub fn with_filter(self, filter: Filter) -> Self {
        Self { filter, ..self }
    }

    /// For a simulation that does not run 60 ticks a second, since frame times are in milliseconds.
    #[must_use]
    pub fn with_tick_rate(self, tick_rate: TickRate) -> Self {
        Self { tick_rate, ..self }
    }

    /// The frame to draw this many ticks after a tag starts. The tag plays in its direction, and
    /// loops unless it has a repeat count; after that many passes it stays on its last frame.
    ///
    /// A tag that the file lacks gives the first frame, and one warning that lists the tags.
    pub fn frame(&self, tag: &str, ticks: u32) -> Texture {
        self.still(self.frame_index(tag, ticks))
    }

    /// As [`frame`](Self::frame), but a tag with no repeat count plays once and does not loop.
    pub fn frame_once(&self, tag: &str, ticks: u32) -> Texture {
        let tag = self.lock().tag_or_warn(tag);
        self.still(self.index_at(tag.once(), ticks))
    }

    /// The frame to draw after this many ticks of a loop of all frames, as for a file with no tags.
    pub fn looped(&self, ticks: u32) -> Texture {
        self.still(self.index_at(Tag::whole_file(self.frame_count()), ticks))
    }

    /// The frame with this index, counted from 0. Past the end it is the last.
    pub fn still(&self, index: usize) -> Texture {
        let frames = &self.lock().frames;
        let texture = frames[index.min(frames.len() - 1)].clone();
        texture.with_filter(self.filter)
    }

    /// The index of the frame that [`frame`](Self::frame) gives.
    pub fn frame_index(&self, tag: &str, ticks: u32) -> usize {
        let tag = self.lock().tag_or_warn(tag);
        self.index_at(tag, ticks)
    }

    fn index_at(&self, tag: Tag, ticks: u32) -> usize {
        let milliseconds = self.tick_rate.duration(ticks.into()).as_millis();
        tag.frame(milliseconds as u64, &self.lock().durations)
    }

    /// How many ticks a tag takes to play [once](Self::frame_once), rounded up.
    ///
    /// # Errors
    /// If the file has no such tag. The error lists those that it has.
    pub fn duration(&self, tag: &str) -> Result<u32> {
        let contents = self.lock();
        let milliseconds = contents.tag(tag)?.duration(&contents.durations);
        let (rate_ticks, rate_seconds) = self.tick_rate.ratio();
        let scaled = u128::from(milliseconds) * u128::from(rate_ticks);
        let ticks = scaled.div_ceil(u128::from(rate_seconds) * MILLISECONDS_PER_SECOND);
        Ok(u32::try_from(ticks).unwrap_or(u32::MAX))
    }

    /// How many frames it has.
    pub fn frame_count(&self) -> usize {
        self.lock().frames.len()
    }

    /// The size of a frame in pixels.
    pub fn size(&self) -> Vec2 {
        self.still(0).size()
    }

    /// The names of its tags.
    pub fn tags(&self) -> Vec<String> {
        let tags = &self.lock().tags;
        tags.iter().map(|(name, _)| name.clone()).collect()
    }

    /// A slice, as it is in the frame with this index.
    ///
    /// # Errors
    /// If the file has no such slice. The error lists those that it has.
    pub fn slice(&self, name: &str, frame: usize) -> Result<Slice> {
        Ok(self.lock().slice(name)?.in_frame(frame))
    }

    /// A panel made of a slice, as it is in its first frame.
    ///
    /// # Errors
    /// If the file has no such slice, or the slice has no centre.
    pub fn nine_slice(&self, name: &str) -> Result<NineSlice> {
        let frame = self.lock().slice(name)?.first_frame();
        let slice = self.slice(name, frame)?;
        let Some(center) = slice.center else {
            let cause =
                format!("its slice {name:?} has no centre; tick 9-Slices in its properties");
            return Err(Error::invalid(cause).in_file(&self.lock().file));
        };
        Ok(NineSlice::new(&self.still(frame), center).region(slice.bounds))
    }
}
