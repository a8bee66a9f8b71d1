// A square that the arrows move. Try `play --record run.replay`, then `verify run.replay`.
use tierce::prelude::*;

#[derive(Clone, serde::Serialize, serde::Deserialize)]
struct Square {
    center: Vec2,
}

impl Simulation for Square {
    const ID: &str = "square";
    type Action = Button;
    type Setup = ();
    type Event = ();

    fn new(_setup: &(), _seed: u64) -> Result<Self> {
        let center = vec2(320.0, 240.0);
        Ok(Self { center })
    }

    fn tick(&mut self, tick: &mut Tick<Self>) {
        let input = tick.input();
        let direction = input.direction(Button::Left, Button::Right, Button::Up, Button::Down);
        self.center += 4.0 * direction;
    }
}

fn draw(square: &Square, canvas: &mut Canvas) {
    let bounds = Rect::around(square.center, vec2(40.0, 40.0));
    canvas.rect(bounds, Color::hex(0x5fe0a0));
}

fn main() -> ExitCode {
    App::drawing("Square", draw).run()
}
