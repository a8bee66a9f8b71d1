//! A game with a bug that breaks its replays, on purpose. `docs/replays.md` hunts it down.

#![allow(clippy::disallowed_types)]

use serde::{Deserialize, Serialize};
use std::collections::HashSet;
use tierce::prelude::*;

const ENEMIES: u32 = 12;
/// Speeds are in units a tick.
const PLAYER_SPEED: f32 = 2.0;
const ENEMY_SPEED: f32 = 1.5;
const RING_RADIUS: f32 = 80.0;

#[derive(Clone, Serialize, Deserialize)]
struct Hunt {
    player: Vec2,
    enemies: Vec<Vec2>,
    rng: Rng,
}

impl Hunt {
    /// Sends the enemies in the ring back to the top of the screen.
    fn repel(&mut self) {
        let mut in_ring = HashSet::new();
        for (index, enemy) in self.enemies.iter().enumerate() {
            if enemy.distance(self.player) < RING_RADIUS {
                in_ring.insert(index);
            }
        }
        for index in in_ring {
            self.enemies[index] = vec2(self.rng.between(0.0, 640.0), 0.0);
        }
    }
}

impl Simulation for Hunt {
    const ID: &str = "tierce-desync";
    type Action = Button;
    type Setup = ();
    type Event = ();

    fn new(_setup: &(), seed: u64) -> Result<Self> {
        let enemies = (0..ENEMIES).map(|index| vec2(50.0 * index as f32, 0.0));
        Ok(Self {
            player: vec2(320.0, 400.0),
            enemies: enemies.collect(),
            rng: Rng::new(seed),
        })
    }

    fn tick(&mut self, tick: &mut Tick<Self>) {
        let input = tick.input();
        let direction = input.direction(Button::Left, Button::Right, Button::Up, Button::Down);
        self.player += PLAYER_SPEED * direction;
        for enemy in &mut self.enemies {
            *enemy = enemy.move_towards(self.player, ENEMY_SPEED);
        }
        if input.pressed(Button::A) {
            self.repel();
        }
    }
}

fn draw(hunt: &Hunt, canvas: &mut Canvas) {
    for &enemy in &hunt.enemies {
        canvas.circle(enemy, 8.0, Color::hex(0xff6b6b));
    }

    let ring = Paint::stroke(Color::WHITE.fade(0.3), 1.0);
    canvas.circle(hunt.player, 8.0, Color::WHITE);
    canvas.circle(hunt.player, RING_RADIUS, ring);

    let help = "Z sends those in the ring back";
    canvas.text(help, vec2(10.0, 455.0), TextStyle::new(14.0));
}

fn main() -> ExitCode {
    App::drawing("Desync", draw).run()
}
