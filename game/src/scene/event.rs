//! What happened in a tick, in the terms that particles and sounds need.

use tierce::prelude::*;

/// A `Vec2` in an event is the place where it happened.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    ShotFired,
    LaserFired,
    EnemyFired,
    /// An enemy fired the largest kind of bullet.
    OrbFired,
    Struck(Vec2),
    Destroyed {
        place: Vec2,
        radius: f32,
    },
    Grazed(Vec2),
    MeterFull,
    Refrain,
    /// The refrain was asked for too early.
    Denied,
    /// The echo turned a bullet into score.
    Converted(Vec2),
    /// A bullet was swept away, after a hit or a boss's phase.
    Cleared(Vec2),
    Hit(Vec2),
    ExtraLife,
    Warning,
    PhaseOver {
        place: Vec2,
        /// Zero if time ran out.
        bonus: i64,
    },
    BossOver(Vec2),
    StageClear,
    GameOver,
}
