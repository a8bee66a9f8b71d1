//! A whole map, and finding things in it.

use super::data::{LayerKind, MapData, Side};
use super::geometry::moved;
use super::layer::Layer;
use super::names::{unknown_name, warn_once};
use super::object::{Object, find_object};
use super::properties::{Owner, Properties};
use crate::graphics::Color;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use std::fmt;
use std::sync::Arc;
use tierce_core::math::{Rect, Vec2};
use tierce_core::{Error, Result};

/// A map from Tiled, or a level from LDtk, as plain data.
///
/// It belongs in a simulation's [`Setup`](crate::Simulation::Setup), which travels in the replay and
/// is neither hashed nor cloned on each tick. It holds the paths of its pictures, but not their
/// pixels. Coordinates are pixels, with y pointing down; a level's are those of LDtk's world. A clone
/// is cheap, and the default is empty.
#[derive(Clone, Default, PartialEq)]
pub struct Map {
    pub(super) data: Arc<MapData>,
}

/// A level that touches another in LDtk's world.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Neighbour {
    /// Its place in the [levels](crate::maps::Project::levels) of the whole project, as it was loaded.
    pub level: u32,
    /// Where it lies.
    pub side: Side,
}

impl Map {
    pub(super) fn new(data: MapData) -> Result<Self> {
        Ok(Self {
            data: Arc::new(data.seal()?),
        })
    }

    /// The level's name in LDtk, or the path of Tiled's file.
    pub fn name(&self) -> &str {
        &self.data.name
    }

    /// Its class in Tiled, which may be empty.
    pub fn class(&self) -> &str {
        &self.data.class
    }

    /// Its properties or fields.
    pub fn properties(&self) -> Properties<'_> {
        Properties {
            map: &self.data,
            owner: Owner::Map,
        }
    }

    /// Its area: a level's place in LDtk's world, or a Tiled map's size from the origin. An infinite
    /// map's is the box around its tiles.
    pub fn bounds(&self) -> Rect {
        moved(self.data.bounds, self.data.world_position)
    }

    /// The size of its cells. In LDtk that is the project's default, and a layer may have another.
    pub fn cell_size(&self) -> Vec2 {
        self.data.cell_size.as_vec2()
    }

    /// The colour behind its layers, if it has one.
    pub fn background(&self) -> Option<Color> {
        self.data.background.map(Color::from_bytes)
    }

    /// Its layers, from the back to the front.
    pub fn layers(&self) -> impl ExactSizeIterator<Item = Layer<'_>> {
        let map = &*self.data;
        map.layers.iter().map(move |data| Layer { map, data })
    }

    /// The hindmost layer of this name, or else the group. The names of its groups may come first,
    /// as in `Cave/Walls`.
    ///
    /// # Errors
    /// If there is none. The error lists the names that there are.
    pub fn layer(&self, name: &str) -> Result<Layer<'_>> {
        let named = self.layers().filter(|layer| layer.is_called(name));
        let found = named.min_by_key(|layer| layer.kind() == LayerKind::Group);
        found.ok_or_else(|| self.unknown("layer", name, self.layers().map(Layer::name)))
    }

    /// The objects of all its layers.
    pub fn objects(&self) -> impl Iterator<Item = Object<'_>> {
        self.layers().flat_map(Layer::objects)
    }

    /// The objects of one class, or LDtk's entities of one kind. A kind that LDtk's project does not
    /// define is a warning, once. A Tiled map lists no classes, so there a wrong one just finds nothing.
    pub fn objects_of_class<'a>(&'a self, class: &str) -> impl Iterator<Item = Object<'a>> {
        self.check_class(class);
        self.objects().filter(move |object| object.class() == class)
    }

    /// The first object of this name, or else the first of this class.
    ///
    /// # Errors
    /// If there is none. The error lists the names and the classes that there are.
    pub fn object(&self, name: &str) -> Result<Object<'_>> {
        if let Some(object) = find_object(|| self.objects(), name) {
            return Ok(object);
        }
        let names = self.objects().map(Object::name);
        let classes = self.objects().map(Object::class);
        Err(self.unknown("object", name, names.chain(classes)))
    }

    /// The object with this [`id`](Object::id).
    pub fn object_by_id(&self, id: u32) -> Option<Object<'_>> {
        self.objects().find(|object| object.id() == id)
    }

    /// The name of the world that it is in, if its LDtk project has several. Otherwise it is empty.
    pub fn world(&self) -> &str {
        &self.data.world
    }

    /// Which storey of LDtk's world it is on.
    pub fn world_depth(&self) -> i32 {
        self.data.world_depth
    }

    /// The levels that touch it in LDtk's world.
    pub fn neighbours(&self) -> impl Iterator<Item = Neighbour> {
        self.data.neighbours.iter().map(|neighbour| Neighbour {
            level: neighbour.level,
            side: neighbour.side,
        })
    }

    /// Warns of a kind of entity that the project does not define.
    pub(super) fn check_class(&self, class: &str) {
        if let Some(defined) = &self.data.object_classes
            && !defined.iter().any(|name| name == class)
        {
            let file = &self.data.file;
            let names = defined.iter().map(String::as_str);
            warn_once(class, || {
                unknown_name(file, "the project", "kind of entity", class, names)
            });
        }
    }

    fn unknown<'a>(&self, thing: &str, name: &str, names: impl Iterator<Item = &'a str>) -> Error {
        let owner = self.properties().describe_owner();
        unknown_name(&self.data.file, &owner, thing, name, names)
    }
}

impl Serialize for Map {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.data.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Map {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let data = MapData::deserialize(deserializer)?;
        // The default map has no fingerprint, and must read back as itself.
        if data == MapData::default() {
            return Ok(Self::default());
        }
        Self::new(data)
            .map_err(|error| de::Error::custom(format_args!("a map is damaged: {error}")))
    }
}

impl fmt::Debug for Map {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter
            .debug_struct("Map")
            .field("name", &self.name())
            .field("bounds", &self.bounds())
            .field("layers", &self.layers().collect::<Vec<_>>())
            .finish_non_exhaustive()
    }
}
