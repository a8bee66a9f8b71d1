//! A bullet as the game sees it.

use glam::Vec2;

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

/// A bullet that touched a target.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Contact<T> {
    /// Whether it hit. Otherwise it grazed.
    pub hit: bool,
    /// The target's place in the array of [targets](crate::bullets::Target), or 0 for an arena's.
    pub target: usize,
    /// The bullet, after its move.
    pub bullet: Bullet<T>,
}
