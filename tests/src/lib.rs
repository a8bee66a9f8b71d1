//! What the end-to-end tests and the benchmarks share, and the verifier as a wasm module.

#[cfg(target_family = "wasm")]
mod wasm;

use refrain::content::Content;
use refrain::rules::{Act, Game, Plan, Setup};
use std::sync::LazyLock;
use tierce::prelude::*;

/// The game's own stages, for this plan.
pub fn setup(plan: Plan) -> Setup {
    static CONTENT: LazyLock<Content> =
        LazyLock::new(|| Content::load(&refrain::assets()).unwrap());
    CONTENT.setup(plan)
}

/// Plays until the game ends, or for at most half an hour, and shows every tick to `watch`.
pub fn play(
    plan: Plan,
    seed: u64,
    pilot: impl Fn(&Run<Game>) -> Input<Act>,
    mut watch: impl FnMut(&Run<Game>),
) -> Run<Game> {
    let mut run = Run::<Game>::new(setup(plan), seed).unwrap();
    while run.state().tally.ending.is_none() && run.ticks() < 30 * 3600 {
        run.step(pilot(&run));
        watch(&run);
    }
    run
}

/// The middle one.
pub fn median(samples: impl IntoIterator<Item = f64>) -> f64 {
    let mut samples: Vec<_> = samples.into_iter().collect();
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}

#[cfg(doctest)]
#[doc = include_str!("../../docs/tutorial.md")]
struct Tutorial;

#[cfg(doctest)]
#[doc = include_str!("../../docs/bullets.md")]
struct Bullets;
