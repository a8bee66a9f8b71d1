//! All of a game's lasers, and the step that moves them and tests them against targets.

use super::beam::{Effect, Laser};
use crate::bullets::field::Target;
use serde::{Deserialize, Serialize};
use std::ops::{Deref, DerefMut};
use tierce_core::sim::{Entities, Handle};

/// Room for this many lasers and contacts is made ready, which few games exceed.
const INITIAL_ROOM: usize = 32;

/// A laser that touched a target.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct LaserContact<T> {
    /// Whether it hit. Otherwise it grazed.
    pub hit: bool,
    /// The target's place in the array.
    pub target: usize,
    /// The laser.
    pub laser: Handle<Laser<T>>,
    /// The laser's data.
    pub data: T,
}

/// Lasers that each carry a `T`. It goes in the state, beside a [`Pool`](crate::bullets::Pool).
///
/// It has all the methods of [`Entities`], by which lasers are added, found, changed and removed.
#[derive(Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Lasers<T = ()> {
    lasers: Entities<Laser<T>>,
    /// Working memory, which is no part of the state.
    #[serde(skip, default = "Vec::new")]
    contacts: Vec<LaserContact<T>>,
}

impl<T> Lasers<T> {
    /// No lasers yet.
    pub fn new() -> Self {
        Self {
            lasers: Entities::with_capacity(INITIAL_ROOM),
            contacts: Vec::with_capacity(INITIAL_ROOM),
        }
    }
}

impl<T: Copy> Lasers<T> {
    /// Moves every laser, and returns the hits and grazes, in the order of lasers and then of targets.
    /// It removes the lasers whose time is up, and those with a number that is not finite.
    ///
    /// Nothing stops a laser, so it hits every target that it touches, in every step in which it does.
    /// It grazes a target that it comes near without hitting, and then again after each
    /// [interval](Laser::graze_interval) for as long as that goes on.
    pub fn step<const N: usize>(&mut self, targets: &[Target; N]) -> &[LaserContact<T>] {
        const { assert!(N <= Target::MAX, "a step takes at most eight targets") };
        self.contacts.clear();
        self.lasers.retain(|handle, laser| {
            let Some(way) = laser.advance() else {
                return false;
            };
            for (number, target) in targets.iter().enumerate() {
                if let Some(effect) = laser.affect(&way, number, target) {
                    self.contacts.push(LaserContact {
                        hit: effect == Effect::Hit,
                        target: number,
                        laser: handle,
                        data: laser.data,
                    });
                }
            }
            true
        });
        &self.contacts
    }
}

impl<T> Default for Lasers<T> {
    fn default() -> Self {
        Self::new()
    }
}

/// `clone_from` reuses the memory, so keeping or restoring a copy need not allocate.
impl<T: Clone> Clone for Lasers<T> {
    fn clone(&self) -> Self {
        Self {
            lasers: self.lasers.clone(),
            contacts: Vec::new(),
        }
    }

    fn clone_from(&mut self, source: &Self) {
        self.lasers.clone_from(&source.lasers);
    }
}

impl<T> Deref for Lasers<T> {
    type Target = Entities<Laser<T>>;

    fn deref(&self) -> &Self::Target {
        &self.lasers
    }
}

impl<T> DerefMut for Lasers<T> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.lasers
    }
}
