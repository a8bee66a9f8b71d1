mod language;
mod pool;

use super::*;
use crate::sim::{Rng, math::Rect};
use glam::{Vec2, vec2};

fn everywhere() -> Arena {
    Arena::new(Rect::around(Vec2::ZERO, Vec2::INFINITY)).target(vec2(100.0, 0.0), vec2(100.0, 0.0))
}
