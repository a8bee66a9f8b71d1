//! A harbour crane that unloads glass from a barge, with an analogue stick.
//!
//! A crate breaks if it is set down at more than half speed, or carried at full speed for long.
//! The bug: the barge leans towards its cargo's centre of mass, which is NaN once it has no cargo.

use crate::game::{Planted, PlantedGame};
use crate::scenery::{Cloud, Particles};
use crate::script::Script;
use serde::{Deserialize, Serialize};
use tierce_core::input::{Input, Pad};
use tierce_core::math::{self, vec2};
use tierce_core::sim::{Ending, Outcome, Rng, Tick};
use tierce_core::{Result, Simulation};

tierce_core::actions! {
    /// The crane's controls.
    pub enum Act {
        /// Moves the trolley towards the barge.
        Left = [Pad::LeftStickLeft],
        /// Moves the trolley towards the quay.
        Right = [Pad::LeftStickRight],
        /// Winds the cable in.
        Raise = [Pad::RightStickUp],
        /// Lets the cable out.
        Lower = [Pad::RightStickDown],
        /// Takes or lets go of a crate.
        Grip = [Pad::A],
    }
}

const BARGE_CENTRE: f32 = 90.0;
const QUAY_START: f32 = 260.0;
const RAIL_END: f32 = 400.0;
/// The cable's length when a crate stands on the deck or the quay.
const FULL_CABLE: f32 = 100.0;
/// With more cable than this, a crate is too low to move sideways.
const CLEAR_CABLE: f32 = 60.0;
const TROLLEY_SPEED: f32 = 3.0;
const WINCH_SPEED: f32 = 2.0;
/// The share of full speed above which a carried crate starts to swing.
const STEADY_PACE: f32 = 0.7;
/// The share of full speed above which a crate breaks when it lands.
const GENTLE_PACE: f32 = 0.5;
const HOOK_REACH: f32 = 8.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Place {
    Aboard { x: f32 },
    Hooked,
    Ashore { x: f32 },
    Broken,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Cargo {
    mass: f32,
    place: Place,
}

/// A crane that needs a light touch.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Crane {
    shift_ticks: u64,
    rng: Rng,
    trolley: f32,
    cable: f32,
    swing: f32,
    cargo: Vec<Cargo>,
    barge_tilt: f32,
    wave_phase: f32,
    fuel_used: f64,
    clouds: Vec<Cloud>,
    smoke: Particles,
}

impl Crane {
    fn hooked(&self) -> Option<usize> {
        self.cargo
            .iter()
            .position(|cargo| cargo.place == Place::Hooked)
    }

    fn drive(&mut self, across: f32, down: f32) {
        let hooked = self.hooked();
        let is_stuck = hooked.is_some() && self.cable > CLEAR_CABLE;
        let across = if is_stuck { 0.0 } else { across };
        let was_in_air = self.cable < FULL_CABLE;
        self.trolley = math::clamp(self.trolley + across * TROLLEY_SPEED, 0.0, RAIL_END);
        self.cable = math::clamp(self.cable + down * WINCH_SPEED, 0.0, FULL_CABLE);
        self.fuel_used += f64::from(across.abs() + down.abs()) * 0.001;
        let Some(index) = hooked else {
            self.swing = 0.0;
            return;
        };
        self.swing = math::max(self.swing + (across.abs() - STEADY_PACE) * 0.2, 0.0);
        let lands_hard = was_in_air && self.cable == FULL_CABLE && down > GENTLE_PACE;
        if lands_hard || self.swing > 1.0 {
            self.cargo[index].place = Place::Broken;
        }
    }

    fn grip(&mut self) {
        if let Some(index) = self.hooked() {
            if self.trolley >= QUAY_START {
                self.cargo[index].place = Place::Ashore { x: self.trolley };
            }
            return;
        }
        for cargo in &mut self.cargo {
            if let Place::Aboard { x } = cargo.place
                && (x - self.trolley).abs() <= HOOK_REACH
            {
                cargo.place = Place::Hooked;
                return;
            }
        }
    }

    fn tilt_barge(&mut self, setup: &Planted) {
        let mut mass = 0.0;
        let mut moment = 0.0;
        for cargo in &self.cargo {
            if let Place::Aboard { x } = cargo.place {
                mass += cargo.mass;
                moment += cargo.mass * (x - BARGE_CENTRE);
            }
        }
        let offset = if setup.is_fixed && mass == 0.0 {
            0.0
        } else {
            moment / mass
        };
        let target = offset * 0.002 + math::sin(self.wave_phase) * 0.01;
        self.barge_tilt += (target - self.barge_tilt) * 0.05;
    }
}

impl Simulation for Crane {
    const ID: &'static str = "crane";
    type Action = Act;
    type Setup = Planted;
    type Event = ();

    fn new(_: &Planted, seed: u64) -> Result<Self> {
        let mut rng = Rng::new(seed);
        let aboard = |x, mass| Cargo {
            mass,
            place: Place::Aboard { x },
        };
        Ok(Self {
            shift_ticks: 0,
            clouds: (0..3).map(|_| Cloud::new(RAIL_END, &mut rng)).collect(),
            rng,
            trolley: 200.0,
            cable: 20.0,
            swing: 0.0,
            cargo: vec![
                aboard(135.0, 2.0),
                aboard(105.0, 3.5),
                aboard(75.0, 1.5),
                aboard(45.0, 3.0),
            ],
            barge_tilt: 0.0,
            wave_phase: 0.0,
            fuel_used: 0.0,
            smoke: Particles::default(),
        })
    }

    fn tick(&mut self, tick: &mut Tick<'_, Self>) {
        self.shift_ticks += 1;
        self.wave_phase = (self.wave_phase + self.rng.between(0.02, 0.04)) % std::f32::consts::TAU;
        for cloud in &mut self.clouds {
            cloud.drift(RAIL_END, &mut self.rng);
        }
        if self.rng.chance(0.15) {
            self.smoke.emit(vec2(self.trolley, 0.0), 1, &mut self.rng);
        }
        self.smoke.update();
        let input = tick.input();
        let across = input.axis(Act::Left, Act::Right);
        let down = input.axis(Act::Raise, Act::Lower);
        self.drive(across, down);
        if input.pressed(Act::Grip) && self.cable == FULL_CABLE {
            self.grip();
        }
        self.tilt_barge(tick.setup());
    }

    fn outcome(&self) -> Outcome {
        let mut ashore = 0;
        for cargo in &self.cargo {
            match cargo.place {
                Place::Broken => return Outcome::new(0, Some(Ending::Lost)),
                Place::Ashore { .. } => ashore += 1,
                _ => {}
            }
        }
        let is_done = ashore == self.cargo.len();
        Outcome::new(ashore as i64, is_done.then_some(Ending::Won))
    }
}

impl PlantedGame for Crane {
    fn solution() -> Vec<Input<Act>> {
        let full = |action| Input::default().with(action);
        let partly = |action, strength| Input::default().with_strength(action, strength);
        let mut script = Script::<Self>::new();
        for index in 0..script.game().cargo.len() {
            if index > 0 {
                script.hold_until(full(Act::Raise), |crane| crane.cable <= CLEAR_CABLE);
                script.hold_until(partly(Act::Right, 0.74), |crane| {
                    crane.trolley >= QUAY_START
                });
                let is_near_ground = |crane: &Self| crane.cable + WINCH_SPEED >= FULL_CABLE;
                script.hold_until(full(Act::Lower), is_near_ground);
                script.hold_until(partly(Act::Lower, 0.49), |crane| crane.cable == FULL_CABLE);
                script.tap(Act::Grip);
            }
            let Place::Aboard { x } = script.game().cargo[index].place else {
                panic!("crate {index} has left the barge");
            };
            let down_and_left = full(Act::Left).with(Act::Lower);
            script.hold_until(down_and_left, |crane| crane.trolley <= x + HOOK_REACH);
            script.hold_until(full(Act::Lower), |crane| crane.cable == FULL_CABLE);
            script.tap(Act::Grip);
        }
        script.finish()
    }
}
