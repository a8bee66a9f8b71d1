//! Writes small patterns and runs them.

use crate::bullets::{Arena, Pattern, Pool};
use glam::{Vec2, vec2};
use tierce_core::math::Rect;

/// An arena that removes nothing. Its target is at (100, 0), so shots aimed from zero fly right.
pub fn everywhere() -> Arena {
    let target = vec2(100.0, 0.0);
    Arena::new(Rect::around(Vec2::ZERO, Vec2::INFINITY)).target(target, target)
}

/// A file whose second line starts with these definitions.
pub fn document(definitions: &str) -> String {
    format!("<bulletml>\n{definitions}</bulletml>")
}

/// A file with one `top` action. Its commands start at line 2, column 21.
pub fn top(commands: &str) -> String {
    document(&format!("<action label='top'>{commands}</action>"))
}

pub fn repeat(times: impl std::fmt::Display, commands: &str) -> String {
    format!("<repeat><times>{times}</times><action>{commands}</action></repeat>")
}

pub fn pattern(source: &str) -> Pattern {
    Pattern::new("p.xml", source).unwrap()
}

/// Runs a pattern from zero, with 0.5 for `$rank` and 0.25 for `$rand`.
pub fn run(pattern: &Pattern, ticks: u32) -> Pool {
    let patterns = std::slice::from_ref(pattern);
    let mut pool = Pool::new(200_000);
    pool.start(patterns, 0, Vec2::ZERO, 0.5, ());
    for _ in 0..ticks {
        pool.step_with_random(everywhere(), patterns, || 0.25, |_| (1.0, ()));
    }
    pool
}

/// Where a file's bullets are after this many ticks, rounded and sorted.
pub fn positions(source: &str, ticks: u32) -> Vec<[i32; 2]> {
    let mut positions = Vec::new();
    for bullet in run(&pattern(source), ticks).iter() {
        positions.push(bullet.position.round().as_ivec2().to_array());
    }
    positions.sort_unstable();
    positions
}
