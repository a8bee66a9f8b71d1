//! Each solution shows its game's bug on its last tick, and the mended game has none.

use crate::baseline::{play_random_keys, step_and_check};
use crate::game::{Planted, PlantedGame};
use crate::{Adventure, Coop, Crane, Crates, Dungeon, Platformer, Racing, Shop};
use tierce_core::input::{Button, Input, RandomInput};
use tierce_core::sim::{FaultKind, Run, Tick};
use tierce_core::{Result, Simulation};

const FAULTY: Planted = Planted { is_fixed: false };
const FIXED: Planted = Planted { is_fixed: true };

/// The first fault, with the number of its tick.
fn first_fault<G: PlantedGame>(
    setup: Planted,
    seed: u64,
    inputs: &[Input<G::Action>],
) -> Option<(FaultKind, u32)> {
    let mut run = Run::<G>::new(setup, seed).unwrap();
    for &input in inputs {
        if let Some(kind) = step_and_check(&mut run, input) {
            return Some((kind, run.ticks()));
        }
    }
    None
}

fn check<G: PlantedGame>(kind: FaultKind) {
    let solution = G::solution();
    let ticks = solution.len() as u32;
    assert!((300..=3000).contains(&ticks), "it takes {ticks} ticks");
    for seed in 0..4 {
        let found = first_fault::<G>(FAULTY, seed, &solution);
        assert_eq!(found, Some((kind, ticks)), "with seed {seed}");

        let mut random = RandomInput::new(seed);
        let mut longer = solution.clone();
        longer.extend((0..300).map(|_| random.sample()));
        let found = first_fault::<G>(FIXED, seed, &longer);
        assert_eq!(found, None, "with seed {seed}");
    }
}

#[test]
fn the_dungeons_chest_panics_unless_fixed() {
    check::<Dungeon>(FaultKind::Panic);
}

#[test]
fn the_platformers_spring_panics_unless_fixed() {
    check::<Platformer>(FaultKind::Panic);
}

#[test]
fn the_shops_last_recipe_breaks_an_invariant_unless_fixed() {
    check::<Shop>(FaultKind::Invariant);
}

#[test]
fn the_adventures_used_up_item_panics_unless_fixed() {
    check::<Adventure>(FaultKind::Panic);
}

#[test]
fn the_camera_panics_when_both_players_have_left_unless_fixed() {
    check::<Coop>(FaultKind::Panic);
}

#[test]
fn the_empty_barge_tilts_by_nan_unless_fixed() {
    check::<Crane>(FaultKind::Nan);
}

#[test]
fn worn_out_tyres_grip_by_nan_unless_fixed() {
    check::<Racing>(FaultKind::Nan);
}

#[test]
fn undoing_a_push_into_the_hole_panics_unless_fixed() {
    check::<Crates>(FaultKind::Panic);
}

/// A shallow bug that takes two players, a tilted stick and the pointer.
#[derive(Clone, serde::Serialize, serde::Deserialize)]
struct Shallow {
    value: f32,
}

impl Simulation for Shallow {
    const ID: &'static str = "shallow";
    type Action = Button;
    type Setup = Planted;
    type Event = ();

    fn new(_: &Planted, _: u64) -> Result<Self> {
        Ok(Self { value: 0.0 })
    }

    fn tick(&mut self, tick: &mut Tick<'_, Self>) {
        let input = tick.input();
        let is_tilted = (0.2..0.8).contains(&input.strength(Button::Left));
        let is_helped = input.player(1).held(Button::B);
        if is_tilted && is_helped && input.pointer().x > 500.0 && !tick.setup().is_fixed {
            self.value = f32::NAN;
        }
    }
}

#[test]
fn random_keys_say_after_how_many_ticks_they_met_a_shallow_bug() {
    let ticks = play_random_keys::<Shallow>(FAULTY, 1, 100_000).unwrap();
    assert_eq!(play_random_keys::<Shallow>(FAULTY, 1, ticks), Some(ticks));
    assert_eq!(play_random_keys::<Shallow>(FAULTY, 1, ticks - 1), None);
    assert_eq!(play_random_keys::<Shallow>(FIXED, 1, ticks), None);
}
