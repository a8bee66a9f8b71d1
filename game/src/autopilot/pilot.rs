//! How the autopilot chooses: it gives every move a cost, and takes the cheapest.

use super::threats::Threats;
use crate::rules::{AIRSPACE, Act, FAST, FIELD, Foe, Game, SLOW};
use tierce::prelude::*;

/// It keeps to a choice for this long.
const REACTION_TICKS: u32 = 6;
/// For how many ticks it imagines holding a direction before it stops.
const STRIDES: [f32; 2] = [REACTION_TICKS as f32, 12.0];
/// How far down the field it likes to be.
const CRUISING_Y: f32 = 395.0;
/// It aims only at enemies this far above it.
const AIMING_DISTANCE: f32 = 50.0;
/// An enemy with more health than this is worth the laser.
const STURDY_HEALTH: i32 = 50;
/// It uses the laser when it is this near to being under its target.
const LASER_WINDOW: f32 = 35.0;
/// Being this near to its goal is as good as being there.
const GOAL_SLACK: f32 = 8.0;
/// The cost of each unit away from its goal, across and down.
const OFF_GOAL_COST: Vec2 = vec2(0.04, 0.03);
const WRONG_WEAPON_COST: f32 = 0.3;
const TURNING_COST: f32 = 0.15;

/// The input for the next tick.
pub fn steer(run: &Run<Game>) -> Input<Act> {
    if !run.ticks().is_multiple_of(REACTION_TICKS) {
        return *run.input();
    }
    let game = run.state();
    let best = Situation::of(run).best_move();
    let input = best.input.with(Act::Fire);
    if game.players[0].is_ready() {
        input.with(Act::Refrain)
    } else {
        input
    }
}

struct Move {
    input: Input<Act>,
    /// The danger, and all else that speaks against it.
    cost: f32,
}

/// All that a choice depends on.
struct Situation {
    ship: Vec2,
    last_direction: Vec2,
    threats: Threats,
    goal: Goal,
}

impl Situation {
    fn of(run: &Run<Game>) -> Self {
        let game = run.state();
        let rng = Rng::new(run.seed() ^ (u64::from(run.ticks()) << 32));
        Self {
            ship: game.players[0].ship.position,
            last_direction: direction(run.input()),
            threats: Threats::perceive(game, rng),
            goal: Goal::of(game),
        }
    }

    /// Tries all nine directions at both speeds. Of two equal moves, the earlier wins.
    fn best_move(&self) -> Move {
        let mut best = Move {
            input: Input::default(),
            cost: f32::INFINITY,
        };
        for focus in [None, Some(Act::Focus)] {
            for vertical in [None, Some(Act::Up), Some(Act::Down)] {
                for horizontal in [None, Some(Act::Left), Some(Act::Right)] {
                    let input = holding([horizontal, vertical, focus]);
                    self.consider(input, &mut best);
                }
            }
        }
        best
    }

    /// Makes `input` the best move if it is cheaper, for any stride.
    fn consider(&self, input: Input<Act>, best: &mut Move) {
        let speed = if input.held(Act::Focus) { SLOW } else { FAST };
        let velocity = direction(&input) * speed;
        for stride in STRIDES {
            let end = self.ship + velocity * stride;
            if !AIRSPACE.contains(end) {
                continue;
            }
            let danger = self.threats.danger(velocity, stride);
            let cost = danger + self.goal.cost_of_being_at(end) + self.reluctance(&input);
            if cost < best.cost {
                *best = Move { input, cost };
            }
        }
    }

    /// It would rather keep its direction, and have the weapon that suits its target.
    fn reluctance(&self, input: &Input<Act>) -> f32 {
        let mut cost = 0.0;
        if input.held(Act::Focus) != self.goal.wants_laser {
            cost += WRONG_WEAPON_COST;
        }
        if direction(input) != self.last_direction {
            cost += TURNING_COST;
        }
        cost
    }
}

/// Where it would like to be: under the boss, or under the most appealing enemy.
struct Goal {
    place: Vec2,
    wants_laser: bool,
}

impl Goal {
    fn of(game: &Game) -> Self {
        let ship = game.players[0].ship.position;
        let mut x = FIELD.center().x;
        let mut is_sturdy = false;
        if let Some(fight) = &game.fight {
            x = fight.position.x;
            is_sturdy = true;
        } else if let Some(enemy) = most_appealing(&game.foes, ship) {
            x = enemy.position.x;
            is_sturdy = enemy.health > STURDY_HEALTH;
        }
        Self {
            place: vec2(x, CRUISING_Y),
            wants_laser: is_sturdy && (x - ship.x).abs() < LASER_WINDOW,
        }
    }

    fn cost_of_being_at(&self, place: Vec2) -> f32 {
        let off = (place - self.place).abs() - GOAL_SLACK;
        off.max(Vec2::ZERO).dot(OFF_GOAL_COST)
    }
}

/// Large enemies appeal, and so do those that are nearly overhead.
fn most_appealing(enemies: &[Foe], ship: Vec2) -> Option<&Foe> {
    enemies
        .iter()
        .filter(|enemy| enemy.is_in_sight() && enemy.position.y < ship.y - AIMING_DISTANCE)
        .max_by_key(|enemy| (enemy.radius * 8.0 - (enemy.position.x - ship.x).abs()) as i32)
}

fn holding(acts: [Option<Act>; 3]) -> Input<Act> {
    let mut input = Input::default();
    for act in acts.into_iter().flatten() {
        input = input.with(act);
    }
    input
}

fn direction(input: &Input<Act>) -> Vec2 {
    input.direction(Act::Left, Act::Right, Act::Up, Act::Down)
}
