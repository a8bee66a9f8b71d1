//! What a pilot does in the lesson and in puzzles. It follows the lesson, and is no good at puzzles.

use super::encounters::cover_plates;
use super::goal::Goal;
use super::seat::Seat;
use crate::rules::v2::spec::Goal as Task;
use crate::rules::{Mode, Room, TRAIL_TICKS};
use std::f32::consts::TAU;
use tierce::prelude::*;

/// After this long in a puzzle it flies into something deadly, so that the run ends.
const GIVING_UP_TICKS: u32 = 60 * 60;
/// No danger costs as much as being a unit from a goal that is this urgent.
const RECKLESS: f32 = 1e6;
/// It then aims this far beyond that thing, since it stops a little short of a goal.
const OVERSHOOT: f32 = 30.0;
/// The loop that it flies to draw a long trail.
const LOOP_MIDDLE: Vec2 = vec2(180.0, 350.0);
const LOOP_RADIUS: f32 = 85.0;
/// It meets a foe's bullets this far below the foe.
const GRAZING_OFFSET: Vec2 = vec2(0.0, 120.0);
const URGENCY: f32 = 4.0;

/// `None` if the room is only a fight.
pub fn goal_in(room: &Room, seat: Seat) -> Option<Goal> {
    let game = seat.game;
    if seat.setup.plan.mode != Mode::Lesson && game.timers.clock > GIVING_UP_TICKS {
        return Some(give_up(seat));
    }
    let mut goal = match room.goal {
        Task::Clear if !game.room.are_plates_done => return cover_plates(room, seat),
        Task::Clear => return None,
        Task::Laser => {
            let mut goal = Goal::at(vec2(game.foes.first()?.position.x, seat.player().home.y));
            goal.wants_laser = true;
            goal
        }
        Task::Trail | Task::Echo | Task::Watch => {
            let angle = TAU * game.timers.clock as f32 / f32::from(TRAIL_TICKS);
            Goal::at(LOOP_MIDDLE + Vec2::from_angle(angle) * LOOP_RADIUS)
        }
        Task::Graze | Task::Absorb => Goal::at(game.foes.first()?.position + GRAZING_OFFSET),
        Task::Undo => Goal::at(seat.ship()),
    };
    goal.urgency = URGENCY;
    goal.wants_echo = matches!(room.goal, Task::Echo | Task::Absorb);
    Some(goal)
}

/// With nothing deadly in the room it wastes its echoes, and loses when the last has run out.
fn give_up(seat: Seat) -> Goal {
    let game = seat.game;
    let fences = game.lasers.iter().filter(|(_, laser)| laser.is_harmful());
    let deadly = fences
        .map(|(_, laser)| laser.origin.midpoint(laser.tip()))
        .chain(game.foes.iter().map(|foe| foe.position))
        .chain(game.bullets.iter().map(|bullet| bullet.position));
    let mut goal = Goal::at(seat.ship());
    match deadly.min_by_key(|place| place.distance(seat.ship()) as u32) {
        Some(nearest) => {
            goal.place = nearest + (nearest - seat.ship()).normalize_or_zero() * OVERSHOOT;
            goal.urgency = RECKLESS;
        }
        None => goal.wants_echo = true,
    }
    goal
}
