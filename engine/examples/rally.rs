//! A small, complete game for two: W and S against the arrows, or a pad each. Five points win.

use serde::{Deserialize, Serialize};
use tierce::{input::Bindings, prelude::*};

actions! {
    enum Act {
        Up = [Key::W, Pad::LeftStickUp, Pad::DpadUp],
        Down = [Key::S, Pad::LeftStickDown, Pad::DpadDown],
    }
}

const COURT: Rect = Rect::new(0.0, 0.0, 640.0, 480.0);
const BAT: Vec2 = vec2(14.0, 84.0);
const RADIUS: f32 = 8.0;

#[derive(Clone, Serialize, Deserialize)]
struct Rally {
    bats: [Vec2; 2],
    points: [u8; 2],
    ball: Vec2,
    velocity: Vec2,
    rng: Rng,
}

impl Simulation for Rally {
    const ID: &str = "tierce-rally";
    type Action = Act;
    type Setup = ();
    type Event = ();

    fn new(_setup: &(), seed: u64) -> Result<Self> {
        let bats = [vec2(30.0, 240.0), vec2(610.0, 240.0)];
        Ok(Self {
            bats,
            points: [0; 2],
            ball: COURT.center(),
            velocity: vec2(4.0, 1.0),
            rng: Rng::new(seed),
        })
    }

    fn tick(&mut self, tick: &mut Tick<Self>) {
        if self.outcome().ending.is_some() {
            return;
        }
        self.ball += self.velocity;
        if self.ball.y < RADIUS || self.ball.y > COURT.max.y - RADIUS {
            self.velocity.y = self.velocity.y.copysign(240.0 - self.ball.y);
        }
        for (player, (bat, away)) in self.bats.iter_mut().zip([1.0, -1.0]).enumerate() {
            bat.y = (bat.y + 6.0 * tick.input().player(player).axis(Act::Up, Act::Down))
                .clamp(42.0, 438.0);
            if self.velocity.x * away < 0.0
                && Rect::around(*bat, BAT).grown(RADIUS).contains(self.ball)
            {
                self.velocity = vec2(
                    (self.velocity.x.abs() * 1.1).min(16.0) * away,
                    (self.ball.y - bat.y) / 7.0,
                );
            }
            if (self.ball.x - bat.x) * away < -60.0 {
                self.points[1 - player] += 1;
                (self.ball, self.velocity) = (
                    COURT.center(),
                    vec2(-4.0 * away, self.rng.between(-3.0, 3.0)),
                );
            }
        }
    }

    fn outcome(&self) -> Outcome {
        let lead = i64::from(self.points[0]) - i64::from(self.points[1]);
        Outcome::new(lead, self.points.contains(&5).then_some(Ending::Finished))
    }
}

fn draw(rally: &Rally, canvas: &mut Canvas) {
    canvas.clear(Color::hex(0x141828));
    canvas.line(
        vec2(320.0, 0.0),
        vec2(320.0, 480.0),
        Paint::stroke(Color::WHITE.fade(0.2), 2.0),
    );
    for (player, color) in [Color::hex(0x5fe0a0), Color::hex(0xffb347)]
        .into_iter()
        .enumerate()
    {
        canvas.rounded_rect(
            Rect::around(rally.bats[player], BAT),
            7.0,
            0.0,
            Paint::fill(color).glow(14.0),
        );
        let style = TextStyle::new(56.0).color(color).align(Align::Center);
        canvas.text(
            &rally.points[player].to_string(),
            vec2(260.0 + 120.0 * player as f32, 20.0),
            style,
        );
    }
    canvas.circle(rally.ball, RADIUS, Paint::fill(Color::WHITE).glow(12.0));
}

fn main() -> ExitCode {
    let bindings = Bindings::default()
        .bind(1, Act::Up, Key::Up)
        .bind(1, Act::Down, Key::Down);
    App::drawing("Rally", draw)
        .bindings(bindings.analog(Act::Up).analog(Act::Down))
        .run()
}

#[test]
fn it_is_repeatable() {
    tierce::testing::check::<Rally>();
    tierce::testing::check_replay::<Rally>("examples/replays/rally.replay");
}
