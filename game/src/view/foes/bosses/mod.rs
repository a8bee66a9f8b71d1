//! Bosses. Each figure has a file, which also draws the parts that are its own.

mod any;
mod body;
mod encore;
mod grand_organ;
mod gun;
mod lullaby;
mod maestro;
mod metronome;
mod night_light;
mod page_turner;
mod rosette;
mod round;
mod tuning_fork;
mod understudy;

pub use any::draw;
