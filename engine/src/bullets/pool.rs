//! The pool: adding bullets, stepping them and removing them. What concerns BulletML is in
//! `scripted`, and what concerns several targets is in `among`.

use super::field::InstructionSet;
use super::field::{
    Arena, Bullet, BulletStore, Circle, Contact, FLAGS_PER_WORD, Flagged, Grid, Probe,
};
use super::field::{cleared_flags, closest_approach, flag_first, sweep, touches};
use super::script::{Budget, Scripts};
use glam::Vec2;
use serde::{Deserialize, Serialize};

/// A new pool has room for this many hits and grazes in one step, which few games exceed.
const INITIAL_CONTACTS: usize = 64;

/// The largest capacity. It keeps every index well within a `u32`.
const MAX_CAPACITY: usize = 1 << 24;

/// A new pool has memory ready for this many bullets, which few games pass.
const INITIAL_ROOM: usize = 4096;

/// Up to this many circles, testing every bullet against each in vectors is quicker than looking
/// every bullet up in the grid.
const MOST_CIRCLES_TO_PROBE: usize = 12;

/// Working memory, which is kept between ticks so that they need not allocate. It is no part of the
/// state: a pool behaves the same with a fresh one.
#[derive(Clone, Debug)]
pub(super) struct Scratch<T> {
    /// A bit for each bullet that the last pass flagged.
    pub flags: Vec<u32>,
    pub contacts: Vec<Contact<T>>,
    grid: Grid,
    pub budget: Budget,
    pub instructions: InstructionSet,
}

impl<T> Default for Scratch<T> {
    fn default() -> Self {
        Self {
            flags: vec![0; INITIAL_ROOM / FLAGS_PER_WORD + 1],
            contacts: Vec::with_capacity(INITIAL_CONTACTS),
            grid: Grid::default(),
            budget: Budget::default(),
            instructions: InstructionSet::fastest(),
        }
    }
}

/// Bullets that each carry a `T`, and the BulletML scripts that fire and steer them.
///
/// Results are the same to the bit on every CPU. Once it has grown to its peak it allocates nothing.
/// Removing a bullet moves the last one into its place, so the order is repeatable but not by age.
#[derive(Debug, Serialize, Deserialize)]
pub struct Pool<T = ()> {
    pub(super) bullets: BulletStore<T>,
    pub(super) scripts: Scripts<T>,
    #[serde(skip, default = "Scratch::default")]
    pub(super) scratch: Scratch<T>,
}

/// `clone_from` reuses the pool's memory, so keeping or restoring a copy need not allocate.
impl<T: Clone> Clone for Pool<T> {
    fn clone(&self) -> Self {
        Self {
            bullets: self.bullets.clone(),
            scripts: self.scripts.clone(),
            scratch: self.scratch.clone(),
        }
    }

    fn clone_from(&mut self, source: &Self) {
        self.bullets.clone_from(&source.bullets);
        self.scripts.clone_from(&source.scripts);
    }
}

impl<T: Copy> Pool<T> {
    /// An empty pool that holds this many bullets, and never more than 16,777,216. Memory for up to 4,096
    /// of them is made ready now, so that few games ever grow it in a tick.
    pub fn new(capacity: usize) -> Self {
        let room = capacity.min(INITIAL_ROOM);
        let capacity = capacity.min(MAX_CAPACITY) as u32;
        Self {
            bullets: BulletStore::new(capacity, room),
            scripts: Scripts::new(room / 2),
            scratch: Scratch::default(),
        }
    }

    /// How many bullets there are.
    pub fn len(&self) -> usize {
        self.bullets.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// How many bullets were turned away, because the pool was full or their numbers were not
    /// finite. The first is also logged as a warning.
    pub fn refused(&self) -> u64 {
        self.bullets.refused()
    }

    /// Adds a bullet. Returns false if it is [refused](Self::refused).
    #[inline]
    pub fn spawn(&mut self, bullet: Bullet<T>) -> bool {
        self.bullets.push(bullet)
    }

    /// Every bullet. Mapped to sprites, this feeds [`Canvas::sprites`](crate::graphics::Canvas::sprites).
    #[inline]
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Bullet<T>> + Clone {
        self.bullets.iter()
    }

    /// Moves every bullet, removes those that leave the arena or hit its target, and returns the hits
    /// and grazes. Scripts stand still; [`step_scripted`](Self::step_scripted) runs them too.
    pub fn step(&mut self, arena: Arena) -> &[Contact<T>] {
        self.step_first(self.len(), &arena)
    }

    /// Steps the first `count` bullets.
    #[inline]
    pub(super) fn step_first(&mut self, count: usize, arena: &Arena) -> &[Contact<T>] {
        self.scratch.contacts.clear();
        let instructions = self.scratch.instructions;
        let flags = &mut self.scratch.flags;
        let any_flagged = sweep(instructions, &mut self.bullets, count, arena, flags);
        if any_flagged {
            self.resolve_flagged(count, arena);
        }
        &self.scratch.contacts
    }

    fn resolve_flagged(&mut self, count: usize, arena: &Arena) {
        let mut flagged = Flagged::among(count);
        while let Some(index) = flagged.next(&self.scratch.flags) {
            self.resolve(index, arena);
        }
    }

    /// Tests exactly whether a flagged bullet hit, grazed or left, and acts on that.
    #[inline(always)]
    fn resolve(&mut self, index: usize, arena: &Arena) {
        let bullet = self.bullets.get(index);
        // Seen from the target, only the bullet moves.
        let offset = bullet.position - arena.target;
        let step = bullet.velocity - arena.target_step;
        let squared_distance = closest_approach(offset, step).squared_distance;

        let hit = touches(squared_distance, bullet.radius, arena.hit_radius);
        let near = touches(squared_distance, bullet.radius, arena.graze_radius);
        // An arena's one target is the first.
        let target = 0;
        // `&` and `|` make one branch of what would be three, each hard to predict.
        let first_graze = near & !self.bullets.has_grazed(index, target);
        if hit | first_graze {
            self.bullets.set_grazed(index, target);
            self.scratch.contacts.push(Contact {
                hit,
                target,
                bullet,
            });
        }
        if hit || !arena.bounds.contains(bullet.position) {
            self.remove(index);
        }
    }

    /// Tests the bullets' last step against circles, each a centre and a radius, such as enemies.
    /// For each bullet that met one, `on_hit` gets the first such circle's index and the bullet, and
    /// returns whether the bullet is spent. All circles are read before its first call. The time grows
    /// with bullets plus circles.
    pub fn collide(
        &mut self,
        circles: impl IntoIterator<Item = (Vec2, f32)>,
        mut on_hit: impl FnMut(usize, Bullet<T>) -> bool,
    ) {
        self.scratch.grid.set_circles(circles);
        if !self.flag_shots_to_look_up() {
            return;
        }
        self.scratch.grid.sort_into_cells();
        let mut flagged = Flagged::among(self.len());
        while let Some(index) = flagged.next(&self.scratch.flags) {
            let bullet = self.bullets.get(index);
            let grid = &self.scratch.grid;
            if let Some(circle) = grid.first_hit(bullet.position, bullet.velocity, bullet.radius)
                && on_hit(circle, bullet)
            {
                self.remove(index);
            }
        }
    }

    /// Flags at least the bullets that met one of the grid's circles. Returns whether any is flagged.
    fn flag_shots_to_look_up(&mut self) -> bool {
        let count = self.len();
        let instructions = self.scratch.instructions;
        let flags = cleared_flags(&mut self.scratch.flags, count);
        let circles = self.scratch.grid.circles();
        if circles.len() > MOST_CIRCLES_TO_PROBE {
            flag_first(flags, count);
            return count > 0;
        }
        for circle in circles.iter().filter(|circle| circle.radius >= 0.0) {
            Probe::Met(*circle).flag(instructions, &self.bullets, flags);
        }
        flags.iter().any(|&word| word != 0)
    }

    /// Removes the bullets that touch a circle, and shows each to `on_cancel`.
    pub fn cancel(&mut self, center: Vec2, radius: f32, mut on_cancel: impl FnMut(Bullet<T>)) {
        let count = self.len();
        let flags = cleared_flags(&mut self.scratch.flags, count);
        let probe = Probe::Inside(Circle { center, radius });
        probe.flag(self.scratch.instructions, &self.bullets, flags);

        let mut flagged = Flagged::among(count);
        while let Some(index) = flagged.next(&self.scratch.flags) {
            on_cancel(self.bullets.get(index));
            self.remove(index);
        }
    }

    /// Removes the bullets for which `keep` returns false, with their scripts. Emitters go on.
    pub fn retain(&mut self, mut keep: impl FnMut(Bullet<T>) -> bool) {
        for index in (0..self.len()).rev() {
            if !keep(self.bullets.get(index)) {
                self.remove(index);
            }
        }
    }

    pub(super) fn remove(&mut self, index: usize) {
        if let Some(script) = self.bullets.script(index) {
            self.scripts.remove_bullet_script(script, &mut self.bullets);
        }
        self.bullets.swap_remove(index);
        if let Some(moved_script) = self.bullets.script(index) {
            self.scripts.set_bullet(moved_script, index);
        }
    }
}
