//! Copying a pool, and hashing one that remembers earlier hashes.

use super::common::{pattern, repeat, top};
use crate::bullets::{Arena, Pattern, Pool};
use crate::input::{Button, Input};
use crate::sim::{Rng, Run, Tick};
use crate::{Result, Simulation};
use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};
use tierce_core::math::Rect;

/// Scripted bullets that are born, sleep, turn, graze and go at many different ticks.
#[derive(Serialize, Deserialize)]
struct Swarm {
    pool: Pool<u8>,
    rng: Rng,
}

impl Clone for Swarm {
    fn clone(&self) -> Self {
        Self {
            pool: self.pool.clone(),
            rng: self.rng.clone(),
        }
    }

    fn clone_from(&mut self, source: &Self) {
        self.pool.clone_from(&source.pool);
        self.rng.clone_from(&source.rng);
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Setup {
    patterns: Vec<Pattern>,
    /// If there is one, the run starts as this state's bytes say, and so remembers no hash.
    start: Option<Vec<u8>>,
}

impl Simulation for Swarm {
    const ID: &str = "swarm";
    type Action = Button;
    type Setup = Setup;
    type Event = ();

    fn new(setup: &Setup, seed: u64) -> Result<Self> {
        if let Some(bytes) = &setup.start {
            return Ok(postcard::from_bytes(bytes).unwrap());
        }
        let mut pool = Pool::new(1000);
        pool.start(&setup.patterns, 0, Vec2::ZERO, 0.5, 0);
        let rng = Rng::new(seed);
        Ok(Self { pool, rng })
    }

    fn tick(&mut self, tick: &mut Tick<Self>) {
        let target = vec2(20.0, 0.0);
        let arena = Arena::new(Rect::around(Vec2::ZERO, Vec2::splat(150.0)))
            .target(target, target)
            .hit_radius(1.0)
            .graze_radius(9.0);
        let data = tick.number() as u8;
        let patterns = &tick.setup().patterns;
        self.pool
            .step_scripted(arena, patterns, &mut self.rng, |_| (1.0, data));
        if tick.number().is_multiple_of(16) {
            self.pool.cancel(-target, 12.0, |_| {});
        }
    }
}

fn swarm_after(ticks: u32, seed: u64) -> Run<Swarm> {
    let turn = "<changeDirection><direction type='relative'>40</direction><term>9</term>\
                </changeDirection>";
    let wander = repeat(2, &format!("<wait>5 + $rand * 50</wait>{turn}"));
    let fire = format!(
        "<fire><direction type='absolute'>$rand * 360</direction>\
         <bullet><action>{wander}</action></bullet></fire>"
    );
    let volley = format!("{}<wait>$rand * 12</wait>", repeat(14, &fire));
    let setup = Setup {
        patterns: vec![pattern(&top(&repeat(99, &volley)))],
        start: None,
    };
    let mut run = Run::new(setup, seed).unwrap();
    for _ in 0..ticks {
        run.step(Input::default());
    }
    run
}

fn bytes_of(run: &Run<Swarm>) -> Vec<u8> {
    postcard::to_stdvec(run.state()).unwrap()
}

fn hash_afresh(run: &Run<Swarm>) -> u64 {
    let setup = Setup {
        patterns: Vec::new(),
        start: Some(bytes_of(run)),
    };
    Run::<Swarm>::new(setup, 0).unwrap().hash().unwrap()
}

#[test]
fn what_a_pool_remembers_never_changes_its_hash() {
    let mut run = swarm_after(0, 1);
    let mut rng = Rng::new(2);
    for tick in 0..400 {
        run.step(Input::default());
        // Some changes pile up between two hashes.
        if rng.below(4) > 0 {
            assert_eq!(run.hash().unwrap(), hash_afresh(&run), "tick {tick}");
        }
    }
    assert!(run.state().pool.scripts.threads.len() > 64);
}

#[test]
fn a_pool_that_is_copied_over_another_goes_on_as_the_original() {
    for (ticks_of_original, ticks_of_copy) in [(20, 130), (130, 20), (100, 100)] {
        let mut original = swarm_after(ticks_of_original, 1);
        let mut copy = swarm_after(ticks_of_copy, 2);
        assert_ne!(copy.hash().unwrap(), original.hash().unwrap());

        copy.clone_from(&original);
        for _ in 0..20 {
            assert!(bytes_of(&copy) == bytes_of(&original));
            assert_eq!(copy.hash().unwrap(), hash_afresh(&original));
            copy.step(Input::default());
            original.step(Input::default());
        }
    }
}
