//! Actions of a game's own, an analogue stick and the mouse. All of it replays.

use tierce::{input::Bindings, prelude::*};

actions! {
    enum Act {
        Shrink = [Key::Down, Pad::LeftStickDown, Mouse::WheelDown],
        Grow = [Key::Up, Pad::LeftStickUp, Mouse::WheelUp],
        Stamp = [Mouse::Left, Pad::A],
    }
}

#[derive(Clone, serde::Serialize, serde::Deserialize)]
struct Stamps {
    brush: (Vec2, f32),
    stamped: Vec<(Vec2, f32)>,
}

impl Simulation for Stamps {
    const ID: &str = "tierce-controls";
    type Action = Act;
    type Setup = ();
    type Event = ();

    fn new(_setup: &(), _seed: u64) -> Result<Self> {
        Ok(Self {
            brush: (Vec2::ZERO, 30.0),
            stamped: Vec::new(),
        })
    }

    fn tick(&mut self, tick: &mut Tick<Self>) {
        let input = tick.input();
        self.brush = (
            input.pointer(),
            (self.brush.1 + 2.0 * input.axis(Act::Shrink, Act::Grow)).clamp(5.0, 120.0),
        );
        if input.pressed(Act::Stamp) {
            self.stamped.push(self.brush);
        }
    }
}

fn draw(stamps: &Stamps, canvas: &mut Canvas) {
    for (index, &(center, radius)) in stamps.stamped.iter().enumerate() {
        canvas.circle(center, radius, Color::hsv(index as f32 / 12.0, 0.6, 0.9));
    }
    canvas.circle(
        stamps.brush.0,
        stamps.brush.1,
        Paint::stroke(Color::WHITE, 2.0),
    );
    canvas.text(
        "Click to stamp. Up, down, the wheel or a stick resizes.",
        vec2(10.0, 10.0),
        TextStyle::new(14.0),
    );
}

fn main() -> ExitCode {
    App::drawing("Controls", draw)
        .bindings(Bindings::default().analog(Act::Shrink).analog(Act::Grow))
        .run()
}
