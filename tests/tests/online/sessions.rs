//! A thousand seeded sessions end as a local run of their inputs does.
//!
//! For a soak, `ONLINE_SESSIONS` asks for another number of them, and `ONLINE_TICKS` for another length.

use crate::support::{Plan, Table};
use std::thread;

const SESSIONS: u32 = 1000;
/// Two seconds, which are eight of the longest round trips, and six windows of guesses.
const TICKS: u32 = 120;
const THREADS: u32 = 4;

fn setting(variable: &str, usual: u32) -> u32 {
    match std::env::var(variable) {
        Ok(text) => text.parse().expect("the variable should be a whole number"),
        Err(_) => usual,
    }
}

/// Returns the deepest rollback that any player had.
fn play(seed: u32, ticks: u32) -> u32 {
    let mut table = Table::new(Plan::random(seed.into()).last_tick(ticks));
    assert_eq!(table.assert_all_finish(), ticks);
    table.assert_replays_are_true();
    let depths = table.seats.iter().map(|seat| seat.notes.deepest_rollback);
    depths.max().unwrap()
}

#[test]
fn a_thousand_seeded_sessions_end_with_the_hashes_of_a_local_run() {
    let sessions = setting("ONLINE_SESSIONS", SESSIONS);
    let ticks = setting("ONLINE_TICKS", TICKS);
    let mut threads = Vec::new();
    for part in 0..THREADS {
        let seeds = sessions * part / THREADS..sessions * (part + 1) / THREADS;
        let play_all = move || Vec::from_iter(seeds.map(|seed| play(seed, ticks)));
        threads.push(thread::spawn(play_all));
    }
    let mut depths = Vec::new();
    for thread in threads {
        depths.extend(thread.join().expect("every session should end well"));
    }
    assert_eq!(depths.len(), sessions as usize);

    let percent_from = |least: u32| {
        let deep_enough = depths.iter().filter(|&&depth| depth >= least);
        deep_enough.count() * 100 / depths.len()
    };
    let rolled_back = percent_from(1);
    let deeply = percent_from(12);
    println!("{rolled_back}% rolled back, and {deeply}% by 12 ticks or more");
    // In a few, the players' delays hide the round trip.
    assert!(rolled_back >= 90);
    assert!(deeply >= 40);
}
