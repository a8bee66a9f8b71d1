//! Stages, bosses and rooms, as the files in `resources` describe them.
//!
//! Times are in ticks, of which there are 60 a second. Places are in the field's units: it is 360
//! wide and 480 tall, and y grows downwards. Every number is whole.

mod beam;
mod boss;
mod limits;
mod pattern_uses;
mod room;
mod stage;
mod wave;

pub use beam::Beam;
pub use boss::{Boss, BossPart, Figure, Flight, Movement, PartShape, Phase};
pub use limits::Mistake;
pub use pattern_uses::PatternUse;
pub use room::{Advice, Cue, Fence, Goal, Line, MOST_FENCES, MOST_NOTES, Place, Room};
pub use stage::Stage;
pub use wave::{Kind, Route, Side, Wave};
