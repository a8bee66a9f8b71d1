//! A timeline and a canvas, with ways to step them and to read what was drawn.

use crate::effects::particles::Particles;
use crate::effects::timeline::{FrameTime, TickTime, Timeline};
use crate::graphics::{Canvas, Color, Layout};
use glam::{Vec2, vec2};

pub const SCREEN: Vec2 = vec2(320.0, 180.0);

/// A particle as it was drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dot {
    pub center: Vec2,
    pub size: Vec2,
    pub color: Color,
}

pub struct Stage {
    pub timeline: Timeline,
    pub canvas: Canvas,
    /// Setting it is a seek, a rewind, or the start of a rollback.
    pub ticks: u32,
}

impl Stage {
    pub fn new() -> Self {
        let mut stage = Self {
            timeline: Timeline::new(),
            canvas: Canvas::new(),
            ticks: 0,
        };
        stage.draw(|_| {});
        stage
    }

    pub fn tick(&mut self) -> TickTime {
        self.ticks += 1;
        self.timeline.tick_at(self.ticks)
    }

    pub fn wait(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.tick();
        }
    }

    pub fn frame(&mut self) -> FrameTime {
        self.frame_between(1.0)
    }

    pub fn frame_between(&mut self, fraction: f32) -> FrameTime {
        self.canvas.tick_fraction = fraction;
        self.timeline.frame_at(self.ticks, &self.canvas)
    }

    fn draw(&mut self, draw: impl FnOnce(&mut Canvas)) {
        let pixels = [SCREEN.x as u32, SCREEN.y as u32];
        let layout = Layout::new(pixels[0], pixels[1]);
        self.canvas.frame(layout, pixels, draw).unwrap();
    }

    pub fn dots(&mut self, particles: &Particles) -> Vec<Dot> {
        let now = self.frame();
        self.dots_at(&now, particles)
    }

    pub fn dots_at(&mut self, now: &FrameTime, particles: &Particles) -> Vec<Dot> {
        self.draw(|canvas| particles.draw(now, canvas));
        let mut dots = Vec::new();
        for quad in &self.canvas.list.quads {
            let [x, y, half_width, half_height, _] = quad.geometry;
            dots.push(Dot {
                center: vec2(x, y),
                size: vec2(half_width, half_height) * 2.0,
                color: Color::from_bytes(quad.color),
            });
        }
        dots
    }
}

#[track_caller]
pub fn assert_near(found: Vec2, expected: Vec2) {
    assert!(found.distance(expected) < 0.05, "{found} for {expected}");
}
