//! Describes the game to the engine: its layout, files, screens and command-line options.

use crate::content::Content;
use crate::rules::{Game, Mode, Part, Partner, Plan, Setup, v1};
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
        .option(
            "mode",
            "arcade (the default), endless, practice, lesson or puzzle",
        )
        .option("ship", "canon (the default), retrograde or inversion")
        .option("partner", "The second player's ship, for a duet")
        .option("puzzle", "Play this puzzle, 1 to 20")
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
#[derive(Deserialize)]
struct RecordedChoices<P> {
    plan: P,
}

/// Under `rerecord`, the old replay's plan. A plan of rules 1 lacks today's fields.
fn recorded_plan(request: &Request) -> Result<Option<Plan>> {
    if let Ok(recorded) = request.recorded_setup::<RecordedChoices<Plan>>() {
        return Ok(recorded.map(|recorded| recorded.plan));
    }
    let recorded = request.recorded_setup::<RecordedChoices<v1::plan::Plan>>()?;
    Ok(recorded.map(|recorded| recorded.plan.into()))
}

/// The setup that the options ask for. What they leave open, `rerecord` takes from the old replay.
fn requested_setup(request: &mut Request) -> Result<Setup> {
    let base = recorded_plan(request)?.unwrap_or_default();
    let plan = Plan {
        mode: requested_mode(request, base.mode)?,
        difficulty: request.option("difficulty")?.unwrap_or(base.difficulty),
        invulnerable: request.option("invulnerable")?.unwrap_or(base.invulnerable),
        ship: request.option("ship")?.unwrap_or(base.ship),
        partner: requested_partner(request, base.partner)?,
    };
    let setup = Content::load(request.assets())?.setup(plan);
    setup.check_plan().map_err(|error| request.misuse(error))?;
    for (key, value) in plan.tags() {
        request.tag(key, value);
    }
    Ok(setup)
}

fn requested_partner(request: &mut Request, base: Option<Partner>) -> Result<Option<Partner>> {
    let Some(ship) = request.option("partner")? else {
        return Ok(base);
    };
    Ok(Some(Partner {
        ship,
        is_recorded: false,
    }))
}

/// Naming a stage or a part is enough to ask for practice, and naming a puzzle to ask for that.
fn requested_mode(request: &mut Request, base: Mode) -> Result<Mode> {
    let stage: Option<NonZeroU8> = request.option("stage")?;
    let part: Option<Part> = request.option("part")?;
    let mode: Option<Mode> = request.option("mode")?;
    let names_a_place = stage.is_some() || part.is_some();
    if let Some(number) = request.option::<NonZeroU8>("puzzle")? {
        if names_a_place || mode.is_some_and(|mode| mode != Mode::FIRST_PUZZLE) {
            return Err(request.misuse("--puzzle goes with no other mode, stage or part"));
        }
        let index = number.get() - 1;
        return Ok(Mode::Puzzle { index });
    }
    match mode {
        None if !names_a_place => return Ok(base),
        Some(Mode::Practice { .. }) | None => {}
        Some(_) if names_a_place => {
            return Err(request.misuse("--stage and --part are for practice"));
        }
        Some(mode) => return Ok(mode),
    }
    let (base_stage, base_part) = match base {
        Mode::Practice { stage, part } => (stage, part),
        _ => (0, Part::Stage),
    };
    Ok(Mode::Practice {
        stage: stage.map_or(base_stage, |number| number.get() - 1),
        part: part.unwrap_or(base_part),
    })
}
