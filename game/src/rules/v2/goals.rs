//! Whether a room's task is done, and whether it still can be.

use super::echo::{Echo, LAP_TICKS};
use super::foe::Foe;
use super::game::Game;
use super::look::Look;
use super::plates;
use super::spec::{Goal, Kind, Room};
use super::trail::{Step, TRAIL_TICKS};

/// A long trail is half as long as the longest that can be flown.
const LONG_TRAIL: f32 = 300.0;
/// An echo whose path is shorter than this seems to stand still.
const MOVING_PATH: f32 = 100.0;
/// A hint that is met at once still stays for long enough to be read.
const READING_TICKS: u32 = 150;
const GRAZES_WANTED: u32 = 6;
const ABSORBED_WANTED: u16 = 16;

pub fn is_met(game: &Game, room: &Room) -> bool {
    let player = &game.players[0];
    let conduct = &game.room.conduct;
    let time = game.course.time;
    match room.goal {
        Goal::Clear | Goal::Laser => is_clear(game, room),
        Goal::Trail => {
            time >= READING_TICKS && path_length(|ticks| player.trail.step(ticks)) >= LONG_TRAIL
        }
        Goal::Echo => player.loyal_echoes().any(moves),
        Goal::Watch => time >= LAP_TICKS.into(),
        Goal::Graze => {
            player.is_ready() && game.tally.grazes - conduct.earlier_grazes >= GRAZES_WANTED
        }
        Goal::Absorb => conduct.absorbed >= ABSORBED_WANTED,
        Goal::Undo => conduct.has_undone,
    }
}

pub fn moves(echo: &Echo) -> bool {
    path_length(|ticks| echo.step(ticks)) >= MOVING_PATH
}

fn path_length(step_at: impl Fn(u16) -> Step) -> f32 {
    let mut length = 0.0;
    for ticks in 1..TRAIL_TICKS {
        let before = step_at(ticks - 1).position;
        length += before.distance(step_at(ticks).position);
    }
    length
}

/// Posts and bells are only in the way.
pub fn is_target(foe: &Foe) -> bool {
    !matches!(foe.kind(), Some(Kind::Post | Kind::Bell))
}

fn has_bars(game: &Game) -> bool {
    game.bullets.iter().any(|bullet| bullet.data == Look::BAR)
}

fn is_clear(game: &Game, room: &Room) -> bool {
    let are_places_done = game.room.are_plates_done && plates::is_tune_done(game, room);
    are_places_done && !game.foes.iter().any(is_target) && !has_bars(game)
}

/// Whether the last echo is gone, and something is left that a ship cannot do alone.
pub fn is_hopeless(game: &Game, room: &Room) -> bool {
    if game.room.echoes_left != Some(0) || game.players[0].loyal_echoes().next().is_some() {
        return false;
    }
    let needs_echo = |foe: &Foe| foe.guard.is_any() || foe.kind() == Some(Kind::Damper);
    let has_plates = room.plates.len() > 1 && !game.room.are_plates_done;
    let has_notes = !plates::is_tune_done(game, room);
    has_plates || has_notes || has_bars(game) || game.foes.iter().any(needs_echo)
}
