//! What a tick tells the view. Events are neither hashed nor stored.

use super::card::Source;
use super::look::Look;
use super::weapon::Weapon;
use tierce::prelude::*;

/// A `Vec2` in an event is the place where it happened. Players are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// A player's own ship fired.
    Fired(Weapon),
    EnemyFired(Look),
    /// An enemy's laser began its warning.
    LaserAimed(Vec2),
    /// It became harmful.
    LaserFired(Vec2),
    /// Fire hurt a foe.
    Struck(Vec2),
    /// Fire met a shield, a post or a lock that was shut.
    Deflected(Vec2),
    /// A lock began to take damage.
    Unlocked(Vec2),
    /// Two craft that were apart struck one foe.
    Crossfire {
        place: Vec2,
        from: [Vec2; 2],
    },
    Destroyed {
        place: Vec2,
        radius: f32,
    },
    PartBroken {
        place: Vec2,
        radius: f32,
    },
    /// The points are as they were added to the score, with the multiplier.
    Scored {
        place: Vec2,
        source: Source,
        points: i64,
    },
    MultiplierRose,
    Grazed {
        place: Vec2,
        player: u8,
    },
    EchoGrazed {
        place: Vec2,
        player: u8,
    },
    MeterFull {
        player: u8,
    },
    /// An echo was called, and starts at this place.
    Refrain {
        place: Vec2,
        player: u8,
    },
    /// An echo was asked for that could not be had.
    Denied {
        player: u8,
    },
    /// An echo turned a bullet into score.
    Absorbed {
        place: Vec2,
        player: u8,
    },
    EchoEnded {
        place: Vec2,
        player: u8,
        /// Whether it could absorb no more. Otherwise its laps ran out, or it was given up.
        is_spent: bool,
    },
    /// A boss turned an echo against its player.
    EchoTurned(Vec2),
    /// A bullet was swept away, as after a miss or a boss's phase.
    Cleared(Vec2),
    /// A ship was hit. `Undone` or `Missed` follows.
    Hit(Vec2),
    Undone(Vec2),
    /// A hit was not undone.
    Missed(Vec2),
    /// An echo took a hit for its player's partner.
    Sheltered(Vec2),
    /// A ship crossed its partner's trail.
    Chord(Vec2),
    /// A ship reached a bead on its fallen partner's path. They are counted from 0.
    BeadTaken {
        place: Vec2,
        index: u8,
    },
    Revived(Vec2),
    ExtraLife,
    Continued,
    Warning,
    PhaseOver {
        place: Vec2,
        /// Zero if time ran out.
        bonus: i64,
    },
    BossOver(Vec2),
    /// All of a room's plates were covered at once.
    PlatesCovered,
    /// An echo came onto a room's note, in turn or not. They are counted from 0.
    NotePlayed {
        place: Vec2,
        index: u8,
    },
    /// A room's task was done, and the next room carried on from it with no pause.
    RoomFollowed,
    /// A stage, a puzzle or a room of the lesson is done.
    StageClear,
    GameOver,
}

/// Takes a tick's events. The parts of the state get this in place of the whole `Tick`.
pub trait Events {
    fn emit(&mut self, event: Event);
}

impl<S: Simulation<Event = Event>> Events for Tick<'_, S> {
    fn emit(&mut self, event: Event) {
        Tick::emit(self, event);
    }
}
