//! A bullet's script between the ticks in which it runs: when it wakes, and how it steers meanwhile.

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

/// The cosine and the sine of no angle.
pub(super) const NO_TURN: [f32; 2] = [1.0, 0.0];

/// All that a tick needs of a bullet's script while that waits or glides. It is kept apart from the
/// thread, which is several times as large, so that looking through them all is quick.
#[derive(Clone, Copy, Debug, Pod, Zeroable, Serialize, Deserialize)]
#[serde(rename = "Rest")]
#[repr(C)]
pub(crate) struct Sleep {
    /// The next tick that needs the thread itself.
    pub(super) wake: u32,
    /// The index of the script's bullet.
    pub(super) bullet: u32,
    pub(super) glide: Glide,
}

/// A steady change of velocity, which costs a tick far less than working the velocity out anew.
#[derive(Clone, Copy, Debug, Pod, Zeroable, Serialize, Deserialize)]
#[repr(C)]
pub(super) struct Glide {
    /// The cosine and the sine of each tick's turn.
    pub turn: [f32; 2],
    /// Each tick's gain in speed, as a vector that turns too. It is zero if there is no turn.
    pub push: [f32; 2],
    /// What is added in each tick without turning.
    pub add: [f32; 2],
}

impl Glide {
    /// No change at all. No angle has both a cosine and a sine of zero, so `turn` tells it apart.
    pub const NONE: Self = Self {
        turn: [0.0; 2],
        push: [0.0; 2],
        add: [0.0; 2],
    };

    #[inline]
    fn is_some(&self) -> bool {
        bits(self.turn) != bits(Self::NONE.turn)
    }

    /// Changes a velocity by one tick's worth.
    #[inline]
    fn apply(&mut self, vx: &mut f32, vy: &mut f32) {
        let mut velocity = vec2(*vx, *vy);
        if bits(self.turn) != bits(NO_TURN) {
            let turn = Vec2::from(self.turn);
            let push = turn.rotate(self.push.into());
            self.push = push.into();
            velocity = turn.rotate(velocity) + push;
        }
        velocity += Vec2::from(self.add);
        *vx = velocity.x;
        *vy = velocity.y;
    }
}

/// A pair as one integer, so that comparing two pairs is a single instruction.
#[inline]
pub(super) fn bits(pair: [f32; 2]) -> i64 {
    bytemuck::cast(pair)
}

/// Glides the bullets of a few scripts one by one, and returns a bit for each script that wakes in
/// this tick. The first script has the lowest bit.
#[inline(always)]
pub(super) fn glide_each(sleeps: &mut [Sleep], vx: &mut [f32], vy: &mut [f32], now: u32) -> u64 {
    let mut awake = 0;
    for sleep in sleeps.iter_mut().rev() {
        if sleep.glide.is_some() {
            let bullet = sleep.bullet as usize;
            sleep.glide.apply(&mut vx[bullet], &mut vy[bullet]);
        }
        awake = awake << 1 | u64::from(sleep.wake <= now);
    }
    awake
}
