//! What a tick tells the view. Events are neither hashed nor stored.

use super::look::Look;
use super::weapon::Weapon;
use tierce::prelude::*;

/// A `Vec2` in an event is the place where it happened.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Fired(Weapon),
    EnemyFired(Look),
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

/// Takes a tick's events. The parts of the game get this in place of the whole `Tick`, whose type
/// would tie them to one version's `Game`.
pub trait Events {
    fn emit(&mut self, event: Event);
}

impl<S: Simulation<Event = Event>> Events for Tick<'_, S> {
    fn emit(&mut self, event: Event) {
        Tick::emit(self, event);
    }
}
