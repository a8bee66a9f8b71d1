//! Named rectangles, which may move from frame to frame.

use aseprite_loader::binary::chunks::slice::{SliceChunk, SliceKey};
use glam::{Vec2, vec2};
use tierce_core::math::Rect;

/// A rectangle that the artist has named, such as a hand or a button. All of it is in pixels from
/// the top left corner of the frame.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Slice {
    /// The rectangle. It has no size in frames in which the slice is hidden.
    pub bounds: Rect,
    /// Its pivot, if it has one.
    pub pivot: Option<Vec2>,
    /// The part that stretches, if it is a nine-slice.
    pub center: Option<Rect>,
}

impl Slice {
    fn new(key: &SliceKey) -> Self {
        let corner = vec2(key.x as f32, key.y as f32);
        let place = |x: i32, y: i32| corner + vec2(x as f32, y as f32);
        let rect = |min: Vec2, width: u32, height: u32| Rect {
            min,
            max: min + vec2(width as f32, height as f32),
        };
        let center = key.nine_patch.as_ref();
        Self {
            bounds: rect(corner, key.width, key.height),
            pivot: key.pivot.as_ref().map(|pivot| place(pivot.x, pivot.y)),
            center: center.map(|part| rect(place(part.x, part.y), part.width, part.height)),
        }
    }
}

/// A slice in every frame.
#[derive(Debug)]
pub(super) struct SliceTrack {
    pub name: String,
    /// Each is the first frame that has a shape, and that shape. They are in order.
    keys: Vec<(usize, Slice)>,
}

impl SliceTrack {
    pub fn new(chunk: &SliceChunk) -> Self {
        let mut keys = Vec::new();
        for key in &chunk.slice_keys {
            keys.push((key.frame_number as usize, Slice::new(key)));
        }
        let name = chunk.name.to_owned();
        Self { name, keys }
    }

    pub fn in_frame(&self, frame: usize) -> Slice {
        match self.keys.iter().rfind(|(first, _)| *first <= frame) {
            Some(&(_, slice)) => slice,
            None => Slice {
                bounds: Rect::default(),
                pivot: None,
                center: None,
            },
        }
    }

    /// The first frame in which it exists.
    pub fn first_frame(&self) -> usize {
        self.keys.first().map_or(0, |&(frame, _)| frame)
    }
}
