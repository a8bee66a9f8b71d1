//! Choosing what of a map to draw, and where.

use crate::maps::layer::Layer;
use crate::maps::object::Object;
use tierce_core::math::Vec2;

/// What of a map [`MapRenderer::draw_part`](crate::maps::MapRenderer::draw_part) draws, and where.
///
/// The map's background colour is drawn whenever its hindmost layer is chosen. What is hidden in the
/// editor is never drawn.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct MapPart<'a, L = fn(Layer) -> bool, O = fn(Object) -> bool> {
    pub(super) settings: Settings<'a>,
    pub(super) keeps_layer: L,
    pub(super) keeps_object: O,
}

/// All of a part but its closures.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Settings<'a> {
    pub up_to: Option<&'a str>,
    pub above: Option<&'a str>,
    pub position: Vec2,
    pub ignores_parallax: bool,
}

impl MapPart<'_> {
    /// The whole map, which the other methods narrow down.
    pub fn all() -> Self {
        Self {
            settings: Settings::default(),
            keeps_layer: |_| true,
            keeps_object: |_| true,
        }
    }
}

impl<'a, L, O> MapPart<'a, L, O> {
    /// Only this layer or group, and those behind it. A name that the map lacks is a warning, and
    /// counts as the foremost layer's.
    pub fn up_to(mut self, layer: &'a str) -> Self {
        self.settings.up_to = Some(layer);
        self
    }

    /// Only the layers in front of this layer or group: those that [`up_to`](Self::up_to) leaves out.
    pub fn above(mut self, layer: &'a str) -> Self {
        self.settings.above = Some(layer);
        self
    }

    /// Only the layers for which `keep` is true.
    pub fn layers<F: Fn(Layer) -> bool>(self, keep: F) -> MapPart<'a, F, O> {
        MapPart {
            settings: self.settings,
            keeps_layer: keep,
            keeps_object: self.keeps_object,
        }
    }

    /// Only the objects for which `keep` is true, such as the coins that are still there.
    pub fn objects<F: Fn(Object) -> bool>(self, keep: F) -> MapPart<'a, L, F> {
        MapPart {
            settings: self.settings,
            keeps_layer: self.keeps_layer,
            keeps_object: keep,
        }
    }

    /// With the point `(0, 0)` of the map, or of LDtk's world, here.
    pub fn at(mut self, position: Vec2) -> Self {
        self.settings.position = position;
        self
    }

    /// With every layer in its place wherever the camera looks, as for an overview.
    pub fn without_parallax(mut self) -> Self {
        self.settings.ignores_parallax = true;
        self
    }
}
