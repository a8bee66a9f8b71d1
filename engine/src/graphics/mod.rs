//! Drawing: sprites, shapes and text on a [`Canvas`].
//!
//! A canvas only builds a draw list, so it works without a window. Coordinates are logical: the
//! origin is at the top left, y points down, and the size is the same in any window.
//!
//! A number that makes no sense, such as NaN, an infinite position or a negative radius, is never
//! an error. It spoils at most the one thing that is drawn with it.

mod animation;
#[cfg(feature = "aseprite")]
mod aseprite;
mod atlas;
mod camera;
mod canvas;
mod chunks;
mod color;
mod crowd;
mod decode;
mod filter;
mod fonts;
mod id;
mod image;
#[cfg(feature = "jpeg")]
mod jpeg;
#[cfg(all(test, feature = "jpeg"))]
mod jpeg_tests;
mod layer_copies;
mod layout;
mod list;
#[cfg(feature = "maps")]
mod map_support;
mod nine_slice;
mod paint;
mod path;
mod picture_format;
mod post_process;
mod retained;
mod scopes;
mod shader;
mod shapes;
#[cfg(not(target_family = "wasm"))]
mod sketch;
mod sprite;
mod sprite_layer;
mod target_pool;
mod tessellator;
mod text;
mod texture;

pub use animation::Animation;
#[cfg(feature = "aseprite")]
pub use aseprite::{Aseprite, Slice};
pub use camera::Camera;
pub use canvas::Canvas;
pub use color::Color;
pub use filter::Filter;
pub use fonts::Font;
pub use image::Image;
pub use layout::{Layout, Scaling};
#[cfg(feature = "window")]
pub(crate) use list::{Batch, Command, DrawList, DrawState, Look, Pose, Quad, QuadSource, Surface};
pub use nine_slice::NineSlice;
pub use paint::Paint;
pub use path::Path;
pub use scopes::Blend;
#[cfg(feature = "window")]
pub(crate) use shader::WeakShader;
pub use shader::{Shader, Uniform};
#[cfg(not(target_family = "wasm"))]
pub(crate) use sketch::Sketch;
pub use sprite::Sprite;
pub use sprite_layer::SpriteLayer;
pub use text::{Align, TextStyle};
pub use texture::{Target, Texture};
