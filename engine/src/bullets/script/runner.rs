//! One tick of all a pool's scripts: it finds the threads that are due, runs them and places their
//! shots.

use super::budget::Budget;
use super::emitter::EmitterState;
use super::evaluator::{Evaluator, World};
use super::interpreter::Fired;
use super::limits::{Limit, Overrun};
use super::state::{Sleep, swap_remove_script};
use super::thread::{ENDED, Plan, Thread};
use crate::bullets::field::{Bullet, BulletStore};
use crate::bullets::pattern::Pattern;
use glam::Vec2;

/// A bullet that a script is firing, for the game to give a radius and data.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Shot<'a, T> {
    /// The `label` of its `<bullet>`, or empty. Several may share one.
    pub label: &'a str,
    /// The data of the emitter or bullet that fires it.
    pub parent: T,
    /// Where it starts.
    pub position: Vec2,
    /// Its first velocity.
    pub velocity: Vec2,
    /// Whether it has actions of its own.
    pub scripted: bool,
}

/// What became of a thread that was due.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Outcome {
    /// It waits, has ended by itself, or was put off until the next tick.
    Alive,
    /// It passed a limit, or its pattern is missing.
    Stopped,
}

/// What it takes to run a thread and place its shots.
pub(crate) struct Runner<'a, T, R, D> {
    pub patterns: &'a [Pattern],
    pub bullets: &'a mut BulletStore<T>,
    /// The threads of bullets.
    pub threads: &'a mut Vec<Thread>,
    pub sleeps: &'a mut Vec<Sleep>,
    pub first_overrun: &'a mut Option<Overrun>,
    pub budget: &'a mut Budget,
    pub world: World<'a, R>,
    /// The game's function that gives a shot its radius and its data.
    pub dress: D,
}

impl<T: Copy, R: FnMut() -> f64, D: FnMut(Shot<T>) -> (f32, T)> Runner<'_, T, R, D> {
    /// Gives every bullet's script its tick.
    pub fn run_bullets(&mut self) {
        let now = self.world.now;
        // This goes downwards, so that new threads and those moved by a removal are not met again.
        let mut end = self.threads.len();
        loop {
            let sleeps = &mut self.sleeps[..end];
            let BulletStore { vx, vy, .. } = self.bullets;
            let Some(script) = glide_until_awake(sleeps, vx, vy, now) else {
                return;
            };
            self.wake_bullet(script);
            end = script;
        }
    }

    /// Steers a bullet, runs its script if that is due, and then puts it to sleep or removes it.
    #[inline(always)]
    fn wake_bullet(&mut self, script: usize) {
        let now = self.world.now;
        let bullet = self.sleeps[script].bullet as usize;
        let thread = &mut self.threads[script];
        thread.follow_ramps(now);
        self.bullets.set_velocity(bullet, thread.motion.velocity());

        let mut outcome = Outcome::Alive;
        if thread.is_due(now) {
            // A copy runs, since its shots add to the list of threads.
            let mut thread = *thread;
            let position = self.bullets.position(bullet);
            outcome = self.run(&mut thread, position, self.bullets.data[bullet]);
            self.threads[script] = thread;
        }

        let thread = &self.threads[script];
        if thread.has_vanished() {
            self.bullets.vanish(bullet);
        }
        if outcome == Outcome::Stopped || thread.has_vanished() || thread.is_finished() {
            thread.release(self.world.stacks);
            swap_remove_script(script, self.threads, self.sleeps, self.bullets);
        } else {
            self.sleeps[script] = Sleep::new(bullet, thread.plan(now));
        }
    }

    /// Gives every emitter its tick, and removes those that have stopped. `threads` has each
    /// emitter's threads in turn.
    pub fn run_emitters(&mut self, emitters: &mut Vec<EmitterState<T>>, threads: &mut Vec<Thread>) {
        let mut any_stopped = false;
        let mut start = 0;
        for emitter in emitters.iter_mut() {
            let end = start + emitter.thread_count as usize;
            let own_threads = &mut threads[start..end];
            start = end;

            if !emitter.stopped {
                self.run_emitter(emitter, own_threads);
            }
            if emitter.stopped {
                for thread in own_threads {
                    thread.release(self.world.stacks);
                    thread.vanish();
                }
                any_stopped = true;
            }
        }
        if any_stopped {
            threads.retain(|thread| !thread.has_vanished());
            emitters.retain(|emitter| !emitter.stopped);
        }
    }

    /// Runs an emitter's threads and moves it. It stops when one vanishes or all have finished.
    #[inline(always)]
    fn run_emitter(&mut self, emitter: &mut EmitterState<T>, threads: &mut [Thread]) {
        let now = self.world.now;
        let mut all_finished = true;
        for thread in threads {
            if thread.is_ramping() || thread.is_due(now) {
                thread.motion = emitter.motion;
                thread.follow_ramps(now);
                if thread.is_due(now) {
                    let outcome = self.run(thread, emitter.position, emitter.data);
                    if outcome == Outcome::Stopped {
                        thread.address = ENDED;
                    }
                }
                emitter.motion = thread.motion;
                if thread.has_vanished() {
                    emitter.stopped = true;
                }
            }
            if !thread.is_finished() {
                all_finished = false;
            }
        }
        emitter.position += emitter.motion.velocity();
        if all_finished {
            emitter.stopped = true;
        }
    }

    /// Runs a thread that is due, within its share of the budget. `position` and `parent` are those
    /// of its bullet or emitter.
    fn run(&mut self, thread: &mut Thread, position: Vec2, parent: T) -> Outcome {
        let pattern = thread.pattern;
        let Some(program) = self.patterns.get(pattern as usize).map(Pattern::program) else {
            return Outcome::Stopped;
        };
        if self.budget.is_exhausted() {
            // The thread stays due, and makes up the time when it next runs.
            self.report(Limit::PoolSteps, thread);
            return Outcome::Alive;
        }

        let place = |fired: Fired| {
            let velocity = fired.velocity;
            let (radius, data) = (self.dress)(Shot {
                label: &program.labels[fired.label as usize],
                parent,
                position,
                velocity,
                scripted: fired.thread.is_some(),
            });
            let bullet = self.bullets.len();
            let placed = self
                .bullets
                .push(Bullet::new(position, velocity, radius, data));
            if placed && let Some(thread) = fired.thread {
                self.bullets.set_script(bullet, Some(self.threads.len()));
                self.threads.push(*thread);
                self.sleeps.push(Sleep::new(bullet, Plan::WAKE_EVERY_TICK));
            }
            placed
        };
        let mut evaluator = Evaluator::new(thread, program, &mut self.world, position);
        let result = evaluator.run(self.budget.allowance(pattern), place);
        let steps = evaluator.steps;

        match result {
            Ok(()) => {
                self.budget.count_used(pattern, steps);
                Outcome::Alive
            }
            Err(limit) => {
                self.budget.count_wasted(pattern, steps);
                self.report(limit, thread);
                Outcome::Stopped
            }
        }
    }

    /// Keeps and logs the first limit that is passed in the pool's life.
    #[cold]
    fn report(&mut self, limit: Limit, thread: &Thread) {
        if self.first_overrun.is_some() {
            return;
        }
        let overrun = Overrun {
            limit,
            pattern: thread.pattern,
            address: thread.address,
        };
        *self.first_overrun = Some(overrun);
        if let Some(error) = overrun.to_error(self.patterns) {
            log::warn!("{error}");
        }
    }
}

/// Glides sleeping bullets from the last one down, until it finds a script that wakes in this tick,
/// whose index it returns.
#[inline]
fn glide_until_awake(
    sleeps: &mut [Sleep],
    vx: &mut [f32],
    vy: &mut [f32],
    now: u32,
) -> Option<usize> {
    for (script, sleep) in sleeps.iter_mut().enumerate().rev() {
        if sleep.glide.is_some() {
            let bullet = sleep.bullet as usize;
            sleep.glide.apply(&mut vx[bullet], &mut vy[bullet]);
        }
        if sleep.wake <= now {
            return Some(script);
        }
    }
    None
}
