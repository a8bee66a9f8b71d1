//! All that a pool stores about its emitters and running scripts.

use super::emitter::{Emitter, EmitterState};
use super::evaluator::DOWN;
use super::limits::Overrun;
use super::motion::Motion;
use super::sleep::Sleep;
use super::stack::Stacks;
use super::thread::Thread;
use crate::bullets::field::{AlignedVec, BlockColumn, BulletStore, Column};
use crate::bullets::pattern::Program;
use glam::Vec2;
use serde::{Deserialize, Serialize};

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Scripts<T> {
    /// How many scripted steps the pool has taken.
    pub now: u32,
    /// The threads of bullets. A script that has finished is gone.
    pub threads: BlockColumn<Thread>,
    /// One for each of `threads`.
    #[serde(rename = "rests")]
    pub sleeps: Column<Sleep>,
    /// In the order of their ids.
    pub emitters: Vec<EmitterState<T>>,
    /// In the order of their emitters.
    pub emitter_threads: Column<Thread>,
    next_id: u32,
    pub stacks: Stacks,
    #[serde(rename = "excess")]
    pub first_overrun: Option<Overrun>,
}

/// Written out, since a derived `clone_from` would not reuse the memory.
impl<T: Clone> Clone for Scripts<T> {
    fn clone(&self) -> Self {
        Self {
            threads: self.threads.clone(),
            sleeps: self.sleeps.clone(),
            emitters: self.emitters.clone(),
            emitter_threads: self.emitter_threads.clone(),
            stacks: self.stacks.clone(),
            now: self.now,
            next_id: self.next_id,
            first_overrun: self.first_overrun,
        }
    }

    fn clone_from(&mut self, source: &Self) {
        self.threads.clone_from(&source.threads);
        self.sleeps.clone_from(&source.sleeps);
        self.emitters.clone_from(&source.emitters);
        self.emitter_threads.clone_from(&source.emitter_threads);
        self.stacks.clone_from(&source.stacks);
        self.now = source.now;
        self.next_id = source.next_id;
        self.first_overrun = source.first_overrun;
    }
}

impl<T: Copy> Scripts<T> {
    /// No scripts yet, with memory ready for `room` of them.
    pub fn new(room: usize) -> Self {
        Self {
            now: 0,
            threads: BlockColumn::with_room(room),
            sleeps: Column::with_room(room),
            emitters: Vec::new(),
            emitter_threads: Column::default(),
            next_id: 0,
            stacks: Stacks::new(room),
            first_overrun: None,
        }
    }

    /// Adds an emitter that runs `program`, which is that of the pattern with this index. Returns
    /// `None` if the ids have run out.
    pub fn start_emitter(
        &mut self,
        program: &Program,
        pattern: u32,
        position: Vec2,
        rank: f64,
        data: T,
    ) -> Option<Emitter> {
        let id = self.next_id;
        self.next_id = id.checked_add(1)?;
        let rank = if rank.is_finite() { rank } else { 0.0 };
        let motion = Motion::new(DOWN, 0.0);
        for &top in &program.tops {
            let thread = Thread::new(pattern, top, self.now, rank, motion);
            self.emitter_threads.push(thread);
        }
        self.emitters.push(EmitterState {
            id,
            position,
            motion,
            data,
            thread_count: program.tops.len() as u32,
            stopped: false,
        });
        Some(Emitter(id))
    }

    /// The state of an emitter that is still running.
    #[inline]
    pub fn emitter(&self, emitter: Emitter) -> Option<&EmitterState<T>> {
        let index = self.index_of_running(emitter)?;
        Some(&self.emitters[index])
    }

    #[inline]
    pub fn emitter_mut(&mut self, emitter: Emitter) -> Option<&mut EmitterState<T>> {
        let index = self.index_of_running(emitter)?;
        Some(&mut self.emitters[index])
    }

    #[inline]
    fn index_of_running(&self, Emitter(id): Emitter) -> Option<usize> {
        let found = self.emitters.binary_search_by_key(&id, |state| state.id);
        found.ok().filter(|&index| !self.emitters[index].stopped)
    }

    /// Tells a script that its bullet has moved to another index.
    #[inline]
    pub fn set_bullet(&mut self, script: usize, bullet: usize) {
        self.sleeps[script].bullet = bullet as u32;
    }

    pub fn remove_bullet_script(&mut self, script: usize, bullets: &mut BulletStore<T>) {
        self.threads[script].release(&mut self.stacks);
        swap_remove_script(script, &mut self.threads, &mut self.sleeps, bullets);
    }
}

/// Takes a script from its bullet, and moves the last script into its place. Its thread's lists
/// must have been released.
#[inline]
pub(super) fn swap_remove_script<T: Copy>(
    script: usize,
    threads: &mut BlockColumn<Thread>,
    sleeps: &mut AlignedVec<Sleep>,
    bullets: &mut BulletStore<T>,
) {
    bullets.set_script(sleeps[script].bullet as usize, None);
    threads.swap_remove(script);
    sleeps.swap_remove(script);
    if let Some(moved) = sleeps.get(script) {
        bullets.set_script(moved.bullet as usize, Some(script));
    }
}
