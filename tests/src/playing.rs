//! Plays Refrain's own stages without a window.

use refrain::content::Content;
use refrain::rules::{Act, Game, Plan, Setup};
use std::sync::LazyLock;
use tierce::prelude::*;

pub const TICKS_PER_MINUTE: u32 = 60 * 60;

/// Longer than Arcade takes when every phase runs out of time. Endless has no end of its own.
const MOST_TICKS: u32 = 40 * TICKS_PER_MINUTE;

/// The game's own stages, for this plan.
pub fn setup(plan: Plan) -> Setup {
    static CONTENT: LazyLock<Content> =
        LazyLock::new(|| Content::load(&refrain::assets()).unwrap());
    CONTENT.setup(plan)
}

/// Plays until the game ends, or for at most forty minutes. The pilot chooses each tick's input.
pub fn play(plan: Plan, seed: u64, pilot: impl Fn(&Run<Game>) -> Input<Act>) -> Run<Game> {
    play_and_watch(plan, seed, pilot, |_| {})
}

/// As [`play`], and shows the run to `watch` after every tick.
pub fn play_and_watch(
    plan: Plan,
    seed: u64,
    pilot: impl Fn(&Run<Game>) -> Input<Act>,
    mut watch: impl FnMut(&Run<Game>),
) -> Run<Game> {
    let mut run = Run::<Game>::new(setup(plan), seed).unwrap();
    while run.state().tally.ending.is_none() && run.ticks() < MOST_TICKS {
        run.step(pilot(&run));
        watch(&run);
    }
    run
}
