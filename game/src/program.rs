//! Describes the game to the engine: its layout, files, screens and command-line options.

use crate::content::Content;
use crate::rules::{Game, Mode, Part, Plan, Setup};
use crate::versions::versions;
use crate::view::GameView;
use crate::{autopilot, screens};
use serde::Deserialize;
use std::num::NonZeroU8;
use tierce::app::Request;
use tierce::prelude::*;

/// All of `main`. It is here, and not in the program's own crate, so that the engine's generic code
/// is compiled for this game only once.
pub fn run() -> ExitCode {
    app().run()
}

pub fn assets() -> Assets {
    tierce::embed!("$CARGO_MANIFEST_DIR/../resources")
}

pub fn app() -> App<Game> {
    App::with_versions("Refrain", |_| GameView::new(), versions())
        .version(env!("CARGO_PKG_VERSION"))
        .layout(Layout::new(640, 480).sideways(360, 480).tall(360, 480))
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

/// The leading field of every version's setup.
#[derive(Default, Deserialize)]
struct RecordedChoices {
    plan: Plan,
}

/// The setup that the options ask for. What they leave open, `rerecord` takes from the old replay.
fn requested_setup(request: &mut Request) -> Result<Setup> {
    let recorded: RecordedChoices = request.recorded_setup()?.unwrap_or_default();
    let base = recorded.plan;
    let plan = Plan {
        mode: requested_mode(request, base.mode)?,
        difficulty: request.option("difficulty")?.unwrap_or(base.difficulty),
        invulnerable: request.option("invulnerable")?.unwrap_or(base.invulnerable),
    };
    let setup = Content::load(request.assets())?.setup(plan);
    setup.check_plan().map_err(|error| request.misuse(error))?;
    for (key, value) in plan.tags() {
        request.tag(key, value);
    }
    Ok(setup)
}

/// Naming a stage or a part is enough to ask for practice.
fn requested_mode(request: &mut Request, base: Mode) -> Result<Mode> {
    let stage: Option<NonZeroU8> = request.option("stage")?;
    let part: Option<Part> = request.option("part")?;
    let mode: Option<Mode> = request.option("mode")?;
    let names_a_place = stage.is_some() || part.is_some();
    match mode {
        Some(Mode::Arcade | Mode::Endless) if names_a_place => {
            return Err(request.misuse("--stage and --part are for practice"));
        }
        Some(mode @ (Mode::Arcade | Mode::Endless)) => return Ok(mode),
        None if !names_a_place => return Ok(base),
        Some(Mode::Practice { .. }) | None => {}
    }
    let (base_stage, base_part) = match base {
        Mode::Practice { stage, part } => (stage, part),
        Mode::Arcade | Mode::Endless => (0, Part::Stage),
    };
    Ok(Mode::Practice {
        stage: stage.map_or(base_stage, |number| number.get() - 1),
        part: part.unwrap_or(base_part),
    })
}
