//! Endless's bosses, which are variations on those of the stages.
//!
//! They depend on nothing that the player does, so one seed gives everyone the same ones.

use super::spec::Stage;
use tierce::sim::Rng;

/// A setup has at most 99 stages, each with two bosses.
const MOST_BOSSES: usize = 2 * 99;
/// The most wing patterns that are added to a phase.
pub const MOST_ADDED_WINGS: usize = 3;
/// One more wing pattern is added after each so many bosses.
const ROUNDS_PER_WING: usize = 3;
/// 2⁶⁴ over the golden ratio, which spreads neighbouring numbers far apart.
const SPREAD: u64 = 0x9e37_79b9_7f4a_7c15;

/// The boss that a round varies.
pub struct Model {
    pub stage: u8,
    pub is_major: bool,
}

/// Every boss comes once, in an order made from the seed, before any comes again.
pub fn model(stages: &[Stage], seed: u64, round: u32) -> Model {
    let count = 2 * stages.len();
    let mut order: [u8; MOST_BOSSES] = std::array::from_fn(|index| index as u8);
    let cycle = u64::from(round) / count as u64;
    Rng::new(seed ^ (cycle + 1).wrapping_mul(SPREAD)).shuffle(&mut order[..count]);
    let boss = order[round as usize % count];
    Model {
        stage: boss / 2,
        is_major: boss % 2 == 1,
    }
}

/// The patterns that a phase fires from its wings besides its own. They come from any boss.
pub fn added_wings(
    stages: &[Stage],
    seed: u64,
    round: u32,
    phase: u8,
) -> [Option<&str>; MOST_ADDED_WINGS] {
    let number = (u64::from(round) << 8) | u64::from(phase);
    let mut rng = Rng::new(!seed ^ (number + 1).wrapping_mul(SPREAD));
    let choices = wing_patterns(stages).count() as u32;
    let count = (round as usize + 1) / ROUNDS_PER_WING;
    let mut wings = [None; MOST_ADDED_WINGS];
    if choices == 0 {
        return wings;
    }
    for wing in wings.iter_mut().take(count) {
        *wing = wing_patterns(stages).nth(rng.below(choices) as usize);
    }
    wings
}

fn wing_patterns(stages: &[Stage]) -> impl Iterator<Item = &str> {
    let phases = stages.iter().flat_map(Stage::phases);
    phases.flat_map(|phase| &phase.wings).map(String::as_str)
}
