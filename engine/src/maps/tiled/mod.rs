//! Reads Tiled's maps.
//!
//! Both of its formats are read into the structs of `raw`: JSON by serde, and XML by `xml`. From there
//! on one path makes the map, so the two cannot differ. The crate `tiled` is not used, since it reads
//! no JSON maps, inflates layers without a limit, and needs a C library for Zstandard.

mod documents;
mod layer_data;
mod layers;
mod load;
mod objects;
mod properties;
mod raw;
mod templates;
mod tilesets;
mod xml;
