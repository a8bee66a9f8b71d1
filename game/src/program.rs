//! Describes the game to the engine: its layout, files, screens and command-line options.

use crate::content::Content;
use crate::own_content::{is_made_from, is_of_first_release};
use crate::rules::{Act, Game, Mode, Part, Partner, Plan, Setup, v1};
use crate::screens::{RecordedPartner, SharedSlot};
use crate::versions::versions;
use crate::view::GameView;
use crate::{autopilot, screens};
use serde::Deserialize;
use std::cell::RefCell;
use std::num::NonZeroU8;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::OnceLock;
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

/// Holds the replay of `--partner-replay`, from when the setup is made until the run takes it.
type PartnerSlot = Rc<RefCell<Option<RecordedPartner>>>;

pub fn app() -> App<Game> {
    let for_setup = PartnerSlot::default();
    let for_co_pilot = Rc::clone(&for_setup);
    let for_screen = Rc::clone(&for_setup);
    let shared = SharedSlot::default();
    let shared_for_title = shared.clone();
    let app = App::with_versions("Refrain", |_| GameView::new(), versions())
        .version(env!("CARGO_PKG_VERSION"))
        .layout(Layout::new(640, 480).sideways(360, 480).tall(360, 480))
        .assets(assets())
        .own_content(todays_content_check())
        .own_content(|setup, _| is_of_first_release(setup))
        .bindings(screens::default_bindings())
        .autopilot(autopilot::steer)
        .co_pilot(move |run, input| steer_partner(run, input, &for_co_pilot))
        .option(
            "mode",
            "arcade (the default), endless, practice, lesson or puzzle",
        )
        .option(
            "ship",
            "canon (the default), retrograde or inversion; the lesson and puzzles choose their own",
        )
        .option(
            "partner",
            "The second player's ship, for a duet; under host, the guest's",
        )
        .option(
            "partner-replay",
            "A replay that flies as the second player, beside a person or the autopilot",
        )
        .option("puzzle", "Play this puzzle, 1 to 20")
        .option("difficulty", "easy, normal (the default), hard or virtuoso")
        .option("stage", "Practise this stage, 1 to 5")
        .option(
            "part",
            "Practise this part of it: stage, midboss, or a boss phase's number",
        )
        .option(
            "invulnerable",
            "true counts misses instead of losing lives, and sets no score",
        )
        .load_setup(move |request| requested_setup(request, &for_setup))
        .title_screen(move |context| screens::title(context, &shared_for_title))
        .play_screen(move |context, run, label, file| {
            screens::play(context, run, label, file, for_screen.take())
        })
        .pattern_tools();
    screens::with_online_play(app, shared)
}

/// It loads the game's own content only once, however many replays are verified.
fn todays_content_check() -> impl Fn(&Setup, &Assets) -> Result<bool> + Send + Sync {
    let loaded = OnceLock::new();
    move |setup, assets| match loaded.get_or_init(|| Content::load(assets)) {
        Ok(own) => is_made_from(setup, own),
        Err(error) => Err(tierce::Error::new(error.kind(), error)),
    }
}

/// Leaves the second player to the replay, if there is one.
fn steer_partner(run: &Run<Game>, input: Input<Act>, slot: &PartnerSlot) -> Input<Act> {
    match &mut *slot.borrow_mut() {
        Some(partner) => partner.steer(run.state(), input),
        None => input,
    }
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
fn requested_setup(request: &mut Request, slot: &PartnerSlot) -> Result<Setup> {
    let content = Content::load(request.assets())?;
    let base = recorded_plan(request)?.unwrap_or_default();
    let mut plan = Plan {
        mode: requested_mode(request, base.mode, &content)?,
        difficulty: request.option("difficulty")?.unwrap_or(base.difficulty),
        invulnerable: request.option("invulnerable")?.unwrap_or(base.invulnerable),
        ship: request.option("ship")?.unwrap_or(base.ship),
        partner: requested_partner(request, base, slot)?,
    };
    if request.online_players().is_some() {
        plan = hosted(request, plan)?;
    }
    let setup = content.setup(plan);
    setup.check_plan().map_err(|error| request.misuse(error))?;
    let mut sets_no_score = setup.plan.is_practice();
    if let Some(own_assets) = request.assets().without_mod() {
        sets_no_score |= !is_made_from(&setup, &Content::load(&own_assets)?)?;
    }
    request.tag("practice", sets_no_score.to_string());
    Ok(setup)
}

/// A hosted run is a duet. Unless it is chosen, the guest's ship is of the host's kind.
fn hosted(request: &mut Request, mut plan: Plan) -> Result<Plan> {
    if plan.mode.has_rooms() {
        let cause = "the lesson and puzzles are for one player, so they cannot be hosted";
        return Err(request.misuse(cause));
    }
    plan.partner.get_or_insert(Partner {
        ship: plan.ship,
        is_recorded: false,
    });
    Ok(plan)
}

fn requested_partner(
    request: &mut Request,
    base: Plan,
    slot: &PartnerSlot,
) -> Result<Option<Partner>> {
    let ship = request.option("partner")?;
    let replay: Option<PathBuf> = request.option("partner-replay")?;
    if replay.is_some() && request.online_players().is_some() {
        let cause = "--partner-replay cannot be hosted, since the guest is the second player";
        return Err(request.misuse(cause));
    }
    if ship.is_some() && replay.is_some() {
        let cause = "--partner-replay goes without --partner, since a replay flies its own ship";
        return Err(request.misuse(cause));
    }
    if let Some(ship) = ship {
        let is_recorded = base.has_recorded_partner();
        return Ok(Some(Partner { ship, is_recorded }));
    }
    match replay {
        // Under `rerecord` its inputs are in the old replay, and its own file may be gone.
        Some(path) if !base.has_recorded_partner() => {
            let recorded = RecordedPartner::open(&path)?;
            let partner = recorded.as_partner();
            slot.replace(Some(recorded));
            Ok(Some(partner))
        }
        _ => Ok(base.partner),
    }
}

/// `number` is counted from 1.
fn puzzle_mode(request: &mut Request, number: usize, content: &Content) -> Result<Mode> {
    let count = content.puzzles.len();
    if (1..=count).contains(&number)
        && let Ok(index) = u8::try_from(number - 1)
    {
        return Ok(Mode::Puzzle { index });
    }
    let cause = format!("--puzzle {number}: there are {count} puzzles, numbered from 1");
    Err(request.misuse(cause))
}

/// Naming a stage or a part is enough to ask for practice, and naming a puzzle to ask for that.
fn requested_mode(request: &mut Request, base: Mode, content: &Content) -> Result<Mode> {
    let stage: Option<NonZeroU8> = request.option("stage")?;
    let part: Option<Part> = request.option("part")?;
    let mode: Option<Mode> = request.option("mode")?;
    let names_a_place = stage.is_some() || part.is_some();
    if let Some(number) = request.option("puzzle")? {
        if names_a_place || mode.is_some_and(|mode| mode != Mode::FIRST_PUZZLE) {
            return Err(request.misuse("--puzzle goes with no other mode, stage or part"));
        }
        return puzzle_mode(request, number, content);
    }
    match mode {
        None if !names_a_place => return Ok(base),
        Some(Mode::Puzzle { .. }) if !names_a_place => {
            return match base {
                Mode::Puzzle { .. } => Ok(base),
                _ => puzzle_mode(request, 1, content),
            };
        }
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
