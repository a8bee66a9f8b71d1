//! Custom fragment effects, and the values that they are given.

#![cfg_attr(not(feature = "window"), allow(dead_code))]

use super::color::Color;
use super::id::fresh_id;
use glam::Vec2;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

/// GLSL 3.30 that recolours whatever is drawn [with it](crate::graphics::Canvas::with_shader).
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
pub struct Shader(Arc<SharedShader>);

/// What the clones of a shader share.
#[derive(Debug)]
struct SharedShader {
    id: u64,
    file: PathBuf,
    source: Mutex<Arc<str>>,
}

impl Shader {
    /// A shader from its source. Errors call it `file`.
    pub fn new(file: impl Into<PathBuf>, source: &str) -> Self {
        Self(Arc::new(SharedShader {
            id: fresh_id(),
            file: file.into(),
            source: Mutex::new(source.into()),
        }))
    }

    /// Changes the source of every clone.
    pub fn replace(&self, source: &str) {
        *self.lock_source() = source.into();
    }

    /// Whether another clone of it exists.
    pub(crate) fn is_shared(&self) -> bool {
        Arc::strong_count(&self.0) > 1
    }

    pub(crate) fn id(&self) -> u64 {
        self.0.id
    }

    pub(crate) fn file(&self) -> &Path {
        &self.0.file
    }

    /// The same `Arc` until the source is replaced.
    pub(crate) fn source(&self) -> Arc<str> {
        self.lock_source().clone()
    }

    pub(crate) fn downgrade(&self) -> WeakShader {
        WeakShader(Arc::downgrade(&self.0))
    }

    fn lock_source(&self) -> MutexGuard<'_, Arc<str>> {
        self.0.source.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Tells a renderer when a shader is gone, without counting as one of its clones.
pub(crate) struct WeakShader(Weak<SharedShader>);

impl WeakShader {
    pub fn is_alive(&self) -> bool {
        self.0.strong_count() > 0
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
