//! The lasers of foes, and the fences of rooms.

use super::event::{Event, Events};
use super::foe::Foe;
use super::spec::{Beam, Fence};
use serde::{Deserialize, Serialize};
use std::f32::consts::FRAC_PI_2;
use tierce::bullets::{Laser, Lasers};
use tierce::prelude::*;

pub const MOST_LASERS: usize = 32;
/// It reaches across the field from anywhere in it.
const BEAM_LENGTH: f32 = 620.0;
const ROD_WIDTH: f32 = 5.0;
const FENCE_WIDTH: f32 = 4.0;
/// An open fence is a laser whose warning never runs out.
const OPEN_FENCE_WARNING_TICKS: u32 = 600;

/// What holds a laser. A foe is named by its `id`, and its lasers end with it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Mount {
    /// It starts at the foe.
    Beam(u32),
    /// It starts at the boss's middle, and runs through the foe.
    Rod(u32),
    Fence,
}

/// What the game keeps with each laser.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ray {
    pub mount: Mount,
    /// Its two ends a tick ago.
    pub previous: [Vec2; 2],
}

/// Fires a beam from a foe. `aim` is where it points if it has no angle of its own.
pub fn fire(lasers: &mut Lasers<Ray>, beam: &Beam, foe: &Foe, aim: Vec2, events: &mut dyn Events) {
    let middle = match beam.angle {
        Some(degrees) => f32::from(degrees).to_radians() - FRAC_PI_2,
        None => angle_of(aim - foe.position),
    };
    let spread = f32::from(beam.spread).to_radians();
    let first = middle - spread * f32::from(beam.count - 1) / 2.0;
    for index in 0..beam.count {
        let angle = first + spread * f32::from(index);
        let mount = Mount::Beam(foe.id);
        let laser = laser(mount, foe.position, angle, BEAM_LENGTH, beam.width.into())
            .warning(beam.warning.into())
            .lasting(beam.lasting.into())
            .turning(f32::from(beam.turn).to_radians() / 60.0);
        add(lasers, laser);
    }
    events.emit(Event::LaserAimed(foe.position));
}

/// Gives a boss's part a rod, which is harmless for the first `warning` ticks.
pub fn add_rod(lasers: &mut Lasers<Ray>, part: &Foe, middle: Vec2, length: u16, warning: u32) {
    let angle = angle_of(part.position - middle);
    let rod = laser(Mount::Rod(part.id), middle, angle, length.into(), ROD_WIDTH);
    add(lasers, rod.warning(warning));
}

pub fn add_fence(lasers: &mut Lasers<Ray>, fence: &Fence) {
    add(lasers, laser_of_fence(fence));
}

pub fn set_fence_open(lasers: &mut Lasers<Ray>, fence: &Fence, is_open: bool) {
    let ray = laser_of_fence(fence).data;
    let warning = if is_open { OPEN_FENCE_WARNING_TICKS } else { 0 };
    lasers.retain(|_, laser| {
        if laser.data == ray {
            *laser = laser.warning(warning);
        }
        true
    });
}

fn laser_of_fence(fence: &Fence) -> Laser<Ray> {
    let start = fence.from.position();
    let way = fence.to.position() - start;
    laser(
        Mount::Fence,
        start,
        angle_of(way),
        way.length(),
        FENCE_WIDTH,
    )
}

fn laser(mount: Mount, origin: Vec2, angle: f32, length: f32, width: f32) -> Laser<Ray> {
    let tip = Laser::new(origin, angle, length, width, ()).tip();
    let previous = [origin, tip];
    Laser::new(origin, angle, length, width, Ray { mount, previous })
}

fn add(lasers: &mut Lasers<Ray>, laser: Laser<Ray>) {
    if lasers.len() < MOST_LASERS {
        lasers.insert(laser);
    }
}

fn angle_of(direction: Vec2) -> f32 {
    math::atan2(direction.y, direction.x)
}

/// Takes each laser along with its foe, and removes those whose foe is gone.
pub fn carry(lasers: &mut Lasers<Ray>, foes: &[Foe], middle: Vec2, events: &mut dyn Events) {
    lasers.retain(|_, laser| {
        laser.data.previous = [laser.origin, laser.tip()];
        let (Mount::Beam(id) | Mount::Rod(id)) = laser.data.mount else {
            return true;
        };
        let Some(foe) = foes.iter().find(|foe| foe.id == id) else {
            return false;
        };
        if laser.data.mount == Mount::Rod(id) {
            laser.origin = middle;
            laser.angle = angle_of(foe.position - middle);
        } else {
            laser.origin = foe.position;
        }
        if laser.warning_left() == 0 && !laser.is_harmful() {
            events.emit(Event::LaserFired(laser.origin));
        }
        true
    });
}
