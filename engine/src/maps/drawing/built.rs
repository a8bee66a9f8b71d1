//! What the renderer keeps of one map, and how it draws a layer from that.

use super::painter::Painter;
use super::part::Settings;
use super::textures::Textures;
use super::tile_layer::TileLayer;
use crate::graphics::{Blend, Camera, Canvas};
use crate::maps::data::{BlendMode, MapData, Picture};
use crate::maps::layer::Layer;
use crate::maps::object::Object;
use std::collections::BTreeSet;
use tierce_core::math::Vec2;

pub(super) struct BuiltMap {
    pub pictures: Vec<Picture>,
    pub textures: Textures,
    /// One for each layer, once it has been drawn.
    pub layers: Vec<Option<BuiltLayer>>,
    /// The number of the renderer's call that last drew it.
    pub last_call: u64,
    /// The names of layers that it lacks, and that have been warned of.
    pub missing_layers: BTreeSet<String>,
}

impl BuiltMap {
    pub fn new(map: &MapData, textures: Textures) -> Self {
        Self {
            pictures: map.pictures.clone(),
            textures,
            layers: map.layers.iter().map(|_| None).collect(),
            last_call: 0,
            missing_layers: BTreeSet::new(),
        }
    }
}

pub(super) struct BuiltLayer {
    tiles: TileLayer,
    /// The places in the layer of the objects that show something, from the back to the front.
    objects: Vec<usize>,
}

impl BuiltLayer {
    pub fn new(layer: Layer, textures: &Textures) -> Self {
        let mut objects = Vec::new();
        for (index, object) in layer.objects().enumerate() {
            let shows_something = object.tile().is_some() || object.data.has_icon;
            if object.is_visible() && shows_something {
                objects.push(index);
            }
        }
        if layer.data.sorts_objects {
            let height = |index: usize| layer.data.objects[index].position.y;
            objects.sort_by(|&one, &other| height(one).total_cmp(&height(other)));
        }
        Self {
            tiles: TileLayer::new(layer, textures),
            objects,
        }
    }

    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        layer: Layer,
        painter: &mut Painter,
        settings: Settings,
        keeps_object: &dyn Fn(Object) -> bool,
    ) {
        let mut draw_clipped = |canvas: &mut Canvas| match layer.data.clip {
            Some(clip) => canvas.with_clip(clip, |canvas| {
                self.draw_contents(canvas, layer, painter, keeps_object);
            }),
            None => self.draw_contents(canvas, layer, painter, keeps_object),
        };
        let camera = camera_for(canvas, layer, settings);
        canvas.with_camera(camera, |canvas| match layer.data.blend {
            BlendMode::Normal => draw_clipped(canvas),
            BlendMode::Add => canvas.with_blend(Blend::Add, draw_clipped),
            BlendMode::Multiply => canvas.with_blend(Blend::Multiply, draw_clipped),
        });
    }

    fn draw_contents(
        &mut self,
        canvas: &mut Canvas,
        layer: Layer,
        painter: &mut Painter,
        keeps_object: &dyn Fn(Object) -> bool,
    ) {
        if let Some(picture) = &layer.data.picture {
            painter.picture(canvas, layer, picture);
        }
        let tiles = &mut self.tiles;
        tiles.animate(layer, painter.milliseconds, painter.textures);
        canvas.layer(&tiles.sprites);
        for &index in &self.objects {
            let object = Object {
                map: layer.map,
                layer: layer.data,
                data: &layer.data.objects[index],
            };
            if keeps_object(object) {
                painter.object(canvas, object, Vec2::ZERO);
            }
        }
    }
}

/// Puts a layer where the map's position and its own parallax want it.
fn camera_for(canvas: &Canvas, layer: Layer, settings: Settings) -> Camera {
    let data = layer.data;
    let mut origin = settings.position + layer.map.world_position;
    if data.parallax_lag != Vec2::ZERO && !settings.ignores_parallax {
        let view_center = canvas.visible_area().center() - origin;
        origin += (view_center - data.parallax_origin) * data.parallax_lag;
        // Halfway between two pixels, rounding would pick the art's columns unevenly.
        origin = canvas.nearest_pixel_corner(origin);
    }
    Camera::new(Vec2::ZERO, origin).zoom(data.scale.unwrap_or(1.0))
}
