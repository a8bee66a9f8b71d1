//! Runs the bodies of the fuzz targets for a moment, on seeded bytes, so that they cannot rot.

mod bulletml;
#[cfg(feature = "net")]
mod net;
mod random;
mod replay;
