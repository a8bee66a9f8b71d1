//! The half of the pool's API that runs BulletML: emitters, and the scripted step.

use super::field::{Arena, Contact};
use super::pattern::Pattern;
use super::pool::Pool;
use super::script::{Emitter, Launcher, Runner, Shot, World};
use glam::Vec2;
use tierce_core::Error;
use tierce_core::sim::Rng;

impl<T: Copy> Pool<T> {
    /// Starts `patterns[index]` at a position, facing down, with this `$rank`. It runs once. Its shots
    /// see `data` as their parent's. Returns `None` if there is no such pattern.
    pub fn start(
        &mut self,
        patterns: &[Pattern],
        index: usize,
        position: Vec2,
        rank: f64,
        data: T,
    ) -> Option<Emitter> {
        let program = patterns.get(index)?.program();
        self.scripts
            .start_emitter(program, index as u32, position, rank, data)
    }

    /// Where an emitter is, which its pattern may change; `None` once it has finished.
    pub fn emitter_position(&self, emitter: Emitter) -> Option<Vec2> {
        Some(self.scripts.emitter(emitter)?.position)
    }

    /// Moves an emitter, to follow an enemy say. Returns false if it has finished.
    pub fn move_emitter(&mut self, emitter: Emitter, position: Vec2) -> bool {
        let Some(state) = self.scripts.emitter_mut(emitter) else {
            return false;
        };
        state.position = position;
        true
    }

    /// Stops an emitter. Its bullets fly on.
    pub fn stop(&mut self, emitter: Emitter) {
        if let Some(state) = self.scripts.emitter_mut(emitter) {
            state.stopped = true;
        }
    }

    /// Runs every script for a tick, then does as [`step`](Self::step). A bullet fired in this tick
    /// first moves in the next.
    ///
    /// `patterns` must be the list that emitters were started from. `dress` gives each new bullet its
    /// radius and its data.
    pub fn step_scripted(
        &mut self,
        arena: Arena,
        patterns: &[Pattern],
        rng: &mut Rng,
        dress: impl FnMut(Shot<T>) -> (f32, T),
    ) -> &[Contact<T>] {
        self.step_with_random(arena, patterns, || rng.unit().into(), dress)
    }

    /// As [`step_scripted`](Self::step_scripted), with any source for `$rand`.
    #[inline]
    pub(crate) fn step_with_random(
        &mut self,
        arena: Arena,
        patterns: &[Pattern],
        random: impl FnMut() -> f64,
        dress: impl FnMut(Shot<T>) -> (f32, T),
    ) -> &[Contact<T>] {
        let count_before_shots = self.len();
        self.run_scripts(arena.target, patterns, random, dress);
        self.step_first(count_before_shots, &arena)
    }

    /// Runs every script for a tick. They aim at `aim`.
    #[inline(always)]
    pub(super) fn run_scripts(
        &mut self,
        aim: Vec2,
        patterns: &[Pattern],
        mut random: impl FnMut() -> f64,
        dress: impl FnMut(Shot<T>) -> (f32, T),
    ) {
        let scripts = &mut self.scripts;
        let budget = &mut self.scratch.budget;
        budget.start_tick(patterns.len());

        let mut runner = Runner {
            patterns,
            first_overrun: &mut scripts.first_overrun,
            budget,
            world: World::new(&mut scripts.stacks, &mut random, scripts.now, aim),
            field: Launcher {
                bullets: &mut self.bullets,
                threads: &mut scripts.threads,
                sleeps: &mut scripts.sleeps,
                dress,
            },
        };
        if !runner.field.sleeps.is_empty() {
            runner.run_bullets(self.scratch.instructions);
        }
        if !scripts.emitters.is_empty() {
            runner.run_emitters(&mut scripts.emitters, &mut scripts.emitter_threads);
        }
        scripts.now = scripts.now.saturating_add(1);
    }

    /// The first limit that a script passed, with its place in the pattern. That script was stopped,
    /// or put off if the limit was the whole pool's, and the error was logged as a warning.
    #[inline]
    pub fn script_error(&self, patterns: &[Pattern]) -> Option<Error> {
        self.scripts.first_overrun?.to_error(patterns)
    }
}
