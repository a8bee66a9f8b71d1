//! A small game whose setup has most of the shapes that serde knows, so that damage reaches them all.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use tierce_core::input::Button;
use tierce_core::math::{Vec2, vec2};
use tierce_core::sim::Tick;
use tierce_core::{Result, Simulation};

#[derive(Clone, Serialize, Deserialize)]
enum Obstacle {
    None,
    Post(i32),
    Wall(u8, u64),
    Door { key: Option<char>, open: bool },
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Level {
    name: String,
    speed: f32,
    obstacles: Vec<Obstacle>,
    prizes: BTreeMap<String, f64>,
}

impl Level {
    pub fn example() -> Self {
        let door = Obstacle::Door {
            key: Some('k'),
            open: false,
        };
        Self {
            name: "first".to_owned(),
            speed: 4.0,
            obstacles: vec![
                Obstacle::None,
                Obstacle::Post(-3),
                Obstacle::Wall(1, 2),
                door,
            ],
            prizes: BTreeMap::from([("gold".to_owned(), 0.5)]),
        }
    }
}

/// A square that the arrows move.
#[derive(Clone, Serialize, Deserialize)]
pub struct Square {
    center: Vec2,
    obstacles: u32,
}

impl Simulation for Square {
    const ID: &str = "fuzz";
    type Action = Button;
    type Setup = Level;
    type Event = ();

    fn new(level: &Level, _seed: u64) -> Result<Self> {
        Ok(Self {
            center: vec2(320.0, 240.0),
            obstacles: level.obstacles.len() as u32,
        })
    }

    fn tick(&mut self, tick: &mut Tick<Self>) {
        let input = tick.input();
        let direction = input.direction(Button::Left, Button::Right, Button::Up, Button::Down);
        self.center += tick.setup().speed * direction;
    }
}
