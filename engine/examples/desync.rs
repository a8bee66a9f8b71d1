//! A game with a bug that breaks its replays, on purpose. `docs/replays.md` hunts it down.

#![allow(clippy::disallowed_types)]

use std::collections::HashSet;
use tierce::prelude::*;

#[derive(Clone, serde::Serialize, serde::Deserialize)]
struct Hunt {
    player: Vec2,
    enemies: Vec<Vec2>,
    rng: Rng,
}

impl Simulation for Hunt {
    const ID: &str = "tierce-desync";
    type Action = Button;
    type Setup = ();
    type Event = ();

    fn new(_setup: &(), seed: u64) -> Result<Self> {
        let enemies = (0..12)
            .map(|index| vec2(50.0 * index as f32, 0.0))
            .collect();
        Ok(Self {
            player: vec2(320.0, 400.0),
            enemies,
            rng: Rng::new(seed),
        })
    }

    fn tick(&mut self, tick: &mut Tick<Self>) {
        self.player += 2.0
            * tick
                .input()
                .direction(Button::Left, Button::Right, Button::Up, Button::Down);
        self.enemies
            .iter_mut()
            .for_each(|enemy| *enemy = enemy.move_towards(self.player, 1.5));
        let near = |index: &usize| {
            tick.input().pressed(Button::A) && self.enemies[*index].distance(self.player) < 80.0
        };
        for index in (0..self.enemies.len()).filter(near).collect::<HashSet<_>>() {
            self.enemies[index] = vec2(self.rng.between(0.0, 640.0), 0.0);
        }
    }
}

fn draw(hunt: &Hunt, canvas: &mut Canvas) {
    hunt.enemies
        .iter()
        .for_each(|&enemy| canvas.circle(enemy, 8.0, Color::hex(0xff6b6b)));
    canvas.circle(hunt.player, 8.0, Color::WHITE);
    canvas.circle(
        hunt.player,
        80.0,
        Paint::stroke(Color::WHITE.fade(0.3), 1.0),
    );
    canvas.text(
        "Z sends those in the ring back",
        vec2(10.0, 455.0),
        TextStyle::new(14.0),
    );
}

fn main() -> ExitCode {
    App::drawing("Desync", draw).run()
}
