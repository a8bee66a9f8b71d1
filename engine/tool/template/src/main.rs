// On Windows, no console opens behind the game. Other systems ignore this.
#![windows_subsystem = "windows"]

mod rules;
mod view;

use tierce::prelude::*;

const TITLE: &str = "New Game";

fn main() -> ExitCode {
    App::new(TITLE, view::Sky::new)
        .version(env!("CARGO_PKG_VERSION"))
        .run()
}
