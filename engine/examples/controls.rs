//! Actions of a game's own, an analogue stick and the mouse. All of it replays.

use serde::{Deserialize, Serialize};
use tierce::input::Bindings;
use tierce::prelude::*;

actions! {
    enum Act {
        Shrink = [Key::Down, Pad::LeftStickDown, Mouse::WheelDown],
        Grow = [Key::Up, Pad::LeftStickUp, Mouse::WheelUp],
        Stamp = [Mouse::Left, Pad::A],
    }
}

const SMALLEST_RADIUS: f32 = 5.0;
const LARGEST_RADIUS: f32 = 120.0;
/// How much the radius changes in a tick, with a key held or a stick pushed all the way.
const RESIZE_SPEED: f32 = 2.0;

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Circle {
    center: Vec2,
    radius: f32,
}

#[derive(Clone, Serialize, Deserialize)]
struct Stamps {
    brush: Circle,
    stamped: Vec<Circle>,
}

impl Simulation for Stamps {
    const ID: &str = "tierce-controls";
    type Action = Act;
    type Setup = ();
    type Event = ();

    fn new(_setup: &(), _seed: u64) -> Result<Self> {
        Ok(Self {
            brush: Circle {
                center: Vec2::ZERO,
                radius: 30.0,
            },
            stamped: Vec::new(),
        })
    }

    fn tick(&mut self, tick: &mut Tick<Self>) {
        let input = tick.input();
        let growth = RESIZE_SPEED * input.axis(Act::Shrink, Act::Grow);
        let radius = self.brush.radius + growth;
        self.brush.radius = math::clamp(radius, SMALLEST_RADIUS, LARGEST_RADIUS);
        self.brush.center = input.pointer();
        if input.pressed(Act::Stamp) {
            self.stamped.push(self.brush);
        }
    }
}

fn draw(stamps: &Stamps, canvas: &mut Canvas) {
    for (index, stamp) in stamps.stamped.iter().enumerate() {
        let color = Color::hsv(index as f32 / 12.0, 0.6, 0.9);
        canvas.circle(stamp.center, stamp.radius, color);
    }

    let brush = stamps.brush;
    canvas.circle(brush.center, brush.radius, Paint::stroke(Color::WHITE, 2.0));

    let help = "Click to stamp. Up, down, the wheel or a stick resizes.";
    canvas.text(help, vec2(10.0, 10.0), TextStyle::new(14.0));
}

fn main() -> ExitCode {
    // An analogue action records how far the stick is pushed, and not only whether it is.
    let bindings = Bindings::default().analog(Act::Shrink).analog(Act::Grow);
    App::drawing("Controls", draw).bindings(bindings).run()
}
