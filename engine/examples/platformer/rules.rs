//! The simulation. Lengths are in pixels, speeds in pixels a tick, and y grows downwards.

use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use tierce::collision::{Body, TileGrid, TileShape};
use tierce::maps::{Map, Object};
use tierce::prelude::*;
use tierce::sim::Entities;

const RUN_SPEED: f32 = 1.8;
/// The share of the way to the wanted speed that is made up in a tick.
const TRACTION: f32 = 0.3;
const JUMP_SPEED: f32 = 4.4;
const GRAVITY: f32 = 0.45;
/// Gravity is weaker while the button is held, so a longer press jumps higher.
const HELD_GRAVITY: f32 = 0.2;
const FASTEST_FALL: f32 = 5.0;
/// Ticks after leaving a ledge in which a jump still works.
const GRACE_TICKS: u8 = 5;
const BEETLE_SPEED: f32 = 0.4;
const BEETLE_SIZE: Vec2 = vec2(10.0, 10.0);
/// The run goes on this long after the hero is hurt, so that the player sees what happened.
const MOURNING_TICKS: u32 = 40;
const COIN_POINTS: i64 = 100;
const BEETLE_POINTS: i64 = 250;

/// The setup, which is neither hashed nor cloned on each tick. Each replay carries a copy.
#[derive(Default, Serialize, Deserialize)]
pub struct Level {
    pub map: Map,
    ground: TileGrid,
    spikes: TileGrid,
}

impl Level {
    pub fn load(assets: &Assets) -> Result<Self> {
        let map = assets.tiled_map("level.tmx")?;
        let layer = map.layer("ground")?;
        Ok(Self {
            ground: layer.collision_grid()?,
            spikes: layer.collision_grid_of(&[("spikes", TileShape::HALF)])?,
            map,
        })
    }
}

#[derive(PartialEq)]
pub enum Event {
    Jump,
    Coin(Vec2),
    Flag,
    Squash(Vec2),
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Beetle {
    pub position: Vec2,
    pub speed: f32,
    /// It crawls from one end of this to the other.
    beat: Rect,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct World {
    pub hero: Body,
    pub beetles: Entities<Beetle>,
    /// The IDs of the map's coins and flags that the hero has touched.
    pub touched: BTreeSet<u32>,
    pub score: i64,
    /// `None` until the hero is hurt.
    pub ticks_since_hurt: Option<u32>,
    /// Ticks left in which a jump works.
    grace: u8,
    has_won: bool,
}

impl World {
    fn steer(&mut self, tick: &mut Tick<Self>) {
        let input = tick.input();
        let hero = &mut self.hero;
        let wanted_speed = input.axis(Button::Left, Button::Right) * RUN_SPEED;
        hero.velocity.x += (wanted_speed - hero.velocity.x) * TRACTION;

        let is_floating = input.held(Button::A);
        let gravity = if is_floating { HELD_GRAVITY } else { GRAVITY };
        hero.velocity.y = math::min(hero.velocity.y + gravity, FASTEST_FALL);

        self.grace = self.grace.saturating_sub(1);
        if hero.is_on_floor() {
            self.grace = GRACE_TICKS;
        }
        if input.pressed(Button::Down) {
            hero.drop_through();
        }
        if input.pressed(Button::A) && self.grace > 0 {
            hero.velocity.y = -JUMP_SPEED;
            self.grace = 0;
            tick.emit(Event::Jump);
        }
    }

    fn touch(&mut self, object: Object, tick: &mut Tick<Self>) {
        match object.class() {
            "coin" if self.touched.insert(object.id()) => {
                self.score += COIN_POINTS;
                tick.emit(Event::Coin(object.rect().center()));
            }
            "flag" if self.touched.insert(object.id()) => tick.emit(Event::Flag),
            "door" => self.has_won = true,
            _ => {}
        }
    }

    /// Returns whether one has bitten the hero, who squashes those that it lands on.
    fn move_beetles(&mut self, was_falling: bool, tick: &mut Tick<Self>) -> bool {
        let mut is_bitten = false;
        self.beetles.retain(|_, beetle| {
            beetle.position.x += beetle.speed;
            if !beetle.beat.contains(beetle.position) {
                beetle.speed = -beetle.speed;
            }
            let is_hit = Rect::around(beetle.position, BEETLE_SIZE).overlaps(self.hero.rect());
            let is_squashed = is_hit && was_falling;
            is_bitten |= is_hit && !was_falling;
            if is_squashed {
                self.score += BEETLE_POINTS;
                self.hero.velocity.y = -JUMP_SPEED;
                tick.emit(Event::Squash(beetle.position));
            }
            !is_squashed
        });
        is_bitten
    }
}

impl Simulation for World {
    const ID: &str = "tierce-tiled-platformer";
    type Action = Button;
    type Setup = Level;
    type Event = Event;

    fn new(level: &Level, _seed: u64) -> Result<Self> {
        let mut beetles = Entities::default();
        for object in level.map.objects_of_class("beetle") {
            beetles.insert(Beetle {
                position: object.rect().center(),
                speed: BEETLE_SPEED,
                beat: object.rect().grown(-BEETLE_SIZE.x / 2.0),
            });
        }
        Ok(Self {
            hero: Body::platformer(level.map.object("start")?.rect()),
            beetles,
            touched: BTreeSet::new(),
            score: 0,
            ticks_since_hurt: None,
            grace: 0,
            has_won: false,
        })
    }

    fn tick(&mut self, tick: &mut Tick<Self>) {
        if let Some(ticks) = &mut self.ticks_since_hurt {
            *ticks += 1;
        }
        if self.has_won || self.ticks_since_hurt.is_some() {
            return;
        }
        let level = tick.setup();
        self.steer(tick);
        let was_falling = self.hero.velocity.y > 0.0 && !self.hero.is_on_floor();
        self.hero.move_and_slide(&level.ground);

        let hero = self.hero.rect();
        for object in level.map.objects() {
            if object.rect().overlaps(hero) {
                self.touch(object, tick);
            }
        }
        let is_bitten = self.move_beetles(was_falling, tick);
        let has_fallen = hero.min.y > level.map.bounds().max.y;
        if is_bitten || has_fallen || level.spikes.overlaps(hero) {
            self.ticks_since_hurt = Some(0);
            tick.emit(Event::Squash(hero.center()));
        }
    }

    fn outcome(&self) -> Outcome {
        let ending = match self.ticks_since_hurt {
            None if self.has_won => Some(Ending::Won),
            Some(ticks) if ticks >= MOURNING_TICKS => Some(Ending::Lost),
            _ => None,
        };
        Outcome::new(self.score, ending)
    }
}
