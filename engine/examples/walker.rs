//! A platformer with no optional feature, whose level is text in its setup. Gather every coin and
//! keep off the spikes. Arrows run, Z jumps.

use serde::{Deserialize, Serialize};
use tierce::Error;
use tierce::graphics::{Animation, Filter, Scaling};
use tierce::prelude::*;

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
const START: char = '@';
const WALL: char = '#';
const COIN: char = 'o';
const SPIKE: char = '^';

// Lengths are in pixels, speeds in pixels a tick, and y grows downwards.
const TILE_SIZE: f32 = 8.0;
const BODY_SIZE: Vec2 = vec2(5.0, 8.0);
const RUN_SPEED: f32 = 1.1;
/// The share of the way to the wanted speed that is made up in a tick.
const TRACTION: f32 = 0.3;
const JUMP_SPEED: f32 = 2.5;
const GRAVITY: f32 = 0.25;
/// Gravity is weaker while the button is held, so a longer press jumps higher.
const HELD_GRAVITY: f32 = 0.11;
/// Less than a tile, so that nobody falls through a floor.
const FASTEST_FALL: f32 = 3.0;
/// Ticks after leaving a ledge in which a jump still works.
const GRACE_TICKS: u8 = 5;
/// Near misses go the player's way: coins are this much easier to touch, and spikes harder.
const COIN_REACH: f32 = 3.0;
const SPIKE_MARGIN: f32 = 2.5;

const COIN_POINTS: i64 = 100;
/// A win earns a point for each tick that it comes before this one, which is a minute in.
const PAR_TICKS: i64 = 3600;

/// Indices into a `Vec2`.
const X: usize = 0;
const Y: usize = 1;

/// The map travels in each replay, so editing it breaks none.
#[derive(Serialize, Deserialize)]
struct Level(String);

impl Default for Level {
    fn default() -> Self {
        Self(MAP.into())
    }
}

impl Level {
    /// Where the tiles of one kind are, row by row.
    fn tiles(&self, kind: char) -> impl Iterator<Item = Rect> {
        let Level(map) = self;
        map.lines().enumerate().flat_map(move |(row, line)| {
            let found = line.match_indices(kind);
            found.map(move |(column, _)| tile_at(column, row))
        })
    }
}

fn tile_at(column: usize, row: usize) -> Rect {
    let x = column as f32 * TILE_SIZE;
    let y = row as f32 * TILE_SIZE;
    Rect::new(x, y, TILE_SIZE, TILE_SIZE)
}

#[derive(Clone, Serialize, Deserialize)]
struct World {
    position: Vec2,
    velocity: Vec2,
    /// Ticks left in which a jump works.
    grace: u8,
    coins: Vec<Vec2>,
    score: i64,
    ending: Option<Ending>,
}

impl World {
    fn body(&self) -> Rect {
        Rect::around(self.position, BODY_SIZE)
    }

    fn is_finished(&self) -> bool {
        self.coins.is_empty()
    }

    fn steer(&mut self, input: &Input<Button>) {
        let wanted_speed = input.axis(Button::Left, Button::Right) * RUN_SPEED;
        self.velocity.x += (wanted_speed - self.velocity.x) * TRACTION;

        let gravity = if input.held(Button::A) {
            HELD_GRAVITY
        } else {
            GRAVITY
        };
        self.velocity.y = math::min(self.velocity.y + gravity, FASTEST_FALL);

        if input.pressed(Button::A) && self.grace > 0 {
            self.velocity.y = -JUMP_SPEED;
            self.grace = 0;
        }
        self.grace = self.grace.saturating_sub(1);
    }

    /// Moves along one axis, and stops against a wall. An axis at a time lets the body slide.
    fn move_along(&mut self, axis: usize, level: &Level) {
        self.position[axis] += self.velocity[axis];
        let Some(wall) = level.tiles(WALL).find(|wall| wall.overlaps(self.body())) else {
            return;
        };

        let half_body = BODY_SIZE[axis] / 2.0;
        if self.velocity[axis] > 0.0 {
            self.position[axis] = wall.min[axis] - half_body;
            if axis == Y {
                // It stands on a floor.
                self.grace = GRACE_TICKS;
            }
        } else {
            self.position[axis] = wall.max[axis] + half_body;
        }
        self.velocity[axis] = 0.0;
    }

    fn gather_coins(&mut self) {
        let reach = self.body().grown(COIN_REACH);
        let before = self.coins.len();
        self.coins.retain(|&coin| !reach.contains(coin));
        let gathered = before - self.coins.len();
        self.score += COIN_POINTS * gathered as i64;
    }

    fn touches_a_spike(&self, level: &Level) -> bool {
        let mut spikes = level.tiles(SPIKE);
        spikes.any(|spike| spike.grown(-SPIKE_MARGIN).overlaps(self.body()))
    }
}

impl Simulation for World {
    const ID: &str = "tierce-platformer";
    type Action = Button;
    type Setup = Level;
    type Event = ();

    fn new(level: &Level, _seed: u64) -> Result<Self> {
        let Some(start) = level.tiles(START).next() else {
            return Err(Error::invalid("the map has no @"));
        };
        Ok(Self {
            position: start.center(),
            velocity: Vec2::ZERO,
            grace: 0,
            coins: level.tiles(COIN).map(Rect::center).collect(),
            score: 0,
            ending: None,
        })
    }

    fn tick(&mut self, tick: &mut Tick<Self>) {
        if self.ending.is_some() {
            return;
        }
        let level = tick.setup();
        self.steer(tick.input());
        self.move_along(X, level);
        self.move_along(Y, level);
        self.gather_coins();

        if self.is_finished() {
            let ticks_to_spare = PAR_TICKS - i64::from(tick.number());
            self.score += ticks_to_spare.max(0);
            self.ending = Some(Ending::Won);
        } else if self.touches_a_spike(level) {
            self.ending = Some(Ending::Lost);
        }
    }

    fn outcome(&self) -> Outcome {
        Outcome::new(self.score, self.ending)
    }
}

struct WorldView {
    walker: Texture,
}

impl WorldView {
    fn new(assets: &Assets) -> Result<Self> {
        let walker = assets.texture("walker.png")?.with_filter(Filter::Nearest);
        Ok(Self { walker })
    }

    fn draw_walker(&self, run: &Run<World>, canvas: &mut Canvas) {
        let world = run.state();
        let is_walking = world.velocity.x.abs() > 0.2;
        let faces_left = world.velocity.x < 0.0;

        // The sheet has four frames of 8 by 8, and each shows for five ticks.
        let walk = Animation::new(Rect::new(0.0, 0.0, 8.0, 8.0), 4, 5);
        let frame = walk.frame(if is_walking { run.ticks() } else { 0 });
        let sprite = Sprite::centered(world.position).region(frame);
        canvas.sprite(&self.walker, sprite.flip(faces_left, false));
    }
}

fn draw_level(level: &Level, canvas: &mut Canvas) {
    for wall in level.tiles(WALL) {
        canvas.rounded_rect(wall.grown(-0.25), 1.0, 0.0, Color::hex(0x4f9d69));
    }
    for spike in level.tiles(SPIKE) {
        let left = vec2(spike.min.x, spike.max.y);
        let tip = vec2(spike.center().x, spike.min.y + 1.0);
        canvas.polygon(&[left, tip, spike.max], Color::hex(0xd8dee9));
    }
}

impl View<World> for WorldView {
    fn draw(&mut self, run: &Run<World>, canvas: &mut Canvas) {
        let world = run.state();
        canvas.clear(Color::hex(0x2a3552));

        // The camera follows the walker, but stops half a screen from the map's ends.
        let focus = vec2(math::clamp(world.position.x, 80.0, 304.0), 35.0);
        let camera = Camera::new(focus, canvas.size() / 2.0);
        canvas.with_camera(camera, |canvas| {
            draw_level(run.setup(), canvas);
            for &coin in &world.coins {
                canvas.circle(coin, 2.2, Paint::fill(Color::hex(0xffd84a)).glow(3.0));
            }
            self.draw_walker(run, canvas);
        });

        let status = format!("{} coins left", world.coins.len());
        canvas.text(&status, vec2(10.0, 2.0), TextStyle::new(6.0));
    }
}

fn main() -> ExitCode {
    App::new("Walker", WorldView::new)
        .assets(tierce::embed!("$CARGO_MANIFEST_DIR/examples/assets"))
        .layout(Layout::new(160, 90).scaling(Scaling::Integer))
        .goal("finish", World::is_finished)
        .run()
}

#[test]
fn it_is_repeatable() {
    tierce::testing::check::<World>();
    tierce::testing::check_replay::<World>("examples/replays/walker.replay");
}

#[test]
fn the_level_can_be_finished() {
    tierce::testing::check_reachable(Level::default(), 5_000_000, World::is_finished);
}
