//! The pool: adding bullets, stepping them and removing them. What concerns BulletML is in
//! `scripted`.

use super::field::InstructionSet;
use super::field::{Arena, Bullet, BulletStore, Contact, FLAGS_PER_WORD, Grid};
use super::field::{closest_approach, sweep, touches};
use super::script::{Budget, Scripts};
use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};
use std::ops::Range;
use tierce_core::math;

/// A new pool has room for this many hits and grazes in one step, which few games exceed.
const INITIAL_CONTACTS: usize = 64;

/// The largest capacity. It keeps every index well within a `u32`.
const MAX_CAPACITY: usize = 1 << 24;

/// A new pool has memory ready for this many bullets, which few games pass.
const INITIAL_ROOM: usize = 4096;

/// How many bullets `cancel` rules out at once.
const CANCEL_BLOCK: usize = 32;

/// Working memory, which is kept between ticks so that they need not allocate. It is no part of the
/// state: a pool behaves the same with a fresh one.
#[derive(Clone, Debug)]
pub(super) struct Scratch<T> {
    /// A bit for each bullet that the last sweep flagged.
    flags: Vec<u32>,
    contacts: Vec<Contact<T>>,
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
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Pool<T = ()> {
    pub(super) bullets: BulletStore<T>,
    pub(super) scripts: Scripts<T>,
    #[serde(skip, default = "Scratch::default")]
    pub(super) scratch: Scratch<T>,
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

    /// Goes from the last bullet to the first, so that a removal moves only one that is already done.
    fn resolve_flagged(&mut self, count: usize, arena: &Arena) {
        for word in (0..count.div_ceil(FLAGS_PER_WORD)).rev() {
            let mut flags = self.scratch.flags[word];
            while let Some(highest_bit) = flags.checked_ilog2() {
                flags ^= 1 << highest_bit;
                self.resolve(word * FLAGS_PER_WORD + highest_bit as usize, arena);
            }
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
        // `&` and `|` make one branch of what would be three, each hard to predict.
        let first_graze = near & !self.bullets.has_grazed(index);
        if hit | first_graze {
            self.bullets.set_grazed(index);
            self.scratch.contacts.push(Contact { hit, bullet });
        }
        if hit || !arena.bounds.contains(bullet.position) {
            self.remove(index);
        }
    }

    /// Tests the bullets' last step against circles, each a centre and a radius, such as enemies.
    /// For each bullet that met one, `on_hit` gets the first such circle's index and the bullet, and
    /// returns whether the bullet is spent. The time grows with bullets plus circles.
    pub fn collide(
        &mut self,
        circles: impl IntoIterator<Item = (Vec2, f32)>,
        mut on_hit: impl FnMut(usize, Bullet<T>) -> bool,
    ) {
        // The grid is taken out while `retain` borrows the whole pool.
        let mut grid = std::mem::take(&mut self.scratch.grid);
        grid.fill(circles);
        self.retain(|bullet| {
            let spent = match grid.first_hit(bullet.position, bullet.velocity, bullet.radius) {
                Some(circle) => on_hit(circle, bullet),
                None => false,
            };
            !spent
        });
        self.scratch.grid = grid;
    }

    /// Removes the bullets that touch a circle, and shows each to `on_cancel`.
    pub fn cancel(&mut self, center: Vec2, radius: f32, mut on_cancel: impl FnMut(Bullet<T>)) {
        let area = CancelArea { center, radius };
        for start in (0..self.len()).step_by(CANCEL_BLOCK).rev() {
            let end = self.len().min(start + CANCEL_BLOCK);
            if !self.any_inside(area, start..end) {
                continue;
            }
            for index in (start..end).rev() {
                let bullet = self.bullets.get(index);
                if area.touches(bullet.position, bullet.radius) {
                    on_cancel(bullet);
                    self.remove(index);
                }
            }
        }
    }

    /// Whether any bullet of a block touches the area. In most blocks none does, and this loop
    /// finds that quickly: it has no branches, so it is vectorised.
    #[inline]
    fn any_inside(&self, area: CancelArea, block: Range<usize>) -> bool {
        let xs = &self.bullets.x[block.clone()];
        let ys = &self.bullets.y[block.clone()];
        let radii = &self.bullets.radius[block];
        let mut any = false;
        for ((&x, &y), &radius) in xs.iter().zip(ys).zip(radii) {
            any |= area.touches(vec2(x, y), radius);
        }
        any
    }

    /// Removes the bullets for which `keep` returns false, with their scripts. Emitters go on.
    pub fn retain(&mut self, mut keep: impl FnMut(Bullet<T>) -> bool) {
        for index in (0..self.len()).rev() {
            if !keep(self.bullets.get(index)) {
                self.remove(index);
            }
        }
    }

    fn remove(&mut self, index: usize) {
        if let Some(script) = self.bullets.script(index) {
            self.scripts.remove_bullet_script(script, &mut self.bullets);
        }
        self.bullets.swap_remove(index);
        if let Some(moved_script) = self.bullets.script(index) {
            self.scripts.set_bullet(moved_script, index);
        }
    }
}

#[derive(Clone, Copy)]
struct CancelArea {
    center: Vec2,
    radius: f32,
}

impl CancelArea {
    /// A bullet with a negative radius hits nothing, but it is cancelled as a point.
    #[inline]
    fn touches(self, position: Vec2, radius: f32) -> bool {
        let squared_distance = position.distance_squared(self.center);
        touches(squared_distance, math::max(radius, 0.0), self.radius)
    }
}
