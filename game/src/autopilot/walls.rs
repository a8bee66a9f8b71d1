//! Finds the gap that an echo cuts in a bar line.

use super::forecast::step_of;
use super::goal::Goal;
use super::seat::Seat;
use crate::rules::{AIRSPACE, ECHO_RADIUS, Echo, Look};
use tierce::bullets::Bullet;
use tierce::prelude::*;

/// It minds a bar line that is this many ticks away.
const NOTICE_TICKS: f32 = 110.0;
/// Bars that arrive within this many ticks of the first are one line.
const LINE_TICKS: f32 = 45.0;
/// A bar still counts for this many ticks after it has come level with the ship.
const PASSING_TICKS: f32 = 5.0;
/// A bar that will pass further than this to the side is no reason to move.
const NOTICE_WIDTH: f32 = 70.0;
/// It backs away from a falling line to this depth, so that its echoes meet the line first.
const REFUGE_Y: f32 = 445.0;
/// The line is looked at in lanes of this width, with the ship in the middle one.
const LANE_WIDTH: f32 = 6.0;
const LANES: i32 = 121;
/// How many free lanes it likes on each side, and how many will do.
const CLEARANCES: [i32; 3] = [2, 1, 0];
/// An echo and a bar are compared once in so many ticks.
const SAMPLE_TICKS: usize = 5;
const URGENCY: f32 = 6.0;

/// A bar line that is coming at the ship.
pub struct Wall {
    /// The direction in which it moves.
    heading: Vec2,
    /// Where the ship will wait for it, unless it has to move aside.
    refuge: Vec2,
    /// Ticks until its first bar comes level with the refuge.
    arrival: f32,
}

impl Wall {
    pub fn ahead(seat: Seat) -> Option<Self> {
        let ship = seat.ship();
        let mut first = None;
        let mut soonest = NOTICE_TICKS;
        for bar in bars(seat) {
            let heading = bar.velocity.normalize_or_zero();
            if let Some(ticks) = ticks_until_level(bar, ship, heading)
                && heading.perp_dot(ship - bar.position).abs() < NOTICE_WIDTH
                && ticks < soonest
            {
                soonest = ticks;
                first = Some(bar);
            }
        }
        let first = first?;
        let heading = first.velocity.normalize_or_zero();
        let mut refuge = ship;
        if heading.y > heading.x.abs() {
            refuge.y = math::max(ship.y, REFUGE_Y);
        }
        Some(Self {
            heading,
            refuge,
            arrival: ticks_until_level(first, refuge, heading)?,
        })
    }

    /// Makes for the nearest gap. Where there is none, it calls an echo that will cut one.
    pub fn goal(&self, seat: Seat) -> Goal {
        let gap = self.nearest_gap(seat, None);
        let mut goal = Goal::at(gap.unwrap_or(self.refuge));
        goal.wants_laser = true;
        if gap.is_some() {
            goal.urgency = URGENCY;
        } else if seat.player().is_ready() {
            goal.wants_echo = self.nearest_gap(seat, Some(&seat.next_echo())).is_some();
        }
        goal
    }

    /// `extra` is an echo that is not out yet.
    fn nearest_gap(&self, seat: Seat, extra: Option<&Echo>) -> Option<Vec2> {
        let is_blocked = self.blocked_lanes(seat, extra);
        let is_free = |lane: i32| is_blocked.get(lane as usize) == Some(&false);
        for clearance in CLEARANCES {
            let fits = |&lane: &i32| {
                (lane - clearance..=lane + clearance).all(is_free)
                    && AIRSPACE.contains(self.place_of(lane))
            };
            let lanes = (0..LANES).filter(fits);
            if let Some(lane) = lanes.min_by_key(|lane| (lane - LANES / 2).abs()) {
                return Some(self.place_of(lane));
            }
        }
        None
    }

    fn blocked_lanes(&self, seat: Seat, extra: Option<&Echo>) -> [bool; LANES as usize] {
        let mut is_blocked = [false; LANES as usize];
        for bar in bars(seat) {
            let has_passed = ticks_until_level(bar, seat.ship(), self.heading).is_none();
            let Some(ticks) = ticks_until_level(bar, self.refuge, self.heading) else {
                continue;
            };
            if has_passed || ticks > self.arrival + LINE_TICKS {
                continue;
            }
            let mut echoes = seat.echoes().chain(extra);
            if echoes.any(|echo| will_clear(echo, bar, ticks)) {
                continue;
            }
            let aside = self
                .heading
                .perp_dot(bar.position + bar.velocity * ticks - self.refuge);
            let lane = (aside / LANE_WIDTH).round() as i32;
            for near in -1..=1 {
                let index = lane.saturating_add(LANES / 2 + near);
                if let Some(is_blocked) = is_blocked.get_mut(index as usize) {
                    *is_blocked = true;
                }
            }
        }
        is_blocked
    }

    fn place_of(&self, lane: i32) -> Vec2 {
        self.refuge + self.heading.perp() * (lane - LANES / 2) as f32 * LANE_WIDTH
    }
}

fn bars(seat: Seat<'_>) -> impl Iterator<Item = Bullet<Look>> {
    let bullets = seat.game.bullets.iter();
    bullets.filter(|bullet| bullet.data == Look::BAR)
}

/// Ticks until a bar is as far along `heading` as this place. `None` if it has passed, or is not coming.
fn ticks_until_level(bar: Bullet<Look>, place: Vec2, heading: Vec2) -> Option<f32> {
    let speed = bar.velocity.dot(heading);
    if speed <= 0.0 {
        return None;
    }
    let ticks = (place - bar.position).dot(heading) / speed;
    (ticks > -PASSING_TICKS).then_some(ticks)
}

/// Whether an echo will absorb a bar before it reaches the ship.
pub fn is_doomed(bar: Bullet<Look>, seat: Seat) -> bool {
    let heading = bar.velocity.normalize_or_zero();
    let Some(ticks) = ticks_until_level(bar, seat.ship(), heading) else {
        return false;
    };
    seat.echoes().any(|echo| will_clear(echo, bar, ticks))
}

/// Whether an echo will absorb a bar within so many ticks, with a little time to spare.
fn will_clear(echo: &Echo, bar: Bullet<Look>, within: f32) -> bool {
    let last = math::min(within - PASSING_TICKS, 3.0 * NOTICE_TICKS) as u16;
    for ticks in (0..last).step_by(SAMPLE_TICKS) {
        let place = bar.position + bar.velocity * f32::from(ticks);
        if let Some(step) = step_of(echo, ticks)
            && step.position.distance_squared(place) < ECHO_RADIUS * ECHO_RADIUS
        {
            return true;
        }
    }
    false
}
