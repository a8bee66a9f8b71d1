//! The bullets themselves, as a structure of arrays: one column for each of their properties.
//!
//! The fields' names, types and order are part of every replay's hashes.

use super::arena::MAX_REACH;
use super::bullet::Bullet;
use super::column::Column;
use super::target::Target;
use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

/// The bits of a bullet's link that say which targets it has grazed.
const GRAZES: u32 = !(u32::MAX >> Target::MAX);

/// The other bits of a link can name this many scripts, which is one for all but the last bullet
/// of the largest pool.
pub(crate) const MAX_SCRIPTS: usize = !GRAZES as usize;

/// The first target has the highest bit, so a pool with one target is stored as it always was.
#[inline]
fn graze_bit(target: usize) -> u32 {
    (1 << 31) >> target
}

/// The `x` of a bullet that has [vanished](BulletStore::vanish). It is outside every arena.
const VANISHED_X: f32 = 2.0 * MAX_REACH;

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename = "Bullets")]
pub(crate) struct BulletStore<T> {
    pub x: Column<f32>,
    pub y: Column<f32>,
    pub vx: Column<f32>,
    pub vy: Column<f32>,
    pub radius: Column<f32>,
    /// [`GRAZES`], and in the other bits the index of the bullet's script plus one, or zero for none.
    link: Column<u32>,
    pub data: Vec<T>,
    capacity: u32,
    refused: u64,
}

/// Written out, since a derived `clone_from` would not reuse the memory.
impl<T: Clone> Clone for BulletStore<T> {
    fn clone(&self) -> Self {
        Self {
            x: self.x.clone(),
            y: self.y.clone(),
            vx: self.vx.clone(),
            vy: self.vy.clone(),
            radius: self.radius.clone(),
            link: self.link.clone(),
            data: self.data.clone(),
            capacity: self.capacity,
            refused: self.refused,
        }
    }

    fn clone_from(&mut self, source: &Self) {
        self.x.clone_from(&source.x);
        self.y.clone_from(&source.y);
        self.vx.clone_from(&source.vx);
        self.vy.clone_from(&source.vy);
        self.radius.clone_from(&source.radius);
        self.link.clone_from(&source.link);
        self.data.clone_from(&source.data);
        self.capacity = source.capacity;
        self.refused = source.refused;
    }
}

/// Why a bullet was not added.
enum Refusal {
    Full,
    NotFinite,
}

impl<T: Copy> BulletStore<T> {
    /// A store for up to `capacity` bullets, with memory ready for `room` of them.
    pub fn new(capacity: u32, room: usize) -> Self {
        Self {
            x: Column::with_room(room),
            y: Column::with_room(room),
            vx: Column::with_room(room),
            vy: Column::with_room(room),
            radius: Column::with_room(room),
            link: Column::with_room(room),
            data: Vec::with_capacity(room),
            capacity,
            refused: 0,
        }
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.data.len()
    }

    #[inline]
    pub fn refused(&self) -> u64 {
        self.refused
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> Bullet<T> {
        Bullet {
            position: self.position(index),
            velocity: vec2(self.vx[index], self.vy[index]),
            radius: self.radius[index],
            data: self.data[index],
        }
    }

    #[inline]
    pub fn position(&self, index: usize) -> Vec2 {
        vec2(self.x[index], self.y[index])
    }

    #[inline]
    pub fn set_velocity(&mut self, index: usize, velocity: Vec2) {
        self.vx[index] = velocity.x;
        self.vy[index] = velocity.y;
    }

    #[inline]
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Bullet<T>> + Clone {
        // Zipped columns need no bounds checks, which `get` would make for each of the six.
        let positions = self.x.iter().zip(self.y.iter());
        let velocities = self.vx.iter().zip(self.vy.iter());
        let motions = positions.zip(velocities);
        let bodies = self.radius.iter().zip(&self.data);
        motions.zip(bodies).map(|(motion, (&radius, &data))| {
            let ((&x, &y), (&vx, &vy)) = motion;
            Bullet::new(vec2(x, y), vec2(vx, vy), radius, data)
        })
    }

    /// Adds a bullet at the end, or refuses it and returns false.
    #[inline]
    pub fn push(&mut self, bullet: Bullet<T>) -> bool {
        // A NaN's bits differ between CPUs, so none may get in.
        // Zero times a number is zero only if that is finite, so one test serves for all five.
        let zeros = bullet.position * 0.0 + bullet.velocity * 0.0;
        if (zeros.x + zeros.y + bullet.radius * 0.0).is_nan() {
            self.refuse(Refusal::NotFinite);
            return false;
        }
        if self.len() >= self.capacity as usize {
            self.refuse(Refusal::Full);
            return false;
        }
        self.x.push(bullet.position.x);
        self.y.push(bullet.position.y);
        self.vx.push(bullet.velocity.x);
        self.vy.push(bullet.velocity.y);
        self.radius.push(bullet.radius);
        self.link.push(0);
        self.data.push(bullet.data);
        true
    }

    /// Counts a refusal, and logs it if it is the first.
    #[cold]
    fn refuse(&mut self, refusal: Refusal) {
        self.refused += 1;
        if self.refused > 1 {
            return;
        }
        let capacity = self.capacity;
        match refusal {
            Refusal::Full => log::warn!("a pool is full at {capacity} bullets; more are refused"),
            Refusal::NotFinite => {
                log::warn!("a bullet was refused: its position, velocity or radius is not finite");
            }
        }
    }

    /// Removes a bullet by moving the last one into its place.
    #[inline]
    pub fn swap_remove(&mut self, index: usize) {
        self.x.swap_remove(index);
        self.y.swap_remove(index);
        self.vx.swap_remove(index);
        self.vy.swap_remove(index);
        self.radius.swap_remove(index);
        self.link.swap_remove(index);
        self.data.swap_remove(index);
    }

    /// Marks a bullet as vanished: it touches nothing, and this tick's sweep removes it.
    ///
    /// It cannot be removed at once, since that would move another bullet while scripts hold
    /// indices. The mark is a position outside every arena, which the sweep tests for anyway.
    #[inline]
    pub fn vanish(&mut self, index: usize) {
        self.x[index] = VANISHED_X;
        self.vx[index] = 0.0;
    }

    #[inline]
    pub fn has_grazed(&self, index: usize, target: usize) -> bool {
        self.link[index] & graze_bit(target) != 0
    }

    #[inline]
    pub fn set_grazed(&mut self, index: usize, target: usize) {
        self.link[index] |= graze_bit(target);
    }

    pub fn forget_grazes(&mut self, target: usize) {
        for link in self.link.iter_mut() {
            *link &= !graze_bit(target);
        }
    }

    /// The index of a bullet's script, if there is such a bullet and it has one.
    #[inline]
    pub fn script(&self, bullet: usize) -> Option<usize> {
        let link = *self.link.get(bullet)?;
        let script = (link & !GRAZES).checked_sub(1)?;
        Some(script as usize)
    }

    #[inline]
    pub fn set_script(&mut self, bullet: usize, script: Option<usize>) {
        let script_bits = match script {
            Some(script) => script as u32 + 1,
            None => 0,
        };
        let link = &mut self.link[bullet];
        *link = (*link & GRAZES) | script_bits;
    }
}
