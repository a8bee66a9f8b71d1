//! Custom fragment effects.

use super::{Color, fresh_id};
use glam::Vec2;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

/// GLSL 3.30 that recolours whatever is drawn [with it](super::Canvas::with_shader).
///
/// It defines `effect`, which gets the colour that would have been drawn, premultiplied by its
/// opacity, and the place in the sprite or shape from 0 to 1. `texel(uv)` samples the sprite
/// elsewhere.
///
/// ```glsl
/// uniform float time;
///
/// vec4 effect(vec4 color, vec2 uv) {
///     return texel(uv + vec2(0.01 * sin(time + 20.0 * uv.y), 0.0));
/// }
/// ```
///
/// It is compiled when first used, and an error then names the file and the line. After a reload,
/// an error is a warning and the last good version stays.
#[derive(Clone, Debug)]
pub struct Shader(pub(crate) Arc<Source>);

#[derive(Debug)]
#[cfg_attr(not(feature = "window"), allow(dead_code))]
pub(crate) struct Source {
    pub id: u64,
    pub file: PathBuf,
    text: Mutex<Arc<str>>,
}

impl Shader {
    /// Whether another clone of it exists.
    pub(crate) fn is_shared(&self) -> bool {
        Arc::strong_count(&self.0) > 1
    }

    /// A shader from its source. Errors call it `file`.
    pub fn new(file: impl Into<PathBuf>, source: &str) -> Self {
        Self(Arc::new(Source {
            id: fresh_id(),
            file: file.into(),
            text: Mutex::new(source.into()),
        }))
    }

    /// Changes the source of every clone.
    pub fn replace(&self, source: &str) {
        *self.0.text.lock().unwrap_or_else(PoisonError::into_inner) = source.into();
    }

    #[cfg(feature = "window")]
    pub(crate) fn text(&self) -> Arc<str> {
        self.0
            .text
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .clone()
    }
}

/// The value of a shader's `uniform`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Uniform {
    /// A `float`.
    Float(f32),
    /// A `vec2`.
    Vec2(Vec2),
    /// A `vec4`.
    Vec4([f32; 4]),
}

impl From<f32> for Uniform {
    fn from(value: f32) -> Self {
        Self::Float(value)
    }
}

impl From<Vec2> for Uniform {
    fn from(value: Vec2) -> Self {
        Self::Vec2(value)
    }
}

impl From<Color> for Uniform {
    fn from(color: Color) -> Self {
        Self::Vec4(color.to_bytes().map(|channel| f32::from(channel) / 255.0))
    }
}
