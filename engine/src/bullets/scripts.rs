//! A pool's emitters and running scripts.

use super::arena::FAR;
use super::motion::{Glide, Motion};
use super::pool::Bullets;
use super::thread::{Excess, Fired, Interpreter, Thread, World};
use super::{Arena, Bullet, Contact, Pattern, Pool, column::Column, stack::NIL, stack::Stacks};
use crate::{Error, ErrorKind, sim::Rng};
use bytemuck::{Pod, Zeroable};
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

/// All that a tick needs of a bullet's script while that waits or glides.
#[derive(Clone, Copy, Debug, Pod, Zeroable, Serialize, Deserialize)]
#[repr(C)]
pub(super) struct Rest {
    wake: u32,
    pub bullet: u32,
    glide: Glide,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Source<T> {
    id: u32,
    position: Vec2,
    motion: Motion,
    data: T,
    threads: u32,
    stopped: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Scripts<T> {
    now: u32,
    /// Those of bullets. A script that has finished is gone.
    pub threads: Column<Thread>,
    /// One for each of `threads`.
    pub rests: Column<Rest>,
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
    rests: &'a mut Vec<Rest>,
    excess: &'a mut Option<(Excess, u32, u32)>,
    world: World<'a, R>,
    dress: D,
}

impl<T: Copy, R: FnMut() -> f64, D: FnMut(Shot<T>) -> (f32, T)> Runner<'_, T, R, D> {
    /// Returns false if the thread passed a limit.
    fn run(&mut self, thread: &mut Thread, position: Vec2, parent: T) -> bool {
        let Some(pattern) = self.patterns.get(thread.pattern as usize) else {
            return false;
        };
        let Self {
            bullets,
            threads,
            rests,
            world,
            dress,
            ..
        } = self;
        let program = pattern.program();
        let result = Interpreter {
            thread,
            program,
            world,
            position,
            aim: None,
        }
        .run(
            |Fired {
                 velocity,
                 label,
                 script,
             }| {
                let (label, scripted) = (&*program.labels[label as usize], script.is_some());
                let (radius, data) = dress(Shot {
                    label,
                    parent,
                    position,
                    velocity,
                    scripted,
                });
                let owner = bullets.data.len();
                let placed = bullets.push(Bullet {
                    position,
                    velocity,
                    radius,
                    data,
                });
                if placed && let Some(script) = script {
                    bullets.set_script(owner, Some(threads.len()));
                    threads.push(*script);
                    rests.push(Rest {
                        wake: 0,
                        bullet: owner as u32,
                        glide: Glide::zeroed(),
                    });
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
        let (now, mut index) = (self.world.now, self.threads.len());
        // Downwards, so that new threads and those moved by a removal are not met again.
        while let Some(found) = glide(
            &mut self.rests[..index],
            &mut self.bullets.vx,
            &mut self.bullets.vy,
            now,
        ) {
            index = found;
            let (thread, owner, mut alive) = (
                &mut self.threads[index],
                self.rests[index].bullet as usize,
                true,
            );
            thread.apply_changes(now);
            Vec2 {
                x: self.bullets.vx[owner],
                y: self.bullets.vy[owner],
            } = thread.motion.velocity();
            if thread.is_due(now) {
                let (mut thread, position) =
                    (*thread, vec2(self.bullets.x[owner], self.bullets.y[owner]));
                alive = self.run(&mut thread, position, self.bullets.data[owner]);
                self.threads[index] = thread;
                if thread.vanished != 0 {
                    (self.bullets.x[owner], self.bullets.vx[owner], alive) =
                        (2.0 * FAR, 0.0, false);
                }
            }
            if alive && !self.threads[index].is_finished() {
                let (wake, glide) = self.threads[index].plan(now);
                self.rests[index] = Rest {
                    wake,
                    bullet: owner as u32,
                    glide: glide.unwrap_or(Glide::zeroed()),
                };
            } else {
                remove(
                    index,
                    self.threads,
                    self.rests,
                    self.world.stacks,
                    self.bullets,
                );
            }
        }
    }

    fn run_emitters(&mut self, emitters: &mut Vec<Source<T>>, threads: &mut Vec<Thread>) {
        let (now, mut rest, mut any_ended) = (self.world.now, &mut threads[..], false);
        for emitter in emitters.iter_mut() {
            let own;
            (own, rest) = rest.split_at_mut(emitter.threads as usize);
            let (stopped, mut running) = (emitter.stopped, false);
            for thread in own.iter_mut().filter(|_| !stopped) {
                if thread.is_changing() || thread.is_due(now) {
                    thread.motion = emitter.motion;
                    thread.apply_changes(now);
                    if thread.is_due(now) && !self.run(thread, emitter.position, emitter.data) {
                        thread.at = NIL;
                    }
                    (emitter.motion, emitter.stopped) =
                        (thread.motion, emitter.stopped || thread.vanished != 0);
                }
                running |= !thread.is_finished();
            }
            emitter.position += emitter.motion.velocity();
            emitter.stopped |= !running;
            if emitter.stopped {
                own.iter()
                    .for_each(|thread| thread.release(self.world.stacks));
                own.iter_mut().for_each(|thread| thread.vanished = 1);
                any_ended = true;
            }
        }
        if any_ended {
            threads.retain(|thread| thread.vanished == 0);
            emitters.retain(|emitter| !emitter.stopped);
        }
    }
}

/// Changes resting bullets' velocities from the last one down, until it finds one whose script is due.
#[inline]
fn glide(rests: &mut [Rest], vx: &mut [f32], vy: &mut [f32], now: u32) -> Option<usize> {
    rests.iter_mut().rposition(|rest| {
        if rest.glide.is_some() {
            rest.glide
                .apply(&mut vx[rest.bullet as usize], &mut vy[rest.bullet as usize]);
        }
        rest.wake <= now
    })
}

fn remove<T: Copy>(
    index: usize,
    threads: &mut Vec<Thread>,
    rests: &mut Vec<Rest>,
    stacks: &mut Stacks,
    bullets: &mut Bullets<T>,
) {
    threads[index].release(stacks);
    bullets.set_script(rests[index].bullet as usize, None);
    threads.swap_remove(index);
    rests.swap_remove(index);
    if let Some(moved) = rests.get(index) {
        bullets.set_script(moved.bullet as usize, Some(index));
    }
}

impl<T: Copy> Scripts<T> {
    pub fn new(room: usize) -> Self {
        let (threads, rests, emitter_threads) = (
            Column::with_room(room),
            Column::with_room(room),
            Column::default(),
        );
        let (emitters, stacks) = (Vec::new(), Stacks::new(room));
        Self {
            now: 0,
            threads,
            rests,
            emitters,
            emitter_threads,
            next_id: 0,
            stacks,
            excess: None,
        }
    }

    pub fn remove(&mut self, index: usize, bullets: &mut Bullets<T>) {
        remove(
            index,
            &mut self.threads,
            &mut self.rests,
            &mut self.stacks,
            bullets,
        );
    }

    fn find(&self, emitter: Emitter) -> Option<usize> {
        let index = self
            .emitters
            .binary_search_by_key(&emitter.0, |source| source.id)
            .ok()?;
        (!self.emitters[index].stopped).then_some(index)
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
        scripts.emitter_threads.extend(
            tops.iter()
                .map(|&top| Thread::new(index as u32, top, scripts.now, rank, motion)),
        );
        scripts.emitters.push(Source {
            id,
            position,
            motion,
            data,
            threads: tops.len() as u32,
            stopped: false,
        });
        Some(Emitter(id))
    }

    /// Where an emitter is, which its pattern may change; `None` once it has finished.
    pub fn emitter_position(&self, emitter: Emitter) -> Option<Vec2> {
        self.scripts
            .find(emitter)
            .map(|index| self.scripts.emitters[index].position)
    }

    /// Moves an emitter, to follow an enemy say. Returns false if it has finished.
    pub fn move_emitter(&mut self, emitter: Emitter, position: Vec2) -> bool {
        self.scripts
            .find(emitter)
            .map(|index| self.scripts.emitters[index].position = position)
            .is_some()
    }

    /// Stops an emitter. Its bullets fly on.
    pub fn stop(&mut self, emitter: Emitter) {
        if let Some(index) = self.scripts.find(emitter) {
            self.scripts.emitters[index].stopped = true;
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

    #[inline]
    pub(crate) fn step_with_random(
        &mut self,
        arena: Arena,
        patterns: &[Pattern],
        random: impl FnMut() -> f64,
        dress: impl FnMut(Shot<T>) -> (f32, T),
    ) -> &[Contact<T>] {
        let (count, bullets) = (self.len(), &mut self.bullets);
        let Scripts {
            now,
            threads,
            rests,
            emitters,
            emitter_threads,
            stacks,
            excess,
            ..
        } = &mut self.scripts;
        let world = World {
            stacks,
            random,
            now: *now,
            target: arena.target,
            steps: 0,
        };
        let mut runner = Runner {
            patterns,
            bullets,
            threads,
            rests,
            excess,
            world,
            dress,
        };
        if !runner.threads.is_empty() {
            runner.run_bullets();
        }
        if !emitters.is_empty() {
            runner.run_emitters(emitters, emitter_threads);
        }
        *now = now.saturating_add(1);
        self.advance(count, &arena)
    }

    /// The first limit that a script passed, with its place in the pattern. That script was stopped,
    /// and the error was logged as a warning.
    #[inline]
    pub fn script_error(&self, patterns: &[Pattern]) -> Option<Error> {
        let (excess, pattern, op) = self.scripts.excess?;
        Some(
            patterns
                .get(pattern as usize)?
                .locate(Error::new(ErrorKind::Limit, excess), op),
        )
    }
}
