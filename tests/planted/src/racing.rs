//! A race of three laps, seen from above, in a car that slides. The race is lost if a checkpoint
//! is not reached in time.
//!
//! The bug: grip goes by the square root of the tread, which wears below zero late in the last lap.

use crate::game::{Planted, PlantedGame};
use crate::scenery::Particles;
use crate::script::Script;
use serde::{Deserialize, Serialize};
use std::f32::consts::TAU;
use tierce_core::input::{Input, Key};
use tierce_core::math::{self, Vec2, vec2};
use tierce_core::sim::{Ending, Outcome, Rng, Tick};
use tierce_core::{Result, Simulation};

tierce_core::actions! {
    /// The car's controls.
    pub enum Act {
        /// Steers to the left.
        Left = [Key::Left],
        /// Steers to the right.
        Right = [Key::Right],
        /// Speeds up.
        Throttle = [Key::Up],
        /// Slows down.
        Brake = [Key::Down],
    }
}

/// The road runs straight from each to the next. The last one is the finishing line.
const CHECKPOINTS: [Vec2; 8] = [
    vec2(450.0, 90.0),
    vec2(680.0, 140.0),
    vec2(700.0, 350.0),
    vec2(560.0, 500.0),
    vec2(400.0, 380.0),
    vec2(200.0, 500.0),
    vec2(90.0, 310.0),
    vec2(200.0, 110.0),
];
const FIELD: Vec2 = vec2(800.0, 600.0);
const ROAD_HALF_WIDTH: f32 = 45.0;
const LAPS: usize = 3;
/// Fifteen seconds, where a good driver needs one or two.
const TICKS_PER_CHECKPOINT: u32 = 900;
const WEAR_PER_CHECKPOINT: f32 = 0.048;

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Car {
    position: Vec2,
    velocity: Vec2,
    heading: f32,
    tread: f32,
    grip: f32,
    engine_pitch: f32,
}

impl Car {
    fn drive(&mut self, input: &Input<Act>, rng: &mut Rng) {
        let speed = self.velocity.length();
        let turn = input.axis(Act::Left, Act::Right) * 0.06 * math::min(speed, 1.0);
        self.heading = (self.heading + turn).rem_euclid(TAU);
        let forward = Vec2::from_angle(self.heading);
        self.velocity += forward * input.strength(Act::Throttle) * 0.08;
        self.velocity -= forward.perp() * self.velocity.dot(forward.perp()) * self.grip;
        let drag = if is_on_road(self.position) {
            0.02
        } else {
            0.08
        };
        self.velocity *= 1.0 - drag - input.strength(Act::Brake) * 0.05;
        if self.velocity.length_squared() < 1e-6 {
            self.velocity = Vec2::ZERO;
        }
        self.position = (self.position + self.velocity).clamp(Vec2::ZERO, FIELD);
        self.engine_pitch = 1.0 + speed * 0.3 + rng.between(-0.05, 0.05);
    }

    fn wear_tyres(&mut self, setup: &Planted) {
        self.tread -= WEAR_PER_CHECKPOINT;
        if setup.is_fixed {
            self.tread = math::max(self.tread, 0.0);
        }
        self.grip = 0.08 + 0.08 * self.tread.sqrt();
    }
}

fn is_on_road(point: Vec2) -> bool {
    let mut from = CHECKPOINTS[CHECKPOINTS.len() - 1];
    for to in CHECKPOINTS {
        let stretch = to - from;
        let along = (point - from).dot(stretch) / stretch.length_squared();
        let nearest = from + stretch * math::clamp(along, 0.0, 1.0);
        if point.distance_squared(nearest) <= ROAD_HALF_WIDTH * ROAD_HALF_WIDTH {
            return true;
        }
        from = to;
    }
    false
}

/// A race with momentum, checkpoints and laps.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Racing {
    rng: Rng,
    car: Car,
    next_checkpoint: usize,
    ticks_left: u32,
    lap_ticks: u64,
    lap_times: Vec<u64>,
    odometer: f64,
    crowd_noise: f32,
    blimp_angle: f32,
    exhaust: Particles,
}

impl Simulation for Racing {
    const ID: &'static str = "racing";
    type Action = Act;
    type Setup = Planted;
    type Event = ();

    fn new(_: &Planted, seed: u64) -> Result<Self> {
        Ok(Self {
            rng: Rng::new(seed),
            car: Car {
                position: CHECKPOINTS[CHECKPOINTS.len() - 1],
                velocity: Vec2::ZERO,
                heading: 0.0,
                tread: 1.0,
                grip: 0.16,
                engine_pitch: 1.0,
            },
            next_checkpoint: 0,
            ticks_left: TICKS_PER_CHECKPOINT,
            lap_ticks: 0,
            lap_times: Vec::new(),
            odometer: 0.0,
            crowd_noise: 0.0,
            blimp_angle: 0.0,
            exhaust: Particles::default(),
        })
    }

    fn tick(&mut self, tick: &mut Tick<'_, Self>) {
        self.crowd_noise += (self.rng.unit() - self.crowd_noise) * 0.05;
        self.blimp_angle = (self.blimp_angle + 0.003) % TAU;
        self.exhaust.update();
        if self.outcome().ending.is_some() {
            return;
        }
        self.ticks_left -= 1;
        self.lap_ticks += 1;
        self.car.drive(tick.input(), &mut self.rng);
        self.odometer += f64::from(self.car.velocity.length());
        if tick.input().held(Act::Throttle) && self.rng.chance(0.3) {
            self.exhaust.emit(self.car.position, 1, &mut self.rng);
        }
        let checkpoint = CHECKPOINTS[self.next_checkpoint];
        if self.car.position.distance(checkpoint) <= ROAD_HALF_WIDTH {
            self.ticks_left = TICKS_PER_CHECKPOINT;
            self.car.wear_tyres(tick.setup());
            self.next_checkpoint = (self.next_checkpoint + 1) % CHECKPOINTS.len();
            if self.next_checkpoint == 0 {
                self.lap_times.push(self.lap_ticks);
                self.lap_ticks = 0;
            }
        }
    }

    fn outcome(&self) -> Outcome {
        let laps = self.lap_times.len();
        if self.ticks_left == 0 {
            return Outcome::new(laps as i64, Some(Ending::Lost));
        }
        Outcome::new(laps as i64, (laps == LAPS).then_some(Ending::Finished))
    }
}

impl PlantedGame for Racing {
    fn solution() -> Vec<Input<Act>> {
        let mut script = Script::<Self>::new();
        while script.game().car.tread > 0.0 {
            let game = script.game();
            let way = CHECKPOINTS[game.next_checkpoint] - game.car.position;
            let angle = Vec2::from_angle(game.car.heading).angle_to(way);
            let mut input = Input::default().with(Act::Throttle);
            if angle.abs() > 0.1 {
                input = input.with(if angle < 0.0 { Act::Left } else { Act::Right });
            }
            script.step(input);
        }
        script.finish()
    }
}
