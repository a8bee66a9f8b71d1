//! How a scripted bullet or an emitter moves. Directions are in degrees, clockwise from up.

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Pod, Zeroable, Serialize, Deserialize)]
#[repr(C)]
pub(super) struct Motion {
    /// The direction, the speed, and the two parts of the velocity that `accel` adds.
    pub values: [f64; 4],
    /// The direction as a vector.
    heading: [f32; 2],
}

pub(super) const DIRECTION: usize = 0;
pub(super) const SPEED: usize = 1;
pub(super) const DRIFT: usize = 2;

impl Motion {
    #[inline]
    pub fn new(direction: f64, speed: f64) -> Self {
        Self {
            values: [direction, speed, 0.0, 0.0],
            heading: heading(direction),
        }
    }

    #[inline]
    pub fn set(&mut self, which: usize, value: f64) {
        self.values[which] = value;
        if which == DIRECTION {
            self.heading = heading(value);
        }
    }

    #[inline]
    pub fn velocity(&self) -> Vec2 {
        self.velocity_of(self.values)
    }

    #[inline]
    fn velocity_of(&self, [_, speed, drift_x, drift_y]: [f64; 4]) -> Vec2 {
        Vec2::from(self.heading) * speed as f32 + vec2(drift_x as f32, drift_y as f32)
    }

    /// For values that change by so much a tick: any but the direction and the drift together.
    #[inline]
    pub fn glide(&self, slopes: [f64; 4]) -> Glide {
        let turn = if slopes[DIRECTION] == 0.0 {
            STRAIGHT
        } else {
            heading(slopes[DIRECTION] + 90.0)
        };
        if turn == STRAIGHT {
            return Glide {
                turn,
                push: [0.0; 2],
                add: self.velocity_of(slopes).into(),
            };
        }
        // The drift does not turn with the rest.
        let drift = vec2(self.values[DRIFT] as f32, self.values[DRIFT + 1] as f32);
        let push = (Vec2::from(self.heading) * slopes[SPEED] as f32).into();
        Glide {
            turn,
            push,
            add: (drift - Vec2::from(turn).rotate(drift)).into(),
        }
    }
}

const STRAIGHT: [f32; 2] = [1.0, 0.0];

/// A steady change of velocity, which costs a tick far less than working the velocity out anew.
#[derive(Clone, Copy, Debug, Pod, Zeroable, Serialize, Deserialize)]
#[repr(C)]
pub(super) struct Glide {
    /// A cosine and a sine; all zero for no change.
    turn: [f32; 2],
    /// The gain in speed, which turns too.
    push: [f32; 2],
    add: [f32; 2],
}

impl Glide {
    #[inline]
    pub fn is_some(&self) -> bool {
        bytemuck::cast::<_, u64>(self.turn) != 0
    }

    #[inline]
    pub fn apply(&mut self, x: &mut f32, y: &mut f32) {
        let (turn, mut velocity) = (Vec2::from(self.turn), vec2(*x, *y));
        if bytemuck::cast::<_, u64>(self.turn) != bytemuck::cast::<_, u64>(STRAIGHT) {
            self.push = turn.rotate(self.push.into()).into();
            velocity = turn.rotate(velocity) + Vec2::from(self.push);
        }
        Vec2 { x: *x, y: *y } = velocity + Vec2::from(self.add);
    }
}

/// Degrees reduce to ±45 exactly, where a short series is right to an `f32`'s last bit or two. That
/// is several times as fast as `libm`, and as repeatable.
#[inline]
fn heading(degrees: f64) -> [f32; 2] {
    let quarters = (degrees * (1.0 / 90.0) + 0.5_f64.copysign(degrees)) as i64;
    let x = (degrees - quarters as f64 * 90.0).clamp(-46.0, 46.0) * (std::f64::consts::PI / 180.0);
    let square = x * x;
    let sin = x + x
        * square
        * (-1.0 / 6.0
            + square * (1.0 / 120.0 + square * (-1.0 / 5040.0 + square * (1.0 / 362_880.0))));
    let cos = 1.0
        + square
            * (-0.5 + square * (1.0 / 24.0 + square * (-1.0 / 720.0 + square * (1.0 / 40_320.0))));
    let around = [sin as f32, cos as f32, -sin as f32, -cos as f32];
    [
        around[quarters as usize & 3],
        around[(quarters as usize).wrapping_add(3) & 3],
    ]
}

/// A change that is spread evenly over some ticks.
#[derive(Clone, Copy, Debug, Pod, Zeroable, Serialize, Deserialize)]
#[repr(C)]
pub(super) struct Ramp {
    pub to: f64,
    /// The change in each tick.
    pub slope: f32,
    pub end: u32,
}

impl Ramp {
    #[inline]
    pub fn at(&self, now: u32) -> f64 {
        self.to - f64::from(self.slope) * f64::from(self.end.saturating_sub(now))
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn headings_agree_with_libm_all_round() {
        for degrees in (-9000..9000).map(|step| f64::from(step) * 0.37) {
            let [x, y] = super::heading(degrees).map(f64::from);
            let (sin, cos) = libm::sincos(degrees.to_radians());
            assert!((x - sin).abs().max((y + cos).abs()) < 1e-7, "{degrees}");
        }
    }
}
