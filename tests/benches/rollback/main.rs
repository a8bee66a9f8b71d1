//! Times the update that rolls back 8 ticks of Refrain's densest scene, through the engine's own
//! online play and through plain `ggrs`. It prints a line of JSON for each, which `scripts/online`
//! makes into a table.
//!
//! Two peers play in step, and each packet takes 8 frames. The host's input differs in every frame,
//! so each of the guest's updates goes back 8 ticks, runs them again, and runs a new one.

mod engine;
mod plain_ggrs;
mod scene;

use refrain::rules::Partner;
use scene::Scene;
use serde_json::json;
use std::time::Duration;
use tierce::prelude::*;

/// The contenders take turns, so that a slow spell of the machine meets them all.
const ROUNDS: usize = 3;

struct Contender {
    name: &'static str,
    is_ours: bool,
    /// Plays the scene, and returns the time of each of the guest's updates.
    play: fn(&Scene) -> Result<Vec<Duration>>,
}

const CONTENDERS: [Contender; 4] = [
    Contender {
        name: "Tierce",
        is_ours: true,
        play: engine::without_view,
    },
    Contender {
        name: "Tierce, with Refrain's view",
        is_ours: true,
        play: engine::with_view,
    },
    Contender {
        name: "`ggrs`, saving every frame",
        is_ours: false,
        play: plain_ggrs::saving_every_frame,
    },
    Contender {
        name: "`ggrs`, saving sparsely",
        is_ours: false,
        play: plain_ggrs::saving_sparsely,
    },
];

fn main() -> Result<()> {
    // The densest of all has one ship. A duet's has a few bullets less, and two ships to test them against.
    compare("one ship", &Scene::densest(None)?)?;
    compare("duet", &Scene::densest(Some(Partner::default()))?)
}

fn compare(scene_name: &str, scene: &Scene) -> Result<()> {
    let mut all_times = CONTENDERS.map(|_| Vec::new());
    for _ in 0..ROUNDS {
        for (times, contender) in all_times.iter_mut().zip(CONTENDERS) {
            times.extend((contender.play)(scene)?);
        }
    }
    for (mut times, contender) in all_times.into_iter().zip(CONTENDERS) {
        times.sort_unstable();
        let milliseconds = |index: usize| times[index].as_secs_f64() * 1e3;
        let line = json!({
            "name": contender.name,
            "is_ours": contender.is_ours,
            "scene": scene_name,
            "bullets": scene.mean_bullets,
            "median_ms": milliseconds(times.len() / 2),
            "p99_ms": milliseconds(times.len() * 99 / 100),
            "worst_ms": milliseconds(times.len() - 1),
        });
        println!("{line}");
    }
    Ok(())
}
