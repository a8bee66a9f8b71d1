//! Shares the duties of locks, wardens, phantoms and plates between the ship and its echoes.

use super::duties::{Duty, Task};
use super::forecast::{MOMENTS, track_of};
use super::goal::{CRUISING_Y, Goal};
use super::seat::Seat;
use super::targets::is_worth_striking;
use crate::rules::v2::fighting::part_of;
use crate::rules::v2::spec::Movement;
use crate::rules::{Foe, Room, SLOW, TRAIL_TICKS};
use std::iter::once;
use tierce::prelude::*;

/// More than one ship and its echoes can do.
const MOST_DUTIES: usize = 6;
/// A duty is left to the echoes if they do it in this many moments of a lap.
const ENOUGH_MOMENTS: usize = 4;
/// A trail is good if its echo would do a duty in this many.
const GOOD_MOMENTS: usize = 8;
/// Once in so many ticks, for a tenth of them, it settles for a trail that is only enough.
const PATIENCE_TICKS: u32 = 120;
const URGENCY: f32 = 3.0;
/// Phantoms that are spread wider than this are swept, and not aimed at.
const SWEEPING_WIDTH: f32 = 50.0;

/// The duties that no echo does yet.
struct OpenDuties {
    duties: [Option<Duty>; MOST_DUTIES],
}

impl OpenDuties {
    fn among(all: impl Iterator<Item = Duty>, seat: Seat) -> Self {
        let mut open = all.filter(|duty| duty.moments_done(|| seat.echoes()) < ENOUGH_MOMENTS);
        Self {
            duties: std::array::from_fn(|_| open.next()),
        }
    }

    fn iter(&self) -> impl Iterator<Item = &Duty> {
        self.duties.iter().flatten()
    }

    /// Does the last open duty, or lays a trail for one of several. `None` if none is open.
    fn goal(&self, seat: Seat, needs_echo: bool) -> Option<Goal> {
        let ships = if seat.has_help() { 2 } else { 1 };
        let must_lay = needs_echo || self.iter().count() > ships;
        let goals = self.iter().map(|duty| {
            if must_lay {
                duty.goal_to_lay(seat)
            } else {
                duty.goal_to_do(seat)
            }
        });
        let mut goal = match (seat.has_help(), seat.index) {
            (false, _) => goals.min_by_key(|goal| goal.place.distance(seat.ship()) as u32),
            (true, 0) => goals.min_by_key(|goal| goal.place.x as i32),
            (true, _) => goals.max_by_key(|goal| goal.place.x as i32),
        }?;
        goal.urgency = URGENCY;
        goal.wants_echo = self.iter().any(|duty| is_trail_fit_for(duty, seat));
        Some(goal)
    }
}

fn is_trail_fit_for(duty: &Duty, seat: Seat) -> bool {
    let echo = seat.next_echo();
    let needed = if is_impatient(seat) {
        ENOUGH_MOMENTS
    } else {
        GOOD_MOMENTS
    };
    duty.moments_done(|| once(&echo)) >= needed
}

fn is_impatient(seat: Seat) -> bool {
    seat.game.timers.clock % PATIENCE_TICKS < PATIENCE_TICKS / 10
}

fn striking(foe: &Foe, seat: Seat) -> Duty {
    Duty {
        task: Task::Strike { radius: foe.radius },
        track: track_of(foe, seat),
    }
}

/// One decoy beside a boss's middle draws aside the shields of all the parts that orbit it.
fn decoying(foe: &Foe, seat: Seat) -> Duty {
    let part = seat.phase().and_then(|phase| part_of(foe, phase));
    let mut track = track_of(foe, seat);
    if let Some(fight) = seat.game.fight
        && part.is_some_and(|part| part.movement == Movement::Orbit)
    {
        track = [fight.position; MOMENTS];
    }
    Duty {
        task: Task::Decoy,
        track,
    }
}

/// How to get past a foe's guard.
pub fn break_guard(foe: &Foe, seat: Seat) -> Goal {
    let guard = foe.guard;
    if guard.is_phantom
        && guard.lock.is_none()
        && guard.shield.is_none()
        && let Some(goal) = sweep_phantoms(seat)
    {
        return goal;
    }
    let own = striking(foe, seat);
    let is_linked = |other: &&Foe| {
        other.id != foe.id && guard.lock.is_some() && other.guard.lock_group() == guard.lock_group()
    };
    let linked = seat.game.foes.iter().filter(is_linked);
    let decoy = guard.shield.map(|_| decoying(foe, seat));
    let strikes = once(own).chain(linked.map(|lock| striking(lock, seat)));
    let open = OpenDuties::among(strikes.chain(decoy), seat);
    let needs_echo = guard.is_phantom && open.iter().any(|duty| duty.task != Task::Decoy);
    if let Some(goal) = open.goal(seat, needs_echo) {
        return goal;
    }
    // The echoes do it all, so the ship adds its fire to theirs.
    let mut goal = if guard.is_phantom {
        own.goal_to_lay(seat)
    } else {
        own.goal_to_do(seat)
    };
    goal.wants_echo = is_trail_fit_for(&own, seat);
    goal
}

/// Lays one trail under several phantoms, since each echo takes so long to earn.
fn sweep_phantoms(seat: Seat) -> Option<Goal> {
    let mut left = f32::INFINITY;
    let mut right = f32::NEG_INFINITY;
    for foe in &seat.game.foes {
        if foe.guard.is_phantom && is_worth_striking(foe, seat) {
            left = math::min(left, foe.position.x);
            right = math::max(right, foe.position.x);
        }
    }
    if right - left < SWEEPING_WIDTH {
        return None;
    }
    let is_going_right = (seat.game.timers.clock / u32::from(TRAIL_TICKS)).is_multiple_of(2);
    let ticks = seat.game.timers.clock % u32::from(TRAIL_TICKS);
    let flown = math::min(ticks as f32 * SLOW, right - left);
    let x = if is_going_right {
        left + flown
    } else {
        right - flown
    };
    let mut goal = Goal::at(seat.place_to_lay(vec2(x, CRUISING_Y)));
    goal.urgency = URGENCY;
    goal.wants_laser = true;
    goal.wants_echo = has_trail_under_phantoms(seat);
    Some(goal)
}

fn has_trail_under_phantoms(seat: Seat) -> bool {
    let echo = seat.next_echo();
    let mut moments = 0;
    for foe in &seat.game.foes {
        if foe.guard.is_phantom && is_worth_striking(foe, seat) {
            moments += striking(foe, seat).moments_done(|| once(&echo));
        }
    }
    moments >= ENOUGH_MOMENTS
}

/// How to cover all of a room's plates at once.
pub fn cover_plates(room: &Room, seat: Seat) -> Option<Goal> {
    let duties = room.plates.iter().map(|&plate| Duty {
        task: Task::Cover,
        track: [plate.position(); MOMENTS],
    });
    OpenDuties::among(duties, seat).goal(seat, false)
}
