//! A small, complete platformer: gather every coin and keep off the spikes. Arrows run, Z jumps.

use serde::{Deserialize, Serialize};
use tierce::graphics::{Animation, Filter, Scaling};
use tierce::prelude::*;

const TILE: f32 = 8.0;
const BODY: Vec2 = vec2(5.0, 8.0);
/// Ticks after leaving a ledge in which a jump still works.
const GRACE: u8 = 5;
const MAP: &str = "\
#..............................................#
#..............................................#
#.....................o........................#
#....................###..............o........#
#..........o.....................o...###.......#
#.........###....##.......##....###.........o..#
#......o...................................###.#
#.@...###......o.......o.......................#
#####.###...^..##..^..####..^....##..^^..#######
################################################";

/// The map travels in each replay, so editing it breaks none.
#[derive(Serialize, Deserialize)]
struct Level(String);

impl Default for Level {
    fn default() -> Self {
        Self(MAP.into())
    }
}

impl Level {
    fn tiles(&self, kind: char) -> impl Iterator<Item = Rect> {
        let rows = self.0.lines().enumerate();
        rows.flat_map(move |(y, row)| {
            row.match_indices(kind)
                .map(move |(x, _)| Rect::new(x as f32 * TILE, y as f32 * TILE, TILE, TILE))
        })
    }
}

#[derive(Clone, Serialize, Deserialize)]
struct World {
    position: Vec2,
    velocity: Vec2,
    grace: u8,
    coins: Vec<Vec2>,
    score: i64,
    ending: Option<Ending>,
}

impl Simulation for World {
    const ID: &str = "tierce-platformer";
    type Action = Button;
    type Setup = Level;
    type Event = ();

    fn new(level: &Level, _seed: u64) -> Result<Self> {
        let position = level
            .tiles('@')
            .next()
            .ok_or(tierce::Error::invalid("the map has no @"))?
            .center();
        let coins = level.tiles('o').map(Rect::center).collect();
        Ok(Self {
            position,
            velocity: Vec2::ZERO,
            grace: 0,
            coins,
            score: 0,
            ending: None,
        })
    }

    fn tick(&mut self, tick: &mut Tick<Self>) {
        let (input, level) = (tick.input(), tick.setup());
        if self.ending.is_some() {
            return;
        }
        self.velocity.x += (input.axis(Button::Left, Button::Right) * 1.1 - self.velocity.x) * 0.3;
        self.velocity.y =
            (self.velocity.y + if input.held(Button::A) { 0.11 } else { 0.25 }).min(3.0);
        if input.pressed(Button::A) && self.grace > 0 {
            (self.velocity.y, self.grace) = (-2.5, 0);
        }
        self.grace = self.grace.saturating_sub(1);
        for axis in 0..2 {
            self.position[axis] += self.velocity[axis];
            if let Some(wall) = level
                .tiles('#')
                .find(|wall| wall.overlaps(Rect::around(self.position, BODY)))
            {
                let forwards = self.velocity[axis] > 0.0;
                self.position[axis] = if forwards {
                    (wall.min - BODY / 2.0)[axis]
                } else {
                    (wall.max + BODY / 2.0)[axis]
                };
                self.grace = if axis == 1 && forwards {
                    GRACE
                } else {
                    self.grace
                };
                self.velocity[axis] = 0.0;
            }
        }
        let body = Rect::around(self.position, BODY);
        self.score += 100
            * self
                .coins
                .extract_if(.., |coin| body.grown(3.0).contains(*coin))
                .count() as i64;
        if self.coins.is_empty() {
            // A quick run is worth more.
            (self.score, self.ending) = (
                self.score + (3600 - i64::from(tick.number())).max(0),
                Some(Ending::Won),
            );
        } else if level
            .tiles('^')
            .any(|spike| spike.grown(-2.5).overlaps(body))
        {
            self.ending = Some(Ending::Lost);
        }
    }

    fn outcome(&self) -> Outcome {
        Outcome::new(self.score, self.ending)
    }
}

struct Look(Texture);

impl View<World> for Look {
    fn draw(&mut self, run: &Run<World>, canvas: &mut Canvas) {
        let (world, level) = (run.state(), run.setup());
        canvas.clear(Color::hex(0x2a3552));
        canvas.with_camera(
            Camera::new(
                vec2(world.position.x.clamp(80.0, 304.0), 35.0),
                canvas.size() / 2.0,
            ),
            |canvas| {
                level.tiles('#').for_each(|wall| {
                    canvas.rounded_rect(wall.grown(-0.25), 1.0, 0.0, Color::hex(0x4f9d69))
                });
                for Rect { min, max } in level.tiles('^') {
                    canvas.polygon(
                        &[vec2(min.x, max.y), vec2(min.x + 4.0, min.y + 1.0), max],
                        Color::hex(0xd8dee9),
                    );
                }
                world.coins.iter().for_each(|&coin| {
                    canvas.circle(coin, 2.2, Paint::fill(Color::hex(0xffd84a)).glow(3.0))
                });
                let walking = if world.velocity.x.abs() > 0.2 {
                    run.ticks()
                } else {
                    0
                };
                let frame = Animation::new(Rect::new(0.0, 0.0, 8.0, 8.0), 4, 5).frame(walking);
                canvas.sprite(
                    &self.0,
                    Sprite::centered(world.position)
                        .region(frame)
                        .flip(world.velocity.x < 0.0, false),
                );
            },
        );
        canvas.text(
            &format!("{} coins left", world.coins.len()),
            vec2(10.0, 2.0),
            TextStyle::new(6.0),
        );
    }
}

fn main() -> ExitCode {
    App::new("Platformer", |assets| {
        Ok(Look(
            assets.texture("walker.png")?.with_filter(Filter::Nearest),
        ))
    })
    .assets(tierce::embed!("$CARGO_MANIFEST_DIR/examples/assets"))
    .layout(Layout::new(160, 90).scaling(Scaling::Integer))
    .run()
}

#[test]
fn it_is_repeatable() {
    tierce::testing::check::<World>();
    tierce::testing::check_replay::<World>("examples/replays/platformer.replay");
}
