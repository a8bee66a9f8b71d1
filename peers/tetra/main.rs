//! The scene of `engine/benches/sprites.rs`, drawn by tetra, with the same output.

use cpu_time::ThreadTime;
use std::time::{Duration, Instant};
use tetra::graphics::{self, Color, DrawParams, FilterMode, Texture, TextureFormat};
use tetra::math::Vec2;
use tetra::{Context, ContextBuilder, State};

const SPRITES: u32 = 100_000;
const WARM_UP_FRAMES: u32 = 20;
const TIMED_FRAMES: u32 = 120;
const RADIANS_PER_FRAME: f32 = 0.02;

struct Placement {
    position: Vec2<f32>,
    angle: f32,
}

impl Placement {
    /// Multiples of two large primes scatter the sprites over the window.
    fn scattered(index: u32) -> Self {
        let x = index * 7919 % 640;
        let y = index * 6421 % 479;
        Self {
            position: Vec2::new(x as f32, y as f32),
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
    frame: u32,
    stopwatch: Stopwatch,
}

impl Crowd {
    fn new(context: &mut Context) -> tetra::Result<Self> {
        let orange = [0xff, 0xb3, 0x47, 0xff].repeat(8 * 8);
        let mut texture = Texture::from_data(context, 8, 8, TextureFormat::Rgba8, &orange)?;
        texture.set_filter_mode(context, FilterMode::Linear);
        Ok(Self {
            texture,
            placements: (0..SPRITES).map(Placement::scattered).collect(),
            frame: 0,
            stopwatch: Stopwatch::start(),
        })
    }
}

impl State for Crowd {
    fn draw(&mut self, context: &mut Context) -> tetra::Result {
        self.frame += 1;
        if self.frame == WARM_UP_FRAMES {
            self.stopwatch = Stopwatch::start();
        } else if self.frame == WARM_UP_FRAMES + TIMED_FRAMES {
            self.stopwatch.print();
            // Its own shutdown crashes under SDL's offscreen driver.
            std::process::exit(0);
        }
        graphics::clear(context, Color::BLACK);
        let turn = self.frame as f32 * RADIANS_PER_FRAME;
        for placement in &self.placements {
            let sprite = DrawParams::new()
                .position(placement.position)
                .origin(Vec2::new(4.0, 4.0))
                .rotation(placement.angle + turn);
            self.texture.draw(context, sprite);
        }
        Ok(())
    }
}

fn main() -> tetra::Result {
    let mut context = ContextBuilder::new("Sprites", 640, 480).build()?;
    context.run(Crowd::new)
}
