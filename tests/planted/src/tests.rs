//! Each solution shows its game's bug on its last tick, and the mended game has none.

use crate::game::{Planted, PlantedGame};
use crate::{Adventure, Coop, Crane, Crates, Dungeon, Platformer, Racing, Shop};
use std::fmt::Debug;
use std::panic::{AssertUnwindSafe, catch_unwind};
use tierce_core::input::{Input, RandomInput};
use tierce_core::sim::Run;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Fault {
    Panic,
    Nan,
    Invariant,
}

/// The first fault, with the number of its tick.
fn first_fault<G: PlantedGame + Debug>(
    setup: Planted,
    seed: u64,
    inputs: &[Input<G::Action>],
) -> Option<(Fault, usize)> {
    let mut run = Run::<G>::new(setup, seed).unwrap();
    for (index, &input) in inputs.iter().enumerate() {
        let tick = index + 1;
        if catch_unwind(AssertUnwindSafe(|| run.step(input))).is_err() {
            return Some((Fault::Panic, tick));
        }
        if format!("{:?}", run.state()).contains("NaN") {
            return Some((Fault::Nan, tick));
        }
        if run.state().check_invariants(&setup).is_err() {
            return Some((Fault::Invariant, tick));
        }
    }
    None
}

fn check<G: PlantedGame + Debug>(fault: Fault) {
    let mut inputs = G::solution();
    let ticks = inputs.len();
    assert!((300..=3000).contains(&ticks), "it takes {ticks} ticks");
    for seed in [1, 2] {
        let found = first_fault::<G>(Planted::default(), seed, &inputs);
        assert_eq!(found, Some((fault, ticks)));
    }

    let mut random = RandomInput::new(0);
    inputs.extend((0..300).map(|_| random.sample()));
    assert_eq!(
        first_fault::<G>(Planted { is_fixed: true }, 1, &inputs),
        None
    );
}

#[test]
fn the_dungeons_chest_panics_unless_fixed() {
    check::<Dungeon>(Fault::Panic);
}

#[test]
fn the_platformers_spring_panics_unless_fixed() {
    check::<Platformer>(Fault::Panic);
}

#[test]
fn the_shops_last_recipe_breaks_an_invariant_unless_fixed() {
    check::<Shop>(Fault::Invariant);
}

#[test]
fn the_adventures_used_up_item_panics_unless_fixed() {
    check::<Adventure>(Fault::Panic);
}

#[test]
fn the_camera_panics_when_both_players_have_left_unless_fixed() {
    check::<Coop>(Fault::Panic);
}

#[test]
fn the_empty_barge_tilts_by_nan_unless_fixed() {
    check::<Crane>(Fault::Nan);
}

#[test]
fn worn_out_tyres_grip_by_nan_unless_fixed() {
    check::<Racing>(Fault::Nan);
}

#[test]
fn undoing_a_push_into_the_hole_panics_unless_fixed() {
    check::<Crates>(Fault::Panic);
}
