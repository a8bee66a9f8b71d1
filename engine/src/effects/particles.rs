//! Bursts and streams of particles.
//!
//! A particle is never moved. It keeps what was chosen at its birth, and each frame works out where
//! it is from its age.

use super::history::History;
use super::noise::generator;
use super::particle_style::{Particle, ParticleStyle};
use super::timeline::{FrameTime, Stamp, TickTime};
use crate::graphics::Canvas;
use glam::Vec2;

/// Enough for a busy scene, and about 100 KB.
const DEFAULT_LIMIT: usize = 2048;
/// More than a frame has time to draw, and about 50 MB.
const HIGHEST_LIMIT: usize = 1 << 20;

#[derive(Clone, Copy, Debug)]
struct Birth {
    particle: Particle,
    /// How long before the end of its tick it was born, from 0 to 1.
    head_start: f32,
}

/// One call that makes particles.
struct Emission {
    position: Vec2,
    turn: f32,
    count: u32,
    /// Whether they are born one after another through the tick, and not all at its end.
    is_spread: bool,
}

/// All the particles of one style. Start them in [`View::tick`](crate::app::View::tick), and
/// [`draw`](Self::draw) them in [`View::draw`](crate::app::View::draw). Neither allocates.
#[derive(Debug)]
pub struct Particles {
    style: ParticleStyle,
    births: History<Birth>,
    /// The tick of the latest emission.
    last_tick: Option<Stamp>,
    /// How many emissions that tick has had, so that each gets other random numbers.
    emissions_in_tick: u32,
}

impl Particles {
    /// Room for 2048 particles of this style. Past that, a new one takes the place of the oldest.
    pub fn new(style: ParticleStyle) -> Self {
        Self::with_limit(style, DEFAULT_LIMIT)
    }

    /// As [`new`](Self::new), with room for this many: from 1 to about a million.
    pub fn with_limit(style: ParticleStyle, limit: usize) -> Self {
        Self {
            style,
            births: History::new(limit.clamp(1, HIGHEST_LIMIT)),
            last_tick: None,
            emissions_in_tick: 0,
        }
    }

    /// Makes this many particles at once.
    pub fn burst(&mut self, now: &TickTime, position: Vec2, count: u32) {
        self.burst_turned(now, position, 0.0, count);
    }

    /// As [`burst`](Self::burst), with the style's [angle](ParticleStyle::angle) turned clockwise
    /// by `turn` radians.
    pub fn burst_turned(&mut self, now: &TickTime, position: Vec2, turn: f32, count: u32) {
        let emission = Emission {
            position,
            turn,
            count,
            is_spread: false,
        };
        self.emit(now, &emission);
    }

    /// Makes this tick's share of a stream of `rate` particles a tick, which may be less than one.
    /// Call it in every tick in which the stream flows.
    pub fn stream(&mut self, now: &TickTime, position: Vec2, rate: f32) {
        self.stream_turned(now, position, 0.0, rate);
    }

    /// As [`stream`](Self::stream), with the style's [angle](ParticleStyle::angle) turned clockwise
    /// by `turn` radians.
    pub fn stream_turned(&mut self, now: &TickTime, position: Vec2, turn: f32, rate: f32) {
        let tick = f64::from(now.present.tick);
        let due_by_now = (tick * f64::from(rate)).floor();
        let due_before = ((tick - 1.0) * f64::from(rate)).floor();
        let emission = Emission {
            position,
            turn,
            count: (due_by_now - due_before) as u32,
            is_spread: true,
        };
        self.emit(now, &emission);
    }

    fn emit(&mut self, now: &TickTime, emission: &Emission) {
        let stamp = now.present.stamp();
        if self.last_tick != Some(stamp) {
            self.last_tick = Some(stamp);
            self.emissions_in_tick = 0;
        }
        self.emissions_in_tick += 1;
        let mut rng = generator(&[stamp.tick, self.emissions_in_tick, self.style.salt()]);

        let Emission { position, turn, .. } = *emission;
        let count = self.births.limit().min(emission.count as usize);
        for later_births in (0..count).rev() {
            let mut birth = Birth {
                particle: self.style.new_particle(position, turn, &mut rng),
                head_start: 0.0,
            };
            if emission.is_spread {
                birth.head_start = later_births as f32 / count as f32;
            }
            self.births.push(&now.present, birth);
        }
    }

    /// Draws the particles that are alive, the newest on top.
    pub fn draw(&self, now: &FrameTime, canvas: &mut Canvas) {
        match self.style.blend {
            Some(blend) => canvas.with_blend(blend, |canvas| self.draw_each(now, canvas)),
            None => self.draw_each(now, canvas),
        }
    }

    fn draw_each(&self, now: &FrameTime, canvas: &mut Canvas) {
        for birth in self.births.recent(&now.present, self.style.longest_life()) {
            let age = now.ticks_since(birth.stamp) + birth.value.head_start;
            self.style.draw(&birth.value.particle, age.max(0.0), canvas);
        }
    }

    /// Removes them all, as when the run goes on to another level.
    pub fn clear(&mut self) {
        self.births.clear();
    }
}
