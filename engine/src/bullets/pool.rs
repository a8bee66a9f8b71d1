//! The bullets themselves, as a structure of arrays.

use super::arena::{nearest, touches};
use super::sweep::{WORD, sweep};
use super::{Arena, Contact, column::Column, grid::Grid, scripts::Scripts};
use fearless_simd::Level;
use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

/// One bullet, as it goes into a pool or is seen in one.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Bullet<T> {
    /// Its centre.
    pub position: Vec2,
    /// How far it moves in a tick.
    pub velocity: Vec2,
    /// Its hitbox's radius. With a negative one it touches nothing.
    pub radius: f32,
    /// The game's own data, such as its look or its damage.
    pub data: T,
}

impl<T> Bullet<T> {
    /// A bullet.
    pub fn new(position: Vec2, velocity: Vec2, radius: f32, data: T) -> Self {
        Self {
            position,
            velocity,
            radius,
            data,
        }
    }
}

/// In a bullet's link: it has grazed. The other bits are its script's index plus one, or zero.
const GRAZED: u32 = 1 << 31;
/// A new pool has room for this many bullets.
const READY: usize = 4096;
/// How many bullets `cancel` rules out at once.
const BLOCK: usize = 32;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Bullets<T> {
    pub x: Column<f32>,
    pub y: Column<f32>,
    pub vx: Column<f32>,
    pub vy: Column<f32>,
    pub radius: Column<f32>,
    link: Column<u32>,
    pub data: Vec<T>,
    capacity: u32,
    refused: u64,
}

impl<T: Copy> Bullets<T> {
    #[inline]
    fn get(&self, i: usize) -> Bullet<T> {
        Bullet::new(
            vec2(self.x[i], self.y[i]),
            vec2(self.vx[i], self.vy[i]),
            self.radius[i],
            self.data[i],
        )
    }

    #[inline]
    pub fn push(
        &mut self,
        Bullet {
            position,
            velocity,
            radius,
            data,
        }: Bullet<T>,
    ) -> bool {
        // A NaN's bits differ between CPUs, so none may get in.
        let finite = position.is_finite() && velocity.is_finite() && radius.is_finite();
        if !finite || self.data.len() >= self.capacity as usize {
            self.refuse(finite);
            return false;
        }
        self.x.push(position.x);
        self.y.push(position.y);
        self.vx.push(velocity.x);
        self.vy.push(velocity.y);
        self.radius.push(radius);
        self.link.push(0);
        self.data.push(data);
        true
    }

    #[cold]
    fn refuse(&mut self, full: bool) {
        match (self.refused, full) {
            (0, true) => log::warn!(
                "a pool is full at {} bullets; more are refused",
                self.capacity
            ),
            (0, false) => {
                log::warn!("a bullet was refused: its position, velocity or radius is not finite")
            }
            _ => {}
        }
        self.refused += 1;
    }

    fn script(&self, bullet: usize) -> Option<usize> {
        (*self.link.get(bullet)? & !GRAZED)
            .checked_sub(1)
            .map(|script| script as usize)
    }

    pub fn set_script(&mut self, bullet: usize, script: Option<usize>) {
        self.link[bullet] =
            self.link[bullet] & GRAZED | script.map_or(0, |script| script as u32 + 1);
    }
}

/// What a pool needs beside its state.
#[derive(Clone, Debug)]
pub(super) struct Scratch<T> {
    flags: Vec<u64>,
    contacts: Vec<Contact<T>>,
    grid: Grid,
    /// Found when the pool is made, since asking the CPU is slow under a hypervisor.
    pub level: Level,
}

impl<T> Default for Scratch<T> {
    fn default() -> Self {
        Self {
            flags: vec![0; READY / WORD + 1],
            contacts: Vec::new(),
            grid: Grid::default(),
            level: Level::new(),
        }
    }
}

/// Bullets that each carry a `T`, and the BulletML scripts that fire and steer them.
///
/// Results are the same to the bit on every CPU. Once it has grown to its peak it allocates nothing.
/// Removing a bullet moves the last one into its place, so the order is repeatable but not by age.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Pool<T = ()> {
    pub(super) bullets: Bullets<T>,
    pub(super) scripts: Scripts<T>,
    #[serde(skip, default = "Scratch::default")]
    pub(super) scratch: Scratch<T>,
}

impl<T: Copy> Pool<T> {
    /// An empty pool that holds this many bullets, and never more than 16,777,216. Memory for up to 4,096
    /// of them is made ready now, so that few games ever grow it in a tick.
    pub fn new(capacity: usize) -> Self {
        let (room, capacity) = (capacity.min(READY), capacity.min(1 << 24) as u32);
        let [x, y, vx, vy, radius] = [(); 5].map(|()| Column::with_room(room));
        let (link, data) = (Column::with_room(room), Vec::with_capacity(room));
        let bullets = Bullets {
            x,
            y,
            vx,
            vy,
            radius,
            link,
            data,
            capacity,
            refused: 0,
        };
        Self {
            bullets,
            scripts: Scripts::new(room / 2),
            scratch: Scratch::default(),
        }
    }

    /// How many bullets there are.
    pub fn len(&self) -> usize {
        self.bullets.data.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// How many bullets were turned away, because the pool was full or their numbers were not
    /// finite. The first is also logged as a warning.
    pub fn refused(&self) -> u64 {
        self.bullets.refused
    }

    /// Adds a bullet. Returns false if it is [refused](Self::refused).
    #[inline]
    pub fn spawn(&mut self, bullet: Bullet<T>) -> bool {
        self.bullets.push(bullet)
    }

    /// Every bullet. Mapped to sprites, this feeds [`Canvas::sprites`](crate::graphics::Canvas::sprites).
    #[inline]
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Bullet<T>> + Clone {
        let Bullets {
            x,
            y,
            vx,
            vy,
            radius,
            data,
            ..
        } = &self.bullets;
        let motion = x.iter().zip(y.iter()).zip(vx.iter().zip(vy.iter()));
        (motion.zip(radius.iter().zip(data))).map(|(((&x, &y), (&vx, &vy)), (&radius, &data))| {
            Bullet::new(vec2(x, y), vec2(vx, vy), radius, data)
        })
    }

    /// Moves every bullet, removes those that leave the arena or hit its target, and returns the hits
    /// and grazes. Scripts stand still; [`step_scripted`](Self::step_scripted) runs them too.
    pub fn step(&mut self, arena: Arena) -> &[Contact<T>] {
        self.advance(self.len(), &arena)
    }

    /// Steps the first `count` bullets.
    #[inline]
    pub(super) fn advance(&mut self, count: usize, arena: &Arena) -> &[Contact<T>] {
        self.scratch.contacts.clear();
        if sweep(
            self.scratch.level,
            &mut self.bullets,
            count,
            arena,
            &mut self.scratch.flags,
        ) {
            self.settle_flagged(count, arena);
        }
        &self.scratch.contacts
    }

    /// From the last to the first, so that a removal moves only a bullet that is already settled.
    fn settle_flagged(&mut self, count: usize, arena: &Arena) {
        for word in (0..count.div_ceil(WORD)).rev() {
            let mut flags = self.scratch.flags[word];
            while let Some(bit) = flags.checked_ilog2() {
                flags ^= 1 << bit;
                self.settle(word * WORD + bit as usize, arena);
            }
        }
    }

    #[inline(always)]
    fn settle(&mut self, index: usize, arena: &Arena) {
        let bullet = self.bullets.get(index);
        let (_, squared_distance) = nearest(
            bullet.position - arena.target,
            bullet.velocity - arena.target_step,
        );
        let hit = touches(squared_distance, bullet.radius, arena.hit_radius);
        let link = &mut self.bullets.link[index];
        if hit
            | ((*link & GRAZED == 0) & touches(squared_distance, bullet.radius, arena.graze_radius))
        {
            *link |= GRAZED;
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
        let mut grid = std::mem::take(&mut self.scratch.grid);
        grid.fill(circles);
        self.retain(|bullet| {
            !grid
                .first_hit(bullet.position, bullet.velocity, bullet.radius)
                .is_some_and(|hit| on_hit(hit, bullet))
        });
        self.scratch.grid = grid;
    }

    /// Removes the bullets that touch a circle, and shows each to `on_cancel`.
    pub fn cancel(&mut self, center: Vec2, radius: f32, mut on_cancel: impl FnMut(Bullet<T>)) {
        let inside =
            |at: Vec2, size: f32| touches(at.distance_squared(center), size.max(0.0), radius);
        // Most blocks have no bullet inside, and a loop without branches, which vectorises, finds that.
        for start in (0..self.len()).step_by(BLOCK).rev() {
            let block = start..self.len().min(start + BLOCK);
            let Bullets {
                x,
                y,
                radius: sizes,
                ..
            } = &self.bullets;
            let places = x[block.clone()]
                .iter()
                .zip(&y[block.clone()])
                .zip(&sizes[block.clone()]);
            if !places.fold(false, |any, ((&x, &y), &size)| {
                any | inside(vec2(x, y), size)
            }) {
                continue;
            }
            for index in block.rev() {
                let bullet = self.bullets.get(index);
                if inside(bullet.position, bullet.radius) {
                    on_cancel(bullet);
                    self.remove(index);
                }
            }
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

    fn remove(&mut self, index: usize) {
        if let Some(script) = self.bullets.script(index) {
            self.scripts.remove(script, &mut self.bullets);
        }
        let Bullets {
            x,
            y,
            vx,
            vy,
            radius,
            link,
            data,
            ..
        } = &mut self.bullets;
        for column in [x, y, vx, vy, radius] {
            column.swap_remove(index);
        }
        link.swap_remove(index);
        data.swap_remove(index);
        if let Some(script) = self.bullets.script(index) {
            self.scripts.rests[script].bullet = index as u32;
        }
    }
}
