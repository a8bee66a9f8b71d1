//! Plays a room: a puzzle, or a step of the lesson.

use super::card::Source;
use super::craft::Fleet;
use super::event::Event;
use super::field::FIELD;
use super::game::{Game, RoomState};
use super::look::Look;
use super::spec::{Goal, Kind, Line, Room};
use super::{beams, enemies};
use tierce::bullets::Bullet;
use tierce::prelude::*;

/// A craft this near to a plate covers it.
pub const PLATE_RADIUS: f32 = 22.0;
/// No ship fits between two bars this far apart.
const BAR_SPACING: f32 = 7.0;
const SOLVING_POINTS: u32 = 1000;

pub fn open(game: &mut Game, tick: &mut Tick<Game>) {
    let Some(room) = game.course.room(tick.setup()) else {
        return;
    };
    game.room = RoomState {
        echoes_left: room.echoes,
        are_plates_done: room.plates.is_empty(),
    };
    for player in &mut game.players {
        player.kind = room.ship;
    }
    for &line in &room.fences {
        beams::add_fence(&mut game.lasers, line);
    }
    for &line in &room.bars {
        lay_bars(game, line);
    }
}

fn lay_bars(game: &mut Game, line: Line) {
    let start = line.start().clamp(FIELD.min, FIELD.max);
    let end = line.end().clamp(FIELD.min, FIELD.max);
    let gaps = math::max((start.distance(end) / BAR_SPACING).ceil(), 1.0);
    for index in 0..=gaps as u32 {
        let place = start.lerp(end, index as f32 / gaps);
        let bar = Bullet::new(place, Vec2::ZERO, Look::BAR.radius(), Look::BAR);
        game.bullets.spawn(bar);
    }
}

/// Returns whether the room's task is done.
pub fn play(game: &mut Game, tick: &mut Tick<Game>) -> bool {
    let Some(room) = game.course.room(tick.setup()) else {
        return true;
    };
    let are_all_in = enemies::send_waves(game, tick.setup());
    if !game.room.are_plates_done && are_all_covered(room, &game.fleet()) {
        game.room.are_plates_done = true;
        tick.emit(Event::PlatesCovered);
    }
    if game.tally.ending.is_some() {
        return false;
    }
    let is_done = match room.goal {
        Goal::Clear => are_all_in && is_clear(game),
    };
    if is_done {
        game.clear_field(tick);
        let middle = FIELD.center();
        game.tally.earn(Source::Bonus, SOLVING_POINTS, middle, tick);
    } else if ticks_left(game, room) == Some(0) {
        game.tally.finish(Ending::Lost, tick);
    }
    is_done
}

/// Ticks until the room is lost, if it has a limit.
pub fn ticks_left(game: &Game, room: &Room) -> Option<u32> {
    let allowed = u32::from(room.seconds?) * 60;
    Some(allowed.saturating_sub(game.course.time))
}

pub fn plate_place(plate: [i16; 2]) -> Vec2 {
    Vec2::from(plate.map(f32::from))
}

pub fn is_covered(plate: Vec2, fleet: &Fleet) -> bool {
    let nearest = fleet.nearest(plate, |_| true);
    nearest.is_some_and(|craft| craft.distance(plate) < PLATE_RADIUS)
}

fn are_all_covered(room: &Room, fleet: &Fleet) -> bool {
    let mut plates = room.plates.iter();
    plates.all(|&plate| is_covered(plate_place(plate), fleet))
}

fn is_clear(game: &Game) -> bool {
    let has_enemies = game.foes.iter().any(|foe| foe.kind() != Some(Kind::Post));
    let has_bars = game.bullets.iter().any(|bullet| bullet.data == Look::BAR);
    game.room.are_plates_done && !has_enemies && !has_bars
}
