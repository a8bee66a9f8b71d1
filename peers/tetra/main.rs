//! The scene of `engine/benches/sprites.rs`, drawn by tetra, with the same output.

use cpu_time::ThreadTime;
use std::time::Instant;
use tetra::graphics::{self, Color, DrawParams, Texture, TextureFormat};
use tetra::{Context, ContextBuilder, State, math::Vec2};

const WARM_UP: u32 = 20;
const FRAMES: u32 = 120;

struct Crowd {
    texture: Texture,
    places: Vec<(Vec2<f32>, f32)>,
    frame: u32,
    started: (ThreadTime, Instant),
}

impl State for Crowd {
    fn draw(&mut self, context: &mut Context) -> tetra::Result {
        self.frame += 1;
        if self.frame == WARM_UP {
            self.started = (ThreadTime::now(), Instant::now());
        } else if self.frame == WARM_UP + FRAMES {
            let [cpu, real] = [self.started.0.elapsed(), self.started.1.elapsed()]
                .map(|time| (time / FRAMES).as_secs_f64() * 1e3);
            println!("{cpu:.3} {real:.3} ms a frame");
            // Its own shutdown crashes under SDL's offscreen driver.
            std::process::exit(0);
        }
        graphics::clear(context, Color::BLACK);
        let turn = self.frame as f32 * 0.02;
        for &(place, angle) in &self.places {
            let sprite = DrawParams::new()
                .position(place)
                .origin(Vec2::new(4.0, 4.0))
                .rotation(angle + turn);
            self.texture.draw(context, sprite);
        }
        Ok(())
    }
}

fn main() -> tetra::Result {
    ContextBuilder::new("Sprites", 640, 480)
        .build()?
        .run(|context| {
            let place = |i: u32| {
                (
                    Vec2::new((i * 7919 % 640) as f32, (i * 6421 % 479) as f32),
                    (i % 628) as f32 / 100.0,
                )
            };
            let mut texture = Texture::from_data(
                context,
                8,
                8,
                TextureFormat::Rgba8,
                &[0xff, 0xb3, 0x47, 0xff].repeat(64),
            )?;
            texture.set_filter_mode(context, graphics::FilterMode::Linear);
            Ok(Crowd {
                texture,
                places: (0..100_000).map(place).collect(),
                frame: 0,
                started: (ThreadTime::now(), Instant::now()),
            })
        })
}
