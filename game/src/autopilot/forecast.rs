//! Where foes and echoes will be, as a player who has practised the stage knows it.

use super::seat::Seat;
use crate::rules::v2::fighting::part_of;
use crate::rules::v2::spec::Route;
use crate::rules::v2::trail::Step;
use crate::rules::{Echo, Foe, LAP_TICKS, Role, TRAIL_TICKS, Weapon};
use tierce::prelude::*;

/// A track holds this many moments, which together span one lap of an echo.
pub const MOMENTS: usize = 10;
pub const TICKS_PER_MOMENT: u16 = LAP_TICKS / MOMENTS as u16;

/// Where something will be at each moment. The first is now.
pub type Track = [Vec2; MOMENTS];

pub fn track_of(foe: &Foe, seat: Seat) -> Track {
    let Role::Enemy(enemy) = foe.role else {
        return track_of_boss_piece(foe, seat);
    };
    // One that steers may go anywhere.
    if matches!(enemy.route, Route::Chase | Route::Stalk | Route::Mirror) {
        return [foe.position; MOMENTS];
    }
    std::array::from_fn(|moment| {
        let ticks = moment as u32 * u32::from(TICKS_PER_MOMENT);
        enemy.place_on_route(foe.age.saturating_add(ticks))
    })
}

fn track_of_boss_piece(foe: &Foe, seat: Seat) -> Track {
    let mut track = [foe.position; MOMENTS];
    let (Some(mut fight), Some(phase)) = (seat.game.fight, seat.phase()) else {
        return track;
    };
    let part = part_of(foe, phase);
    let trail = &seat.game.quarry().trail;
    for (moment, place) in (0..).zip(&mut track) {
        let offset = part.map_or(Vec2::ZERO, |part| part.offset(fight.ticks_fought()));
        *place = fight.position + offset;
        let followed = trail.step((moment * TICKS_PER_MOMENT).min(TRAIL_TICKS - 1));
        for _ in 0..TICKS_PER_MOMENT {
            fight.fly(phase, followed.position);
        }
    }
    track
}

/// What an echo will do this many ticks from now, unless its laps have run out by then.
pub fn step_of(echo: &Echo, ticks: u16) -> Option<Step> {
    if u32::from(ticks) >= echo.ticks_left() {
        return None;
    }
    let time = (echo.time + ticks) % LAP_TICKS;
    if time < TRAIL_TICKS {
        return Some(echo.step(time));
    }
    let dashed = f32::from(time - TRAIL_TICKS) / f32::from(LAP_TICKS - TRAIL_TICKS);
    let end = echo.step(TRAIL_TICKS - 1).position;
    Some(Step {
        position: end.lerp(echo.step(0).position, dashed),
        weapon: Weapon::None,
    })
}
