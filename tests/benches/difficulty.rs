//! The table in `docs/playing.md`: how the autopilot fares on each difficulty.

use checks::{play, play_and_watch};
use refrain::autopilot::steer;
use refrain::rules::{Difficulty, Plan};
use tierce::sim::Ending;

const SEEDS: u64 = 20;

fn main() {
    println!("| difficulty | clears | hits in five stages | most bullets at once |");
    println!("| --- | --- | --- | --- |");
    for difficulty in Difficulty::ALL {
        print_row(difficulty);
    }
}

fn print_row(difficulty: Difficulty) {
    let mortal = Plan {
        difficulty,
        ..Plan::default()
    };
    // Only a ship that cannot lose sees all five stages on every difficulty.
    let invulnerable = Plan {
        invulnerable: true,
        ..mortal
    };

    let mut clears = 0;
    let mut hits = 0;
    let mut most_bullets = 0;
    for seed in 1..=SEEDS {
        let run = play(mortal, seed, steer);
        if run.state().tally.ending == Some(Ending::Won) {
            clears += 1;
        }
        let run = play_and_watch(invulnerable, seed, steer, |run| {
            most_bullets = most_bullets.max(run.state().bullets.len());
        });
        hits += run.state().tally.hits;
    }

    let mean_hits = f64::from(hits) / SEEDS as f64;
    println!("| {difficulty:?} | {clears} of {SEEDS} | {mean_hits:.1} | {most_bullets} |");
}
