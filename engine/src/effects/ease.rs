//! The usual easing curves.

use std::f32::consts::{FRAC_PI_2, TAU};

/// The customary strength of a `Back` curve, with which it overshoots by a tenth.
const BACK_STRENGTH: f32 = 1.70158;
/// The customary period of an `Elastic` curve's swings, as a share of its time.
const ELASTIC_PERIOD: f32 = 0.3;
/// How many times an `Expo` or an `Elastic` curve doubles.
const DOUBLINGS: f32 = 10.0;
/// How long each of a `Bounce` curve's hops lasts, in units of its first fall.
const HOPS: [f32; 3] = [1.0, 0.5, 0.25];

/// How a change speeds up and slows down. An `In` curve starts slowly, an `Out` curve ends slowly,
/// and an `InOut` curve does both.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ease {
    /// At a steady speed.
    #[default]
    Linear,
    /// Starts as a sine wave does, which is the gentlest curve.
    InSine,
    /// Ends as a sine wave does.
    OutSine,
    /// Half of a sine wave.
    InOutSine,
    /// Starts as a square does.
    InQuad,
    /// Ends as a square does.
    OutQuad,
    /// A square at each end.
    InOutQuad,
    /// Starts as a cube does.
    InCubic,
    /// Ends as a cube does.
    OutCubic,
    /// A cube at each end.
    InOutCubic,
    /// Keeps doubling its speed, which is the sharpest curve.
    InExpo,
    /// Keeps halving its speed.
    OutExpo,
    /// Doubles its speed, and then halves it.
    InOutExpo,
    /// Draws back before it starts.
    InBack,
    /// Overshoots, and comes back.
    OutBack,
    /// Draws back, and overshoots.
    InOutBack,
    /// Swings wider and wider before it starts.
    InElastic,
    /// Swings around its end like a spring.
    OutElastic,
    /// Hops higher and higher before it starts.
    InBounce,
    /// Bounces on its end like a ball.
    OutBounce,
}

impl Ease {
    /// The share of the change that is done after this share of the time. It is 0 up to 0 and 1 from
    /// 1 on. In between, `Back` and `Elastic` curves leave that range.
    pub fn apply(self, time: f32) -> f32 {
        if time >= 1.0 {
            return 1.0;
        }
        if time <= 0.0 || time.is_nan() {
            return 0.0;
        }
        match self {
            Self::Linear => time,
            Self::InSine => sine(time),
            Self::OutSine => reversed(sine, time),
            Self::InOutSine => at_both_ends(sine, time),
            Self::InQuad => square(time),
            Self::OutQuad => reversed(square, time),
            Self::InOutQuad => at_both_ends(square, time),
            Self::InCubic => cube(time),
            Self::OutCubic => reversed(cube, time),
            Self::InOutCubic => at_both_ends(cube, time),
            Self::InExpo => doubling(time),
            Self::OutExpo => reversed(doubling, time),
            Self::InOutExpo => at_both_ends(doubling, time),
            Self::InBack => back(time),
            Self::OutBack => reversed(back, time),
            Self::InOutBack => at_both_ends(back, time),
            Self::InElastic => elastic(time),
            Self::OutElastic => reversed(elastic, time),
            Self::InBounce => reversed(bounce, time),
            Self::OutBounce => bounce(time),
        }
    }
}

fn reversed(curve: fn(f32) -> f32, time: f32) -> f32 {
    1.0 - curve(1.0 - time)
}

fn at_both_ends(curve: fn(f32) -> f32, time: f32) -> f32 {
    if time < 0.5 {
        curve(2.0 * time) / 2.0
    } else {
        0.5 + reversed(curve, 2.0 * time - 1.0) / 2.0
    }
}

fn sine(time: f32) -> f32 {
    1.0 - (time * FRAC_PI_2).cos()
}

fn square(time: f32) -> f32 {
    time * time
}

fn cube(time: f32) -> f32 {
    time * time * time
}

fn doubling(time: f32) -> f32 {
    ((DOUBLINGS * time).exp2() - 1.0) / (DOUBLINGS.exp2() - 1.0)
}

fn back(time: f32) -> f32 {
    cube(time) - BACK_STRENGTH * square(time) * (1.0 - time)
}

fn elastic(time: f32) -> f32 {
    doubling(time) * ((1.0 - time) * TAU / ELASTIC_PERIOD).cos()
}

/// A ball that falls from 0 to 1, and hops there.
fn bounce(time: f32) -> f32 {
    let falls = time * (1.0 + HOPS.iter().sum::<f32>());
    if falls < 1.0 {
        return square(falls);
    }
    let mut since_landing = falls - 1.0;
    for hop in HOPS {
        if since_landing < hop {
            let height = since_landing * (hop - since_landing);
            return 1.0 - height;
        }
        since_landing -= hop;
    }
    1.0
}
