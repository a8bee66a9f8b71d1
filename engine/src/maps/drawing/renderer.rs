//! The renderer, and which maps and pictures it keeps.

use super::built::{BuiltLayer, BuiltMap};
use super::painter::Painter;
use super::part::{MapPart, Settings};
use super::pictures::PictureTexture;
use super::textures::{Textures, placeholder};
use crate::graphics::{Canvas, Color, Filter, Image, Sprite, Texture};
use crate::maps::data::{LayerKind, MapData, Picture};
use crate::maps::geometry::moved;
use crate::maps::layer::Layer;
use crate::maps::map::Map;
use crate::maps::object::Object;
use crate::maps::project::Project;
use crate::storage::Assets;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::ops::Range;
use tierce_core::TickRate;
use tierce_core::math::Vec2;

/// A map is forgotten after this many draws of others. That is several seconds of a usual game, and
/// more than one frame even of a game that shows a whole world.
const CALLS_BEFORE_FORGETTING: u64 = 1000;

/// Pictures that could not be read are tried again after this many draws, which is a second at most.
const CALLS_BETWEEN_TRIES: u64 = 60;

/// A level this many pixels out of view is still drawn, since its entities may reach over its edge.
const OVERHANG: f32 = 64.0;

/// Draws [maps](Map). A view keeps one, and hands it a map in each frame.
///
/// The first sight of a map reads its pictures and puts its tiles on the GPU, after which drawing it
/// costs almost nothing and allocates no memory. It may be handed several maps in a frame, and forgets
/// those that it is no longer handed. A picture that cannot be read is a warning, and its tiles are
/// drawn as plain boxes until it can be.
///
/// ```
/// use tierce::maps::{Map, MapPart, MapRenderer};
/// use tierce::prelude::*;
///
/// fn draw(renderer: &mut MapRenderer, canvas: &mut Canvas, map: &Map, ticks: u32, hero: Rect) {
///     canvas.with_camera(Camera::new(hero.center(), canvas.size() / 2.0), |canvas| {
///         renderer.draw_part(canvas, map, ticks, MapPart::all().up_to("Ground"));
///         canvas.rect(hero, Color::WHITE);
///         renderer.draw_part(canvas, map, ticks, MapPart::all().above("Ground"));
///     });
/// }
/// ```
pub struct MapRenderer {
    assets: Assets,
    filter: Filter,
    tick_rate: TickRate,
    /// By their fingerprints.
    maps: BTreeMap<u64, BuiltMap>,
    /// Those of all the maps, which often share them.
    pictures: BTreeMap<Picture, PictureTexture>,
    /// Backgrounds are sprites, whose edges meet as exactly as the tiles' do.
    white: Texture,
    placeholder: Texture,
    calls: u64,
}

impl MapRenderer {
    /// A renderer that reads its maps' pictures from these assets.
    pub fn new(assets: &Assets) -> Self {
        let white = Image::from_fn(1, 1, |_, _| Color::WHITE).expect("one pixel is a valid size");
        Self {
            assets: assets.clone(),
            filter: Filter::Nearest,
            tick_rate: TickRate::SIXTY,
            maps: BTreeMap::new(),
            pictures: BTreeMap::new(),
            white: Texture::new(white),
            placeholder: placeholder(),
            calls: 0,
        }
    }

    /// Samples the pictures in another way than [`Filter::Nearest`], which suits pixel art.
    #[must_use]
    pub fn with_filter(mut self, filter: Filter) -> Self {
        self.filter = filter;
        self.maps.clear();
        self.pictures.clear();
        self
    }

    /// Times animations for a game that has not 60 ticks a second.
    #[must_use]
    pub fn with_tick_rate(mut self, tick_rate: TickRate) -> Self {
        self.tick_rate = tick_rate;
        self
    }

    /// Draws a whole map with the camera that is in force: its background, tiles and pictures, and
    /// the objects that have a tile or one of LDtk's icons. Animations follow `ticks`, which is usually
    /// [`Run::ticks`](crate::sim::Run::ticks).
    pub fn draw(&mut self, canvas: &mut Canvas, map: &Map, ticks: u32) {
        self.draw_part(canvas, map, ticks, MapPart::all());
    }

    /// Draws some of a map's layers and objects, or draws it elsewhere.
    pub fn draw_part(
        &mut self,
        canvas: &mut Canvas,
        map: &Map,
        ticks: u32,
        part: MapPart<impl Fn(Layer) -> bool, impl Fn(Object) -> bool>,
    ) {
        self.begin_call();
        self.draw_pass(canvas, map, ticks, &Chosen::new(&part), Pass::Whole);
    }

    /// Draws that part of each of a project's levels that is in view. What lies behind the
    /// entities is drawn first in all of them, so a level's floor covers no door on its border.
    pub fn draw_world(
        &mut self,
        canvas: &mut Canvas,
        project: &Project,
        ticks: u32,
        part: MapPart<impl Fn(Layer) -> bool, impl Fn(Object) -> bool>,
    ) {
        let view = moved(canvas.visible_area(), -part.settings.position);
        let chosen = Chosen::new(&part);
        self.begin_call();
        for pass in [Pass::BehindObjects, Pass::FromObjects] {
            for level in project.levels() {
                if level.bounds().grown(OVERHANG).overlaps(view) {
                    self.draw_pass(canvas, level, ticks, &chosen, pass);
                }
            }
        }
    }

    /// Draws an object's tile, even a hidden one's, with the top left corner of its
    /// [`rect`](Object::rect) at `top_left`. One of LDtk's icons is drawn as a box, and an object
    /// with neither draws nothing.
    pub fn draw_object(&mut self, canvas: &mut Canvas, object: Object, ticks: u32, top_left: Vec2) {
        let milliseconds = self.milliseconds(ticks);
        let painter = Painter::new(&self.built(object.map).textures, milliseconds);
        let in_level = object.rect().min - object.map.world_position;
        painter.object(canvas, object, top_left - in_level);
    }

    fn begin_call(&mut self) {
        self.calls += 1;
        self.forget_unused();
        if self.calls.is_multiple_of(CALLS_BETWEEN_TRIES) {
            self.forget_mended_pictures();
        }
        for picture in self.pictures.values_mut() {
            picture.refresh(self.filter);
        }
    }

    fn draw_pass(
        &mut self,
        canvas: &mut Canvas,
        map: &Map,
        ticks: u32,
        chosen: &Chosen,
        pass: Pass,
    ) {
        let settings = chosen.settings;
        let milliseconds = self.milliseconds(ticks);
        let white = self.white.clone();
        let built = self.built(&map.data);
        let mut count_up_to = |name| layers_up_to(map, name, &mut built.missing_layers);
        let start = settings.above.map_or(0, &mut count_up_to);
        let end = settings.up_to.map_or(usize::MAX, count_up_to);

        let keeps_hindmost = map.layers().next().is_none_or(chosen.keeps_layer);
        if let Some(color) = map.background()
            && start == 0
            && pass != Pass::FromObjects
            && keeps_hindmost
        {
            let bounds = map.bounds();
            let sprite = Sprite::at(settings.position + bounds.min).size(bounds.size());
            canvas.sprite(&white, sprite.tint(color));
        }

        let mut painter = Painter::new(&built.textures, milliseconds);
        let of_pass = pass.layers(map);
        let start = start.max(of_pass.start);
        let end = end.min(of_pass.end);
        for (layer, slot) in map.layers().zip(&mut built.layers).take(end).skip(start) {
            if layer.is_visible() && (chosen.keeps_layer)(layer) {
                let drawn = slot.get_or_insert_with(|| BuiltLayer::new(layer, painter.textures));
                drawn.draw(canvas, layer, &mut painter, settings, chosen.keeps_object);
            }
        }
    }

    fn milliseconds(&self, ticks: u32) -> u64 {
        self.tick_rate.duration(ticks.into()).as_millis() as u64
    }

    fn built(&mut self, map: &MapData) -> &mut BuiltMap {
        let built = self.maps.entry(map.fingerprint).or_insert_with(|| {
            let mut textures = Textures {
                pictures: Vec::new(),
                placeholder: self.placeholder.clone(),
            };
            for picture in &map.pictures {
                let load = || PictureTexture::load(&self.assets, picture, self.filter);
                let loaded = self.pictures.entry(picture.clone()).or_insert_with(load);
                textures.pictures.push(loaded.texture.clone());
            }
            BuiltMap::new(map, textures)
        });
        built.last_call = self.calls;
        built
    }

    /// Those that could not be read and now can are loaded anew when the maps are built again.
    fn forget_mended_pictures(&mut self) {
        let count = self.pictures.len();
        self.pictures.retain(|picture, loaded| {
            loaded.texture.is_some() || self.assets.texture(&picture.path).is_err()
        });
        if self.pictures.len() < count {
            self.maps.clear();
        }
    }

    fn forget_unused(&mut self) {
        let count = self.maps.len();
        self.maps
            .retain(|_, built| self.calls - built.last_call <= CALLS_BEFORE_FORGETTING);
        if self.maps.len() < count {
            let in_use = self.maps.values().flat_map(|built| &built.pictures);
            let in_use: BTreeSet<&Picture> = in_use.collect();
            self.pictures.retain(|picture, _| in_use.contains(picture));
        }
    }
}

/// Which of a map's layers are drawn in one go.
#[derive(Clone, Copy, PartialEq)]
enum Pass {
    Whole,
    BehindObjects,
    /// The hindmost layer of objects, and all in front of it.
    FromObjects,
}

impl Pass {
    fn layers(self, map: &Map) -> Range<usize> {
        let behind = map
            .layers()
            .take_while(|layer| layer.kind() != LayerKind::Objects);
        match self {
            Self::Whole => 0..usize::MAX,
            Self::BehindObjects => 0..behind.count(),
            Self::FromObjects => behind.count()..usize::MAX,
        }
    }
}

/// A [`MapPart`] without the types of its closures, so that drawing is compiled only once.
struct Chosen<'a> {
    settings: Settings<'a>,
    keeps_layer: &'a dyn Fn(Layer) -> bool,
    keeps_object: &'a dyn Fn(Object) -> bool,
}

impl<'a> Chosen<'a> {
    fn new(part: &'a MapPart<impl Fn(Layer) -> bool, impl Fn(Object) -> bool>) -> Self {
        Self {
            settings: part.settings,
            keeps_layer: &part.keeps_layer,
            keeps_object: &part.keeps_object,
        }
    }
}

/// How many layers there are from the hindmost up to this one. A missing name is warned of once.
fn layers_up_to(map: &Map, name: &str, missing: &mut BTreeSet<String>) -> usize {
    if missing.contains(name) {
        return usize::MAX;
    }
    match map.layer(name) {
        Ok(named) => named.index() + 1,
        Err(error) => {
            log::warn!("{error}");
            missing.insert(name.to_owned());
            usize::MAX
        }
    }
}

impl fmt::Debug for MapRenderer {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter
            .debug_struct("MapRenderer")
            .field("maps", &self.maps.len())
            .field("pictures", &self.pictures.len())
            .finish_non_exhaustive()
    }
}
