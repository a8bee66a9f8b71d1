//! How well a pilot sees and reacts.

use std::ops::RangeInclusive;

/// No pilot keeps track of more bullets than this.
pub const MOST_ATTENTION: usize = 16;

pub struct Skill {
    /// It keeps to a choice for this many ticks.
    pub reaction_ticks: u32,
    /// How many bullets it keeps track of.
    pub attention: usize,
    /// The most by which it misjudges each part of a position.
    pub position_blur: f32,
    /// The most by which it misjudges each part of a velocity.
    pub velocity_blur: f32,
    /// How hard it pushes through danger towards its goal. A person's is 1.
    pub boldness: f32,
    /// How many ticks it takes to answer a hit. Each is as likely as the others.
    pub undo_ticks: RangeInclusive<i32>,
}

impl Skill {
    /// A person takes about 300 ms to answer a surprise, and half of that if they saw it coming.
    pub const HUMAN: Self = Self {
        reaction_ticks: 6,
        attention: 7,
        position_blur: 4.0,
        velocity_blur: 0.4,
        boldness: 1.0,
        undo_ticks: 8..=28,
    };

    /// Better than any person.
    pub const KEEN: Self = Self {
        reaction_ticks: 3,
        attention: MOST_ATTENTION,
        position_blur: 0.5,
        velocity_blur: 0.05,
        boldness: 3.0,
        undo_ticks: 1..=1,
    };
}
