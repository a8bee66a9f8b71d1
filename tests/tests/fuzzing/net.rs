//! The fuzz target `net`.

#[path = "../../../fuzz/net/choices.rs"]
mod choices;
#[path = "../../../fuzz/net/forgeries.rs"]
mod forgeries;
#[path = "../../../fuzz/net/game.rs"]
mod game;
#[path = "../../../fuzz/net/meddler.rs"]
mod meddler;
#[path = "../../../fuzz/net/memory.rs"]
mod memory;
#[path = "../../../fuzz/net/mutation.rs"]
mod mutation;
#[path = "../../../fuzz/net/player.rs"]
mod player;
#[path = "../../../fuzz/net/properties.rs"]
mod properties;
#[path = "../../../fuzz/net/rules.rs"]
mod rules;
#[path = "../../../fuzz/net/session.rs"]
mod session;
#[path = "../../../fuzz/net/stranger.rs"]
mod stranger;

use crate::random::random_bytes;
use properties::{check_meddler, check_stranger};
use rules::{Phase, Target};
use std::collections::BTreeMap;
use tierce::prelude::Rng;

/// `FUZZ_SCALE` multiplies the number of cases, for a longer run.
fn cases(usual: u64) -> u64 {
    match std::env::var("FUZZ_SCALE") {
        Ok(scale) => usual * scale.parse::<u64>().expect("FUZZ_SCALE is a number"),
        Err(_) => usual,
    }
}

#[test]
fn a_stranger_changes_nothing() {
    for seed in 0..cases(12) {
        println!("seed {seed}");
        check_stranger(&random_bytes(&mut Rng::new(seed), 300));
    }
}

#[test]
fn wrong_values_reach_both_sides_in_every_phase() {
    let mut reached = BTreeMap::<Target, u32>::new();
    for seed in 0..cases(80) {
        println!("seed {seed}");
        let mut rng = Rng::new(seed);
        let length = 20 + rng.below(140) as usize;
        for target in check_meddler(&random_bytes(&mut rng, length)) {
            *reached.entry(target).or_default() += 1;
        }
    }
    println!("{reached:?}");
    let phases = [
        Phase::Handshake,
        Phase::Lobby,
        Phase::Start,
        Phase::Play,
        Phase::Inquest,
    ];
    for phase in phases {
        for is_host in [true, false] {
            let target = Target { phase, is_host };
            assert!(reached.get(&target) >= Some(&3), "{target:?}");
        }
    }
}
