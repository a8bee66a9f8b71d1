//! Describes the game to the engine: its layout, files, screens and command-line options.

use crate::content::Content;
use crate::rules::{Game, Mode, Part, Plan, Setup};
use crate::versions::versions;
use crate::view::GameView;
use crate::{autopilot, screens};
use std::num::NonZeroU8;
use tierce::app::Request;
use tierce::prelude::*;

pub fn assets() -> Assets {
    tierce::embed!("$CARGO_MANIFEST_DIR/../resources")
}

pub fn app() -> App<Game> {
    App::with_versions("Refrain", |_| GameView::new(), versions())
        .version(env!("CARGO_PKG_VERSION"))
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

/// The setup that the options of `play` ask for.
fn requested_setup(request: &mut Request) -> Result<Setup> {
    let plan = Plan {
        mode: requested_mode(request)?,
        difficulty: request.option("difficulty")?.unwrap_or_default(),
        invulnerable: request.option("invulnerable")?.unwrap_or(false),
    };
    let setup = Content::load(request.assets())?.setup(plan);
    setup.check_plan().map_err(|error| request.misuse(error))?;
    for (key, value) in plan.tags() {
        request.tag(key, value);
    }
    Ok(setup)
}

/// Naming a stage or a part is enough to ask for practice.
fn requested_mode(request: &mut Request) -> Result<Mode> {
    let stage: Option<NonZeroU8> = request.option("stage")?;
    let part: Option<Part> = request.option("part")?;
    let mode: Option<Mode> = request.option("mode")?;
    if stage.is_none() && part.is_none() {
        return Ok(mode.unwrap_or_default());
    }
    if matches!(mode, Some(Mode::Arcade | Mode::Endless)) {
        return Err(request.misuse("--stage and --part are for practice"));
    }
    Ok(Mode::Practice {
        stage: stage.map_or(0, |number| number.get() - 1),
        part: part.unwrap_or(Part::Stage),
    })
}
