//! Reads LDtk's projects.

mod entities;
mod fields;
mod layers;
mod level;
mod load;
mod palette;
mod raw;
