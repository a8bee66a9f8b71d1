//! Finds the densest scene: the five seconds that have the most bullets.

use checks::{TICKS_PER_MINUTE, setup};
use refrain::autopilot::steer;
use refrain::rules::{Act, Difficulty, Game, Mode, Partner, Plan};
use std::ops::Range;
use tierce::prelude::*;

/// How many ticks each timed update takes back.
pub const DEPTH: u32 = 8;
const SCENE_TICKS: u32 = 5 * 60;
/// Guesses go wrong from this long before the scene, so that buffers and caches are as in play.
const WARM_UP_TICKS: u32 = 60;
/// Endless meets one boss after another in this time.
const SEARCHED_TICKS: u32 = 10 * TICKS_PER_MINUTE;

pub struct Scene {
    /// The run before its first tick.
    pub start: Run<Game>,
    /// The autopilot's, from that tick on.
    inputs: Vec<Input<Act>>,
    /// Its ticks, each counted by those that come before it.
    pub ticks: Range<u32>,
    pub mean_bullets: usize,
}

impl Scene {
    /// The autopilot plays Endless at the hardest difficulty.
    pub fn densest(partner: Option<Partner>) -> Result<Self> {
        let plan = Plan {
            mode: Mode::Endless,
            difficulty: Difficulty::Virtuoso,
            invulnerable: true,
            partner,
            ..Plan::default()
        };
        let mut run = Run::<Game>::new(setup(plan), 1)?;
        let mut scene = Self {
            start: run.clone(),
            inputs: Vec::new(),
            ticks: 0..0,
            mean_bullets: 0,
        };
        while run.ticks() < SEARCHED_TICKS {
            let ticks = run.ticks()..run.ticks() + SCENE_TICKS;
            let mut bullets = 0;
            for _ in ticks.clone() {
                let input = steer(&run);
                run.step(input);
                scene.inputs.push(input);
                bullets += run.state().bullets.len();
            }
            let mean_bullets = bullets / ticks.len();
            if mean_bullets > scene.mean_bullets {
                scene.mean_bullets = mean_bullets;
                scene.ticks = ticks;
            }
        }
        Ok(scene)
    }

    pub fn warm_up_start(&self) -> u32 {
        self.ticks.start.saturating_sub(WARM_UP_TICKS)
    }

    /// Both players' input after this many ticks. From the warm-up on, the pointer moves in every
    /// tick. That makes each guess of the host's input wrong, and the rules do not read it.
    pub fn input(&self, ticks: u32) -> Input<Act> {
        let pointer = vec2(ticks.saturating_sub(self.warm_up_start()) as f32, 0.0);
        self.inputs[ticks as usize].with_pointer(pointer)
    }

    /// The run after this many ticks.
    pub fn run_after(&self, ticks: u32) -> Run<Game> {
        let mut run = self.start.clone();
        while run.ticks() < ticks {
            run.step(self.input(run.ticks()));
        }
        run
    }

    /// Panics unless a contender has come to the state that a local run has.
    pub fn check(&self, confirmed: &Run<Game>) -> Result<()> {
        assert_eq!(confirmed.hash()?, self.run_after(confirmed.ticks()).hash()?);
        Ok(())
    }
}
