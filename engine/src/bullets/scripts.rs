//! A pool's emitters and running scripts.

use super::arena::FAR;
use super::motion::Motion;
use super::pool::Bullets;
use super::thread::{Excess, Fired, Interpreter, Thread, World};
use super::{Arena, Bullet, Contact, Pattern, Pool, column::Column, stack::Stacks};
use crate::{Error, ErrorKind, sim::Rng};
use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

/// A pattern that was [started](Pool::start). It is never reused, so a stale one does nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Emitter(u32);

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

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Source<T> {
    id: u32,
    position: Vec2,
    motion: Motion,
    data: T,
    threads: u32,
    vanished: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Scripts<T> {
    now: u32,
    /// Those of bullets. A script that has finished is gone.
    pub threads: Column<Thread>,
    /// For each of `threads`, the next tick that it needs, so that a waiting one is not even loaded.
    wakes: Column<u32>,
    /// By rising id.
    emitters: Vec<Source<T>>,
    /// In the order of their emitters.
    emitter_threads: Column<Thread>,
    next_id: u32,
    stacks: Stacks,
    /// The first limit that was passed, with the pattern and the operation.
    excess: Option<(Excess, u32, u32)>,
}

/// What it takes to run a thread and place its shots.
struct Runner<'a, T, R, D> {
    patterns: &'a [Pattern],
    bullets: &'a mut Bullets<T>,
    threads: &'a mut Vec<Thread>,
    wakes: &'a mut Vec<u32>,
    excess: &'a mut Option<(Excess, u32, u32)>,
    world: World<'a, R>,
    dress: D,
}

impl<T: Copy, R: FnMut() -> f64, D: FnMut(Shot<T>) -> (f32, T)> Runner<'_, T, R, D> {
    /// Returns false if the thread passed a limit.
    fn run(&mut self, thread: &mut Thread, position: Vec2, parent: T) -> bool {
        let Some(pattern) = self.patterns.get(thread.pattern as usize) else { return false };
        let Self { bullets, threads, wakes, world, dress, .. } = self;
        let program = pattern.program();
        let result = Interpreter { thread, program, world, position, aim: None }.run(
            |Fired { velocity, label, script }| {
                let (label, scripted) = (&*program.labels[label as usize], script.is_some());
                let (radius, data) = dress(Shot { label, parent, position, velocity, scripted });
                let owner = bullets.data.len();
                let placed = bullets.push(Bullet { position, velocity, radius, data });
                if let Some(mut script) = script.filter(|_| placed) {
                    script.owner = owner as u32;
                    bullets.set_script(owner, Some(threads.len()));
                    threads.push(script);
                    wakes.push(0);
                }
                placed
            },
        );
        if let (Err(excess), None) = (result, *self.excess) {
            *self.excess = Some((excess, thread.pattern, thread.at));
            log::warn!("{}", pattern.locate(Error::invalid(excess), thread.at));
        }
        result.is_ok()
    }

    fn run_bullets(&mut self) {
        let now = self.world.now;
        // Downwards, so that new threads and those moved by a removal are not met again.
        let mut index = self.threads.len();
        while let Some(found) = self.wakes[..index].iter().rposition(|&wake| wake <= now) {
            index = found;
            let thread = &mut self.threads[index];
            let (owner, mut alive) = (thread.owner as usize, true);
            thread.apply_changes(now);
            Vec2 { x: self.bullets.vx[owner], y: self.bullets.vy[owner] } = thread.motion.velocity();
            if thread.is_due(now) {
                let mut thread = *thread;
                alive = self.run(
                    &mut thread,
                    vec2(self.bullets.x[owner], self.bullets.y[owner]),
                    self.bullets.data[owner],
                );
                self.threads[index] = thread;
                if thread.vanished != 0 {
                    (self.bullets.x[owner], self.bullets.vx[owner], alive) = (2.0 * FAR, 0.0, false);
                }
            }
            match self.threads[index].next_tick().filter(|_| alive) {
                Some(tick) => self.wakes[index] = tick,
                None => remove(index, self.threads, self.wakes, self.world.stacks, self.bullets),
            }
        }
    }

    fn run_emitters(&mut self, emitters: &mut Vec<Source<T>>, threads: &mut Vec<Thread>) {
        let (now, mut index) = (self.world.now, 0);
        threads.retain_mut(|thread| {
            index += emitters[index..].iter().position(|emitter| emitter.id == thread.owner).unwrap_or(0);
            let emitter = &mut emitters[index];
            let mut alive = !emitter.vanished;
            if alive {
                thread.motion = emitter.motion;
                thread.apply_changes(now);
                alive = !thread.is_due(now) || self.run(thread, emitter.position, emitter.data);
                emitter.motion = thread.motion;
            }
            // One that vanished stays, so that its emitter is stopped after the others have run.
            alive &= thread.next_tick().is_some() || thread.vanished != 0;
            if !alive {
                thread.release(self.world.stacks);
                emitter.threads -= 1;
            }
            alive
        });
        for thread in threads.iter().filter(|thread| thread.vanished != 0) {
            emitters
                .iter_mut()
                .filter(|emitter| emitter.id == thread.owner)
                .for_each(|emitter| emitter.vanished = true);
        }
        emitters.retain_mut(|emitter| {
            emitter.position += emitter.motion.velocity();
            emitter.threads > 0
        });
    }
}

fn remove<T: Copy>(
    index: usize,
    threads: &mut Vec<Thread>,
    wakes: &mut Vec<u32>,
    stacks: &mut Stacks,
    bullets: &mut Bullets<T>,
) {
    threads[index].release(stacks);
    bullets.set_script(threads[index].owner as usize, None);
    threads.swap_remove(index);
    wakes.swap_remove(index);
    if let Some(moved) = threads.get(index) {
        bullets.set_script(moved.owner as usize, Some(index));
    }
}

impl<T: Copy> Scripts<T> {
    pub fn new() -> Self {
        let (threads, wakes, emitter_threads) = Default::default();
        let (emitters, stacks) = (Vec::new(), Stacks::new());
        Self { now: 0, threads, wakes, emitters, emitter_threads, next_id: 0, stacks, excess: None }
    }

    pub fn remove(&mut self, index: usize, bullets: &mut Bullets<T>) {
        remove(index, &mut self.threads, &mut self.wakes, &mut self.stacks, bullets);
    }

    fn find(&self, emitter: Emitter) -> Option<usize> {
        let index = self.emitters.binary_search_by_key(&emitter.0, |source| source.id).ok()?;
        (!self.emitters[index].vanished).then_some(index)
    }
}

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
        let (tops, scripts) = (&patterns.get(index)?.program().tops, &mut self.scripts);
        let (id, motion) = (scripts.next_id, Motion::new(180.0, 0.0));
        scripts.next_id = id.checked_add(1)?;
        let rank = if rank.is_finite() { rank } else { 0.0 };
        for &top in tops {
            let mut thread = Thread::new(index as u32, top, scripts.now, rank, motion);
            thread.owner = id;
            scripts.emitter_threads.push(thread);
        }
        scripts.emitters.push(Source {
            id,
            position,
            motion,
            data,
            threads: tops.len() as u32,
            vanished: false,
        });
        Some(Emitter(id))
    }

    /// Where an emitter is, which its pattern may change; `None` once it has finished.
    pub fn emitter_position(&self, emitter: Emitter) -> Option<Vec2> {
        self.scripts.find(emitter).map(|index| self.scripts.emitters[index].position)
    }

    /// Moves an emitter, to follow an enemy say. Returns false if it has finished.
    pub fn move_emitter(&mut self, emitter: Emitter, position: Vec2) -> bool {
        self.scripts.find(emitter).map(|index| self.scripts.emitters[index].position = position).is_some()
    }

    /// Stops an emitter. Its bullets fly on.
    pub fn stop(&mut self, emitter: Emitter) {
        if let Some(index) = self.scripts.find(emitter) {
            self.scripts.emitters[index].vanished = true;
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

    pub(crate) fn step_with_random(
        &mut self,
        arena: Arena,
        patterns: &[Pattern],
        random: impl FnMut() -> f64,
        dress: impl FnMut(Shot<T>) -> (f32, T),
    ) -> &[Contact<T>] {
        let (count, bullets) = (self.len(), &mut self.bullets);
        let Scripts { now, threads, wakes, emitters, emitter_threads, stacks, excess, .. } =
            &mut self.scripts;
        let world = World { stacks, random, now: *now, target: arena.target, steps: 0 };
        let mut runner = Runner { patterns, bullets, threads, wakes, excess, world, dress };
        runner.run_bullets();
        runner.run_emitters(emitters, emitter_threads);
        *now = now.saturating_add(1);
        self.advance(fearless_simd::Level::new(), count, &arena)
    }

    /// The first limit that a script passed, with its place in the pattern. That script was stopped,
    /// and the error was logged as a warning.
    pub fn script_error(&self, patterns: &[Pattern]) -> Option<Error> {
        let (excess, pattern, op) = self.scripts.excess?;
        Some(patterns.get(pattern as usize)?.locate(Error::new(ErrorKind::Limit, excess), op))
    }
}
