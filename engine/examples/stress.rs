//! 100,000 bullets, moved, collided, hashed and drawn on every tick. F3 shows the cost.

use tierce::bullets::{Arena, Bullet, Pool};
use tierce::{graphics::Image, prelude::*};

const BULLETS: usize = 100_000;
const FIELD: Rect = Rect::new(0.0, 0.0, 640.0, 480.0);

#[derive(Clone, serde::Serialize, serde::Deserialize)]
struct Storm {
    /// Each carries its colour's index.
    bullets: Pool<u8>,
    player: Vec2,
    hits: u64,
    grazes: u64,
    rng: Rng,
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
        let (from, step) = (
            self.player,
            tick.input()
                .direction(Button::Left, Button::Right, Button::Up, Button::Down),
        );
        self.player = (from + 4.0 * step).clamp(FIELD.min, FIELD.max);
        for contact in self.bullets.step(
            Arena::new(FIELD)
                .target(from, self.player)
                .hit_radius(8.0)
                .graze_radius(24.0),
        ) {
            *(if contact.hit {
                &mut self.hits
            } else {
                &mut self.grazes
            }) += 1;
        }
        while self.bullets.len() < BULLETS {
            let arm = self.rng.below(7);
            let angle = tick.number() as f32 / 50.0 + arm as f32 * 0.9 + self.rng.between(0.0, 0.3);
            let velocity = Vec2::from_angle(angle) * self.rng.between(1.0, 3.0);
            self.bullets
                .spawn(Bullet::new(FIELD.center(), velocity, 1.0, arm as u8));
        }
    }
}

struct Dots(Texture);

impl View<Storm> for Dots {
    fn draw(&mut self, run: &Run<Storm>, canvas: &mut Canvas) {
        let (storm, colors) = (
            run.state(),
            [0, 1, 2, 3, 4, 5, 6].map(|arm| Color::hsv(arm as f32 / 7.0, 0.6, 1.0)),
        );
        let dot = |bullet: Bullet<u8>| {
            Sprite::centered(bullet.position).tint(colors[usize::from(bullet.data)])
        };
        canvas.sprites(&self.0, storm.bullets.iter().map(dot));
        canvas.circle(storm.player, 8.0, Color::WHITE);
        canvas.rect(Rect::new(0.0, 456.0, 640.0, 24.0), Color::BLACK);
        let status = format!(
            "{} bullets, {} hits, {} grazes",
            storm.bullets.len(),
            storm.hits,
            storm.grazes
        );
        canvas.text(&status, vec2(8.0, 460.0), TextStyle::new(14.0));
    }
}

fn main() -> ExitCode {
    App::new("Stress", |_| {
        Ok(Dots(Texture::new(Image::from_fn(1, 1, |_, _| {
            Color::WHITE
        })?)))
    })
    .pattern_tools()
    .run()
}
