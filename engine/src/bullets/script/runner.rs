//! One tick of all a pool's scripts: it finds the threads that are due, runs them and places their
//! shots.

use super::budget::Budget;
use super::emitter::EmitterState;
use super::evaluator::{Evaluator, World};
use super::glide::{BATCH, glide};
use super::interpreter::Pause;
use super::launcher::{Fired, Launcher, Parent, Shot};
use super::limits::{Limit, Overrun};
use super::state::swap_remove_script;
use super::thread::{ENDED, Thread};
use crate::bullets::field::{AlignedVec, BlockColumn, BulletStore, InstructionSet};
use crate::bullets::pattern::Pattern;
use glam::Vec2;

/// What became of a thread that was due.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Outcome {
    /// It waits, has ended by itself, or was put off until the next tick.
    Alive,
    /// It passed a limit, or its pattern is missing.
    Stopped,
}

/// Where a thread is. One that is running cannot be borrowed throughout, since its shots add to the
/// list of bullets' threads.
enum Slot<'a> {
    Bullet(usize),
    Emitter(&'a mut Thread),
}

impl Slot<'_> {
    #[inline(always)]
    fn thread<'a>(&'a mut self, bullet_threads: &'a mut BlockColumn<Thread>) -> &'a mut Thread {
        match self {
            Self::Bullet(script) => &mut bullet_threads[*script],
            Self::Emitter(thread) => thread,
        }
    }
}

/// What it takes to run a pool's threads.
pub(crate) struct Runner<'a, T, D> {
    pub patterns: &'a [Pattern],
    pub first_overrun: &'a mut Option<Overrun>,
    pub budget: &'a mut Budget,
    pub world: World<'a>,
    pub field: Launcher<'a, T, D>,
}

impl<T: Copy, D: FnMut(Shot<T>) -> (f32, T)> Runner<'_, T, D> {
    /// Gives every bullet's script its tick.
    #[inline(never)]
    pub fn run_bullets(&mut self, instructions: InstructionSet) {
        // This goes downwards, so that new threads and those moved by a removal are not met again.
        let mut end = self.field.sleeps.len();
        while end > 0 {
            let start = end.saturating_sub(BATCH);
            let sleeps = &mut self.field.sleeps[start..end];
            let BulletStore { vx, vy, .. } = self.field.bullets;
            let mut awake = glide(instructions, sleeps, vx, vy, self.world.now);
            while awake != 0 {
                let highest_bit = awake.ilog2();
                awake ^= 1 << highest_bit;
                self.wake_bullet(start + highest_bit as usize);
            }
            end = start;
        }
    }

    /// Steers a bullet, runs its script if that is due, and then puts it to sleep or removes it.
    #[inline(always)]
    fn wake_bullet(&mut self, script: usize) {
        let now = self.world.now;
        let bullet = self.field.sleeps[script].bullet as usize;
        let thread = &mut self.field.threads[script];
        if thread.is_ramping() {
            thread.follow_ramps(now);
            self.field
                .bullets
                .set_velocity(bullet, thread.motion.velocity());
        }

        let mut outcome = Outcome::Alive;
        if thread.is_due(now) {
            let position = self.field.bullets.position(bullet);
            outcome = self.run(
                Slot::Bullet(script),
                position,
                self.field.bullets.data[bullet],
            );
        }

        let thread = &self.field.threads[script];
        if thread.has_vanished() {
            self.field.bullets.vanish(bullet);
        }
        if outcome == Outcome::Stopped || thread.has_vanished() || thread.is_finished() {
            thread.release(self.world.stacks);
            swap_remove_script(
                script,
                self.field.threads,
                self.field.sleeps,
                self.field.bullets,
            );
        } else {
            self.field.sleeps[script] = thread.plan(now).for_bullet(bullet);
        }
    }

    /// Gives every emitter its tick, and removes those that have stopped. `threads` has each
    /// emitter's threads in turn.
    #[inline]
    pub fn run_emitters(
        &mut self,
        emitters: &mut Vec<EmitterState<T>>,
        threads: &mut AlignedVec<Thread>,
    ) {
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
        let mut all_finished = true;
        for thread in threads {
            if thread.is_ramping() || thread.is_due(self.world.now) {
                self.wake_emitter(emitter, thread);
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

    /// Lets one of an emitter's threads steer it, and runs that thread if it is due.
    #[inline(never)]
    fn wake_emitter(&mut self, emitter: &mut EmitterState<T>, thread: &mut Thread) {
        let now = self.world.now;
        thread.motion = emitter.motion;
        if thread.is_ramping() {
            thread.follow_ramps(now);
            emitter.motion = thread.motion;
        }
        if thread.is_due(now) {
            let outcome = self.run(Slot::Emitter(thread), emitter.position, emitter.data);
            if outcome == Outcome::Stopped {
                thread.address = ENDED;
            }
        }
        if thread.has_vanished() {
            emitter.stopped = true;
        }
    }

    /// Runs a thread that is due, within its share of the budget. `position` and `data` are those of
    /// its bullet or emitter.
    #[inline(always)]
    fn run(&mut self, mut slot: Slot, position: Vec2, data: T) -> Outcome {
        let Thread { pattern, rank, .. } = *slot.thread(self.field.threads);
        let Some(program) = self.patterns.get(pattern as usize).map(Pattern::program) else {
            return Outcome::Stopped;
        };
        if self.budget.is_exhausted() {
            // The thread stays due, and makes up the time when it next runs.
            self.report(Limit::PoolSteps, slot);
            return Outcome::Alive;
        }

        let allowance = self.budget.allowance(pattern);
        let mut evaluator = Evaluator::new(program, &mut self.world, position, allowance);
        let parent = Parent {
            position,
            data,
            program,
            pattern,
            rank,
        };
        let mut fired = Fired::default();
        loop {
            match evaluator.resume(slot.thread(self.field.threads), &mut fired) {
                Pause::Fired => self.field.launch(&fired, &parent, evaluator.world),
                Pause::Done => {
                    self.budget.count_used(pattern, evaluator.steps);
                    return Outcome::Alive;
                }
                Pause::Passed(limit) => {
                    self.budget.count_wasted(pattern, evaluator.steps);
                    self.report(limit, slot);
                    return Outcome::Stopped;
                }
            }
        }
    }

    /// Keeps and logs the first limit that is passed in the pool's life.
    #[cold]
    fn report(&mut self, limit: Limit, mut slot: Slot) {
        if self.first_overrun.is_some() {
            return;
        }
        let thread = slot.thread(self.field.threads);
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
