//! 100,000 turning sprites in a window, for `peers/tetra/compare`. The argument is `each` or `bulk`.
//! It prints the drawing thread's CPU time and the real time, in milliseconds a frame.

#[path = "../examples/common/mod.rs"]
mod common;

use cpu_time::ThreadTime;
use std::time::Instant;
use tierce::app::{Context, Flow, Screen};
use tierce::{graphics::Image, prelude::*};

const WARM_UP: u32 = 20;
const FRAMES: u32 = 120;

struct Crowd {
    texture: Texture,
    places: Vec<(Vec2, f32)>,
    bulk: bool,
    frame: u32,
    started: (ThreadTime, Instant),
}

impl Screen for Crowd {
    fn update(&mut self, _: &mut Context) -> Result<Flow> {
        self.frame += 1;
        if self.frame == WARM_UP {
            self.started = (ThreadTime::now(), Instant::now());
        } else if self.frame == WARM_UP + FRAMES {
            let [cpu, real] = [self.started.0.elapsed(), self.started.1.elapsed()]
                .map(|time| (time / FRAMES).as_secs_f64() * 1e3);
            println!("{cpu:.3} {real:.3} ms a frame");
            return Ok(Flow::Quit);
        }
        Ok(Flow::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        let turn = self.frame as f32 * 0.02;
        let sprites = self
            .places
            .iter()
            .map(|&(place, angle)| Sprite::centered(place).rotation(angle + turn));
        if self.bulk {
            canvas.sprites(&self.texture, sprites);
        } else {
            sprites.for_each(|sprite| canvas.sprite(&self.texture, sprite));
        }
    }
}

fn main() -> ExitCode {
    let crowd = |_: &mut Context| {
        let place = |i: u32| {
            (
                vec2((i * 7919 % 640) as f32, (i * 6421 % 479) as f32),
                (i % 628) as f32 / 100.0,
            )
        };
        Ok(Crowd {
            texture: Texture::new(Image::from_fn(8, 8, |_, _| Color::hex(0xffb347))?),
            places: (0..100_000).map(place).collect(),
            bulk: std::env::args().any(|argument| argument == "bulk"),
            frame: 0,
            started: (ThreadTime::now(), Instant::now()),
        })
    };
    App::<common::Clock>::drawing("Sprites", |_, _| ())
        .title_screen(crowd)
        .run_with([""; 0])
}
