//! A map of a million tiles in sprite layers, with animated tiles and parallax.

mod common;

use common::Clock;
use std::f32::consts::FRAC_PI_2;
use tierce::graphics::{Filter, Image, SpriteLayer};
use tierce::prelude::*;

const MAP_SIDE: u32 = 1000;
const TILE: f32 = 16.0;
const MAP_MIDDLE: Vec2 = vec2(8000.0, 8000.0);

// The sheet has these side by side.
const WATER: Rect = Rect::new(0.0, 0.0, TILE, TILE);
const SAND: Rect = Rect::new(TILE, 0.0, TILE, TILE);
const GRASS: Rect = Rect::new(2.0 * TILE, 0.0, TILE, TILE);
const BEACON: Rect = Rect::new(3.0 * TILE, 0.0, TILE, TILE);
const COLORS: [u32; 4] = [0x2858a8, 0xd8c078, 0x48984c, 0xffffff];

/// One land tile in this many is a beacon.
const LAND_PER_BEACON: u32 = 400;
const TICKS_PER_BLINK: u32 = 30;
/// Clouds slide past this many times as fast as the ground, which makes them look nearer.
const CLOUD_PARALLAX: f32 = 1.5;
const CLOUDS_PER_SIDE: u32 = 80;
const CLOUD_SPACING: f32 = 300.0;

/// A tile that changes, with its index in the layer.
struct Beacon {
    index: usize,
    sprite: Sprite,
}

struct Islands {
    sheet: Texture,
    ground: SpriteLayer,
    clouds: SpriteLayer,
    beacons: Vec<Beacon>,
    are_beacons_lit: bool,
}

/// Each tile is one colour, with darker specks.
fn paint_sheet(x: u32, y: u32) -> Color {
    let color = Color::hex(COLORS[(x / TILE as u32) as usize]);
    let is_speck = (x * x + 5 * y).is_multiple_of(13);
    color.mix(Color::BLACK, if is_speck { 0.2 } else { 0.0 })
}

fn terrain(cell: Vec2) -> Rect {
    let height = math::sin(cell.x / 7.0) + math::sin(cell.y / 5.0 + math::sin(cell.x / 11.0));
    match height {
        ..0.0 => WATER,
        ..0.4 => SAND,
        _ => GRASS,
    }
}

fn clouds(sheet: &Texture, rng: &mut Rng) -> Result<SpriteLayer> {
    let mut layer = SpriteLayer::new();
    for row in 0..CLOUDS_PER_SIDE {
        for column in 0..CLOUDS_PER_SIDE {
            let drift = vec2(rng.int(0, 200) as f32, rng.int(0, 200) as f32);
            let cloud = Sprite::at(vec2(column as f32, row as f32) * CLOUD_SPACING + drift)
                .region(BEACON)
                .size(vec2(96.0, 48.0))
                .tint(Color::WHITE.fade(0.4));
            layer.push(sheet, cloud)?;
        }
    }
    Ok(layer)
}

impl Islands {
    fn new(_: &Assets) -> Result<Self> {
        let sheet = Texture::new(Image::from_fn(64, 16, paint_sheet)?).with_filter(Filter::Nearest);
        let mut rng = Rng::new(1);
        let mut ground = SpriteLayer::new();
        let mut beacons = Vec::new();
        // Adding the tiles row by row keeps neighbours together, so that culling works.
        for row in 0..MAP_SIDE {
            for column in 0..MAP_SIDE {
                let cell = vec2(column as f32, row as f32);
                let region = terrain(cell);
                let sprite = Sprite::centered(cell * TILE)
                    .region(region)
                    .rotation(rng.int(0, 3) as f32 * FRAC_PI_2);
                let index = ground.push(&sheet, sprite)?;
                if region == GRASS && rng.int(1, LAND_PER_BEACON as i32) == 1 {
                    beacons.push(Beacon { index, sprite });
                }
            }
        }
        Ok(Self {
            clouds: clouds(&sheet, &mut rng)?,
            sheet,
            ground,
            beacons,
            are_beacons_lit: false,
        })
    }

    /// Only the changed tiles that are in view are sent to the GPU again.
    fn light_beacons(&mut self, is_lit: bool) {
        let region = if is_lit { BEACON } else { GRASS };
        for beacon in &self.beacons {
            self.ground
                .set(beacon.index, &self.sheet, beacon.sprite.region(region))
                .expect("`push` returned this index");
        }
        self.are_beacons_lit = is_lit;
    }
}

impl View<Clock> for Islands {
    fn draw(&mut self, run: &Run<Clock>, canvas: &mut Canvas) {
        let is_lit = (run.ticks() / TICKS_PER_BLINK).is_multiple_of(2);
        if is_lit != self.are_beacons_lit {
            self.light_beacons(is_lit);
        }

        let angle = run.ticks() as f32 / 2000.0;
        let focus = MAP_MIDDLE + Vec2::from_angle(angle) * 4000.0;
        let screen_center = canvas.size() / 2.0;
        let camera = |focus| Camera::new(focus, screen_center).rotation(-angle);
        canvas.with_camera(camera(focus), |canvas| canvas.layer(&self.ground));
        canvas.with_camera(camera(focus * CLOUD_PARALLAX), |canvas| {
            canvas.layer(&self.clouds);
        });
    }
}

fn main() -> ExitCode {
    App::new("Tiles", Islands::new).run()
}
