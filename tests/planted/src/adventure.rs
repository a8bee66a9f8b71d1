//! A point-and-click adventure of four scenes, in a window of 640 by 480.
//!
//! A click on a hotspot walks there and uses it. A click on a slot of the bar at the bottom takes
//! that item in hand. Walking into the quicksand loses the game.
//!
//! The bug: the hand keeps its slot's index when the item there is used up.

use crate::game::{Planted, PlantedGame};
use crate::scenery::{Cloud, Particles};
use crate::script::Script;
use serde::{Deserialize, Serialize};
use tierce_core::input::{Input, Mouse};
use tierce_core::math::{Rect, Vec2, vec2};
use tierce_core::sim::{Ending, Outcome, Rng, Tick};
use tierce_core::{Result, Simulation};

tierce_core::actions! {
    /// The game's one button.
    pub enum Act {
        /// Uses what is under the pointer.
        Click = [Mouse::Left],
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Scene {
    Beach,
    Cottage,
    Garden,
    Lighthouse,
}

#[rustfmt::skip]
const HOTSPOTS: [(Scene, &str, Rect); 16] = [
    (Scene::Beach, "cottage door", Rect::new(60.0, 200.0, 40.0, 70.0)),
    (Scene::Beach, "lighthouse door", Rect::new(540.0, 180.0, 36.0, 64.0)),
    (Scene::Beach, "mound", Rect::new(300.0, 370.0, 32.0, 20.0)),
    (Scene::Beach, "quicksand", Rect::new(420.0, 385.0, 40.0, 18.0)),
    (Scene::Beach, "shell", Rect::new(180.0, 390.0, 20.0, 16.0)),
    (Scene::Cottage, "way out", Rect::new(580.0, 190.0, 44.0, 90.0)),
    (Scene::Cottage, "back door", Rect::new(30.0, 190.0, 40.0, 80.0)),
    (Scene::Cottage, "drawer", Rect::new(260.0, 280.0, 32.0, 18.0)),
    (Scene::Cottage, "cupboard", Rect::new(410.0, 120.0, 28.0, 32.0)),
    (Scene::Cottage, "portrait", Rect::new(170.0, 90.0, 30.0, 40.0)),
    (Scene::Garden, "porch", Rect::new(570.0, 210.0, 44.0, 80.0)),
    (Scene::Garden, "shed", Rect::new(110.0, 240.0, 26.0, 26.0)),
    (Scene::Garden, "gnome", Rect::new(350.0, 340.0, 20.0, 30.0)),
    (Scene::Lighthouse, "stairs", Rect::new(80.0, 340.0, 60.0, 50.0)),
    (Scene::Lighthouse, "hook", Rect::new(500.0, 150.0, 20.0, 24.0)),
    (Scene::Lighthouse, "lamp", Rect::new(305.0, 100.0, 30.0, 30.0)),
];
const WINDOW: Rect = Rect::new(0.0, 0.0, 640.0, 480.0);
const WALK_SPEED: f32 = 5.0;

fn slot(index: usize) -> Rect {
    Rect::new(10.0 + 44.0 * index as f32, 432.0, 40.0, 40.0)
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Activity {
    Idle,
    Sunk,
    Walking { to: f32, hotspot: Option<usize> },
}

/// A point-and-click adventure with small hotspots.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Adventure {
    seconds: f64,
    rng: Rng,
    scene: Scene,
    hero_x: f32,
    activity: Activity,
    inventory: Vec<String>,
    in_hand: Option<usize>,
    is_lighthouse_open: bool,
    is_lamp_filled: bool,
    is_lamp_lit: bool,
    pointer: Vec2,
    clicks: u64,
    gull: Vec2,
    clouds: [Cloud; 2],
    glitter: Particles,
}

impl Adventure {
    fn pick_up(&mut self, item: &str) {
        if !self.inventory.iter().any(|owned| owned == item) {
            self.inventory.push(item.to_owned());
        }
    }

    fn use_hotspot(&mut self, name: &str, setup: &Planted) {
        let item = self.in_hand.map(|index| self.inventory[index].as_str());
        match (name, item) {
            ("cottage door" | "porch", _) => self.scene = Scene::Cottage,
            ("way out" | "stairs", _) => self.scene = Scene::Beach,
            ("back door", _) => self.scene = Scene::Garden,
            ("lighthouse door", _) if self.is_lighthouse_open => self.scene = Scene::Lighthouse,
            ("lighthouse door", Some("iron key")) => self.is_lighthouse_open = true,
            ("quicksand", _) => self.activity = Activity::Sunk,
            ("shell", _) => self.pick_up("shell"),
            ("drawer", _) => self.pick_up("knife"),
            ("shed", Some("knife")) => self.pick_up("spade"),
            ("mound", Some("spade")) => self.pick_up("iron key"),
            ("hook", _) => self.pick_up("brass key"),
            ("cupboard", Some("brass key")) => self.pick_up("oil"),
            ("lamp", _) if self.is_lamp_filled => self.is_lamp_lit = true,
            ("lamp", Some("oil")) => {
                self.is_lamp_filled = true;
                self.inventory.retain(|owned| owned != "oil");
                if setup.is_fixed {
                    self.in_hand = None;
                }
            }
            _ => {}
        }
    }

    fn click(&mut self) {
        self.clicks += 1;
        self.glitter.emit(self.pointer, 3, &mut self.rng);
        for index in 0..self.inventory.len() {
            if slot(index).contains(self.pointer) {
                self.in_hand = Some(index);
                return;
            }
        }
        let hotspot = HOTSPOTS
            .iter()
            .position(|&(scene, _, area)| scene == self.scene && area.contains(self.pointer));
        let to = self.pointer.x;
        self.activity = Activity::Walking { to, hotspot };
    }

    fn walk(&mut self, setup: &Planted) {
        let Activity::Walking { to, hotspot } = self.activity else {
            return;
        };
        if (to - self.hero_x).abs() > WALK_SPEED {
            self.hero_x += WALK_SPEED.copysign(to - self.hero_x);
            return;
        }
        self.hero_x = to;
        self.activity = Activity::Idle;
        if let Some(index) = hotspot {
            let (_, name, _) = HOTSPOTS[index];
            self.use_hotspot(name, setup);
        }
    }
}

impl Simulation for Adventure {
    const ID: &'static str = "adventure";
    type Action = Act;
    type Setup = Planted;
    type Event = ();

    fn new(_: &Planted, seed: u64) -> Result<Self> {
        let mut rng = Rng::new(seed);
        Ok(Self {
            seconds: 0.0,
            clouds: [Cloud::new(640.0, &mut rng), Cloud::new(640.0, &mut rng)],
            rng,
            scene: Scene::Beach,
            hero_x: 320.0,
            activity: Activity::Idle,
            inventory: Vec::new(),
            in_hand: None,
            is_lighthouse_open: false,
            is_lamp_filled: false,
            is_lamp_lit: false,
            pointer: Vec2::ZERO,
            clicks: 0,
            gull: vec2(400.0, 60.0),
            glitter: Particles::default(),
        })
    }

    fn tick(&mut self, tick: &mut Tick<'_, Self>) {
        self.seconds += 1.0 / 60.0;
        let flutter = vec2(self.rng.between(-2.0, 2.0), self.rng.between(-1.0, 1.0));
        self.gull = (self.gull + flutter).clamp(Vec2::ZERO, vec2(640.0, 120.0));
        for cloud in &mut self.clouds {
            cloud.drift(640.0, &mut self.rng);
        }
        self.glitter.update();
        if self.activity == Activity::Sunk {
            return;
        }
        self.pointer = tick.input().pointer();
        if tick.input().pressed(Act::Click) && WINDOW.contains(self.pointer) {
            self.click();
        }
        self.walk(tick.setup());
    }

    fn outcome(&self) -> Outcome {
        if self.activity == Activity::Sunk {
            return Outcome::new(0, Some(Ending::Lost));
        }
        Outcome::new(0, self.is_lamp_lit.then_some(Ending::Won))
    }
}

impl PlantedGame for Adventure {
    fn solution() -> Vec<Input<Act>> {
        let clicks = "cottage door, drawer, back door, knife, shed, porch, way out, spade, mound, \
            iron key, lighthouse door, lighthouse door, hook, stairs, cottage door, brass key, \
            cupboard, way out, lighthouse door, oil, lamp, lamp";
        let mut script = Script::<Self>::new();
        for name in clicks.split(", ") {
            let item = script.game().inventory.iter().position(|item| item == name);
            let hotspot = HOTSPOTS.iter().find(|&&(_, hotspot, _)| hotspot == name);
            let area = match (item, hotspot) {
                (Some(index), _) => slot(index),
                (None, Some(&(_, _, area))) => area,
                (None, None) => panic!("there is no {name} to click on"),
            };
            let pointing = Input::default().with_pointer(area.center());
            script.step(pointing);
            script.step(pointing.with(Act::Click));
            script.hold_until(pointing, |game| game.activity == Activity::Idle);
        }
        script.finish()
    }
}
