//! A game with only the engine's plain screen, under two versions of its rules.

use tierce::TickRate;
use tierce::prelude::*;

/// No run gets these seeds by chance, so a replay that has one was forged to make the game panic.
const SEED_THAT_CANNOT_START: u64 = 1;
const SEED_THAT_CANNOT_TICK: u64 = 2;

/// Each press of A scores, B ends the game, and Up makes it panic.
#[derive(Clone, serde::Serialize, serde::Deserialize)]
pub struct Counter<const RULES: u32> {
    seed: u64,
    score: i64,
    is_over: bool,
}

impl<const RULES: u32> Simulation for Counter<RULES> {
    const ID: &str = "counter";
    const RULES: u32 = RULES;
    const TICK_RATE: TickRate = TickRate::of(30 * RULES, 1);
    type Action = Button;
    type Setup = ();
    type Event = ();

    fn new(_setup: &(), seed: u64) -> Result<Self> {
        assert_ne!(seed, SEED_THAT_CANNOT_START, "it cannot start");
        Ok(Self {
            seed,
            score: 0,
            is_over: false,
        })
    }

    fn tick(&mut self, tick: &mut Tick<Self>) {
        assert_ne!(self.seed, SEED_THAT_CANNOT_TICK, "it cannot tick");
        assert!(!tick.input().held(Button::Up), "it cannot go up");
        self.score += i64::from(tick.input().pressed(Button::A));
        self.is_over |= tick.input().held(Button::B);
    }

    fn outcome(&self) -> Outcome {
        Outcome::new(self.score, self.is_over.then_some(Ending::Finished))
    }
}

/// Fills the picture with a colour, and draws a white bar that grows by a unit each tick.
struct Bar(Color);

impl<S: Simulation> View<S> for Bar {
    fn draw(&mut self, run: &Run<S>, canvas: &mut Canvas) {
        canvas.clear(self.0);
        canvas.rect(Rect::new(0.0, 0.0, run.ticks() as f32, 480.0), Color::WHITE);
    }
}

/// Red and low, at 30 ticks a second.
pub fn first_version() -> App<Counter<1>> {
    App::new("Counter", |_| Ok(Bar(Color::hex(0xff0000)))).layout(Layout::new(640, 240))
}

/// Blue, at 60 ticks a second.
pub fn second_version() -> App<Counter<2>> {
    App::new("Counter", |_| Ok(Bar(Color::hex(0x0000ff)))).older_rules(first_version())
}
