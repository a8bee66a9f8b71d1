//! A game that uses what Refrain does not, for the tests in `tests/browser`.
//!
//! It draws a test card, and reports what it sees as warnings, which a test reads in the console.

mod card;
mod counter;
mod devices;
mod pacing;
mod reporter;
mod saves;
mod sound;

use card::Card;
use reporter::Reporter;
use tierce::prelude::*;

/// An `App` needs a simulation, though the probe never leaves its first screen.
#[derive(Clone, serde::Serialize, serde::Deserialize)]
struct Idle;

impl Simulation for Idle {
    const ID: &str = "probe";
    type Action = Button;
    type Setup = ();
    type Event = ();

    fn new(_setup: &(), _seed: u64) -> Result<Self> {
        Ok(Self)
    }

    fn tick(&mut self, _tick: &mut Tick<Self>) {}
}

/// A test chooses another game by serving other text as `game.txt`.
fn main() -> ExitCode {
    let game = Assets::default().text("game.txt").unwrap_or_default();
    match game.as_str() {
        "counter 1" => counter::first_version().run(),
        "counter 2" => counter::second_version().run(),
        _ => show_card(),
    }
}

fn show_card() -> ExitCode {
    App::<Idle>::drawing("Probe", |_, _| {})
        .icon(devices::PICTURE)
        .title_screen(|context| Ok(Reporter::new(Card::new(context.assets())?)))
        .run()
}
