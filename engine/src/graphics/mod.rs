//! Drawing: sprites, shapes and text on a [`Canvas`].
//!
//! A canvas only builds a draw list, so it works without a window. Coordinates are logical: the
//! origin is at the top left, y points down, and the size is the same in any window.

mod animation;
mod atlas;
mod camera;
mod canvas;
mod color;
mod font;
mod glyphs;
mod image;
mod layout;
mod list;
mod path;
mod shader;
mod shapes;
mod sprite;
mod text;
mod texture;
mod typeset;

pub use animation::Animation;
pub use camera::Camera;
pub use canvas::{Blend, Canvas};
pub use color::Color;
pub use font::Font;
pub use image::Image;
pub use layout::{Layout, Scaling};
#[cfg(feature = "window")]
pub(crate) use list::{Batch, Command, DrawList, Kinds, Quad, Surface};
pub use path::Path;
pub use shader::{Shader, Uniform};
pub use shapes::Paint;
pub use sprite::Sprite;
pub use text::{Align, TextStyle};
pub use texture::{Filter, Target, Texture};

/// A number that no other texture, page, font or shader has. Never zero.
fn fresh_id() -> u64 {
    use std::sync::atomic::{AtomicU64, Ordering};
    static NEXT: AtomicU64 = AtomicU64::new(1);
    NEXT.fetch_add(1, Ordering::Relaxed)
}
