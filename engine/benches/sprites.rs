//! The scenes that `peers/tetra/compare.py` times. The argument names one, which is then drawn as
//! fast as it can be until the window is closed.
//!
//! | scene | draws |
//! | --- | --- |
//! | `each` | 100,000 turning sprites, with a call for each |
//! | `bulk` | the same with one call |
//! | `tinted` | the same with one call, where each sprite has its own tint |
//! | `scrolling` | a screenful of a layer of a million tiles |
//! | `whole` | all of that layer |

#[path = "../examples/common/mod.rs"]
mod common;

use tierce::Error;
use tierce::app::{Context, Flow, Screen};
use tierce::graphics::{Filter, Image, SpriteLayer};
use tierce::prelude::*;

const SPRITES: u32 = 100_000;
const RADIANS_PER_FRAME: f32 = 0.02;

const MAP_SIDE: u32 = 1000;
const TILE: f32 = 16.0;
/// The sheet has this many tiles in a row, and as many rows.
const SHEET_SIDE: u32 = 4;
/// Where scrolling starts.
const MAP_MIDDLE: Vec2 = vec2(8000.0, 8000.0);
/// Fits the map's height to the window's.
const WHOLE_ZOOM: f32 = 0.03;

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

fn tint(index: usize) -> Color {
    Color::from_bytes([index as u8, 255, 255, 255])
}

enum Calls {
    Each,
    Bulk,
    Tinted,
}

struct Swarm {
    texture: Texture,
    placements: Vec<Placement>,
    calls: Calls,
}

impl Swarm {
    fn new(calls: Calls) -> Result<Self> {
        let orange = Image::from_fn(8, 8, |_, _| Color::hex(0xffb347))?;
        Ok(Self {
            texture: Texture::new(orange),
            placements: (0..SPRITES).map(Placement::scattered).collect(),
            calls,
        })
    }

    fn draw(&self, canvas: &mut Canvas, frame: u32) {
        let turn = frame as f32 * RADIANS_PER_FRAME;
        let sprites = self
            .placements
            .iter()
            .map(|placement| Sprite::centered(placement.position).rotation(placement.angle + turn));
        match self.calls {
            Calls::Each => {
                for sprite in sprites {
                    canvas.sprite(&self.texture, sprite);
                }
            }
            Calls::Bulk => canvas.sprites(&self.texture, sprites),
            Calls::Tinted => {
                let tinted = sprites
                    .enumerate()
                    .map(|(index, sprite)| sprite.tint(tint(index)));
                canvas.sprites(&self.texture, tinted);
            }
        }
    }
}

fn tile_map() -> Result<SpriteLayer> {
    let pixels = SHEET_SIDE * TILE as u32;
    let paint = |x, y| Color::from_bytes([4 * x as u8, 4 * y as u8, 128, 255]);
    let sheet = Texture::new(Image::from_fn(pixels, pixels, paint)?).with_filter(Filter::Nearest);
    let mut layer = SpriteLayer::new();
    for row in 0..MAP_SIDE {
        for column in 0..MAP_SIDE {
            let corner = vec2(column as f32, row as f32) * TILE;
            let picture = vec2((column % SHEET_SIDE) as f32, (row % SHEET_SIDE) as f32) * TILE;
            let region = Rect::new(picture.x, picture.y, TILE, TILE);
            layer.push(&sheet, Sprite::at(corner).region(region))?;
        }
    }
    Ok(layer)
}

enum Scene {
    Swarm(Swarm),
    Scrolling(SpriteLayer),
    Whole(SpriteLayer),
}

struct Benchmark {
    scene: Scene,
    frame: u32,
}

impl Benchmark {
    fn new(_: &mut Context) -> Result<Self> {
        let scene = match std::env::args().nth(1).as_deref() {
            Some("each") => Scene::Swarm(Swarm::new(Calls::Each)?),
            Some("bulk") => Scene::Swarm(Swarm::new(Calls::Bulk)?),
            Some("tinted") => Scene::Swarm(Swarm::new(Calls::Tinted)?),
            Some("scrolling") => Scene::Scrolling(tile_map()?),
            Some("whole") => Scene::Whole(tile_map()?),
            _ => {
                let cause = "name a scene, or run `scripts/figures --only tetra`";
                return Err(Error::invalid(cause));
            }
        };
        Ok(Self { scene, frame: 0 })
    }
}

impl Screen for Benchmark {
    fn update(&mut self, _: &mut Context) -> Result<Flow> {
        self.frame += 1;
        Ok(Flow::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        match &self.scene {
            Scene::Swarm(swarm) => swarm.draw(canvas, self.frame),
            Scene::Scrolling(layer) => {
                let camera = Camera::new(MAP_MIDDLE + self.frame as f32, Vec2::ZERO);
                canvas.with_camera(camera, |canvas| canvas.layer(layer));
            }
            Scene::Whole(layer) => {
                let camera = Camera::new(Vec2::ZERO, Vec2::ZERO).zoom(WHOLE_ZOOM);
                canvas.with_camera(camera, |canvas| canvas.layer(layer));
            }
        }
    }
}

fn main() -> ExitCode {
    // At the highest tick rate every frame is late, so none waits.
    let unpaced = ["--pacing", "timer", "--tick-rate", "100000"];
    App::<common::Clock>::drawing("Sprites", |_, _| ())
        .title_screen(Benchmark::new)
        .run_with(unpaced)
}
