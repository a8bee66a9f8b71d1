//! What a figure is drawn from.

use crate::scene::{Boss, BossPart, PartShape, PartState, Scene};
use crate::view::foes::clock::Clock;
use crate::view::foes::pen::Pen;
use tierce::prelude::*;

/// Every part is designed as if it had this radius, and is scaled to its own.
pub const PART_RADIUS: f32 = 16.0;

/// A boss in one frame. Both pens have their origin in its middle.
pub struct Body<'a> {
    pub scene: &'a Scene,
    pub boss: &'a Boss,
    pub clock: Clock,
    /// For what nothing touches.
    pub scenery: Pen,
    /// For the middle, which can be rammed and is often struck.
    pub middle: Pen,
}

/// A boss's part in one frame.
#[derive(Clone, Copy)]
pub struct Limb {
    /// From the boss's middle.
    pub offset: Vec2,
    pub radius: f32,
    pub state: PartState,
}

impl Limb {
    /// -1 if it is to the left of the middle, and otherwise 1.
    pub fn side(self) -> f32 {
        if self.offset.x < 0.0 { -1.0 } else { 1.0 }
    }

    pub fn is_broken(self) -> bool {
        self.state == PartState::Broken
    }
}

impl Body<'_> {
    /// Where a place on the field is from the boss's middle.
    pub fn offset_of(&self, place: Vec2) -> Vec2 {
        place - self.clock.place(self.boss.motion)
    }

    pub fn limb(&self, part: &BossPart) -> Limb {
        Limb {
            offset: self.offset_of(self.clock.place(part.motion)),
            radius: part.radius,
            state: part.state,
        }
    }

    /// Its parts of one shape, the broken ones included.
    pub fn limbs(&self, shape: PartShape) -> impl Iterator<Item = Limb> {
        let parts = self.scene.boss_parts.iter();
        parts
            .filter(move |part| part.shape == shape)
            .map(|part| self.limb(part))
    }

    /// Of its parts of one shape, the one that is furthest out on a side. `side` is -1 or 1.
    pub fn outermost(&self, shape: PartShape, side: f32) -> Option<Limb> {
        let on_side = self.limbs(shape).filter(|limb| limb.side() == side);
        on_side.max_by(|one, other| one.offset.x.abs().total_cmp(&other.offset.x.abs()))
    }
}
