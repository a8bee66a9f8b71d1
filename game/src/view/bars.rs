//! Bar bullets, which are joined into walls. A wall's edge is hot, since it kills, and its inside
//! is a row of small circles in the echo's colour, since only an echo clears it.

use super::palette::{ECHO, INK};
use crate::scene::{Bullet, BulletShape};
use tierce::prelude::*;

pub const EDGE: Color = Color::hex(0xff5f45);
const WIDTH: f32 = 11.0;
/// Bars this near to each other are drawn as one wall. No ship could be sure to pass between them.
const JOINING_DISTANCE: f32 = 13.0;
/// A bar's neighbour is looked for among so many bars before it, since a pattern may lay several
/// walls by turns. One that finds none still overlaps its neighbours.
const LOOK_BACK: usize = 4;

pub fn draw(canvas: &mut Canvas, bullets: &[Bullet]) {
    let ticks_behind = 1.0 - canvas.tick_fraction();
    let bars = bullets
        .iter()
        .filter(|bullet| bullet.shape == BulletShape::Bar);
    let places = bars.map(|bar| bar.position - bar.velocity * ticks_behind);

    let glow = if canvas.is_slow() { 0.0 } else { 3.0 };
    let edge = Paint::stroke(EDGE, WIDTH).glow(glow);
    join(places.clone(), |from, to| canvas.line(from, to, edge));
    let inside = Paint::stroke(INK.mix(ECHO, 0.12), WIDTH - 3.4);
    join(places.clone(), |from, to| canvas.line(from, to, inside));
    for place in places {
        canvas.circle(place, 2.0, Paint::stroke(ECHO, 1.1));
    }
}

/// Calls `link` once for each place, with a neighbour that came before it, or else with itself.
fn join(places: impl Iterator<Item = Vec2>, mut link: impl FnMut(Vec2, Vec2)) {
    let mut latest = [Vec2::INFINITY; LOOK_BACK];
    for place in places {
        let is_near = |other: &Vec2| other.distance(place) <= JOINING_DISTANCE;
        link(latest.into_iter().find(is_near).unwrap_or(place), place);
        latest.rotate_right(1);
        latest[0] = place;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn walls_that_are_laid_by_turns_are_joined_but_a_cleared_gap_is_not() {
        let xs = [0.0, 200.0, 7.0, 207.0, 60.0, 214.0];
        let mut links = Vec::new();
        join(xs.into_iter().map(|x| vec2(x, 50.0)), |from, to| {
            links.push(to.x - from.x)
        });
        assert_eq!(links, [0.0, 0.0, 7.0, 7.0, 0.0, 7.0]);
    }
}
