//! The table in `docs/playing.md`: how the autopilot fares on each difficulty.

use refrain::autopilot::steer;
use refrain::rules::{Difficulty, Plan};
use tierce::sim::Ending;

const SEEDS: u64 = 20;

fn main() {
    println!(
        "| difficulty | clears | hits in five stages | most bullets at once |\n| --- | --- | --- | --- |"
    );
    for difficulty in Difficulty::ALL {
        let (plan, mut peak) = (
            Plan {
                difficulty,
                ..Plan::default()
            },
            0,
        );
        let runs = (1..=SEEDS).map(|seed| checks::play(plan, seed, steer, |_| ()));
        let clears = runs
            .filter(|run| run.state().tally.ending == Some(Ending::Won))
            .count();
        let hits = (1..=SEEDS).map(|seed| {
            let run = checks::play(
                Plan {
                    invulnerable: true,
                    ..plan
                },
                seed,
                steer,
                |run| peak = run.state().bullets.len().max(peak),
            );
            run.state().tally.hits
        });
        let hits = f64::from(hits.sum::<u32>()) / SEEDS as f64;
        println!("| {difficulty:?} | {clears} of {SEEDS} | {hits:.1} | {peak} |");
    }
}
