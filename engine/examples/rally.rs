//! A small, complete game for two: W and S against the arrows, or a pad each. Five points win.

use serde::{Deserialize, Serialize};
use tierce::input::Bindings;
use tierce::prelude::*;

actions! {
    enum Act {
        Up = [Key::W, Pad::LeftStickUp, Pad::DpadUp],
        Down = [Key::S, Pad::LeftStickDown, Pad::DpadDown],
    }
}

const LEFT_PLAYER: usize = 0;
const RIGHT_PLAYER: usize = 1;
const WINNING_POINTS: u8 = 5;

// Lengths are in logical units, and speeds in units a tick.
const COURT: Rect = Rect::new(0.0, 0.0, 640.0, 480.0);
const BAT_SIZE: Vec2 = vec2(14.0, 84.0);
const BAT_SPEED: f32 = 6.0;
const BALL_RADIUS: f32 = 8.0;
const SERVE_SPEED: f32 = 4.0;
/// Each return multiplies the ball's speed by this.
const SPEED_UP: f32 = 1.1;
/// Slow enough that the ball cannot pass a bat between two ticks.
const TOP_SPEED: f32 = 16.0;
/// How far from the bat's middle the ball must land to leave with a vertical speed of 1.
const OFFSET_PER_SPEED: f32 = 7.0;
/// How far behind a bat the ball is out, by when it has left the screen.
const OUT_DISTANCE: f32 = 60.0;

#[derive(Clone, Serialize, Deserialize)]
struct Rally {
    bats: [Vec2; 2],
    points: [u8; 2],
    ball: Vec2,
    velocity: Vec2,
    rng: Rng,
}

/// The sign of x in the direction in which a player hits the ball.
fn forwards(player: usize) -> f32 {
    if player == LEFT_PLAYER { 1.0 } else { -1.0 }
}

fn opponent(player: usize) -> usize {
    1 - player
}

impl Rally {
    fn move_ball(&mut self) {
        self.ball += self.velocity;
        if self.ball.y < COURT.min.y + BALL_RADIUS {
            self.velocity.y = self.velocity.y.abs();
        } else if self.ball.y > COURT.max.y - BALL_RADIUS {
            self.velocity.y = -self.velocity.y.abs();
        }
    }

    fn move_bat(&mut self, player: usize, push: f32) {
        let margin = BAT_SIZE.y / 2.0;
        let bat = &mut self.bats[player];
        bat.y = math::clamp(bat.y + BAT_SPEED * push, margin, COURT.max.y - margin);
    }

    fn return_ball(&mut self, player: usize) {
        let bat = self.bats[player];
        let reach = Rect::around(bat, BAT_SIZE).grown(BALL_RADIUS);
        let is_incoming = self.velocity.x * forwards(player) < 0.0;
        if is_incoming && reach.contains(self.ball) {
            let speed = math::min(self.velocity.x.abs() * SPEED_UP, TOP_SPEED);
            self.velocity.x = speed * forwards(player);
            self.velocity.y = (self.ball.y - bat.y) / OFFSET_PER_SPEED;
        }
    }

    fn has_missed(&self, player: usize) -> bool {
        let distance_ahead = (self.ball.x - self.bats[player].x) * forwards(player);
        distance_ahead < -OUT_DISTANCE
    }

    fn serve_to(&mut self, player: usize) {
        self.ball = COURT.center();
        self.velocity.x = -SERVE_SPEED * forwards(player);
        self.velocity.y = self.rng.between(-3.0, 3.0);
    }

    fn is_over(&self) -> bool {
        self.points.contains(&WINNING_POINTS)
    }
}

impl Simulation for Rally {
    const ID: &str = "tierce-rally";
    type Action = Act;
    type Setup = ();
    type Event = ();

    fn new(_setup: &(), seed: u64) -> Result<Self> {
        Ok(Self {
            bats: [vec2(30.0, 240.0), vec2(610.0, 240.0)],
            points: [0, 0],
            ball: COURT.center(),
            velocity: vec2(SERVE_SPEED, 1.0),
            rng: Rng::new(seed),
        })
    }

    fn tick(&mut self, tick: &mut Tick<Self>) {
        if self.is_over() {
            return;
        }
        self.move_ball();
        for player in [LEFT_PLAYER, RIGHT_PLAYER] {
            let input = tick.input().player(player);
            self.move_bat(player, input.axis(Act::Up, Act::Down));
            self.return_ball(player);
            if self.has_missed(player) {
                self.points[opponent(player)] += 1;
                self.serve_to(player);
            }
        }
    }

    /// The score is the left player's lead.
    fn outcome(&self) -> Outcome {
        let lead = i64::from(self.points[LEFT_PLAYER]) - i64::from(self.points[RIGHT_PLAYER]);
        let ending = self.is_over().then_some(Ending::Finished);
        Outcome::new(lead, ending)
    }
}

fn draw(rally: &Rally, canvas: &mut Canvas) {
    canvas.clear(Color::hex(0x141828));
    let net = Paint::stroke(Color::WHITE.fade(0.2), 2.0);
    canvas.line(vec2(320.0, 0.0), vec2(320.0, 480.0), net);

    draw_player(rally, LEFT_PLAYER, Color::hex(0x5fe0a0), canvas);
    draw_player(rally, RIGHT_PLAYER, Color::hex(0xffb347), canvas);

    let ball = Paint::fill(Color::WHITE).glow(12.0);
    canvas.circle(rally.ball, BALL_RADIUS, ball);
}

fn draw_player(rally: &Rally, player: usize, color: Color, canvas: &mut Canvas) {
    let bat = Rect::around(rally.bats[player], BAT_SIZE);
    canvas.rounded_rect(bat, 7.0, 0.0, Paint::fill(color).glow(14.0));

    let points = rally.points[player].to_string();
    let beside_the_net = vec2(COURT.center().x - 60.0 * forwards(player), 20.0);
    let style = TextStyle::new(56.0).color(color).align(Align::Center);
    canvas.text(&points, beside_the_net, style);
}

fn main() -> ExitCode {
    // The keys in `actions!` are the first player's, so the second needs some too.
    let bindings = Bindings::default()
        .bind(RIGHT_PLAYER, Act::Up, Key::Up)
        .bind(RIGHT_PLAYER, Act::Down, Key::Down)
        .analog(Act::Up)
        .analog(Act::Down);
    App::drawing("Rally", draw).bindings(bindings).run()
}

#[test]
fn it_is_repeatable() {
    tierce::testing::check::<Rally>();
    tierce::testing::check_replay::<Rally>("examples/replays/rally.replay");
}
