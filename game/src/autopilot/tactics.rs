//! Where a pilot would like to be, and when it calls an echo.

use super::encounters::break_guard;
use super::goal::{CRUISING_Y, Goal};
use super::rooms;
use super::seat::Seat;
use super::targets::most_appealing;
use super::walls::Wall;
use crate::rules::v2::player::FULL_METER;
use crate::rules::v2::spec::{Flight, Route, Wave};
use crate::rules::v2::strikes::CROSSFIRE_DISTANCE;
use crate::rules::{FIELD, Foe, Life, Role, TRAIL_TICKS};
use std::f32::consts::PI;
use tierce::prelude::*;

/// A foe with more health than this is worth the laser.
const STURDY_HEALTH: i32 = 50;
/// It aims where a foe will be in this many ticks.
const LEAD_TICKS: f32 = 12.0;
/// With this much in the meter, it is time to fly to where the next trail starts.
const LAYING_METER: u16 = FULL_METER - TRAIL_TICKS - 40;
/// The depths at which it lays trails, the best first. Further up, an echo meets more bullets.
const LAYING_ROWS: [f32; 2] = [305.0, 355.0];
/// With this many bullets on the field it stays back, where they have spread out.
const CROWD: usize = 350;
/// It lays no trail nearer to its target than this.
const STAND_OFF: f32 = 150.0;
/// It saves the meter for an encounter that is due within this many ticks.
const SAVING_TICKS: u32 = 200;
const RESCUE_URGENCY: f32 = 3.0;
/// The ships of a duet keep this far to each side of their target, and change sides this often.
const DUET_OFFSET: f32 = 22.0;
const DUET_SWAP_TICKS: u32 = 160;

/// A boss that follows the ship is led down the middle, where the ship and its echoes are under it.
const TOUR_TOP: f32 = 150.0;
const TOUR_BOTTOM: f32 = 455.0;
const TOUR_DESCENT_TICKS: u32 = 500;
/// The ship then climbs back in an arc that goes this far round the boss.
const TOUR_CLIMB_TICKS: u32 = 130;
const TOUR_BERTH: f32 = 130.0;
const TOUR_URGENCY: f32 = 3.0;

/// The goal of a pilot that makes the most of its echoes.
pub fn with_echoes(seat: Seat) -> Goal {
    if let Some(goal) = emergency(seat) {
        return goal;
    }
    if let Some(room) = seat.game.course.room(seat.setup)
        && let Some(goal) = rooms::goal_in(room, seat)
    {
        return goal;
    }
    if let Some(goal) = lead_follower(seat) {
        return goal;
    }
    // A phantom can wait until there is an echo to be had.
    let is_laying = seat.player().meter >= LAYING_METER;
    let target = most_appealing(seat, |foe| is_laying || !foe.guard.is_phantom);
    match target.or_else(|| most_appealing(seat, |_| true)) {
        Some(foe) if foe.guard.is_any() => break_guard(foe, seat),
        Some(foe) => cross_fire(foe, seat),
        None => cruise(seat),
    }
}

/// The goal of a pilot that calls an echo only to get through a bar line.
pub fn without_echoes(seat: Seat) -> Goal {
    if let Some(goal) = emergency(seat) {
        return goal;
    }
    if let Some(mut goal) = lead_follower(seat) {
        goal.wants_echo = false;
        return goal;
    }
    match most_appealing(seat, |foe| !foe.guard.is_any()) {
        Some(foe) => aim_at(foe, CRUISING_Y, seat),
        None => cruise(seat),
    }
}

fn emergency(seat: Seat) -> Option<Goal> {
    if let Some(wall) = Wall::ahead(seat) {
        return Some(wall.goal(seat));
    }
    let partner = seat.partner()?;
    let Life::Fallen { beads_taken, .. } = partner.life else {
        return None;
    };
    if partner.revival_wait > 0 {
        return None;
    }
    let mut goal = Goal::at(partner.bead(beads_taken));
    goal.urgency = RESCUE_URGENCY;
    Some(goal)
}

fn cruise(seat: Seat) -> Goal {
    Goal::at(vec2(seat.player().home.x, CRUISING_Y))
}

fn aim_at(foe: &Foe, depth: f32, seat: Seat) -> Goal {
    let mut x = foe.position.x + foe.velocity().x * LEAD_TICKS;
    if seat.has_help() {
        // Changing sides takes each ship across the other's trail, which strikes a chord.
        let swaps = seat.game.timers.clock / DUET_SWAP_TICKS + seat.index as u32;
        let offset = math::min(DUET_OFFSET, foe.radius * 0.7);
        x += if swaps.is_multiple_of(2) {
            -offset
        } else {
            offset
        };
    }
    let mut goal = Goal::at(vec2(x, depth));
    goal.wants_laser = foe.health > STURDY_HEALTH;
    goal
}

/// Goes forward to lay a trail, calls its echo, and falls back to fire from behind it.
fn cross_fire(foe: &Foe, seat: Seat) -> Goal {
    let mut depth = CRUISING_Y;
    let has_room = seat.game.bullets.len() < CROWD && !is_depth_mirrored(seat);
    if seat.player().meter >= LAYING_METER && has_room {
        let mut rows = LAYING_ROWS.into_iter();
        let is_fit = |&row: &f32| row > foe.position.y + STAND_OFF && !is_row_taken(row, seat);
        depth = rows.find(is_fit).unwrap_or(CRUISING_Y);
    }
    if depth == CRUISING_Y && is_row_taken(depth, seat) {
        depth += CROSSFIRE_DISTANCE;
    }
    let mut goal = aim_at(foe, depth, seat);
    goal.wants_echo = is_trail_fresh(seat) && !is_encounter_due(seat);
    goal
}

/// An echo that is called before the last has flown its trail would fly on top of it.
fn is_trail_fresh(seat: Seat) -> bool {
    let mut echoes = seat.player().loyal_echoes();
    echoes.all(|echo| echo.laps_flown > 0)
}

/// Whether the only echo flies at this depth, so that a ship there would make no crossfire with it.
fn is_row_taken(depth: f32, seat: Seat) -> bool {
    let mut echoes = seat.echoes();
    let (Some(echo), None) = (echoes.next(), echoes.next()) else {
        return false;
    };
    let middle = echo.step(TRAIL_TICKS / 2).position;
    (middle.y - depth).abs() < CROSSFIRE_DISTANCE * 0.75
}

/// Whether something flies the ship's path upside down, and so comes down as far as the ship goes up.
fn is_depth_mirrored(seat: Seat) -> bool {
    if let Some(phase) = seat.phase() {
        return phase.flight == Flight::Mirror || phase.turncoat.is_some();
    }
    let mirrors =
        |foe: &Foe| matches!(foe.role, Role::Enemy(enemy) if enemy.route == Route::Mirror);
    seat.game.foes.iter().any(mirrors)
}

fn is_encounter_due(seat: Seat) -> bool {
    let course = &seat.game.course;
    let soon = course.time..course.time.saturating_add(SAVING_TICKS);
    let mut waves = course.waves(seat.setup).iter();
    waves.any(|wave| soon.contains(&wave.due(0)) && needs_echo(wave))
}

fn needs_echo(wave: &Wave) -> bool {
    wave.is_lock() || wave.has_shield() || wave.is_phantom()
}

/// Keeps ahead of a boss that flies the ship's path.
fn lead_follower(seat: Seat) -> Option<Goal> {
    if seat.phase()?.flight != Flight::Follow {
        return None;
    }
    // The tour starts with the climb, since the ship is at the bottom when a phase begins.
    let time = seat.game.fight?.time % (TOUR_CLIMB_TICKS + TOUR_DESCENT_TICKS);
    let middle = FIELD.center().x;
    let mut goal = if time < TOUR_CLIMB_TICKS {
        let climbed = time as f32 / TOUR_CLIMB_TICKS as f32;
        let x = middle + TOUR_BERTH * math::sin(climbed * PI);
        Goal::at(vec2(x, TOUR_BOTTOM - (TOUR_BOTTOM - TOUR_TOP) * climbed))
    } else {
        let descended = (time - TOUR_CLIMB_TICKS) as f32 / TOUR_DESCENT_TICKS as f32;
        let y = TOUR_TOP + (TOUR_BOTTOM - TOUR_TOP) * descended;
        let mut goal = Goal::at(vec2(middle, y));
        goal.wants_laser = true;
        goal
    };
    goal.urgency = TOUR_URGENCY;
    goal.wants_echo = time > TOUR_CLIMB_TICKS + TOUR_DESCENT_TICKS / 2;
    Some(goal)
}
