//! Refrain, the sample shooter of the Tierce engine.
//!
//! This library exists for the game's own program, tests and benchmarks. It is not a stable API.

#![doc(hidden)]

pub mod autopilot;
pub mod content;
pub mod rules;
mod saves;
mod screens;
mod sound;
pub mod view;

use content::Content;
use rules::{Game, Mode, Part, Plan, Setup};
use tierce::app::Request;
use tierce::prelude::*;

pub const VERSION: &str = env!("CARGO_PKG_VERSION");

pub fn assets() -> Assets {
    tierce::embed!("$CARGO_MANIFEST_DIR/../resources")
}

pub fn app() -> App<Game> {
    App::new("Refrain", |_| view::Scene::new())
        .version(VERSION)
        .layout(Layout::new(640, 480).sideways(360, 480))
        .assets(assets())
        .autopilot(autopilot::steer)
        .option("mode", "arcade (the default), endless or practice")
        .option("difficulty", "easy, normal (the default), hard or virtuoso")
        .option("stage", "Practise this stage, 1 to 5")
        .option(
            "part",
            "Practise this part of it: stage, midboss, or a boss phase's number",
        )
        .option(
            "invulnerable",
            "true counts hits instead of losing lives, and sets no score",
        )
        .setup(requested_setup)
        .title_screen(screens::title)
        .play_screen(screens::play)
        .pattern_tools()
}

fn requested_setup(request: &mut Request) -> Result<Setup> {
    let stage = request
        .option::<std::num::NonZeroU8>("stage")?
        .map(|stage| stage.get() - 1);
    let part = request.option::<Part>("part")?;
    let practice = Mode::Practice {
        stage: stage.unwrap_or(0),
        part: part.unwrap_or(Part::Stage),
    };
    let mode = match request.option("mode")? {
        Some(Mode::Arcade | Mode::Endless) if stage.is_some() || part.is_some() => {
            return Err(request.misuse("--stage and --part are for practice"));
        }
        Some(Mode::Practice { .. }) => practice,
        None if stage.is_some() || part.is_some() => practice,
        mode => mode.unwrap_or_default(),
    };
    let difficulty = request.option("difficulty")?.unwrap_or_default();
    let plan = Plan {
        mode,
        difficulty,
        invulnerable: request.option("invulnerable")?.unwrap_or(false),
    };
    let setup = Content::load(request.assets())?.setup(plan);
    setup.check_plan().map_err(|error| request.misuse(error))?;
    plan.tags()
        .into_iter()
        .for_each(|(key, value)| request.tag(key, value));
    Ok(setup)
}
