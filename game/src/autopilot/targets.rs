//! Which foe to fire at.

use super::seat::Seat;
use crate::rules::v2::fighting::part_of;
use crate::rules::{FIELD, Foe, Kind, Role};

/// It aims only at enemies above this, since it must get under them.
const LOWEST_TARGET: f32 = 350.0;
/// Appeal is counted in units: a foe is worth flying that much further for.
const APPEAL_PER_RADIUS: f32 = 8.0;
const GUARD_APPEAL: f32 = 300.0;
/// Breaking a part silences its gun.
const PART_APPEAL: f32 = 200.0;
const DAMPER_APPEAL: f32 = 120.0;

/// Whether fire can hurt it, now or as soon as its boss has rested.
pub fn is_worth_striking(foe: &Foe, seat: Seat) -> bool {
    if foe.health <= 0 || !FIELD.contains(foe.position) {
        return false;
    }
    match foe.role {
        Role::Enemy(enemy) => {
            let is_in_reach = foe.position.y < LOWEST_TARGET && !enemy.is_leaving(foe.age);
            is_in_reach && enemy.kind != Kind::Post
        }
        Role::Core => !has_seal(seat),
        Role::Part(_) => true,
        Role::Wing(_) => false,
    }
}

fn has_seal(seat: Seat) -> bool {
    let Some(phase) = seat.phase() else {
        return false;
    };
    let mut parts = seat.game.foes.iter().filter_map(|foe| part_of(foe, phase));
    parts.any(|part| part.seals)
}

/// The foe that appeals most, of those that `counts` accepts.
pub fn most_appealing<'a>(seat: Seat<'a>, counts: impl Fn(&Foe) -> bool) -> Option<&'a Foe> {
    let foes = seat.game.foes.iter();
    foes.filter(|foe| counts(foe) && is_worth_striking(foe, seat))
        .max_by_key(|foe| appeal(foe, seat) as i32)
}

/// Large foes appeal, and so do those that are nearly overhead.
fn appeal(foe: &Foe, seat: Seat) -> f32 {
    let mut appeal = foe.radius * APPEAL_PER_RADIUS;
    if foe.guard.is_any() {
        if is_optional(foe, seat) {
            return 0.0;
        }
        appeal += GUARD_APPEAL;
    }
    // An encounter takes the ship from place to place, which must not change its mind.
    if foe.guard.lock.is_none() && foe.guard.shield.is_none() {
        appeal -= (foe.position.x - seat.ship().x).abs();
    }
    if matches!(foe.role, Role::Part(_)) {
        // A part that is lower stands in the way of the others.
        appeal += PART_APPEAL + foe.position.y;
    }
    if foe.kind() == Some(Kind::Damper) {
        appeal += DAMPER_APPEAL;
    }
    appeal
}

/// Whether it is a part of a boss whose phase can be broken without it.
fn is_optional(foe: &Foe, seat: Seat) -> bool {
    let Some(phase) = seat.phase() else {
        return false;
    };
    phase.health > 0 && part_of(foe, phase).is_some_and(|part| !part.seals)
}
