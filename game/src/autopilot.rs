//! A player made of arithmetic. It answers through the same seven actions as a person, and has a
//! person's limits: it changes its mind ten times a second, keeps track of only so many bullets, and
//! misjudges each a little. Without those it is hardly ever hit, and says nothing about difficulty.

use crate::rules::{Act, FAST, FIELD, Game, HIT_RADIUS, SLOW};
use tierce::prelude::*;

const REACTION_TICKS: u32 = 6;
/// How many threats it can keep track of.
const ATTENTION: usize = 7;
/// The most by which it misjudges a position, and each part of a velocity.
const BLUR: (f32, f32) = (4.0, 0.4);
/// How far ahead it looks, in ticks.
const HORIZON: f32 = 26.0;
/// How long it imagines holding a direction before it stops.
const STRIDES: [f32; 2] = [REACTION_TICKS as f32, 12.0];
/// It is uneasy about bullets that will pass nearer than this.
const MARGIN: f32 = 9.0;

/// As seen from the ship.
struct Threat {
    offset: Vec2,
    velocity: Vec2,
    radius: f32,
}

impl Threat {
    /// The cost of passing it while flying at `velocity` for `stride` ticks, and then holding still.
    fn cost(&self, velocity: Vec2, stride: f32) -> f32 {
        let closing = self.velocity - velocity;
        let legs = [
            (self.offset, closing, 0.0, stride),
            (
                self.offset + closing * stride,
                self.velocity,
                stride,
                HORIZON - stride,
            ),
        ];
        let [first, second] = legs.map(|(offset, closing, start, length)| {
            let time =
                (-offset.dot(closing) / closing.length_squared().max(1e-6)).clamp(1.0, length);
            let gap = (offset + closing * time).length() - self.radius - HIT_RADIUS;
            let unease = (1.0 - gap / MARGIN).max(0.0);
            (unease * unease * 12.0 + if gap < 0.8 { 300.0 } else { 0.0 }) * 8.0
                / (4.0 + start + time)
        });
        first.max(second)
    }
}

fn threats(game: &Game, mut rng: Rng) -> Vec<Threat> {
    let bullets = game
        .bullets
        .iter()
        .map(|bullet| (bullet.position, bullet.velocity, bullet.radius));
    let enemies = game.enemies.iter().map(|enemy| {
        (
            enemy.position,
            enemy.position - enemy.previous,
            enemy.kind.radius(),
        )
    });
    let boss = game
        .boss
        .iter()
        .map(|fight| (fight.position, Vec2::ZERO, fight.radius()));
    let all = bullets
        .chain(enemies)
        .chain(boss)
        .map(|(position, velocity, radius)| Threat {
            offset: position - game.player.position,
            velocity,
            radius,
        });
    let nearness = |threat: &Threat| {
        (threat.offset + threat.velocity * HORIZON / 4.0).length() - threat.radius
    };
    let mut near: Vec<_> = all
        .filter(|threat| threat.radius > 0.0 && nearness(threat) < 110.0)
        .collect();
    near.sort_by(|a, b| nearness(a).total_cmp(&nearness(b)));
    near.truncate(ATTENTION);
    let mut blur = |most: f32| vec2(rng.between(-most, most), rng.between(-most, most));
    for threat in &mut near {
        (threat.offset, threat.velocity) =
            (threat.offset + blur(BLUR.0), threat.velocity + blur(BLUR.1));
    }
    near
}

/// Where it would like to be, and whether the laser is the weapon for it.
fn goal(game: &Game) -> (Vec2, bool) {
    let ship = game.player.position;
    let above = game
        .enemies
        .iter()
        .filter(|enemy| enemy.is_in_sight() && enemy.position.y < ship.y - 50.0);
    let appeal = |enemy: &&crate::rules::Enemy| {
        (enemy.kind.radius() * 8.0 - (enemy.position.x - ship.x).abs()) as i32
    };
    let enemy = above
        .max_by_key(appeal)
        .map(|enemy| (enemy.position.x, enemy.health > 50));
    let (x, sturdy) = game
        .boss
        .as_ref()
        .map(|fight| (fight.position.x, true))
        .or(enemy)
        .unwrap_or((180.0, false));
    (vec2(x, 395.0), sturdy && (x - ship.x).abs() < 35.0)
}

pub fn steer(run: &Run<Game>) -> Input<Act> {
    if !run.ticks().is_multiple_of(REACTION_TICKS) {
        return *run.input();
    }
    let (game, ship) = (run.state(), run.state().player.position);
    let threats = threats(game, Rng::new(run.seed() ^ u64::from(run.ticks()) << 32));
    let ((goal, wants_laser), room) = (goal(game), FIELD.grown(-8.0));
    let last = run
        .input()
        .direction(Act::Left, Act::Right, Act::Up, Act::Down);
    let mut best = (f32::INFINITY, 0.0, Input::default());
    for choice in 0..18 {
        let keys = [
            [None, Some(Act::Left), Some(Act::Right)][choice % 3],
            [None, Some(Act::Up), Some(Act::Down)][choice / 3 % 3],
        ];
        let focused = choice >= 9;
        let input = keys
            .into_iter()
            .chain([focused.then_some(Act::Focus)])
            .flatten()
            .fold(Input::default(), Input::with);
        let direction = input.direction(Act::Left, Act::Right, Act::Up, Act::Down);
        let velocity = direction * if focused { SLOW } else { FAST };
        for stride in STRIDES
            .into_iter()
            .filter(|&stride| room.contains(ship + velocity * stride))
        {
            let danger: f32 = threats
                .iter()
                .map(|threat| threat.cost(velocity, stride))
                .sum();
            let off_goal = ((ship + velocity * stride - goal).abs() - 8.0)
                .max(Vec2::ZERO)
                .dot(vec2(0.04, 0.03));
            let habit =
                f32::from(focused != wants_laser) * 0.3 + f32::from(direction != last) * 0.15;
            if danger + off_goal + habit < best.0 {
                best = (danger + off_goal + habit, danger, input);
            }
        }
    }
    let (_, danger, input) = best;
    let pressed = danger > 20.0 || game.bullets.len() > 150;
    if pressed && game.echo.is_ready() {
        input.with(Act::Fire).with(Act::Refrain)
    } else {
        input.with(Act::Fire)
    }
}
