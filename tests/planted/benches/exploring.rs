//! Explores each game with ten seeds, with its bug and without, and compares that with random keys.
//!
//! Run `cargo bench -p planted --bench exploring`. It counts ticks and not time, so every machine
//! prints the same table.

use planted::{Planted, PlantedGame, Visitor, play_random_keys, visit_all};
use std::cell::Cell;
use std::rc::Rc;
use tierce_core::explore::{DEFAULT_TICKS, Explorer};

const SEEDS: u64 = 10;
/// Random keys get twenty times the explorer's budget.
const RANDOM_TICKS: u64 = 20 * DEFAULT_TICKS;
const FAULTY: Planted = Planted { is_fixed: false };
const FIXED: Planted = Planted { is_fixed: true };

struct Bench;

impl Visitor for Bench {
    fn visit<G: PlantedGame>(&mut self) {
        let mut ticks = for_each_seed(|seed| explore::<G>(FAULTY, seed));
        let false_reports = for_each_seed(|seed| explore::<G>(FIXED, seed)).len();
        let by_chance = for_each_seed(|seed| play_random_keys::<G>(FAULTY, seed, RANDOM_TICKS));

        let game = G::ID;
        let known = G::solution().len();
        let found = ticks.len();
        ticks.sort_unstable();
        let median = match ticks.get(SEEDS as usize / 2) {
            Some(&ticks) => format!("{:.1}", ticks as f64 / 1e6),
            None => "over 5".into(),
        };
        let by_chance = by_chance.len();
        println!("| {game} | {known} | {found} | {median} | {by_chance} | {false_reports} |");
    }
}

/// The ticks after which each seed met a fault, for those that did. Each seed has its own thread.
fn for_each_seed(play: impl Fn(u64) -> Option<u64> + Sync) -> Vec<u64> {
    std::thread::scope(|scope| {
        let play = &play;
        let threads = Vec::from_iter((0..SEEDS).map(|seed| scope.spawn(move || play(seed))));
        let results = threads.into_iter().map(|thread| thread.join());
        results
            .filter_map(|result| result.expect("faults are caught"))
            .collect()
    })
}

/// After how many ticks the search had its first fault, if it found any.
fn explore<G: PlantedGame>(setup: Planted, seed: u64) -> Option<u64> {
    let first_fault = Rc::new(Cell::new(None));
    let shared = Rc::clone(&first_fault);
    let explorer = Explorer::<G>::new(setup).progress(move |progress| {
        if progress.faults > 0 && shared.get().is_none() {
            shared.set(Some(progress.ticks));
        }
    });
    let explorer = explorer.seed(seed).threads(1).shrinking_ticks(0);
    explorer.run().expect("the game can be explored");
    first_fault.get()
}

fn main() {
    println!(
        "| game | shortest input | found | median, millions of ticks | random keys | when fixed |"
    );
    println!("| --- | --- | --- | --- | --- | --- |");
    visit_all(&mut Bench);
}
