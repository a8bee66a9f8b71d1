//! Locks: the keyhole on each, and the chain between twins.
//!
//! A lock that is held lights its keyhole and its half of the chain. When all are held, the keyholes
//! turn and the whole chain blazes.

use super::clock::Clock;
use super::pen::Pen;
use crate::scene::{Guard, Lock, Motion, Scene};
use crate::view::palette::{INK, SHIP, TEXT};
use std::f32::consts::FRAC_PI_2;
use tierce::prelude::*;

const IRON: Color = Color::hex(0x8f9cba);
/// The distance from one link of a chain to the next.
const LINK_PITCH: f32 = 8.0;
/// A chain has no more links than this, however far apart its locks are.
const MOST_LINKS: f32 = 48.0;
/// How far the middle of a slack chain hangs down.
const SAG: f32 = 10.0;
/// The slot below a keyhole's round head, measured in the radius of its plate.
const SLOT: [Vec2; 4] = [
    vec2(-0.12, -0.2),
    vec2(0.12, -0.2),
    vec2(0.3, 0.66),
    vec2(-0.3, 0.66),
];

/// One end of a chain.
#[derive(Clone, Copy)]
struct Anchor {
    motion: Motion,
    radius: f32,
    lock: Lock,
}

impl Anchor {
    fn of(motion: Motion, radius: f32, guard: Guard) -> Option<Self> {
        let lock = guard.lock?;
        Some(Self {
            motion,
            radius,
            lock,
        })
    }
}

/// Draws on a foe of this radius, whose middle is the pen's origin.
pub fn draw_keyhole(canvas: &mut Canvas, pen: Pen, radius: f32, lock: Lock) {
    let mut plate = pen.scaled((radius * 0.58).clamp(7.0, 12.0)).colored(TEXT);
    let mut hole = TEXT;
    if lock.is_held {
        plate = plate.colored(color(lock)).lit(0.8).glowing(12.0);
        hole = INK;
    }
    if lock.is_open {
        plate = plate.turned(FRAC_PI_2);
    }
    plate.disc(canvas, Vec2::ZERO, 1.0);
    let hole = plate.colored(hole).glowing(0.0);
    hole.spot(canvas, vec2(0.0, -0.27), 0.33);
    hole.patch(canvas, &SLOT);
}

pub fn draw_chains(canvas: &mut Canvas, scene: &Scene, clock: Clock) {
    for anchor in anchors(scene) {
        let Some(linked_to) = anchor.lock.linked_to else {
            continue;
        };
        let is_twin = |other: &Anchor| other.motion.position == linked_to.position;
        if let Some(twin) = anchors(scene).find(is_twin) {
            draw_chain(canvas, anchor, twin, clock);
        }
    }
}

fn anchors(scene: &Scene) -> impl Iterator<Item = Anchor> {
    let enemies = scene.enemies.iter();
    let parts = scene.boss_parts.iter();
    let on_enemies = enemies.filter_map(|foe| Anchor::of(foe.motion, foe.radius, foe.guard));
    let on_parts = parts.filter_map(|foe| Anchor::of(foe.motion, foe.radius, foe.guard));
    on_enemies.chain(on_parts)
}

fn draw_chain(canvas: &mut Canvas, first: Anchor, second: Anchor, clock: Clock) {
    let way = clock.place(second.motion) - clock.place(first.motion);
    let length = way.length() - first.radius - second.radius;
    if length < LINK_PITCH {
        return;
    }
    let direction = way.normalize();
    let pen = Pen::new(clock.place(first.motion) + direction * first.radius, IRON);
    let end = direction * length;
    let mut sag = SAG + 2.0 * clock.sway(130.0);
    if first.lock.is_open {
        sag = 0.0;
        let blaze = pen.colored(SHIP.fade(0.6)).wide(7.0 + clock.pulse(14.0));
        blaze.glowing(14.0).line(canvas, Vec2::ZERO, end);
    }

    let count = (length / LINK_PITCH).round().min(MOST_LINKS);
    let pitch = length / count;
    for index in 0..count as u32 {
        let share = (index as f32 + 0.5) / count;
        let nearer = if share < 0.5 { first } else { second };
        let droop = Vec2::Y * 4.0 * sag;
        let place = end * share + droop * share * (1.0 - share);
        let slope = end + droop * (1.0 - 2.0 * share);
        let mut link = pen
            .at(place)
            .turned(slope.to_angle())
            .colored(color(nearer.lock));
        if !nearer.lock.is_held {
            link = link.glowing(0.0).wide(1.0);
        }
        // Every other link is seen from its edge.
        if index % 2 == 0 {
            link.slab(canvas, Vec2::ZERO, vec2(pitch + 2.0, 5.0), 2.5);
        } else {
            link.wide(1.8)
                .line(canvas, vec2(-0.6 * pitch, 0.0), vec2(0.6 * pitch, 0.0));
        }
    }
}

fn color(lock: Lock) -> Color {
    if lock.is_open {
        Color::WHITE
    } else if lock.is_held {
        SHIP
    } else {
        IRON
    }
}
