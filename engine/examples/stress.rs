//! 100,000 bullets, moved, collided, hashed and drawn on every tick. F3 shows the cost.

use serde::{Deserialize, Serialize};
use tierce::bullets::{Arena, Bullet, Pool};
use tierce::graphics::Image;
use tierce::prelude::*;

const BULLETS: usize = 100_000;
const BULLET_RADIUS: f32 = 1.0;
/// The bullets leave the middle in a spiral of this many arms, each of its own color.
const ARMS: usize = 7;
/// In radians, about a seventh of a turn.
const ARM_SPACING: f32 = 0.9;

const FIELD: Rect = Rect::new(0.0, 0.0, 640.0, 480.0);
const PLAYER_SPEED: f32 = 4.0;
const PLAYER_RADIUS: f32 = 8.0;
/// A bullet that comes this near without hitting is a graze.
const GRAZE_RADIUS: f32 = 24.0;

#[derive(Clone, Serialize, Deserialize)]
struct Storm {
    /// Each carries the number of its arm.
    bullets: Pool<u8>,
    player: Vec2,
    hits: u64,
    grazes: u64,
    rng: Rng,
}

impl Storm {
    fn fire(&mut self, tick_number: u32) {
        let arm = self.rng.below(ARMS as u32);
        let spin = tick_number as f32 / 50.0;
        let scatter = self.rng.between(0.0, 0.3);
        let angle = spin + arm as f32 * ARM_SPACING + scatter;
        let velocity = Vec2::from_angle(angle) * self.rng.between(1.0, 3.0);
        let bullet = Bullet::new(FIELD.center(), velocity, BULLET_RADIUS, arm as u8);
        self.bullets.spawn(bullet);
    }
}

impl Simulation for Storm {
    const ID: &str = "tierce-stress";
    type Action = Button;
    type Setup = ();
    type Event = ();

    fn new(_setup: &(), seed: u64) -> Result<Self> {
        Ok(Self {
            bullets: Pool::new(BULLETS),
            player: vec2(320.0, 400.0),
            hits: 0,
            grazes: 0,
            rng: Rng::new(seed),
        })
    }

    fn tick(&mut self, tick: &mut Tick<Self>) {
        let input = tick.input();
        let direction = input.direction(Button::Left, Button::Right, Button::Up, Button::Down);
        let start = self.player;
        self.player = (start + PLAYER_SPEED * direction).clamp(FIELD.min, FIELD.max);

        // The pool is given the player's whole move, so that no bullet slips through it.
        let arena = Arena::new(FIELD)
            .target(start, self.player)
            .hit_radius(PLAYER_RADIUS)
            .graze_radius(GRAZE_RADIUS);
        for contact in self.bullets.step(arena) {
            if contact.hit {
                self.hits += 1;
            } else {
                self.grazes += 1;
            }
        }

        while self.bullets.len() < BULLETS {
            self.fire(tick.number());
        }
    }
}

struct StormView {
    dot: Texture,
    arm_colors: [Color; ARMS],
}

impl StormView {
    fn new(_assets: &Assets) -> Result<Self> {
        let white_pixel = Image::from_fn(1, 1, |_, _| Color::WHITE)?;
        Ok(Self {
            dot: Texture::new(white_pixel),
            arm_colors: std::array::from_fn(|arm| Color::hsv(arm as f32 / ARMS as f32, 0.6, 1.0)),
        })
    }
}

impl View<Storm> for StormView {
    fn draw(&mut self, run: &Run<Storm>, canvas: &mut Canvas) {
        let storm = run.state();
        let dots = storm.bullets.iter().map(|bullet| {
            let color = self.arm_colors[usize::from(bullet.data)];
            Sprite::centered(bullet.position).tint(color)
        });
        canvas.sprites(&self.dot, dots);
        canvas.circle(storm.player, PLAYER_RADIUS, Color::WHITE);

        let Storm { hits, grazes, .. } = storm;
        let bullets = storm.bullets.len();
        let status = format!("{bullets} bullets, {hits} hits, {grazes} grazes");
        canvas.rect(Rect::new(0.0, 456.0, 640.0, 24.0), Color::BLACK);
        canvas.text(&status, vec2(8.0, 460.0), TextStyle::new(14.0));
    }
}

fn main() -> ExitCode {
    App::new("Stress", StormView::new).pattern_tools().run()
}
