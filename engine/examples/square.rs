// A square that the arrows move. Try `play --record run.replay`, then `verify run.replay`.
use tierce::prelude::*;

#[derive(Clone, serde::Serialize, serde::Deserialize)]
struct Square(Vec2);

impl Simulation for Square {
    const ID: &str = "square";
    type Action = Button;
    type Setup = ();
    type Event = ();

    fn new(_setup: &(), _seed: u64) -> Result<Self> {
        Ok(Self(vec2(320.0, 240.0)))
    }

    fn tick(&mut self, tick: &mut Tick<Self>) {
        self.0 += 4.0
            * tick
                .input()
                .direction(Button::Left, Button::Right, Button::Up, Button::Down);
    }
}

fn draw(square: &Square, canvas: &mut Canvas) {
    canvas.rect(
        Rect::around(square.0, vec2(40.0, 40.0)),
        Color::hex(0x5fe0a0),
    );
}

fn main() -> ExitCode {
    App::drawing("Square", draw).run()
}
