//! Times Refrain's densest scene, on the desktop or in a page, and prints a line of JSON.
//!
//! A browser's clock is too coarse for one tick, so the whole scene is timed. The cost of a part is
//! the time with it, less the time without.

mod host;
mod scene;

use refrain::rules::Game;
use refrain::view::GameView;
use scene::Scene;
use serde_json::json;
use std::hint::black_box;
use tierce::app::{Context, Flow, Screen, Store};
use tierce::audio::Mixer;
use tierce::prelude::*;
use tierce::testing::Harness;

/// Each figure is the median of this many plays of the scene, so the first, cold ones do not count.
const ROUNDS: usize = 101;
/// Ticks alone are so quick that a round plays the scene this many times.
const TICK_REPEATS: usize = 10;

fn main() -> Result<()> {
    let scene = scene::densest()?;
    let mut unseen = Looping::harness(&scene, None)?;
    let mut shown = Looping::harness(&scene, Some(GameView::new()?))?;
    let frames = scene.inputs.len();

    let mut ticks = Vec::new();
    let mut hashes = Vec::new();
    let mut draw_lists = Vec::new();
    for _ in 0..ROUNDS {
        let stepping = time_ticks(&scene, |_| Ok(()))?;
        let hashing = time_ticks(&scene, |run| run.hash().map(|hash| _ = black_box(hash)))?;
        let not_drawing = microseconds_each(frames, || unseen.frames(frames as u32))?;
        let drawing = microseconds_each(frames, || shown.frames(frames as u32))?;
        ticks.push(stepping);
        hashes.push(hashing - stepping);
        draw_lists.push(drawing - not_drawing);
    }

    let figures = json!({
        "bullets": scene.mean_bullets,
        "tick_us": median(ticks),
        "hash_us": median(hashes),
        "draw_list_us": median(draw_lists),
    });
    host::print(&figures.to_string());
    Ok(())
}

fn time_ticks(scene: &Scene, after_each: impl Fn(&Run<Game>) -> Result<()>) -> Result<f64> {
    let mut run = scene.start.clone();
    microseconds_each(TICK_REPEATS * scene.inputs.len(), || {
        for _ in 0..TICK_REPEATS {
            run.clone_from(&scene.start);
            for &input in &scene.inputs {
                run.step(input);
                after_each(black_box(&run))?;
            }
        }
        Ok(())
    })
}

fn microseconds_each(count: usize, work: impl FnOnce() -> Result<()>) -> Result<f64> {
    let start = host::milliseconds();
    work()?;
    Ok((host::milliseconds() - start) * 1000.0 / count as f64)
}

fn median(mut figures: Vec<f64>) -> f64 {
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}

/// Plays the scene over and over, a tick a frame. With a view it also makes the draw lists.
struct Looping {
    scene: Scene,
    run: Run<Game>,
    next_input: usize,
    view: Option<GameView>,
    /// Not the context's, so that mixing is no part of a frame.
    audio: Audio,
    _mixer: Mixer,
}

impl Looping {
    fn harness(scene: &Scene, view: Option<GameView>) -> Result<Harness> {
        let (audio, mixer) = Audio::with_mixer();
        let screen = Self {
            scene: scene.clone(),
            run: scene.start.clone(),
            next_input: 0,
            view,
            audio,
            _mixer: mixer,
        };
        Harness::show(refrain::app(), Store::none(), |_| Ok(screen))
    }
}

impl Screen for Looping {
    fn update(&mut self, _: &mut Context) -> Result<Flow> {
        if self.next_input == 0 {
            self.run.clone_from(&self.scene.start);
            if let Some(view) = &mut self.view {
                view.reset(&self.run);
            }
        }
        self.run.step(self.scene.inputs[self.next_input]);
        self.next_input = (self.next_input + 1) % self.scene.inputs.len();
        if let Some(view) = &mut self.view {
            view.tick(&self.run, &mut self.audio);
        }
        Ok(Flow::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        if let Some(view) = &mut self.view {
            view.draw(&self.run, canvas);
        }
    }
}
