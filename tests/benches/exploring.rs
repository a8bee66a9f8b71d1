//! Times the explorer's search on Refrain, beside the bare simulation of the same game.
//!
//! Run `cargo bench -p checks --bench exploring` on an idle machine.

use checks::setup;
use refrain::rules::{Act, Game, Mode, Plan};
use std::hint::black_box;
use std::time::Instant;
use tierce::explore::{DEFAULT_TICKS, Explorer};
use tierce::prelude::*;
use tierce::replay::Playback;

/// The machine's speed drifts, so the search and the bare simulation take turns.
const SEEDS: u64 = 5;
/// The bare simulation runs for about this many ticks with each seed.
const BARE_TICKS: u64 = DEFAULT_TICKS / 5;

fn main() -> Result<()> {
    let arcade = Plan::default();
    let endless = Plan {
        mode: Mode::Endless,
        ..arcade
    };
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    println!("| mode | threads | search, ns a tick | bare, ns a tick | share of the bare speed |");
    println!("| --- | --- | --- | --- | --- |");
    for threads in [1, cores] {
        measure("Arcade", arcade, threads)?;
        measure("Endless", endless, threads)?;
    }
    Ok(())
}

/// Both sides use that many threads, and their times are for one of them.
fn measure(name: &str, plan: Plan, threads: usize) -> Result<()> {
    let mut search_ns = 0.0;
    let mut bare_ns = 0.0;
    for seed in 0..SEEDS {
        let searched = search(plan, seed, threads)?;
        search_ns += searched.tick_ns / SEEDS as f64;
        bare_ns += play_bare_on_threads(&searched.furthest, threads)? / SEEDS as f64;
    }
    let share = bare_ns / search_ns;
    println!("| {name} | {threads} | {search_ns:.0} | {bare_ns:.0} | {share:.2} |");
    Ok(())
}

struct Searched {
    /// The whole search's real time, divided by the ticks of one thread.
    tick_ns: f64,
    /// The replay of the run that got furthest.
    furthest: Vec<u8>,
}

fn search(plan: Plan, seed: u64, threads: usize) -> Result<Searched> {
    let explorer = Explorer::<Game>::new(setup(plan))
        .seed(seed)
        .threads(threads);
    let start = Instant::now();
    // A goal that cannot be reached makes it keep its furthest run.
    let exploration = explorer.goal(|_| false).run()?;
    let ticks_per_thread = exploration.ticks() as f64 / threads as f64;
    let tick_ns = start.elapsed().as_secs_f64() * 1e9 / ticks_per_thread;
    let attempt = exploration.attempt().expect("there was a goal");
    Ok(Searched {
        tick_ns,
        furthest: attempt.replay().to_vec(),
    })
}

fn play_bare_on_threads(replay: &[u8], threads: usize) -> Result<f64> {
    std::thread::scope(|scope| {
        let players = Vec::from_iter((0..threads).map(|_| scope.spawn(|| play_bare(replay))));
        let mut tick_ns = 0.0;
        for player in players {
            tick_ns += player.join().expect("the run has no fault")? / threads as f64;
        }
        Ok(tick_ns)
    })
}

/// The mean time of `Run::step` alone, on a replay's inputs over and over.
fn play_bare(replay: &[u8]) -> Result<f64> {
    let mut playback = Playback::<Game>::from_bytes("furthest.replay", replay)?;
    let mut inputs: Vec<Input<Act>> = Vec::new();
    for ticks in 0..playback.info().ticks {
        inputs.push(playback.input_after(ticks));
    }
    let mut run = playback.run().clone();
    let rounds = BARE_TICKS / inputs.len() as u64;
    let start = Instant::now();
    for _ in 0..rounds {
        run.clone_from(playback.run());
        for &input in &inputs {
            run.step(input);
        }
        black_box(&run);
    }
    Ok(start.elapsed().as_secs_f64() * 1e9 / (rounds as f64 * inputs.len() as f64))
}
