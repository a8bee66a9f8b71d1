//! Started effects under pauses, slow motion, seeks, rewinds and rollbacks.

use super::stage::{Dot, Stage, assert_near};
use crate::effects::particle_style::ParticleStyle;
use crate::effects::particles::Particles;
use crate::effects::shake::Shake;
use crate::effects::tween::Tween;
use glam::Vec2;
use serde::{Deserialize, Serialize};
use tierce_core::Result;
use tierce_core::sim::{Run, Simulation, Tick};

/// What one frame shows of each effect.
#[derive(Debug, Default, PartialEq)]
struct Picture {
    dots: Vec<Dot>,
    offset: Vec2,
    flash: f32,
}

/// A view that starts one effect of each kind at every explosion.
struct Scene {
    stage: Stage,
    sparks: Particles,
    shake: Shake,
    flash: Tween<f32>,
}

impl Scene {
    fn after(ticks: u32, explosions: &[u32]) -> Self {
        let mut scene = Self {
            stage: Stage::new(),
            sparks: Particles::new(ParticleStyle::new().life(30..30)),
            shake: Shake::new(30),
            flash: Tween::new(1.0, 0.0, 30),
        };
        scene.play_to(ticks, explosions);
        scene
    }

    fn play_to(&mut self, ticks: u32, explosions: &[u32]) {
        while self.stage.ticks < ticks {
            let now = self.stage.tick();
            if explosions.contains(&self.stage.ticks) {
                self.sparks.burst(&now, Vec2::ZERO, 5);
                self.shake.start(&now, 8.0);
                self.flash.start(&now);
            }
        }
    }

    fn picture(&mut self, fraction: f32) -> Picture {
        let now = self.stage.frame_between(fraction);
        Picture {
            dots: self.stage.dots_at(&now, &self.sparks),
            offset: self.shake.offset(&now),
            flash: self.flash.value(&now),
        }
    }
}

#[test]
fn effects_stand_still_in_a_pause_and_go_on_after_it() {
    let mut scene = Scene::after(15, &[10]);
    let paused = scene.picture(0.4);
    assert_eq!(paused.dots.len(), 5);
    assert_ne!(paused.offset, Vec2::ZERO);
    for _ in 0..100 {
        assert_eq!(scene.picture(0.4), paused);
    }
    scene.play_to(20, &[]);
    assert_eq!(scene.picture(1.0), Scene::after(20, &[10]).picture(1.0));
}

#[test]
fn frames_between_two_ticks_lead_smoothly_from_one_to_the_other() {
    for tick in [15, 16] {
        let mut scene = Scene::after(tick, &[10]);
        let before = scene.picture(1.0);
        scene.play_to(tick + 1, &[]);
        let [start, middle, end] = [0.0, 0.5, 1.0].map(|fraction| scene.picture(fraction));
        assert_eq!(start.dots, before.dots);
        assert_near(start.offset, before.offset);
        let halfway = start.dots[0].center.midpoint(end.dots[0].center);
        assert_near(middle.dots[0].center, halfway);
        assert!(start.flash > middle.flash && middle.flash > end.flash);
        assert!(start.offset != middle.offset && middle.offset != end.offset);
    }
}

#[test]
fn effects_end_and_leave_nothing() {
    assert_eq!(Scene::after(40, &[10]).picture(1.0), Picture::default());
}

#[test]
fn a_tick_that_is_run_again_does_not_double_its_effects() {
    let mut scene = Scene::after(20, &[10, 18]);
    let first = scene.picture(1.0);
    for rolled_back_to in [15, 17, 19, 9] {
        scene.stage.ticks = rolled_back_to;
        scene.play_to(20, &[10, 18]);
        assert_eq!(scene.picture(1.0), first);
    }
}

#[test]
fn a_rollback_removes_the_effects_of_undone_ticks_and_keeps_earlier_ones() {
    for corrected in [&[10][..], &[10, 16], &[10, 19]] {
        let mut scene = Scene::after(20, &[10, 18]);
        scene.picture(1.0);
        scene.stage.ticks = 15;
        scene.play_to(21, corrected);
        assert_eq!(scene.picture(1.0), Scene::after(21, corrected).picture(1.0));
    }
}

#[test]
fn a_rewind_shows_each_tick_as_it_was() {
    let explosions = [10, 50, 70];
    let mut scene = Scene::after(90, &explosions);
    for ticks in (0..90).rev().step_by(7) {
        scene.stage.ticks = ticks;
        let as_it_was = Scene::after(ticks, &explosions).picture(1.0);
        assert_eq!(scene.picture(1.0), as_it_was, "tick {ticks}");
    }
    scene.play_to(55, &[]);
    assert_eq!(scene.picture(1.0), Picture::default());
}

#[test]
fn a_seek_to_ticks_that_were_not_shown_leaves_no_effect() {
    for ticks in [15, 10 + 4096, u32::MAX - 1] {
        let mut scene = Scene::after(12, &[10]);
        scene.stage.ticks = ticks;
        assert_eq!(scene.picture(1.0), Picture::default());
        scene.play_to(ticks + 1, &[ticks + 1]);
        assert_eq!(scene.picture(1.0).dots.len(), 5);
        scene.stage.ticks = 12;
        assert_eq!(scene.picture(1.0), Picture::default());
    }
}

#[derive(Clone, Serialize, Deserialize)]
struct Idle(u8);

impl Simulation for Idle {
    const ID: &str = "idle";
    type Action = crate::input::Button;
    type Setup = ();
    type Event = ();

    fn new(_setup: &(), _seed: u64) -> Result<Self> {
        Ok(Self(0))
    }

    fn tick(&mut self, _tick: &mut Tick<Self>) {}
}

#[test]
fn another_run_at_the_same_tick_shows_none_of_the_effects() {
    let [first, second] = [1, 2].map(|seed| {
        let mut run = Run::<Idle>::new((), seed).unwrap();
        run.step(Default::default());
        run
    });
    let mut stage = Stage::new();
    let mut flash = Tween::new(1.0, 0.0, 30);
    flash.start(&stage.timeline.tick(&first));
    for (run, value) in [(first, 1.0), (second, 0.0)] {
        let now = stage.timeline.frame(&run, &stage.canvas);
        assert_eq!(flash.value(&now), value);
    }
}
