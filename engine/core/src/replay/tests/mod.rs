//! Tests of whole replays.

mod changes;
mod claims;
mod crashes;
mod damage;
mod entities;
mod fatal_ticks;
mod faults;
mod forge;
mod keeping;
mod rerecording;
mod shapes;
mod toy;
