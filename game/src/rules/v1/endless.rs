//! Bosses made from a seed.

use super::stage::{Boss, Phase, Stage};
use tierce::sim::Rng;

const PHASES: u32 = 3;
const MOST_WINGS: u32 = 3;
/// 2⁶⁴ over the golden ratio, which spreads neighbouring rounds far apart.
const ROUND_SPREAD: u64 = 0x9e37_79b9_7f4a_7c15;
const SYLLABLES_IN_A_NAME: usize = 3;
const SYLLABLES: [&str; 16] = [
    "al", "ca", "den", "do", "for", "gro", "la", "le", "mi", "no", "pres", "ri", "sol", "ta", "ti",
    "vi",
];

/// Makes a round's boss. It depends on nothing that the player does, so one seed gives everyone the
/// same bosses. Each phase pairs a core pattern of any stage with wing patterns of any other, more
/// of them in later rounds.
pub fn generate(stages: &[Stage], seed: u64, round: u32) -> Boss {
    let mut rng = Rng::new(seed ^ u64::from(round + 1).wrapping_mul(ROUND_SPREAD));
    let mut models = models(stages, round);
    rng.shuffle(&mut models);
    let name = name(&mut rng);
    let wing_patterns = wing_patterns(stages);

    let mut phases = Vec::new();
    for (index, model) in (0..PHASES).zip(models) {
        let wing_count = ((round + index * 2) / 4).min(MOST_WINGS);
        let mut wings = Vec::new();
        for _ in 0..wing_count {
            if let Some(&pattern) = rng.pick(&wing_patterns) {
                wings.push(pattern.to_owned());
            }
        }
        phases.push(Phase {
            name: model.name.clone(),
            core: model.core.clone(),
            wings,
            health: 3200 + 150 * round.min(16) as u16,
            seconds: 35,
            sway: model.sway.min(60) + rng.below(20) as u8,
        });
    }
    Boss {
        name,
        shape: rng.bits() as u32,
        phases,
    }
}

/// The phases whose core patterns this round may use. Early rounds draw on early stages only.
fn models(stages: &[Stage], round: u32) -> Vec<&Phase> {
    let mut models = Vec::new();
    for stage in stages.iter().take(round as usize + 2) {
        for phase in stage.phases() {
            models.push(phase);
        }
    }
    models
}

fn wing_patterns(stages: &[Stage]) -> Vec<&str> {
    let mut patterns = Vec::new();
    for stage in stages {
        for phase in stage.phases() {
            for wing in &phase.wings {
                patterns.push(wing.as_str());
            }
        }
    }
    patterns
}

fn name(rng: &mut Rng) -> String {
    let mut name = String::new();
    for _ in 0..SYLLABLES_IN_A_NAME {
        let index = rng.below(SYLLABLES.len() as u32);
        name.push_str(SYLLABLES[index as usize]);
    }
    name.to_uppercase()
}
