//! What a tick tells the view. Events are neither hashed nor stored.

use super::card::Source;
use super::look::Look;
use super::weapon::Weapon;
use std::mem::discriminant;
use tierce::prelude::*;

/// A correction seldom moves a ship or a foe further than this, in a field 360 wide.
const SAME_PLACE_DISTANCE: f32 = 64.0;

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

impl Event {
    /// Whether both stand for one happening, although a correction online may have shifted it.
    pub(super) fn is_same_as(self, other: Self) -> bool {
        if discriminant(&self) != discriminant(&other) || self.player() != other.player() {
            return false;
        }
        match (self, other) {
            (Self::Fired(ours), Self::Fired(theirs)) => ours == theirs,
            (Self::EnemyFired(ours), Self::EnemyFired(theirs)) => ours == theirs,
            (Self::Scored { source: ours, .. }, Self::Scored { source: theirs, .. }) => {
                ours == theirs
            }
            (Self::BeadTaken { index: ours, .. }, Self::BeadTaken { index: theirs, .. }) => {
                ours == theirs
            }
            _ => match (self.place_of_subject(), other.place_of_subject()) {
                (Some(ours), Some(theirs)) => ours.distance(theirs) < SAME_PLACE_DISTANCE,
                _ => true,
            },
        }
    }

    fn player(self) -> Option<u8> {
        match self {
            Self::Grazed { player, .. }
            | Self::EchoGrazed { player, .. }
            | Self::MeterFull { player }
            | Self::Refrain { player, .. }
            | Self::Denied { player }
            | Self::Absorbed { player, .. }
            | Self::EchoEnded { player, .. } => Some(player),
            _ => None,
        }
    }

    /// For the large events in which only the place tells which foe or ship is meant.
    fn place_of_subject(self) -> Option<Vec2> {
        match self {
            Self::Destroyed { place, .. }
            | Self::PartBroken { place, .. }
            | Self::Hit(place)
            | Self::Undone(place)
            | Self::Missed(place) => Some(place),
            _ => None,
        }
    }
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

#[cfg(test)]
mod tests {
    use super::*;

    const HERE: Vec2 = vec2(60.0, 400.0);
    const NEARBY: Vec2 = vec2(80.0, 390.0);
    const FAR_OFF: Vec2 = vec2(300.0, 400.0);

    #[test]
    fn an_explosion_that_has_shifted_is_the_same_one_and_another_foes_is_not() {
        let at = |place| Event::Destroyed { place, radius: 9.0 };
        assert!(at(HERE).is_same_as(at(NEARBY)));
        assert!(!at(HERE).is_same_as(at(FAR_OFF)));
        assert!(!at(HERE).is_same_as(Event::Missed(HERE)));
    }

    #[test]
    fn an_echos_call_is_told_by_its_player_wherever_it_starts() {
        let call = |place, player| Event::Refrain { place, player };
        assert!(call(HERE, 1).is_same_as(call(FAR_OFF, 1)));
        assert!(!call(HERE, 0).is_same_as(call(HERE, 1)));
    }
}
