//! Turns the shots that scripts fire into bullets, and starts those bullets' own scripts.

use super::evaluator::World;
use super::motion::Motion;
use super::sleep::Sleep;
use super::thread::{Plan, Thread};
use crate::bullets::field::{AlignedVec, BlockColumn, Bullet, BulletStore, MAX_SCRIPTS};
use crate::bullets::pattern::Program;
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

/// A shot, as the interpreter hands it over.
#[derive(Default)]
pub(super) struct Fired {
    pub direction: f64,
    pub speed: f64,
    /// An index into the program's labels.
    pub label: u32,
    pub script: Option<BulletScript>,
}

/// The script of a bullet that is being fired.
#[derive(Clone, Copy)]
pub(super) struct BulletScript {
    pub address: u32,
    /// A list of its own, which is released if the bullet finds no room.
    pub parameters: u32,
}

/// What shots inherit from the bullet or emitter that fires them.
pub(super) struct Parent<'a, T> {
    pub position: Vec2,
    pub data: T,
    pub program: &'a Program,
    /// The index of the pattern that has that program.
    pub pattern: u32,
    pub rank: f64,
}

/// A pool's bullets and their scripts, with what it takes to add to them.
pub(crate) struct Launcher<'a, T, D> {
    pub bullets: &'a mut BulletStore<T>,
    pub threads: &'a mut BlockColumn<Thread>,
    pub sleeps: &'a mut AlignedVec<Sleep>,
    /// The game's function that gives a shot its radius and its data.
    pub dress: D,
}

impl<T: Copy, D: FnMut(Shot<T>) -> (f32, T)> Launcher<'_, T, D> {
    #[inline(never)]
    pub(super) fn launch(&mut self, fired: &Fired, parent: &Parent<T>, world: &mut World) {
        let motion = Motion::new(fired.direction, fired.speed);
        let velocity = motion.velocity();
        let position = parent.position;
        let (radius, data) = (self.dress)(Shot {
            label: &parent.program.labels[fired.label as usize],
            parent: parent.data,
            position,
            velocity,
            scripted: fired.script.is_some(),
        });
        let bullet = self.bullets.len();
        let found_room = self
            .bullets
            .push(Bullet::new(position, velocity, radius, data));

        let Some(script) = fired.script else {
            return;
        };
        if !found_room || self.threads.len() >= MAX_SCRIPTS {
            world.stacks.release(script.parameters);
            return;
        }
        self.bullets.set_script(bullet, Some(self.threads.len()));
        self.sleeps.push(Plan::WAKE_EVERY_TICK.for_bullet(bullet));
        let next_tick = world.now.saturating_add(1);
        let mut thread = Thread::new(
            parent.pattern,
            script.address,
            next_tick,
            parent.rank,
            motion,
        );
        thread.parameters = script.parameters;
        self.threads.push(thread);
    }
}
