//! Bosses made from a seed.

use super::Stage;
use super::stage::{Boss, Phase};
use tierce::sim::Rng;

const SYLLABLES: [&str; 16] = [
    "al", "ca", "den", "do", "for", "gro", "la", "le", "mi", "no", "pres", "ri", "sol", "ta", "ti",
    "vi",
];

/// It depends on nothing that the player does, so one seed gives everyone the same bosses. Each phase
/// pairs a core pattern of any stage with wing patterns of any other, more of them in later rounds.
pub(super) fn generate(stages: &[Stage], seed: u64, round: u32) -> Boss {
    let mut rng = Rng::new(seed ^ u64::from(round + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15));
    // Early rounds draw on early stages only.
    let mut cores: Vec<_> = stages
        .iter()
        .take(round as usize + 2)
        .flat_map(Stage::phases)
        .collect();
    let wings: Vec<_> = stages
        .iter()
        .flat_map(Stage::phases)
        .flat_map(|phase| &phase.wings)
        .collect();
    rng.shuffle(&mut cores);
    let name = (0..3)
        .map(|_| SYLLABLES[rng.below(16) as usize])
        .collect::<String>()
        .to_uppercase();
    let phases = cores.into_iter().zip(0..3).map(|(core, index)| Phase {
        wings: (0..((round + index * 2) / 4).min(3))
            .filter_map(|_| rng.pick(&wings).map(|&wing| wing.clone()))
            .collect(),
        health: 3200 + 150 * round.min(16) as u16,
        seconds: 35,
        sway: core.sway.min(60) + rng.below(20) as u8,
        ..core.clone()
    });
    let phases = phases.collect();
    Boss {
        name,
        shape: rng.bits() as u32,
        phases,
    }
}
