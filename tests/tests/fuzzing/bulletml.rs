//! The fuzz target `bulletml`.

#[path = "../../../fuzz/bulletml/properties.rs"]
mod properties;
#[path = "../../../fuzz/bulletml/writer.rs"]
mod writer;

use crate::random::random_bytes;
use properties::{Reached, check_file, check_valid_pattern};
use tierce::prelude::Rng;

fn count(runs: &[Reached], reached: fn(&Reached) -> bool) -> usize {
    runs.iter().filter(|run| reached(run)).count()
}

#[test]
fn written_patterns_compile_keep_their_bounds_and_survive_snapshots() {
    let mut rng = Rng::new(1);
    let mut runs = Vec::new();
    for _ in 0..500 {
        let source = writer::write_pattern(&random_bytes(&mut rng, 300));
        runs.push(check_valid_pattern(&source));
    }
    // The patterns must get far enough for those checks to mean something.
    assert!(count(&runs, |run| run.warned) > 20);
    assert_eq!(count(&runs, |run| run.fired_a_script), runs.len());
    assert!(count(&runs, |run| run.passed_a_limit) > 0);
}

#[test]
fn a_damaged_pattern_runs_or_is_refused_by_name() {
    let flower = include_bytes!("../../../engine/examples/assets/flower.xml");
    let mut rng = Rng::new(2);
    let mut runs = Vec::new();
    for _ in 0..300 {
        let mut file = flower.to_vec();
        let place = rng.below(file.len() as u32) as usize;
        file[place] = rng.below(256) as u8;
        runs.push(check_file(&file));
    }
    let compiled = count(&runs, |run| run.compiled);
    assert!((20..280).contains(&compiled), "{compiled}");
}
