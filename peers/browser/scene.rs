//! Finds the densest scene: the five seconds that have the most bullets.

use refrain::autopilot::steer;
use refrain::content::Content;
use refrain::rules::{Act, Difficulty, Game, Mode, Plan};
use tierce::prelude::*;

const SCENE_TICKS: usize = 5 * 60;
/// Ten minutes, in which Endless meets one boss after another.
const SEARCHED_TICKS: usize = 10 * 60 * 60;

#[derive(Clone)]
pub struct Scene {
    pub start: Run<Game>,
    pub inputs: Vec<Input<Act>>,
    pub mean_bullets: usize,
}

/// The autopilot plays Endless at the hardest difficulty.
pub fn densest() -> Result<Scene> {
    let plan = Plan {
        mode: Mode::Endless,
        difficulty: Difficulty::Virtuoso,
        invulnerable: true,
        ..Plan::default()
    };
    let setup = Content::load(&refrain::assets())?.setup(plan);
    let mut run = Run::<Game>::new(setup, 1)?;
    let mut densest = play_scene(&mut run);
    for _ in 1..SEARCHED_TICKS / SCENE_TICKS {
        let scene = play_scene(&mut run);
        if scene.mean_bullets > densest.mean_bullets {
            densest = scene;
        }
    }
    Ok(densest)
}

fn play_scene(run: &mut Run<Game>) -> Scene {
    let start = run.clone();
    let mut inputs = Vec::new();
    let mut bullets = 0;
    for _ in 0..SCENE_TICKS {
        let input = steer(run);
        run.step(input);
        inputs.push(input);
        bullets += run.state().bullets.len();
    }
    Scene {
        start,
        inputs,
        mean_bullets: bullets / SCENE_TICKS,
    }
}
