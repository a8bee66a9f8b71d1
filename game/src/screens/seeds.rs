//! Where the seed of a new run comes from.

use tierce::app::calendar_time;
use tierce::sim::Rng;

/// Puzzles and the lesson always have this one, so that times can be compared.
pub const ROOM_SEED: u64 = 1;
const SECONDS_A_DAY: u64 = 86_400;
/// A fresh seed is below this, so that it is short enough to tell a friend.
const FRESH_LIMIT: u32 = 1_000_000_000;

/// Days since 1970 in UTC, so that everyone has the same bosses on the same day.
pub fn daily_seed() -> u64 {
    calendar_time().as_secs() / SECONDS_A_DAY
}

pub fn fresh_seed() -> u64 {
    let mut rng = Rng::new(calendar_time().as_nanos() as u64);
    rng.below(FRESH_LIMIT).into()
}
