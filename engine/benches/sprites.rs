//! 100,000 turning sprites in a window, for `peers/tetra/compare`. The argument is `each`, for a
//! call for each sprite, or `bulk`, for one call for all. It prints the drawing thread's CPU time
//! and the real time, in milliseconds a frame.

#[path = "../examples/common/mod.rs"]
mod common;

use cpu_time::ThreadTime;
use std::time::{Duration, Instant};
use tierce::app::{Context, Flow, Screen};
use tierce::graphics::Image;
use tierce::prelude::*;

const SPRITES: u32 = 100_000;
const WARM_UP_FRAMES: u32 = 20;
const TIMED_FRAMES: u32 = 120;
const RADIANS_PER_FRAME: f32 = 0.02;

struct Placement {
    position: Vec2,
    angle: f32,
}

impl Placement {
    /// Multiples of two large primes scatter the sprites over the window.
    fn scattered(index: u32) -> Self {
        let x = index * 7919 % 640;
        let y = index * 6421 % 479;
        Self {
            position: vec2(x as f32, y as f32),
            angle: (index % 628) as f32 / 100.0,
        }
    }
}

struct Stopwatch {
    cpu: ThreadTime,
    real: Instant,
}

impl Stopwatch {
    fn start() -> Self {
        Self {
            cpu: ThreadTime::now(),
            real: Instant::now(),
        }
    }

    fn print(&self) {
        let cpu = milliseconds_a_frame(self.cpu.elapsed());
        let real = milliseconds_a_frame(self.real.elapsed());
        println!("{cpu:.3} {real:.3} ms a frame");
    }
}

fn milliseconds_a_frame(total: Duration) -> f64 {
    (total / TIMED_FRAMES).as_secs_f64() * 1e3
}

struct Crowd {
    texture: Texture,
    placements: Vec<Placement>,
    in_bulk: bool,
    frame: u32,
    stopwatch: Stopwatch,
}

impl Crowd {
    fn new(_: &mut Context) -> Result<Self> {
        let orange = Image::from_fn(8, 8, |_, _| Color::hex(0xffb347))?;
        Ok(Self {
            texture: Texture::new(orange),
            placements: (0..SPRITES).map(Placement::scattered).collect(),
            in_bulk: std::env::args().any(|argument| argument == "bulk"),
            frame: 0,
            stopwatch: Stopwatch::start(),
        })
    }
}

impl Screen for Crowd {
    fn update(&mut self, _: &mut Context) -> Result<Flow> {
        self.frame += 1;
        if self.frame == WARM_UP_FRAMES {
            self.stopwatch = Stopwatch::start();
        } else if self.frame == WARM_UP_FRAMES + TIMED_FRAMES {
            self.stopwatch.print();
            return Ok(Flow::Quit);
        }
        Ok(Flow::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        let turn = self.frame as f32 * RADIANS_PER_FRAME;
        let sprites = self
            .placements
            .iter()
            .map(|placement| Sprite::centered(placement.position).rotation(placement.angle + turn));
        if self.in_bulk {
            canvas.sprites(&self.texture, sprites);
        } else {
            for sprite in sprites {
                canvas.sprite(&self.texture, sprite);
            }
        }
    }
}

fn main() -> ExitCode {
    // The benchmark's own argument is not one of the engine's.
    let no_arguments: [&str; 0] = [];
    App::<common::Clock>::drawing("Sprites", |_, _| ())
        .title_screen(Crowd::new)
        .run_with(no_arguments)
}
